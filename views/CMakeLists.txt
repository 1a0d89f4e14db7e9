file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(bridgescope_views STATIC ${sources})
set_target_properties(bridgescope_views PROPERTIES AUTOMOC ON)
# MLIR's headers are private to `core`, so a view that includes one does not compile.
target_link_libraries(bridgescope_views PUBLIC bridgescope_core Qt6::Widgets Qt6::Svg)
target_precompile_headers(bridgescope_views PRIVATE <QtWidgets>)
bridgescope_strict_warnings(bridgescope_views)
