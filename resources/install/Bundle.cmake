# The archive that `./run bundle` makes, beside the build's folder.

set(bundle_name dotcade-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH bundle_folder)
add_custom_target(bundle USES_TERMINAL VERBATIM
    COMMAND ${CMAKE_COMMAND} -D name=${bundle_name} -D archive=${bundle_folder}/${bundle_name}.tar.xz
        -D build=${PROJECT_BINARY_DIR} -D qt_plugins=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
        -D qt_qml=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML} -P ${CMAKE_CURRENT_LIST_DIR}/bundle/Make.cmake)
add_dependencies(bundle dotcade)
