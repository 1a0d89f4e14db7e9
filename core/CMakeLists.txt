# Only Protobuf's own package names Abseil, which it needs from version 22 on. Debian's has no such package.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()

file(GLOB protos CONFIGURE_DEPENDS proto/*.proto)
list(TRANSFORM protos REPLACE ".*/(.*)\\.proto$" "${CMAKE_CURRENT_BINARY_DIR}/proto/\\1.pb.cc" OUTPUT_VARIABLE messages)
list(TRANSFORM messages REPLACE "cc$" h OUTPUT_VARIABLE message_headers)
add_custom_command(OUTPUT ${messages} ${message_headers} DEPENDS ${protos}
                   COMMAND protobuf::protoc -I${PROJECT_SOURCE_DIR} --cpp_out=${PROJECT_BINARY_DIR} ${protos})
add_library(bridgescope_proto STATIC ${messages})
target_link_libraries(bridgescope_proto PUBLIC protobuf::libprotobuf)
target_compile_options(bridgescope_proto PRIVATE -w)

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/ir)
foreach(dialect Types TfOps DeviceOps ExecutorOps)
  bridgescope_tablegen(ir/${dialect} Dialect dialect)
endforeach()
foreach(dialect TfOps DeviceOps ExecutorOps)
  bridgescope_tablegen(ir/${dialect} "" op)
endforeach()
bridgescope_tablegen(ir/Types Types typedef)
bridgescope_tablegen(ir/Types Attrs attrdef)
bridgescope_tablegen(ir/ExecutorOps Types typedef)

file(GLOB tables RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.tsv)
foreach(table IN LISTS tables)
  bridgescope_embed_text(${table})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/layout/worker/")
add_library(bridgescope_core_archive STATIC ${sources} ${generated})
target_include_directories(bridgescope_core_archive SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_link_libraries(bridgescope_core_archive
  PRIVATE bridgescope_proto MLIRArithDialect MLIRBytecodeWriter MLIRControlFlowDialect MLIRDialect
          MLIRFuncDialect MLIRFuncInlinerExtension MLIRParser MLIRPass MLIRTensorDialect MLIRTransforms)
target_precompile_headers(bridgescope_core_archive PRIVATE <core/ir/Ops.h>)
bridgescope_strict_warnings(bridgescope_core_archive)
if(BRIDGESCOPE_SANITIZE)
  target_compile_options(bridgescope_core_archive PRIVATE -fsanitize=fuzzer-no-link)
endif()

# Passes register themselves, so the linker must keep files that nothing refers to.
add_library(bridgescope_core INTERFACE)
target_link_libraries(bridgescope_core INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,bridgescope_core_archive>)

find_path(GRAPHVIZ_INCLUDE_DIR graphviz/gvc.h REQUIRED)
find_library(GRAPHVIZ_GVC gvc REQUIRED)
find_library(GRAPHVIZ_CGRAPH cgraph REQUIRED)
find_library(GRAPHVIZ_DOT gvplugin_dot_layout PATH_SUFFIXES graphviz REQUIRED)
add_executable(bridgescope-layout layout/worker/Main.cpp)
target_include_directories(bridgescope-layout SYSTEM PRIVATE ${GRAPHVIZ_INCLUDE_DIR})
target_link_libraries(bridgescope-layout PRIVATE ${GRAPHVIZ_DOT} ${GRAPHVIZ_GVC} ${GRAPHVIZ_CGRAPH})
set_target_properties(bridgescope-layout PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
bridgescope_strict_warnings(bridgescope-layout)
