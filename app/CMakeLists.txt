file(GLOB batch_sources CONFIGURE_DEPENDS batch/*.cpp)
add_library(bridgescope_batch STATIC ${batch_sources})
target_link_libraries(bridgescope_batch PUBLIC bridgescope_core)
target_compile_definitions(bridgescope_batch PUBLIC BRIDGESCOPE_VERSION="${PROJECT_VERSION}")

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(bridgescope_window STATIC ${window_sources} ../resources/resources.qrc)
set_target_properties(bridgescope_window PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(bridgescope_window PUBLIC bridgescope_views bridgescope_batch)
target_precompile_headers(bridgescope_window PRIVATE <QtWidgets>)

# Passes make and drop many small objects, and take a quarter less time with mimalloc. ASan brings its own.
add_library(bridgescope_allocator STATIC Allocator.cpp)
if(NOT BRIDGESCOPE_SANITIZE)
  find_package(mimalloc REQUIRED)
  target_link_libraries(bridgescope_allocator PRIVATE mimalloc)
  target_compile_definitions(bridgescope_allocator PRIVATE BRIDGESCOPE_MIMALLOC)
endif()

add_executable(bridgescope Main.cpp)
target_link_libraries(bridgescope PRIVATE bridgescope_allocator bridgescope_batch)
add_executable(bridgescope-window WindowMain.cpp)
target_link_libraries(bridgescope-window PRIVATE bridgescope_allocator bridgescope_window bridgescope_translations)
bridgescope_strict_warnings(bridgescope_allocator bridgescope_batch bridgescope_window bridgescope bridgescope-window)

add_custom_target(programs DEPENDS bridgescope bridgescope-window bridgescope-layout)
add_dependencies(programs layers)
