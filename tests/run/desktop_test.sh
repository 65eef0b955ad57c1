#!/usr/bin/env bash
# Asks apt's simulation what the project's package lists would do to a GNOME desktop with PipeWire.
# It changes nothing. Status 77 means that this machine's apt cannot tell.
set -euo pipefail
export LC_ALL=C

lists=$(cd "$(dirname "$0")/../../resources/packages" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
desktop=$scratch/status
# A cache of its own spares each call from reading the package lists again.
options=(-o "Dir::State::status=$desktop" -o "Dir::Cache::pkgcache=$scratch/packages.bin"
    -o "Dir::Cache::srcpkgcache=$scratch/sources.bin")

simulate() { apt-get "${options[@]}" --simulate --no-install-recommends install "$@"; }
harm() { grep -E '^Remv |^Inst (pulseaudio|pipewire|wireplumber|jackd|libasound2-plugins)'; }

: >"$desktop"
if ! apt-get "${options[@]}" -qq --print-uris --no-install-recommends -o "Dir::Cache::archives=$scratch" \
    install gnome-core pipewire-audio >"$scratch/files"; then
    echo "apt is missing, or its package lists do not hold Debian's GNOME."
    exit 77
fi
sed -E 's/^[^ ]+ ([^_]+)_.*/\1/' "$scratch/files" | xargs apt-cache "${options[@]}" --no-all-versions show |
    sed '/^Package: /a Status: install ok installed' >"$scratch/installed"
mv "$scratch/installed" "$desktop"

if [[ $(simulate pulseaudio | harm) != *"Remv pipewire-audio"* ]]; then
    echo "The simulated desktop does not show the known conflict with pulseaudio, so it proves nothing."
    exit 1
fi

# A package that this release lacks cannot be installed, and so does no harm.
listed=$(sed -e '/^#/d' -e '/clang/{p;s/-16//}' "$lists"/*.txt | sort -u)
mapfile -t packages < <(comm -12 <(echo "$listed") <(apt-cache "${options[@]}" pkgnames | sort))
simulate "${packages[@]}" >"$scratch/plan"
if found=$(harm <"$scratch/plan"); then
    printf 'Installing the lists in resources/packages would harm the desktop:\n%s\n' "$found"
    exit 1
fi
echo "${#packages[@]} packages leave the desktop and its sound alone."
