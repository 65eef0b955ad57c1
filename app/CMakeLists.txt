if(EMSCRIPTEN)
    set(other_form desktop)
else()
    set(other_form web)
endif()

# add_app_folder(<folder> <library>...)
#
# Builds a folder as the library app_<folder>. It sees its own headers and those of the libraries that it
# names, so a use that goes against the order below does not compile.
function(add_app_folder folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "^platform/${other_form}/")
    if(NOT LINUX)
        list(FILTER sources EXCLUDE REGEX "/DesktopScheme\\.")
    endif()
    qt_add_library(app_${folder} STATIC ${sources})
    use_qt(app_${folder})
    target_include_directories(app_${folder} PUBLIC ${folder})
    target_link_libraries(app_${folder} PUBLIC ${ARGN})
endfunction()

add_library(app_audio STATIC audio/Mixer.cpp audio/Mixer.h)
target_include_directories(app_audio PUBLIC audio)
target_link_libraries(app_audio PUBLIC kit_core)
add_app_folder(platform kit_qt PRIVATE Qt6::GuiPrivate $<$<PLATFORM_ID:Linux>:Qt6::DBus>)
set_property(TARGET app_platform APPEND PROPERTY COMPILE_DEFINITIONS DOTCADE_SITE="${DOTCADE_SITE}")
add_app_folder(settings app_platform)
add_app_folder(catalog kit_qt)
add_app_folder(scores app_platform app_catalog Qt6::Sql)
add_app_folder(exchange app_scores)
add_app_folder(play app_settings app_scores)
add_app_folder(pages app_play app_exchange)
add_app_folder(window app_pages)

# QML sees the types of pages/, and through pages/ForeignTypes.h two from the folders above it.
qt_extract_metatypes(app_settings)
qt_extract_metatypes(app_catalog)
add_qml_module(app_pages URI Dotcade.App DEPENDENCIES QtQuick Dotcade.Kit)
target_link_libraries(dotcade_modules INTERFACE app_window)

add_subdirectory(web)
if(EMSCRIPTEN)
    return()
endif()

add_app_folder(cli app_window)
add_executable(dotcade main.cpp)
use_qt(dotcade)
target_compile_definitions(dotcade PRIVATE DOTCADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(dotcade PRIVATE app_cli dotcade_modules extra_games)

# Dotcade finds the speaker from its own folder, in a build as in an install.
add_executable(speaker platform/desktop/speaker/main.cpp)
target_include_directories(speaker PRIVATE platform)
target_link_libraries(speaker PRIVATE app_audio Qt6::Multimedia)
set_target_properties(speaker PROPERTIES
    OUTPUT_NAME dotcade-speaker RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
add_dependencies(dotcade speaker)
