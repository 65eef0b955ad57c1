#!/usr/bin/env bash
# Runs a command inside a Debian root. Of this system it sees only /dev, /proc, /sys, $TMPDIR and the display.
#
#     enter.sh ROOT COMMAND...
set -euo pipefail

# The mounts go in a namespace of their own, so none outlives the command.
[[ $1 == --unshared ]] || exec unshare --mount "$0" --unshared "$@"
root=$2
shift 2

for folder in /dev /proc /sys "$TMPDIR"; do
    mkdir -p "$root$folder"
    mount --rbind "$folder" "$root$folder"
done

environment=(HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive)
for name in DISPLAY WAYLAND_DISPLAY WAYLAND_DEBUG XDG_RUNTIME_DIR PULSE_SERVER QT_QPA_PLATFORM \
    QT_WAYLAND_DISABLE_WINDOWDECORATION CMAKE_BUILD_PARALLEL_LEVEL; do
    [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
done
exec chroot "$root" env --ignore-environment "${environment[@]}" "$@"
