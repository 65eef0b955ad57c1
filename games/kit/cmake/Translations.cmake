# add_translations(<target>)
#
# Compiles each translations/<language>.ts of the calling folder into the resource
# :/translations/<language>/<target>.qm. The folder may be absent.
function(add_translations target)
    file(GLOB catalogs CONFIGURE_DEPENDS translations/*.ts)
    set(compiled_files)
    foreach(catalog IN LISTS catalogs)
        cmake_path(GET catalog STEM language)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${catalog} VERBATIM
            COMMAND Qt6::lrelease -silent -nounfinished ${catalog} -qm ${compiled})
        set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS ${language}/${target}.qm)
        list(APPEND compiled_files ${compiled})
    endforeach()
    if(compiled_files)
        # Uncompressed, they are read in place.
        qt_add_resources(${target} ${target}_translations PREFIX /translations OPTIONS --no-compress
            FILES ${compiled_files})
    endif()
endfunction()
