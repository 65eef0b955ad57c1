# add_game(<Name> [<folder>...])
#
# Builds the calling folder as a game, by this layout:
#   rules/     plain C++, without Qt: the library <name>_rules
#   *.h *.cpp  the model and the plugin class <Name>Plugin: the static Qt plugin <name>
#   <folder>/  more of those, in a game that is large enough to name folders for them
#   qml/       the views: the QML module Dotcade.<Name>
#   translations/  optional: a Qt Linguist file for each language
#
# Spell a model's base class in full, as dotcade::GameModel. Otherwise qmllint sees none of its properties.
function(add_game name)
    string(TOLOWER ${game_prefix}${name} id)
    set(here CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR})
    file(GLOB_RECURSE rules ${here} rules/*.cpp rules/*.h)
    set(patterns *.cpp *.h)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB sources ${here} ${patterns})
    file(GLOB views ${here} qml/*.qml)

    add_library(${id}_rules STATIC ${rules})
    target_include_directories(${id}_rules PUBLIC .)
    target_link_libraries(${id}_rules PUBLIC kit_core)

    qt_add_plugin(${id} STATIC CLASS_NAME ${name}Plugin)
    target_sources(${id} PRIVATE ${sources})
    target_link_libraries(${id} PUBLIC ${id}_rules kit_qt)
    add_qml_module(${id} URI Dotcade.${name} CLASS_NAME ${name}QmlPlugin
        DEPENDENCIES QtQuick Dotcade.Kit QML_FILES ${views})
    add_translations(${id})
endfunction()
