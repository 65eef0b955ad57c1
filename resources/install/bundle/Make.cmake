# Makes the archive of `./run bundle` from a build and from Debian's packages. Bundle.cmake sets the variables.
cmake_minimum_required(VERSION 3.25)

include(${CMAKE_CURRENT_LIST_DIR}/LibraryFolder.cmake)

set(folder ${build}/bundle/${name})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" lines "${output}")
    return(PROPAGATE lines)
endfunction()

# Copies one of the system's files to <path> in the bundle, and notes it for its licence.
function(carry file path)
    file(REAL_PATH ${file} real)
    configure_file(${real} ${folder}/${path} COPYONLY)
    set_property(GLOBAL APPEND PROPERTY carried ${real})
endfunction()

function(carry_plugins)
    # Qt's releases differ in how they split the Wayland plugins.
    file(GLOB plugins RELATIVE ${qt_plugins} ${qt_plugins}/platforms/libqwayland*.so
        ${qt_plugins}/platforminputcontexts/* ${qt_plugins}/xcbglintegrations/*)
    foreach(plugin IN LISTS plugins ITEMS
            platforms/libqoffscreen.so platforms/libqxcb.so sqldrivers/libqsqlite.so imageformats/libqjpeg.so
            wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so
            wayland-graphics-integration-client/libqt-plugin-wayland-egl.so)
        carry(${qt_plugins}/${plugin} plugins/${plugin})
    endforeach()
endfunction()

# The same modules that the Debian package depends on.
function(carry_qml_modules)
    file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../packages/play.txt modules REGEX "^qml6-module-")
    run(dpkg-query --listfiles ${modules})
    list(FILTER lines INCLUDE REGEX "/qml/.*(/qmldir|\\.so|\\.qml)$")
    foreach(file IN LISTS lines)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${qt_qml} OUTPUT_VARIABLE path)
        carry(${file} qml/${path})
    endforeach()
endfunction()

function(carry_fonts)
    run(dpkg-query --listfiles fonts-inter fonts-nanum)
    list(FILTER lines INCLUDE REGEX "/(Inter-(Regular|SemiBold|Bold)|NanumBarunGothic(Bold)?)\\.[ot]tf$")
    foreach(font IN LISTS lines)
        cmake_path(GET font FILENAME file)
        carry(${font} fonts/${file})
    endforeach()
endfunction()

# All but the C library. The launcher says what the folders are for.
function(carry_libraries)
    file(GLOB_RECURSE modules ${folder}/*.so)
    run(dpkg-query --listfiles libc6)
    list(FILTER lines INCLUDE REGEX "-linux-gnu[a-z]*/[^/]+\\.so\\.[0-9]+$")
    list(TRANSFORM lines REPLACE ".*/(.*)" "^\\1$")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${folder}/bin/dotcade ${folder}/libexec/dotcade-speaker
        MODULES ${modules}
        PRE_EXCLUDE_REGEXES ${lines} RESOLVED_DEPENDENCIES_VAR libraries)
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME file)
        find_library_folder(${file})
        carry(${library} libraries/${library_folder}/${file})
    endforeach()
endfunction()

# A file that belongs to no package has no known licence, and stops the bundle.
function(add_licences)
    get_property(files GLOBAL PROPERTY carried)
    # dpkg may know a file of /usr/lib by its other name in /lib.
    list(TRANSFORM files REPLACE "^/usr" "*")
    run(dpkg-query --search ${files})
    list(TRANSFORM lines REPLACE ": /.*" "" OUTPUT_VARIABLE packages)
    list(REMOVE_DUPLICATES packages)
    foreach(package IN LISTS packages)
        string(REGEX REPLACE ":.*" "" package ${package})
        configure_file(/usr/share/doc/${package}/copyright ${folder}/licences/${package}.txt COPYONLY)
    endforeach()
    file(COPY /usr/share/common-licenses DESTINATION ${folder}/licences)
    execute_process(
        COMMAND dpkg-query --show [[--showformat=${Package}: ${source:Package} ${source:Version}\n]] ${packages}
        OUTPUT_FILE ${folder}/licences/packages.txt COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${build}/bundle)
run(${CMAKE_COMMAND} --install ${build} --prefix ${folder} --strip)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/dotcade ${CMAKE_CURRENT_LIST_DIR}/README.txt DESTINATION ${folder})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${folder}/bin)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${folder}/libexec)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${folder}/fonts)
carry_plugins()
carry_qml_modules()
carry_fonts()
carry_libraries()
add_licences()

# The archive appears whole or not at all, and says nothing of the builder's account or umask.
run(tar --create --xz --file ${folder}.tar.xz --sort=name --owner=0 --group=0 --mode=u=rwX,go=rX
    --directory ${build}/bundle ${name})
file(RENAME ${folder}.tar.xz ${archive})
file(SIZE ${archive} bytes)
math(EXPR megabytes "(${bytes} + 999999) / 1000000")
message("The bundle is ${archive} (${megabytes} MB).")
