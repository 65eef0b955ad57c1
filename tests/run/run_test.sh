#!/usr/bin/env bash
# Tests the decisions of ./run on a copy of it, with nothing but fakes for the tools that install and build.
# shellcheck disable=SC2317 # The cases are found and called by name.
set -u

source_root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# fake NAME [SCRIPT]: a tool that records its call and then runs the script.
fake() {
    printf '#!%s\necho "%s $*" >>"%s"\n%s\n' "$BASH" "$1" "$home/calls" "${2:-}" >"$home/bin/$1"
    chmod +x "$home/bin/$1"
}

# Makes every listed package installed, but for these, which were removed.
remove_packages() {
    grep -hv '^#' "$project"/resources/packages/*.txt | sed 's/^/installed /' >"$home/packages"
    local package
    for package; do
        sed -i.old "s/^installed $package\$/config-files $package/" "$home/packages"
    done
}

# be_debian VERSION
be_debian() { fake dpkg-query "if [[ \$* == *base-files ]]; then echo $1; else cat '$home/packages'; fi"; }

# A Debian desktop with everything installed, used by root.
set_up() {
    home=$scratch/$1
    project="$home/a project"
    mkdir -p "$home/bin" "$project/resources" "$project/build/release/bin"
    cp "$source_root/run" "$project"
    cp -R "$source_root/resources/packages" "$project/resources"
    mkdir -p "$project/tests/lint" "$project/app/platform/web/site"
    cp -R "$source_root/tests/lint/scripts" "$project/tests/lint"
    cp "$source_root/app/platform/web/site/build.sh" "$project/app/platform/web/site"
    for tool in bash cat chmod cmp cp dirname env ln mkdir rm sed; do
        ln -s "$(command -v "$tool")" "$home/bin"
    done
    remove_packages
    be_debian 12.4+deb12u11
    fake apt-get 'echo noise'
    fake cmake 'echo noise'
    fake sudo '"$@"'
    fake id 'echo 0'
    fake uname 'echo Linux'
    fake ninja
    fake npm
    fake ctest
    fake python3
    fake pulseaudio
    fake parec
    fake pactl
    fake dotcade 'printf "[%s]" "$@"'
    mv "$home/bin/dotcade" "$project/build/release/bin"
    environment=(DISPLAY=:0)
}

# run STATUS [ARGUMENT...]
run() {
    : >"$home/calls"
    (cd "$home" && env -i PATH="$home/bin" "${environment[@]}" "$project/run" "${@:2}" >out 2>err)
    local status=$?
    ((status == $1)) || stop "./run ${*:2} ended with $status instead of $1"
}

stop() {
    echo "$1"
    tail -n +1 "$home"/{calls,out,err}
    exit 1
}

expect() { grep -qE -- "$2" "$home/$1" || stop "$1 lacks: $2"; }
refute() { ! grep -qE -- "$2" "$home/$1" || stop "$1 has: $2"; }

test_playing_passes_the_options_and_prints_only_the_program_output() {
    remove_packages cmake
    run 0 --data-dir "my games" --seed 7
    expect calls '^cmake --build --preset release'
    expect out '^\[--data-dir\]\[my games\]\[--seed\]\[7\]$'
    refute out noise
}

test_the_program_status_is_kept() {
    fake dotcade 'exit 2'
    mv "$home/bin/dotcade" "$project/build/release/bin"
    run 2 scores --game none
}

test_nothing_is_installed_when_nothing_is_missing() {
    run 0 lint
    refute calls '^(apt-get|sudo)'
}

test_the_script_linters_are_fetched_once() {
    run 0 lint
    expect calls '^npm ci --ignore-scripts'
    run 0 lint
    refute calls '^npm'
}

test_the_site_says_what_it_needs() {
    environment+=(HOME="$home")
    run 1 web --build
    expect err 'install micromamba'
    expect err 'DOTCADE_WASM_QT'
    run 2 web --serve
}

test_each_command_installs_only_what_it_lacks() {
    remove_packages g++ qml6-module-qtqml librapidcheck-dev shellcheck
    run 0
    expect err 'missing: g\+\+ qml6-module-qtqml$'
    expect calls '^apt-get update'
    expect calls '^apt-get install .*recommends g\+\+ qml6-module-qtqml$'
    refute calls '^sudo'
    run 0 test
    expect calls 'recommends g\+\+ qml6-module-qtqml librapidcheck-dev$'
    run 0 lint
    expect calls 'recommends g\+\+ qml6-module-qtqml librapidcheck-dev shellcheck$'
}

test_only_debian_12_asks_for_clang_16() {
    remove_packages clang-16 libclang-rt-16-dev clang-format-16 clang-tidy-16
    mkdir -p "$project/tests/fuzz"
    fake fuzz.sh
    mv "$home/bin/fuzz.sh" "$project/tests/fuzz"
    fake clang++
    run 0 fuzz
    expect calls 'recommends clang-16 libclang-rt-16-dev$'
    be_debian 13.8
    run 0 fuzz
    expect calls 'recommends clang libclang-rt-dev$'
    run 0 lint
    expect calls 'recommends clang-format clang-tidy$'
}

test_the_bundle_is_made_from_debian_packages_only() {
    remove_packages xz-utils
    run 0 bundle
    expect calls 'recommends xz-utils$'
    expect calls '^cmake --build --preset release --target bundle$'
    run 2 bundle now
    rm "$home/bin/dpkg-query"
    run 1 bundle
    refute calls '^cmake'
}

test_apt_may_never_remove_a_package() {
    remove_packages cmake
    run 0
    expect calls '^apt-get install .*--no-remove'
}

test_a_missing_sound_server_is_unpacked_once_and_never_installed() {
    rm "$home/bin/pulseaudio"
    remove_packages libltdl7
    fake dpkg-deb
    fake ctest 'command -v pulseaudio'
    run 0 test
    expect calls '^apt-get download pulseaudio'
    expect calls '^apt-get install .* libltdl7$'
    refute calls '^apt-get install .*pulse'
    expect out '/build/sound-server/bin/pulseaudio$'
    run 0 test
    refute calls '^apt-get'
}

test_other_users_install_through_sudo() {
    remove_packages cmake
    fake id 'echo 1000'
    run 0 build
    expect calls '^sudo .*apt-get install .* cmake$'
    refute calls '^dotcade'
}

test_without_sudo_it_names_the_command() {
    remove_packages cmake
    fake id 'echo 1000'
    rm "$home/bin/sudo"
    run 1
    expect err 'apt-get install cmake$'
    refute calls '^(apt-get|cmake)'
}

test_a_failed_update_is_survived_but_not_a_failed_install() {
    remove_packages cmake
    fake apt-get "[[ \$1 != update ]]"
    run 0
    fake apt-get 'exit 100'
    run 1
    expect err 'could not be installed'
    refute calls '^cmake'
}

test_installing_can_be_turned_off() {
    remove_packages cmake
    environment+=(DOTCADE_NO_INSTALL=1)
    run 0
    refute calls '^apt-get'
}

test_elsewhere_it_uses_the_qt_it_finds_or_lists_the_needs() {
    rm "$home"/bin/{apt-get,dpkg-query}
    run 0
    expect calls '^dotcade'
    fake cmake 'exit 1'
    run 1
    expect err 'Qt 6.4 or later'
    refute err RapidCheck
    rm "$home/bin/ninja"
    run 1 test
    expect err 'ninja was not found'
    expect err RapidCheck
}

test_a_failed_build_starts_nothing() {
    fake cmake "[[ \$1 != --build ]]"
    run 1
    refute calls '^dotcade'
    run 1 test
    refute calls '^ctest'
}

test_without_a_display_it_says_what_to_do() {
    environment=(DISPLAY=)
    for options in '' --autoplay '--game reaction --fullscreen' --seed=3 '--data-dir list'; do
        read -ra words <<<"$options"
        run 1 "${words[@]}"
        expect err 'no display'
        expect err '--screenshot'
        expect err 'xvfb-run'
        refute calls '^dotcade'
    done
}

test_some_calls_need_no_display() {
    environment=(DISPLAY=)
    for options in list '--json list' '--data-dir d scores' --help --version '--seed 1 --screenshot a.png' --seed; do
        read -ra words <<<"$options"
        run 0 "${words[@]}"
        expect calls "^dotcade $options\$"
    done
}

test_other_displays_count() {
    for display in WAYLAND_DISPLAY=wayland-0 QT_QPA_PLATFORM=offscreen; do
        environment=("$display")
        run 0
    done
    environment=(DISPLAY=)
    fake uname 'echo Darwin'
    run 0
}

test_ctest_gets_the_options_and_gives_the_status() {
    fake ctest 'exit 8'
    run 8 test -R Kit
    expect calls '^cmake --build --preset test'
    expect calls '^ctest --preset test -R Kit$'
}

test_the_audit_goes_on_after_a_failure_and_reports_it() {
    fake python3 'exit 1'
    run 1 audit
    expect calls 'lint.py --analyzer$'
    expect calls '^ctest --preset asan'
    expect calls '^ctest --preset tsan'
}

test_linting_files_builds_only_the_first_time() {
    run 0 lint a.cpp
    expect calls '^cmake --build'
    mkdir "$project/build/test"
    touch "$project/build/test/compile_commands.json"
    fake python3 'exit 1'
    run 1 lint a.cpp
    expect calls 'lint.py a.cpp$'
    refute calls '^cmake'
}

failures=0
for case in $(compgen -A function test_); do
    if (set_up "$case" && "$case"); then
        echo "PASS: $case"
    else
        echo "FAIL: $case"
        failures=$((failures + 1))
    fi
done
exit "$failures"
