add_library(damier_widgets STATIC)
damier_add_folders(damier_widgets . EXCEPT main)
target_compile_definitions(damier_widgets PUBLIC QT_NO_KEYWORDS)
target_link_libraries(damier_widgets PUBLIC damier_host Qt6::Widgets)

add_executable(damier_window main.cpp)
set_target_properties(damier_window PROPERTIES OUTPUT_NAME damier-window)
target_link_libraries(damier_window PRIVATE damier_commands damier_widgets)
install(TARGETS damier_window)
