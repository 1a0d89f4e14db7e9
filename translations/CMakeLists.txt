file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(bridgescope_translations OBJECT)
qt_add_resources(bridgescope_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
target_link_libraries(bridgescope_translations PRIVATE Qt6::Core)

add_custom_target(extract-strings VERBATIM WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  COMMAND Qt6::lupdate -silent -I . -tr-function-alias QT_TRANSLATE_NOOP+=BS_TR -locations none
                          -no-obsolete app core views -ts ${catalogues})
