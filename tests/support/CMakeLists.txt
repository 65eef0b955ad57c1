add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ..)
target_link_libraries(test_support INTERFACE app_platform Qt6::Test)

add_library(test_main STATIC Main.cpp Suite.h)
use_qt(test_main)
target_link_libraries(test_main PUBLIC test_support)

add_library(test_driver STATIC Driver.cpp Driver.h)
use_qt(test_driver)
target_link_libraries(test_driver PUBLIC test_support dotcade_modules)
