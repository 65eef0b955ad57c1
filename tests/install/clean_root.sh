#!/usr/bin/env bash
# Tries Dotcade on a minimal Debian.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
play=$here/../platforms/play.sh
# shellcheck source=debian_root.sh
source "$here/debian_root.sh"

usage() {
    cat >&2 <<'TEXT'
clean_root.sh 12|13 package FILE.deb        Install the package, without and then with what it recommends, and play
clean_root.sh 12|13 bundle FILE.tar.xz      Unpack the bundle and play, with nothing installed and then with Mesa
clean_root.sh 12|13 checkout [COMMAND...]   Clone the last commit, play, and give each command to ./run, as in "fuzz 10"

The number is Debian's release. Each needs root, this system's Debian mirror and the tools in
resources/packages/platforms.txt.
TEXT
    exit 2
}

# The displays run outside the root, so their packages cannot stand in for a missing dependency.
try_package() {
    cp "$1" "$root/dotcade.deb"
    "${inside[@]}" apt-get --quiet update
    step "The package with only what it depends on"
    "${inside[@]}" apt-get --quiet --yes install --no-install-recommends /dotcade.deb
    for platform in x11 wayland touch; do
        "$play" "$platform" "${inside[@]}" dotcade
    done
    step "Removing it"
    "${inside[@]}" apt-get --quiet --yes purge --autoremove dotcade
    [[ -z $(find "$root/usr" -iname '*dotcade*') ]] || fail "Removing the package left files behind."
    step "The package with what it recommends"
    "${inside[@]}" apt-get --quiet --yes install /dotcade.deb
    "$play" x11 "${inside[@]}" dotcade
}

try_bundle() {
    local folder="/home/my games" built=$here/../../build/release/bin/dotcade
    local bundled=("${inside[@]}" "$folder/dotcade")
    [[ -z $(find "$root" -name 'libQt*' -not -path "$root$folder/*") ]] || fail "This root has a Qt of its own."
    rm -rf "${root:?}$folder"
    mkdir -p "$root$folder"
    tar --extract --file "$1" --directory "$root$folder" --strip-components 1

    step "A round that is heard, and a bot's under Weston"
    "$play" sound "${bundled[@]}"
    DOTCADE_PLAY_SAYS='^qt.qpa.wayland: EGL not available$' "$play" wayland "${bundled[@]}"

    step "Korean text in the bundle's own font"
    "${inside[@]}" env LANGUAGE=ko QT_LOGGING_RULES=qt.text.font.match.debug=true "$folder/dotcade" \
        --data-dir "$TMPDIR/korean" --screenshot "$TMPDIR/korean.png" 2>"$TMPDIR/fonts"
    grep -q "best foundry for family 'NanumBarunGothic' .[1-9]" "$TMPDIR/fonts" || fail "The font with Hangul was not used."

    step "One data folder, with a round by the built program and then one by the bundle"
    export DOTCADE_PLAY_DATA=$TMPDIR/data
    "$play" x11 "$built"
    "$play" touch "${bundled[@]}"
    "$built" trials --data-dir "$DOTCADE_PLAY_DATA" | tee "$TMPDIR/trials"
    "${bundled[@]}" trials --data-dir "$DOTCADE_PLAY_DATA" | diff "$TMPDIR/trials" -
    for device in mouse touch; do
        grep -q ",hit,$device," "$TMPDIR/trials" || fail "The round played by $device was lost."
    done
    unset DOTCADE_PLAY_DATA

    step "A round drawn by the system's own OpenGL driver"
    "${inside[@]}" apt-get --quiet --quiet update
    "${inside[@]}" apt-get --quiet --quiet install --no-install-recommends libgl1 libgl1-mesa-dri >/dev/null
    DOTCADE_PLAY_SAYS='^qt.rhi.general: ' "$play" x11 "${inside[@]}" env QT_LOGGING_RULES=qt.rhi.general.debug=true \
        QSG_RHI_BACKEND=opengl "$folder/dotcade"
    "${inside[@]}" apt-get --quiet --quiet purge --autoremove libgl1 libgl1-mesa-dri >/dev/null
}

try_checkout() {
    local command words failed=()
    (($#)) || set -- package bundle test lint "fuzz 10" translate pictures sanitize
    clone_into_root
    step "./run"
    "${inside[@]}" /dotcade/run --version
    "$play" x11 "${inside[@]}" /dotcade/run
    for command; do
        step "./run $command"
        read -ra words <<<"$command"
        "${inside[@]}" /dotcade/run "${words[@]}" || failed+=("./run $command")
    done
    ((${#failed[@]} == 0)) || fail "These failed:" "${failed[@]}"
}

[[ ${1:-} == 1[23] ]] || usage
case ${2:-}:$# in
package:3 | bundle:3) [[ -f $3 ]] || fail "There is no file $3. ./run $2 makes one." ;;
checkout:*) ;;
*) usage ;;
esac

make_root "$2" "$1"
"try_$2" "${@:3}"
step "Passed"
