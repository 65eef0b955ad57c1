# How the browser's programs are built.

if(Qt6_VERSION VERSION_LESS 6.8 OR QT_FEATURE_thread)
    message(FATAL_ERROR "The site needs a single-threaded Qt for WebAssembly, 6.8 or later.")
endif()

# Emscripten catches no exception unless it is asked to, and its two ways of doing so cannot be mixed.
if(QT_FEATURE_wasm_exceptions)
    set(exceptions -fwasm-exceptions)
else()
    set(exceptions -fexceptions)
endif()
add_compile_options(${exceptions})
add_link_options(${exceptions})

# Safari 26.0 crashes on a program with exceptions that was linked with -O3.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# add_web_program(<target> <source>...)
function(add_web_program target)
    qt_add_executable(${target} ${ARGN})
    use_qt(${target})
    set(bridge ${PROJECT_SOURCE_DIR}/app/platform/web/site/bridge.js)
    # An iPhone refuses a program that may grow to the usual 4 GB.
    set_target_properties(${target} PROPERTIES
        QT_WASM_EXPORT_NAME createProgram QT_WASM_INITIAL_MEMORY 32MB QT_WASM_MAXIMUM_MEMORY 512MB
        QT_QML_MODULE_NO_IMPORT_SCAN ON LINK_DEPENDS ${bridge})
    target_link_options(${target} PRIVATE -sENVIRONMENT=web -sEXPORT_ES6 "SHELL:--js-library \"${bridge}\"")
    # Qt's search for imports would miss those in libraries.
    target_link_libraries(${target} PRIVATE
        Qt6::qmlplugin Qt6::modelsplugin Qt6::qtquick2plugin Qt6::qquicklayoutsplugin Qt6::qtquicktemplates2plugin)
endfunction()
