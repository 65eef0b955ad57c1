file(GLOB controls CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
set_source_files_properties(Scrolling.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(controls STATIC ${sources})
add_qml_module(controls URI Dotcade.Controls DEPENDENCIES QtQuick Dotcade.Kit QML_FILES ${controls})
