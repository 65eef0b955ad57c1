set(sources main.cpp Visit.cpp Visit.h UnusedResources.cpp)

if(NOT EMSCRIPTEN)
    # The checks have no Emscripten, so they compile the browser's sources for the desktop and link nothing.
    if(DOTCADE_TESTS)
        file(GLOB_RECURSE door CONFIGURE_DEPENDS ../platform/web/*.cpp)
        add_library(web_sources OBJECT ${sources} ${door})
        reuse_qt_headers(web_sources)
        target_link_libraries(web_sources PRIVATE app_cli app_audio Qt6::GuiPrivate)
    endif()
    return()
endif()

add_web_program(dotcade ${sources} ../cli/Arguments.cpp ../cli/Opening.cpp)
target_include_directories(dotcade PRIVATE ../cli)
target_link_libraries(dotcade PRIVATE dotcade_modules extra_games)
target_link_options(dotcade PRIVATE -sEXPORTED_FUNCTIONS=_main,_tellProgram)
set_target_properties(dotcade PROPERTIES QT_WASM_EXTRA_EXPORTED_METHODS stringToNewUTF8)

add_executable(speaker ../platform/web/speaker/main.cpp)
target_link_libraries(speaker PRIVATE app_audio)
target_link_options(speaker PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_addTone,_renderBlock -sINITIAL_MEMORY=1MB)
set_target_properties(speaker PROPERTIES SUFFIX .wasm)
