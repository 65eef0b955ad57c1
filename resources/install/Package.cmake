# The Debian package that `./run package` makes.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME dotcade)
# A maintainer is required, and the project has no address, so this one is in a reserved domain.
set(CPACK_PACKAGE_CONTACT "The Dotcade authors <dotcade@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "\
Falling Dots is a clicker, Reaction times your response, and Connect is a
grid of dots to link. They are played by mouse, touchscreen or keyboard, and
need no network or account.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)

# dpkg-shlibdeps finds what is linked. What Qt loads at run time comes from the list that ./run installs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(package_list ${PROJECT_SOURCE_DIR}/resources/packages/play.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${package_list})
file(STRINGS ${package_list} needed REGEX "^(qml6-module-|libqt6sql6-|qt6-qpa-plugins|qt6-wayland)")
file(STRINGS ${package_list} recommended REGEX "^(fonts-|libgl1-mesa-dri|qt6-gtk-platformtheme)")
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

include(CPack)
