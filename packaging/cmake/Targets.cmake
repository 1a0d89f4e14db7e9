# Settings that all of our targets share.

add_compile_options(-Wall -Wextra -ffunction-sections -fdata-sections -fvisibility-inlines-hidden
                    $<$<CXX_COMPILER_ID:Clang>:-Wno-missing-designated-field-initializers>
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-missing-field-initializers>)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # Without a timestamp in it, ccache can keep a precompiled header.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
  # libstdc++ 12 sets this warning off itself, in stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(BRIDGESCOPE_SANITIZE)
  # MLIR is built without RTTI in places, which the vptr check needs.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
add_link_options(LINKER:--gc-sections LINKER:--as-needed)
include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${PROJECT_BINARY_DIR})

function(bridgescope_strict_warnings)
  set_target_properties(${ARGN} PROPERTIES COMPILE_WARNING_AS_ERROR ${BRIDGESCOPE_WARNINGS_AS_ERRORS})
endfunction()

# Makes NAME.inc in the build tree, which holds a text file as a C++ string literal.
function(bridgescope_embed_text path)
  cmake_path(REMOVE_EXTENSION path OUTPUT_VARIABLE name)
  file(READ ${PROJECT_SOURCE_DIR}/${path} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.inc CONTENT "R\"text(@text@)text\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
endfunction()
