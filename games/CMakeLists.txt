# Every folder here but the kit is a game, so adding one needs no edit outside it.
file(GLOB game_lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER game_lists EXCLUDE REGEX "/kit/CMakeLists.txt$")
foreach(game_list IN LISTS game_lists)
    cmake_path(GET game_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
