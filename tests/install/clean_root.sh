#!/usr/bin/env bash
# Tries Dotcade on a minimal Debian 12 that debootstrap makes and that is removed afterwards.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
play=$here/../platforms/play.sh

usage() {
    cat >&2 <<'TEXT'
clean_root.sh package FILE.deb   Install the package, without and then with what it recommends, and play
clean_root.sh checkout [URL]     Clone this repository, or URL, and run ./run, ./run package and ./run test

Both need root, this system's Debian mirror and the tools in resources/packages/platforms.txt.
TEXT
    exit 2
}

step() { printf '\n== %s\n' "$1"; }
fail() { printf '%s\n' "$@" >&2; exit 1; }

make_root() {
    local mirror
    # shellcheck disable=SC2016 # These are apt's placeholders.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update first."
    step "Making a minimal Debian 12"
    unshare --mount debootstrap --variant=minbase bookworm "$root" "$mirror" >"$scratch/log" 2>&1 ||
        fail "debootstrap failed:" "$(tail "$scratch/log")"
    # The mirror is reached in the same way as from this system.
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until \
        >"$root/etc/apt/apt.conf.d/50host"
    cp /etc/hosts "$root/etc/hosts"
    # Packages must start no services, and a root that is thrown away needs no syncing to disk.
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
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

try_checkout() {
    git clone "$1" "$root/dotcade"
    git -C "$root/dotcade" log --oneline -1
    step "./run"
    "${inside[@]}" /dotcade/run --version
    "$play" x11 "${inside[@]}" /dotcade/run
    step "./run package"
    "${inside[@]}" /dotcade/run package
    step "./run test"
    "${inside[@]}" /dotcade/run test
}

case ${1:-}:$# in
package:2) [[ -f $2 ]] || fail "There is no file $2. ./run package makes one." ;;
checkout:1) set -- checkout "file://$(git -C "$here" rev-parse --show-toplevel)" ;;
checkout:2) ;;
*) usage ;;
esac
[[ $(id -u) == 0 ]] || fail "Making a Debian root needs root."
command -v debootstrap >/dev/null || fail "debootstrap was not found. See resources/packages/platforms.txt."

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
root=$scratch/root
inside=("$here/enter.sh" "$root")
export TMPDIR=$scratch/shared
mkdir "$TMPDIR"
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR QT_QPA_PLATFORM

make_root
"try_$1" "$2"
step "Passed"
