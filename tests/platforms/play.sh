#!/usr/bin/env bash
# Plays the real program on a private display server, from outside. Any warning of the program is a failure.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)

usage() {
    cat >&2 <<'TEXT'
play.sh x11 COMMAND...       Play a round of Reaction with the mouse, under Xvfb
play.sh sound COMMAND...     The same, and hear it on a private sound server
play.sh wayland COMMAND...   Watch a bot play under headless Weston, which has no input devices
play.sh touch COMMAND...     Play a round of Reaction by touch, under a small Wayland compositor
play.sh reader COMMAND...    Open each game through AT-SPI, as a screen reader would, under Xvfb
play.sh orca COMMAND...      Play a round of Moves by keyboard, knowing only what Orca says
play.sh desktop COMMAND...   Try other layouts, held keys and the window's states, under Openbox

COMMAND starts Dotcade. The tools are listed in resources/packages/platforms.txt.
The data folder is a new one, unless DOTCADE_PLAY_DATA names one.
DOTCADE_PLAY_SAYS is a pattern for lines that the program must print, and which are then no failure.
TEXT
    exit 2
}

fail() {
    printf '%s\n' "$@" >&2
    tail -n 20 "$scratch"/*.log >&2
    exit 1
}

need() { command -v "$1" >/dev/null || fail "$1 was not found. See resources/packages/platforms.txt."; }

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" >/dev/null; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 0.2
    done
}

start_server() {
    need "$1"
    "$@" >"$scratch/server.log" 2>&1 &
}

start_program() {
    "${dotcade[@]}" --data-dir "$data" --size 960x680 "$@" 2>"$scratch/program.log" &
    program=$!
}

stop_program() {
    kill "$program" || fail "The program ended by itself."
    wait "$program" || fail "The program ended with status $?."
    [[ -z ${DOTCADE_PLAY_SAYS:-} ]] || grep -qE "$DOTCADE_PLAY_SAYS" "$scratch/program.log" ||
        fail "The program did not say $DOTCADE_PLAY_SAYS."
    # Not the program's: the Wayland trace, the sound libraries finding no server, and ./run's build.
    ! grep -vE -e '^\[ *[0-9.]+\] |^PulseAudioService: |^ninja: no work|^\[[0-9/]+\] Re-checking' \
        -e '^$' -e "${DOTCADE_PLAY_SAYS:-^$}" "$scratch/program.log" >&2 || fail "The program gave the warnings above."
}

has_trial_by() { "${dotcade[@]}" trials --data-dir "$data" 2>/dev/null | grep ",hit,$1,"; }

# play_reaction DEVICE
play_reaction() {
    await "a round played by $1" has_trial_by "$1"
    stop_program
    "${dotcade[@]}" scores --data-dir "$data" 2>/dev/null | grep -i reaction || fail "No score was stored."
}

# The start button, and then the box, which is green within 3 s and stays so for 10.
click_through_rounds() {
    while sleep 2; do
        xdotool mousemove 628 550 click 1 sleep 4 mousemove 628 340 click 1
    done
}

# start_x11 SIZE
start_x11() {
    start_server Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24" 3>"$scratch/display"
    await Xvfb test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY QT_QPA_PLATFORM=xcb
}

start_clicking() {
    need xdotool
    start_x11 960x680
    start_program --game reaction --mode single
    await "the window" xdotool search --onlyvisible --class dotcade
    click_through_rounds >"$scratch/mouse.log" 2>&1 &
}

play_x11() {
    start_clicking
    play_reaction mouse
}

# has_loud_bytes COUNT
has_loud_bytes() { (($(tr -d '\0' <"$scratch/recording" | wc -c) >= $1)); }

play_sound() {
    # Where the machine has no PulseAudio, ./run test has unpacked one.
    PATH=$PATH:$here/../../build/sound-server/bin
    export PULSE_SERVER=unix:$scratch/sound
    HOME=$scratch start_server pulseaudio -n --use-pid-file=no --exit-idle-time=-1 \
        -L "module-null-sink rate=48000 norewinds=1" -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound"
    await PulseAudio test -S "$scratch/sound"
    parec --device=null.monitor --latency-msec=50 --format=s16le --rate=48000 --channels=1 \
        >"$scratch/recording" 2>"$scratch/recorder.log" &
    await "the recording" test -s "$scratch/recording"
    ! has_loud_bytes 1 || fail "The recording is not silent without the program."
    start_clicking
    await "a tenth of a second of sound" has_loud_bytes 9600
    play_reaction mouse
}

start_accessible_x11() {
    start_x11 "$@"
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 LANGUAGE=en
    start_server dbus-daemon --session --address="$DBUS_SESSION_BUS_ADDRESS"
    await D-Bus test -S "$scratch/bus"
}

# Debian's Python modules are installed for Debian's Python.
run_python() { /usr/bin/python3 -B "$here/$1" "${@:2}"; }

play_reader() {
    start_accessible_x11 960x680
    start_program
    run_python screen_reader.py || fail "A screen reader cannot find its way."
    stop_program
}

play_orca() {
    need orca
    start_accessible_x11 960x680
    run_python speech.py "${dotcade[@]}" --data-dir "$data" || fail "Orca does not say enough."
}

play_desktop() {
    need setxkbmap
    need wmctrl
    start_accessible_x11 800x480
    start_server openbox
    await Openbox wmctrl -m
    run_python desktop.py "${dotcade[@]}" --data-dir "$data" || fail "The desktop check failed."
}

has_drawn_frames() { (($(grep -c 'wl_surface[@#][0-9]*\.attach(wl_buffer' "$scratch/program.log") >= $1)); }

play_wayland() {
    start_server weston --backend=headless-backend.so --use-pixman --no-config --socket=dotcade
    await Weston test -S "$XDG_RUNTIME_DIR/dotcade"
    export WAYLAND_DISPLAY=dotcade QT_QPA_PLATFORM=wayland
    WAYLAND_DEBUG=client start_program --game falling --autoplay
    await "120 frames" has_drawn_frames 120
    # A desktop finds the window's icon and name through this.
    grep -q 'set_app_id("dotcade")' "$scratch/program.log" || fail "The window does not name its desktop entry."
    stop_program
}

play_touch() {
    # On Debian the qml on the PATH is a stub for Qt 5.
    PATH=/usr/lib/qt6/bin:$PATH QT_QPA_PLATFORM=offscreen start_server qml "$here/TouchCompositor.qml"
    await "the compositor" test -S "$XDG_RUNTIME_DIR/dotcade"
    export WAYLAND_DISPLAY=dotcade QT_QPA_PLATFORM=wayland QT_WAYLAND_DISABLE_WINDOWDECORATION=1
    start_program --game reaction --mode single
    play_reaction touch
}

clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}

[[ $# -ge 2 && $1 =~ ^(x11|sound|wayland|touch|reader|orca|desktop)$ ]] || usage
dotcade=("${@:2}")
scratch=$(mktemp -d)
data=${DOTCADE_PLAY_DATA:-$scratch/data}
trap clean_up EXIT
touch "$scratch/program.log"
export XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch GSETTINGS_BACKEND=memory
unset DISPLAY WAYLAND_DISPLAY

"play_$1"
echo "$1: passed"
