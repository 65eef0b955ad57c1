file(GLOB_RECURSE screens CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
if(EMSCRIPTEN)
    # The browser picks files by itself.
    list(REMOVE_ITEM screens FileBrowser.qml FileDialogWindow.qml)
endif()

qt_add_library(shell STATIC)
add_qml_module(shell URI Dotcade.Shell QML_FILES ${screens})
