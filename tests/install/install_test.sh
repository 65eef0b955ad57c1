#!/usr/bin/env bash
# Installs a build into a scratch folder, validates the files, and compares them with the program.
#
#     install_test.sh CMAKE BUILD-FOLDER PROGRAM
set -euo pipefail
export LC_ALL=C.UTF-8

cmake=$1 build=$2 dotcade=$3
source_root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/a prefix"
entry=$prefix/share/applications/dotcade.desktop
manual=$prefix/share/man/man6/dotcade.6

fail() { printf '%s\n' "$@" >&2; exit 1; }

# same WHAT EXPECTED ACTUAL
same() {
    [[ -n $2 && $2 == "$3" ]] || fail "$1 differ:" "$(diff <(echo "$2") <(echo "$3"))"
}

# These validators warn and still exit with 0.
silent() {
    local output
    if ! output=$("$@" 2>&1) || [[ -n $output ]]; then
        fail "$1 complains:" "$output"
    fi
}

render_manual() { MANWIDTH=80 man --warnings --local-file "$manual" >"$scratch/manual.txt"; }
options() { grep -oE -- '--[a-z][a-z-]*' | sort -u; }

"$cmake" --install "$build" --prefix "$prefix" >/dev/null
for file in bin/dotcade libexec/dotcade-speaker \
    share/icons/hicolor/{scalable/apps/dotcade.svg,{16x16,48x48,256x256}/apps/dotcade.png}; do
    [[ -s $prefix/$file ]] || fail "$file was not installed."
done

silent desktop-file-validate "$entry"
silent render_manual
appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml

same "The games and the desktop actions" \
    "$("$dotcade" list --json | sed -nE 's/^ {8}"id": "(.*)",$/\1/p')" \
    "$(sed -n 's/^Exec=dotcade --game //p' "$entry")"
same "The games with Korean text and the actions with a Korean name" \
    "$(cd "$source_root/games" && printf '%s\n' */translations/ko.ts | cut -d/ -f1)" \
    "$(grep -A1 -P '^Name\[ko\]=.*\p{Hangul}' "$entry" | sed -n 's/^Exec=dotcade --game //p' | sort)"
same "The options of --help and the man page" "$("$dotcade" --help | options)" "$(options <"$scratch/manual.txt")"
same "The commands of --help and the man page" \
    "$("$dotcade" --help | sed -nE 's/^  dotcade ([a-z]+).*/\1/p')" \
    "$(sed -nE '/^COMMANDS/,/^EXIT/s/^ {5,7}([a-z]+).*/\1/p' "$scratch/manual.txt")"

# Debian names a QML module's package after the module.
imports=$(cd "$source_root" && grep -rhoE --include='*.qml' '^import Qt[A-Za-z.]*' qml games | cut -d' ' -f2 | sort -u)
for module in $imports; do
    package=qml6-module-$(tr '[:upper:].' '[:lower:]-' <<<"$module")
    grep -qE "^set\(CPACK_DEBIAN_PACKAGE_DEPENDS .*[\" ]${package}[\",]" "$build/CPackConfig.cmake" ||
        fail "$module is imported, but the package does not depend on $package. Add it to resources/packages/play.txt."
done
