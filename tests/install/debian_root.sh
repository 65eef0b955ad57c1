# shellcheck shell=bash
# Sourced by the checks that work in a minimal Debian, which debootstrap makes and which is removed afterwards.
# With DOTCADE_ROOTS set to a folder, it is kept there and used again.

step() { printf '\n== %s\n' "$1"; }
fail() { printf '%s\n' "$@" >&2; exit 1; }

# bootstrap CODENAME
bootstrap() {
    local mirror
    # shellcheck disable=SC2016 # These are apt's placeholders.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update first."
    step "Making a minimal Debian $1"
    unshare --mount debootstrap --variant=minbase "$1" "$root" "$mirror" >"$scratch/log" 2>&1 ||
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

# make_root PURPOSE 12|13
#
# Sets $root to its folder, and $inside to the words that run a command there.
make_root() {
    local -A codenames=([12]=bookworm [13]=trixie)
    [[ $(id -u) == 0 ]] || fail "Making a Debian root needs root."
    command -v debootstrap >/dev/null || fail "debootstrap was not found. See resources/packages/platforms.txt."

    scratch=$(mktemp -d)
    trap 'rm -rf --one-file-system "$scratch"' EXIT
    root=$(realpath --canonicalize-missing "${DOTCADE_ROOTS:-$scratch}/$1-$2")
    # shellcheck disable=SC2034 # The caller uses it.
    inside=("$(realpath "$(dirname "${BASH_SOURCE[0]}")")/enter.sh" "$root")
    export TMPDIR=$scratch/shared
    mkdir "$TMPDIR"
    unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR QT_QPA_PLATFORM PULSE_SERVER
    [[ -f $root/etc/dpkg/dpkg.cfg.d/unsafe-io ]] || bootstrap "${codenames[$2]}"
}

# Puts this repository's last commit at /dotcade in the root.
clone_into_root() {
    local repository
    repository=$(git -C "$(dirname "${BASH_SOURCE[0]}")" rev-parse --show-toplevel)
    git init --quiet "$root/dotcade"
    git -C "$root/dotcade" fetch --quiet "$repository" HEAD
    git -C "$root/dotcade" switch --quiet --discard-changes --detach FETCH_HEAD
    git -C "$root/dotcade" log --oneline -1
}
