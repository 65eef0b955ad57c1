# How every target of the project is built.

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

# A target's sources are compiled as one, which reads each header once. Names in unnamed namespaces must
# therefore differ within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target's sources as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# GCC then takes every source for a header, and warns of a coroutine that holds a type of an unnamed namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# moc reads no generated header, so it need not wait until the libraries that a target links are built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# From Qt 6.8, QML files in a module's subfolders import that module by themselves.
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

# Qt's headers are most of the compile time, so they are compiled once for all targets.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/qt_headers.cpp CONTENT "")
add_library(qt_headers STATIC ${PROJECT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(qt_headers PRIVATE Qt6::Quick)
target_precompile_headers(qt_headers PRIVATE
    <QAbstractListModel> <QDir> <QGuiApplication> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QQmlEngine> <QQuickItem> <QQuickWindow> <QTimer> <QtQml/qqmlprivate.h>
    <ranges> <span>)

# Code that uses Qt spends its time inside Qt, so it is made small, which loads sooner and takes less memory.
if(NOT MSVC)
    target_compile_options(qt_headers PRIVATE $<$<CONFIG:Release>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-Os>>)
endif()

function(reuse_qt_headers target)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:qt_headers,COMPILE_OPTIONS>)
    target_link_libraries(${target} PRIVATE Qt6::Quick)
    target_precompile_headers(${target} REUSE_FROM qt_headers)
endfunction()

# A target that uses Qt Quick.
function(use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PUBLIC Qt6::Quick)
    reuse_qt_headers(${target})
    if(CMAKE_UNITY_BUILD)
        # CMake leaves moc's output out of a unity build, which would read all of the target's headers again.
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${mocs} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT ${target}_mocs.cpp CONTENT "#include \"${mocs}\"\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
    endif()
endfunction()

# add_qml_module(<target> URI <uri> [arguments of qt_add_qml_module...])
#
# Makes the existing static library <target> a QML module. Executables link to it through
# the dotcade_modules target, or through extra_games if it came from DOTCADE_EXTRA_GAMES.
add_library(dotcade_modules INTERFACE)
add_library(extra_games INTERFACE)
set(module_list dotcade_modules)
function(add_qml_module target)
    use_qt(${target})
    # QML is compiled ahead of time to byte code. The views hold no logic worth turning into C++.
    set_target_properties(${target} PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    if(EMSCRIPTEN)
        # The byte code is all that runs, so a browser need not download the text.
        cmake_parse_arguments(module "" "" QML_FILES ${ARGN})
        list(FILTER module_QML_FILES INCLUDE REGEX "\\.qml$")
        set_source_files_properties(${module_QML_FILES} PROPERTIES QT_DISCARD_FILE_CONTENTS ON)
    endif()
    qt_add_qml_module(${target} VERSION 1.0 RESOURCE_PREFIX /qt/qml ${ARGN})
    # The generated type registration includes headers by their bare names.
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        cmake_path(ABSOLUTE_PATH header)
        cmake_path(GET header PARENT_PATH folder)
        target_include_directories(${target} PRIVATE ${folder})
    endforeach()
    foreach(generated ${target}_init ${target}_qmlcache ${target}plugin_init)
        if(TARGET ${generated})
            reuse_qt_headers(${generated})
        endif()
    endforeach()
    use_qt(${target}plugin)
    target_link_libraries(${module_list} INTERFACE ${target} ${target}plugin)
endfunction()
