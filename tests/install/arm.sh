#!/usr/bin/env bash
# Cross-builds the last commit for arm64 in a minimal Debian 12, and tries it under qemu-user.
#
#     arm.sh [CTEST-OPTION...]
#
# It compares the games' answers with those of this machine's build, leaves the arm64 package in build/, and runs
# the tests. It needs root, this system's Debian mirror and the tools in resources/packages/platforms.txt.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../.." && pwd)
# shellcheck source=debian_root.sh
source "$here/debian_root.sh"

build=/dotcade/build/arm64
emulator=qemu-aarch64
# What the tests start by themselves, and so not through CMake's emulator.
started_by_tests=(coach_trainer dotcade saver)

install_packages() {
    local packages
    mapfile -t packages < <(cd "$root/dotcade/resources/packages" &&
        sed -E -e '/^#|^g\+\+$|gtk|mesa|^xvfb$|^xauth$/d' -e '/^(lib|qml6-|qt6-)/{/-tools$/!s/$/:arm64/}' \
            play.txt test.txt package.txt arm.txt)
    "${inside[@]}" dpkg --add-architecture arm64
    # Debian 12's qemu lacks the system call with which Qt starts a process. Debian 13's needs no libraries.
    sed 's/bookworm/trixie/' "$root/etc/apt/sources.list" >"$root/etc/apt/sources.list.d/trixie.list"
    echo 'APT::Default-Release "bookworm";' >"$root/etc/apt/apt.conf.d/50release"
    "${inside[@]}" apt-get --quiet update
    "${inside[@]}" apt-get --quiet --yes install --no-install-recommends "${packages[@]}" qemu-user/trixie
}

# The tests run the very code that is packaged.
cross_build() {
    for program in "${started_by_tests[@]}"; do
        [[ ! -e $root$build/bin/$program.arm64 ]] || mv "$root$build/bin/$program"{.arm64,}
    done
    "${inside[@]}" cmake -S /dotcade -B "$build" -G Ninja --toolchain /dotcade/tests/install/arm64.cmake \
        -D CMAKE_BUILD_TYPE=Release -D DOTCADE_TESTS=ON
    "${inside[@]}" cmake --build "$build" --target dotcade fingerprint
}

# answers COMMAND... runs the programs that follow $1, a folder, through the command.
answers() {
    local folder=$1 code
    "${@:2}" "$folder/fingerprint"
    # The codes are always this machine's, as a friend's would be.
    while read -r code; do
        "${@:2}" "$folder/dotcade" verify --json "$code" </dev/null
    done < <(awk '$1 == "code" && !seen[$2]++ { print $NF }' "$TMPDIR/native")
}

compare() {
    "$project/run" build
    cmake --build "$project/build/release" --target fingerprint
    "$project/build/release/bin/fingerprint" >"$TMPDIR/native"
    answers "$project/build/release/bin" env >"$TMPDIR/expected"
    answers "$build/bin" "${inside[@]}" "$emulator" >"$TMPDIR/actual"
    diff "$TMPDIR/expected" "$TMPDIR/actual" || fail "arm64 answers differently."
    echo "Identical on $(uname -m) and arm64:"
    cut -d' ' -f1 "$TMPDIR/native" | sort | uniq --count
}

package() {
    "${inside[@]}" cpack --config "$build/CPackConfig.cmake" -B "$build"
    "${inside[@]}" sh -c "apt-get --quiet --yes install --no-install-recommends $build/dotcade_*_arm64.deb"
    "${inside[@]}" "$emulator" /usr/bin/dotcade --data-dir "$TMPDIR/data" --screenshot "$TMPDIR/arm64.png"
    "${inside[@]}" apt-get --quiet --yes purge dotcade
    cp --verbose "$root$build"/dotcade_*_arm64.deb "$TMPDIR/arm64.png" "$project/build"
}

run_tests() {
    "${inside[@]}" cmake --build "$build" --target test_programs compat_tests
    # Registering the emulator with the kernel would change the whole machine, so scripts stand in for these.
    for program in "${started_by_tests[@]}"; do
        mv "$root$build/bin/$program"{,.arm64}
        # shellcheck disable=SC2016 # These are the script's own.
        printf '#!/bin/sh\nexec %s "$0.arm64" "$@"\n' "$emulator" >"$root$build/bin/$program"
        chmod +x "$root$build/bin/$program"
    done
    # The root has no sound server and no display, and the scripts' tests do not depend on the processor.
    "${inside[@]}" env DOTCADE_EMULATED=1 QTEST_FUNCTION_TIMEOUT=3600000 \
        ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 7200 \
        --exclude-regex '^(SoundPlayer|PulseSocket|Install|RunScript|Desktop)Test$' "$@"
}

git -C "$project" diff --quiet HEAD -- app games || fail "Commit first: this machine's build must be of the same code."
make_root arm 12
clone_into_root
step "Installing the cross compiler and arm64's Qt"
install_packages
step "Building"
cross_build
step "Comparing records, codes, daily seeds, puzzles and the coach's advice"
compare
step "The package"
package
step "The tests"
run_tests "$@"
step "Passed"
