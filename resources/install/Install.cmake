# What `cmake --install` installs. The games, QML, sounds and translations are all inside the program.

include(GNUInstallDirs)

install(TARGETS dotcade)
cmake_path(SET speaker_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec)
install(TARGETS speaker DESTINATION ${speaker_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/dotcade RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

set(icon_theme ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/dotcade.svg DESTINATION ${icon_theme}/scalable/apps)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/dotcade-*.png)
foreach(icon IN LISTS icons)
    string(REGEX REPLACE ".*-([0-9]+)\\.png$" "\\1x\\1" size ${icon})
    install(FILES ${icon} DESTINATION ${icon_theme}/${size}/apps RENAME dotcade.png)
endforeach()

set(generated ${PROJECT_BINARY_DIR}/install)
configure_file(${CMAKE_CURRENT_LIST_DIR}/dotcade.6.in ${generated}/dotcade.6 @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/metainfo.xml.in ${generated}/org.example.dotcade.metainfo.xml @ONLY)
install(FILES ${generated}/dotcade.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${generated}/org.example.dotcade.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)

# Written while installing, since only the built program knows its games.
install(CODE "include([[${CMAKE_CURRENT_LIST_DIR}/DesktopEntry.cmake]])
    write_desktop_entry([[${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:dotcade>]] [[${PROJECT_SOURCE_DIR}/games]]
        [[${generated}/dotcade.desktop]])")
install(FILES ${generated}/dotcade.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
