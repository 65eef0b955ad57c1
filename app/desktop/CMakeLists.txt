# What only a freedesktop.org desktop has. Other systems build without it.
add_library(app_desktop STATIC DesktopScheme.cpp DesktopScheme.h)
use_qt(app_desktop)
target_include_directories(app_desktop PUBLIC .)
target_compile_definitions(app_desktop INTERFACE DOTCADE_FREEDESKTOP)
target_link_libraries(app_desktop PUBLIC Qt6::DBus)
target_link_libraries(dotcade PRIVATE app_desktop)
