#!/usr/bin/env bash
# toolchain.sh FOLDER: builds Qt for WebAssembly into FOLDER/qt. A second run goes on where the first stopped.
#
# Emscripten and Qt's host tools come from conda-forge, and the sources from Debian's archive.
set -euo pipefail

mkdir -p "${1:?usage: toolchain.sh FOLDER}"
top=$(realpath "$1")
system_path=$PATH

# once NAME: runs the function of that name, unless it has run to its end before.
once() {
    [[ ! -f $top/done/$1 ]] || return 0
    printf '%s\n' "Qt for WebAssembly: ${1//_/ }"
    (
        "$1"
    )
    mkdir -p "$top/done"
    touch "$top/done/$1"
}

fetch_tools() {
    rm -rf "$top/em" "$top/host"
    local create=(micromamba create --quiet --yes --override-channels --channel conda-forge --prefix)
    "${create[@]}" "$top/em" emscripten=3.1.58 'cmake<4' ninja
    "${create[@]}" "$top/host" qt6-main=6.8.2
    # Qt looks for an emsdk, and conda-forge's Emscripten is not laid out as one.
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/lib/emscripten-3.1.58'" >"$top/em/.emscripten"
}

# fetch_source PACKAGE VERSION SHA256
fetch_source() {
    local file=$1_$2.orig.tar.xz mirror=${DOTCADE_DEBIAN_MIRROR:-}
    # shellcheck disable=SC2016
    [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || { echo "Set DOTCADE_DEBIAN_MIRROR to the address of a Debian mirror."; exit 1; }
    mkdir -p "$top/downloads" "$top/src/$1"
    /usr/lib/apt/apt-helper -o APT::Sandbox::User=root download-file \
        "${mirror%/}/pool/main/${1:0:1}/$1/$file" "$top/downloads/$file" "SHA256:$3"
    tar -xf "$top/downloads/$file" -C "$top/src/$1" --strip-components=1
}

fetch_sources() {
    fetch_source qt6-base 6.8.2+dfsg e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8
    fetch_source qt6-declarative 6.8.2+dfsg 1a1ba5ca63ce147ccf172736173af23d6fac4dc1bfdc5eb8fd61f1a5bde8c47a
    fetch_source sqlite3 3.46.1 d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c
    # Qt has no switches for these parts, which Dotcade never links and which would double the time.
    local unused='assets|core|effects|labs|plugins|qmlcompiler|qmldom|qmllocalstorage'
    unused+='|quickcontrols|quickcontrolsimpl|quickdialogs|quicknativestyle|quickshapes'
    sed -i -E "/add_subdirectory\(($unused)\)/d" "$top/src/qt6-declarative/src/CMakeLists.txt"
}

# Debian removes Qt's copy of SQLite, so it is made again from Debian's own.
make_sqlite() {
    mkdir -p "$top/build/sqlite" "$top/src/qt6-base/src/3rdparty/sqlite"
    cd "$top/build/sqlite"
    PATH=$system_path "$top/src/sqlite3/configure" >/dev/null
    PATH=$system_path make sqlite3.c >/dev/null
    cp sqlite3.h sqlite3.c "$top/src/qt6-base/src/3rdparty/sqlite/"
}

build_qtbase() {
    mkdir -p "$top/build/base"
    cd "$top/build/base"
    local without=(concatenatetablesproxymodel dbus filesystemmodel filesystemwatcher hijricalendar imageformat_bmp
        imageformat_jpeg imageformat_ppm imageformat_xbm islamiccivilcalendar jalalicalendar mimetype-database movie
        network pdf printsupport raster-fp sessionmanager sqlmodel systemtrayicon testlib textmarkdownreader
        textmarkdownwriter textodfwriter transposeproxymodel tuiotouch undocommand undogroup undostack vulkan whatsthis
        widgets xml)
    [[ -f build.ninja ]] || "$top/src/qt6-base/configure" -platform wasm-emscripten -qt-host-path "$top/host" \
        -prefix "$top/qt" -release -optimize-size -static -feature-wasm-exceptions -unity-build -nomake examples \
        -nomake tests -no-sbom -no-libjpeg -no-gif -no-ico -sql-sqlite -qt-sqlite -no-warnings-are-errors \
        "${without[@]/#/-no-feature-}" -- -DQT_HOST_PATH_CMAKE_DIR="$top/host/lib/cmake"
    ninja
    ninja install >/dev/null
}

build_qtdeclarative() {
    mkdir -p "$top/build/declarative"
    cd "$top/build/declarative"
    local without=(qml_debug qml_preview qml_profiler qml_table_model qml_xml_http_request qml_xmllistmodel
        quick_animatedimage quick_canvas quick_designer quick_flipable quick_particles quick_pathview quick_sprite
        quick_tableview quick_treeview quicktemplates2_calendar)
    without=("${without[@]/#/-DFEATURE_}")
    [[ -f build.ninja ]] || "$top/qt/bin/qt-cmake" -G Ninja "$top/src/qt6-declarative" -DCMAKE_BUILD_TYPE=Release \
        -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF "${without[@]/%/=OFF}"
    ninja
    ninja install >/dev/null
}

# Sourcing this file puts Emscripten in reach, as an emsdk's own script does.
cat >"$top/environment" <<TEXT
export EMSDK=${top@Q}/em LC_ALL=C.UTF-8
export EMSDK_PYTHON=\$EMSDK/bin/python3 EM_CONFIG=\$EMSDK/lib/emscripten-3.1.58/.emscripten PATH=\$EMSDK/bin:\$PATH
TEXT

once fetch_tools
once fetch_sources
# shellcheck source=/dev/null
source "$top/environment"
once make_sqlite
once build_qtbase
once build_qtdeclarative
