# The host's translations and the window's icon. A library needs a source, even an empty one.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
qt_add_library(resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
add_translations(resources)

# In a browser, the page has the icon.
if(NOT EMSCRIPTEN)
    file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.png)
    qt_add_resources(resources icons PREFIX / FILES ${icons})
endif()

target_link_libraries(dotcade_modules INTERFACE resources)
