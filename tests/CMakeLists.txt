find_package(Python3 REQUIRED)
find_program(LIT NAMES lit lit.py HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit REQUIRED)
find_program(FILECHECK FileCheck HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../libexec/llvm REQUIRED)
cmake_path(GET FILECHECK PARENT_PATH llvm_tools)
add_test(NAME filecheck
         COMMAND Python3::Interpreter ${LIT} -sv ${CMAKE_CURRENT_SOURCE_DIR}
                 -Dbuild=${PROJECT_BINARY_DIR} -Dllvm_tools=${llvm_tools})

# TensorFlow's models and results are not part of the project. Tests use them where they are present.
set(BRIDGESCOPE_SHARED ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "The folder with conformance cases and models")
if(EXISTS ${BRIDGESCOPE_SHARED}/conformance/check)
  add_test(NAME conformance COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/conformance.py
                                    ${BRIDGESCOPE_SHARED} $<TARGET_FILE:bridgescope>)
endif()

add_library(test_user STATIC window/User.cpp)
target_link_libraries(test_user PUBLIC bridgescope_window Qt6::Test)
target_compile_definitions(test_user PUBLIC SHARED="${BRIDGESCOPE_SHARED}" SCRIPTS="${PROJECT_SOURCE_DIR}/packaging"
                           EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *Test.cpp)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  target_link_libraries(${name} PRIVATE test_user)
  add_dependencies(${name} bridgescope-layout)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
                       ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
endforeach()

add_executable(WindowBenchmark window/Benchmark.cpp)
target_link_libraries(WindowBenchmark PRIVATE bridgescope_allocator test_user)

add_executable(changes ../docs/example/Changes.cpp)
target_link_libraries(changes PRIVATE bridgescope_core)
add_test(NAME example COMMAND changes ${PROJECT_SOURCE_DIR}/resources/examples/tiled_matmul.mlir)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "tf-tpu-rewrite \\+36 -1")

add_subdirectory(fuzz)
