cmake_minimum_required(VERSION 3.25)
project(Dotcade VERSION 1.0.0 DESCRIPTION "Three quick games with dots" LANGUAGES CXX)

option(DOTCADE_TESTS "Build the tests" OFF)
set(DOTCADE_EXTRA_GAMES "" CACHE STRING "Folders of further games to build in, separated by semicolons")

set(DOTCADE_SITE "" CACHE STRING "The address at which Dotcade is hosted, so that the desktop program shares links")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)

# A fused multiply-add would round differently on ARM than on x86-64. And programs must be compiled like the
# libraries to share their precompiled header.
if(NOT WIN32)
    add_compile_options(-ffp-contract=off)
endif()
if(UNIX AND NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fPIC)
endif()

# The tests are a dozen large programs, which mold links in a fraction of the time.
if(DOTCADE_TESTS)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
    add_link_options($<$<BOOL:${HAS_MOLD}>:-fuse-ld=mold>)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Qml Quick Sql)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

if(EMSCRIPTEN)
    include(app/platform/web/site/Program.cmake)
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
endif()

include(games/kit/cmake/Targets.cmake)
include(games/kit/cmake/Translations.cmake)
include(games/kit/cmake/AddGame.cmake)

add_subdirectory(games/kit)
add_subdirectory(qml/controls)
add_subdirectory(qml/shell)
add_subdirectory(games)
add_subdirectory(resources)
add_subdirectory(app)

if(NOT EMSCRIPTEN)
    include(resources/install/Install.cmake)
    include(resources/install/Package.cmake)
    include(resources/install/Bundle.cmake)
endif()

if(DOTCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
elseif(EMSCRIPTEN)
    add_subdirectory(tests/web EXCLUDE_FROM_ALL)
else()
    add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
    add_subdirectory(tests/platforms EXCLUDE_FROM_ALL)
endif()
