add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ..)
target_link_libraries(test_support INTERFACE kit_host Qt6::Test)
