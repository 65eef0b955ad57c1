#!/usr/bin/env bash
# Runs the bundle's launcher against made-up system folders, and checks where each library would come from.
#
#     launcher_test.sh CMAKE
set -euo pipefail

cmake=$1
sources=$(cd "$(dirname "$0")/../../resources/install/bundle" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bundle="$scratch/a bundle"

xkb=(libxkbcommon.so.0 libxkbcommon-x11.so.0)
x11=(libX11.so.6 libX11-xcb.so.1)
opengl=(libEGL.so.1 libGLX.so.0 libGLdispatch.so.0 libOpenGL.so.0)
pulse=(libpulse.so.0 libpulsecommon-16.1.so)
vorbis=(libvorbis.so.0 libvorbisenc.so.2)
kerberos=(libkrb5.so.3 libkrb5support.so.0 libk5crypto.so.3 libgssapi_krb5.so.2)
brotli=(libbrotlicommon.so.1 libbrotlidec.so.1)

mkdir -p "$bundle/bin"
cat >"$scratch/carry.cmake" <<'END'
cmake_minimum_required(VERSION 3.25)
include(${sources}/LibraryFolder.cmake)
foreach(file IN LISTS files)
    find_library_folder(${file})
    file(WRITE ${bundle}/libraries/${library_folder}/${file} bundle)
endforeach()
END
carried=(libQt6Core.so.6 libstdc++.so.6 "${xkb[@]}" "${x11[@]}" "${opengl[@]}" "${pulse[@]}" "${vorbis[@]}"
    "${kerberos[@]}" "${brotli[@]}")
"$cmake" -D "sources=$sources" -D "bundle=$bundle" -D "files=$(IFS=';' && echo "${carried[*]}")" -P "$scratch/carry.cmake"
sed "s|^system=.*|system=$scratch/system/lib64:$scratch/system/lib|" "$sources/dotcade" >"$bundle/dotcade"

# It stands for the loader, and prints each library's side. Like libpulse's own search path, pulseaudio/ comes last.
cat >"$bundle/bin/dotcade" <<END
#!/usr/bin/env bash
IFS=: read -ra folders <<<"\${LD_LIBRARY_PATH//'\$ORIGIN'/$bundle/bin}:$scratch/system/lib64/pulseaudio"
for library; do
    for folder in "\${folders[@]}"; do
        [[ ! -e \$folder/\$library ]] || { echo "\$(<"\$folder/\$library")"; continue 2; }
    done
    echo nowhere
done
END
chmod +x "$bundle/dotcade" "$bundle/bin/dotcade"

system_holds() {
    rm -rf "$scratch/system"
    mkdir -p "$scratch"/system/{lib,lib64/pulseaudio}
    held=$*
    for file; do
        echo system >"$scratch/system/lib64/$file"
    done
}

# taken_from SIDE LIBRARY...
taken_from() {
    local sides
    sides=$(env -u LD_LIBRARY_PATH "$bundle/dotcade" "${@:2}")
    if [[ $(sort -u <<<"$sides") != "$1" ]]; then
        echo "With [$held] on the system, ${*:2} should come from the $1, but come from: ${sides//$'\n'/ }" >&2
        exit 1
    fi
}

check_family() {
    system_holds "$@"
    taken_from system "$@"
    for one; do
        system_holds "$one"
        taken_from bundle "$@"
    done
}

system_holds
taken_from bundle "${carried[@]}"

check_family "${xkb[@]}"
check_family "${x11[@]}"
check_family "${opengl[@]}"
check_family "${vorbis[@]}"
check_family "${kerberos[@]}"
check_family "${brotli[@]}"

system_holds libpulse.so.0 pulseaudio/libpulsecommon-16.1.so
taken_from system "${pulse[@]}"

# As on Fedora, where lib/ holds the 32-bit libraries.
system_holds libxkbcommon.so.0 ../lib/libxkbcommon.so.0 ../lib/libxkbcommon-x11.so.0
taken_from bundle "${xkb[@]}"

system_holds libQt6Core.so.6 libstdc++.so.6 libxkbcommon.so.0 "${x11[@]}"
taken_from bundle libQt6Core.so.6 "${xkb[@]}"
taken_from system libstdc++.so.6 "${x11[@]}"
