file(GLOB controls CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(controls STATIC Bursts.cpp Bursts.h Drawing.cpp Drawing.h)
add_qml_module(controls URI Dotcade.Controls DEPENDENCIES QtQuick Dotcade.Kit QML_FILES ${controls})
