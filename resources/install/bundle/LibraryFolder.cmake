# Sets library_folder to the place of a library's file under the bundle's libraries/.
#
# The libraries of a family share private structures or calls, so the launcher takes them all from one side.
function(find_library_folder file)
    set(names_brotli "brotli.+")
    set(names_kerberos "gssapi_krb5|k5crypto|krb5|krb5support")
    set(names_opengl "EGL|GL|GLX|GLdispatch|OpenGL")
    set(names_pulse "pulse|pulsecommon-.+")
    set(names_vorbis "vorbis|vorbisenc")
    set(names_x11 "X11|X11-xcb")
    set(names_xkbcommon "xkbcommon|xkbcommon-x11")

    set(library_folder spare)
    if(file MATCHES "^libQt6")
        set(library_folder qt)
    endif()
    foreach(family brotli kerberos opengl pulse vorbis x11 xkbcommon)
        if(file MATCHES "^lib(${names_${family}})\\.so")
            set(library_folder families/${family})
        endif()
    endforeach()
    return(PROPAGATE library_folder)
endfunction()
