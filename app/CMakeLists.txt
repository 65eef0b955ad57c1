# Everything but main(), so that tests can run the whole program in their own process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(REMOVE_ITEM sources main.cpp)
# These make up a library of their own, which knows nothing of the rest.
list(FILTER sources EXCLUDE REGEX "^audio/(Mixer|PulseSocket|SoundPlayer|Speaker)")
add_subdirectory(audio)

qt_add_library(app STATIC ${sources})
target_include_directories(app PUBLIC .)
target_link_libraries(app PUBLIC kit_host Qt6::Sql)
target_link_libraries(app PRIVATE audio)
add_qml_module(app URI Dotcade.App DEPENDENCIES QtQuick Dotcade.Kit)

add_executable(dotcade main.cpp)
use_qt(dotcade)
target_compile_definitions(dotcade PRIVATE DOTCADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(dotcade PRIVATE dotcade_modules extra_games)
