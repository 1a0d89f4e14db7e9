find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)

# Debian's static MLIR libraries ask for all of libLLVM.so, which takes 45 ms to load.
# They need only its support library.
foreach(library IN LISTS MLIR_EXPORTED_TARGETS)
  if(TARGET ${library})
    get_target_property(needs ${library} INTERFACE_LINK_LIBRARIES)
    if(needs)
      list(TRANSFORM needs REPLACE "^LLVM$" LLVMSupport)
      set_target_properties(${library} PROPERTIES INTERFACE_LINK_LIBRARIES "${needs}")
    endif()
  endif()
endforeach()
get_target_property(needs LLVMSupport INTERFACE_LINK_LIBRARIES)
list(FILTER needs EXCLUDE REGEX "libz3")
set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "${needs}")

find_program(MLIR_TBLGEN mlir-tblgen HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# Generates <stem><suffix>.h.inc and .cpp.inc from <stem>.td, and adds them to the list `generated`.
function(bridgescope_tablegen stem suffix generator)
  foreach(part "decls;h" "defs;cpp")
    list(GET part 0 what)
    list(GET part 1 extension)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${stem}${suffix}.${extension}.inc)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${MLIR_TBLGEN} -gen-${generator}-${what} "-I$<JOIN:${MLIR_INCLUDE_DIRS},;-I>" --write-if-changed
              ${stem}.td -o ${output}
      DEPENDS ${stem}.td WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND generated ${output})
  endforeach()
  set(generated ${generated} PARENT_SCOPE)
endfunction()
