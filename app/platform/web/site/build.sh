#!/usr/bin/env bash
# build.sh [TARGET...]: builds the site into build/web/site, or else these targets. ./run web calls it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)
build=$root/build/web
cache=${DOTCADE_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dotcade-web}

fail() { printf '%s\n' "$@" >&2; exit 1; }

# Qt's installer puts it here.
installed_qt() {
    [[ -z ${EMSDK:-} ]] || { compgen -G "$HOME/Qt/6.*/wasm_singlethread" || true; } | sort -V | tail -n 1
}

qt=${DOTCADE_WASM_QT:-$(installed_qt)}
if [[ -n $qt ]]; then
    [[ -f $qt/bin/qt-cmake ]] || fail "$qt holds no Qt for WebAssembly: it has no bin/qt-cmake."
    command -v emcc >/dev/null || fail "The Qt in $qt needs its Emscripten. Source that one's emsdk_env.sh first."
    sources=$qt/../Src
else
    if [[ ! -f $cache/done/build_qtdeclarative ]]; then
        [[ -f $cache/done/fetch_tools ]] || command -v micromamba >/dev/null ||
            fail "The site needs Qt for WebAssembly. Either install micromamba, with which it is built here," \
                "or set DOTCADE_WASM_QT to the wasm_singlethread folder of Qt 6.8 or later."
        echo "Building Qt for WebAssembly in $cache. That takes up to an hour on two cores, and 5 GB." >&2
        echo "You may interrupt it: the next run goes on from there." >&2
    fi
    "$root/app/platform/web/site/toolchain.sh" "$cache" >&2 || fail "Qt for WebAssembly could not be built."
    # shellcheck source=/dev/null
    source "$cache/environment"
    qt=$cache/qt
    sources=$cache/src
fi

[[ -f $build/build.ninja ]] ||
    "$qt/bin/qt-cmake" -S "$root" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release >&2 ||
    fail "CMake could not set up the site's build."
cmake --build "$build" ${1:+--target "$@"} >&2 || fail "The site's build failed."
(($# == 0)) || exit 0

"${PYTHON:-/usr/bin/python3}" -B "$root/app/platform/web/site/make_site.py" "$build" "$(em-config EMSCRIPTEN_ROOT)" "${DOTCADE_QT_SOURCES:-$sources}" >&2
