add_executable(level_designer main.cpp)
target_link_libraries(level_designer PRIVATE connect_rules)
target_compile_options(level_designer PRIVATE -O2)
