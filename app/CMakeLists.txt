file(GLOB batch_sources CONFIGURE_DEPENDS batch/*.cpp)
add_library(bridgescope_batch STATIC ${batch_sources})
target_link_libraries(bridgescope_batch PUBLIC bridgescope_core)
target_compile_definitions(bridgescope_batch PRIVATE BRIDGESCOPE_VERSION="${PROJECT_VERSION}")
bridgescope_strict_warnings(bridgescope_batch)

add_executable(bridgescope Main.cpp)
target_link_libraries(bridgescope PRIVATE bridgescope_batch)
add_custom_target(programs DEPENDS bridgescope)
