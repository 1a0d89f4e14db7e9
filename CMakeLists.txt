cmake_minimum_required(VERSION 3.25)
project(BridgeScope VERSION 0.1.0 DESCRIPTION "Graph editor and debugger for TensorFlow's TPU bridge"
        LANGUAGES C CXX)

option(BRIDGESCOPE_WARNINGS_AS_ERRORS "Fail on compiler warnings outside the tests" OFF)
option(BRIDGESCOPE_SANITIZE "Build with ASan and UBSan, and build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(packaging/cmake/Targets.cmake)
include(packaging/cmake/Mlir.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools Test)

add_custom_target(layers ALL ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P
                             ${PROJECT_SOURCE_DIR}/packaging/cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
