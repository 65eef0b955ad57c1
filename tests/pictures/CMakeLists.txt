# Written with Qt Test for the Driver's sake, but no test: it rewrites the manual's pictures.
add_executable(pictures Pictures.cpp Studio.h)
use_qt(pictures)
target_link_libraries(pictures PRIVATE test_driver connect_rules)
