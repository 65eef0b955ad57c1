#!/usr/bin/env bash
# Builds against another Qt with warnings as errors, and runs the tests. The options go to ctest.
#
#     other_qt.sh QT-PREFIX [OPTION...]
set -euo pipefail

[[ -d ${1:-}/lib/cmake/Qt6 ]] || { echo "Give the folder that holds Qt's lib/cmake/Qt6." >&2; exit 2; }
qt=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."

# A Qt from conda-forge brings its own, newer, C++ library, which the linker and the loader must find first.
LDFLAGS="-L$qt/lib -Wl,-rpath,$qt/lib" cmake --preset test -B build/other-qt -DCMAKE_PREFIX_PATH="$qt"
cmake --build build/other-qt
exec ctest --test-dir build/other-qt --output-on-failure --parallel 2 --no-tests=error "${@:2}"
