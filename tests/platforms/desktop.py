"""Other layouts, held keys and the window's states, on a small screen with Openbox. play.sh starts it."""

import os
import re
import subprocess
import time

from outside import await_that, dotcade, run
from screen_reader import await_item

SCREEN = (800, 480)
# Key codes, since xdotool would switch the layout to type a letter.
ESCAPE, Q, CONTROL, H, SPACE, F11 = "9", "24", "37", "43", "65", "95"
CHOICE_KEYS = ["40", "41", "44", "45"]


def key(*codes: str) -> None:
    run("xdotool", *(word for code in codes for word in ("keydown", f"0{code}")),
        *(word for code in reversed(codes) for word in ("keyup", f"0{code}")))


def hold(code: str, seconds: float) -> None:
    run("xdotool", "keydown", f"0{code}", "sleep", str(seconds), "keyup", f"0{code}")


def window() -> str:
    return run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Dotcade$").split()[0]


def state() -> set[str]:
    return set(re.findall("FULLSCREEN|MAXIMIZED", run("xprop", "-id", window(), "_NET_WM_STATE")))


def fits() -> bool:
    """With its frame, which must have a title bar."""
    info = run("xwininfo", "-id", window())
    x, y, width, height = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", info))
    frame = run("xprop", "-id", window(), "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", frame))
    return x >= left and y >= top > 0 and x + width + right <= SCREEN[0] and y + height + bottom <= SCREEN[1]


def check_window() -> None:
    with dotcade("--fullscreen"):
        await_that("full screen", lambda: state() == {"FULLSCREEN"})
        key(F11)
        await_that("the window to fit after full screen", fits)
    with dotcade():
        await_that("the window to fit", fits)
        run("wmctrl", "-i", "-r", window(), "-b", "add,maximized_vert,maximized_horz")
        await_that("a maximized window", lambda: state() == {"MAXIMIZED"})
        key(F11)
        await_that("full screen", lambda: "FULLSCREEN" in state())
        key(F11)
        await_that("a maximized window again", lambda: state() == {"MAXIMIZED"})
    with dotcade():
        await_that("the window to open maximized", lambda: state() == {"MAXIMIZED"})
        run("wmctrl", "-i", "-r", window(), "-b", "remove,maximized_vert,maximized_horz")
        await_that("the window to fit after it was maximized", lambda: not state() and fits())


def check_layouts() -> None:
    for layout, letters in (("ru", "DFJK"), ("us -variant dvorak", "EUHT"), ("de -variant neo", "AENR")):
        run("setxkbmap", "-layout", *layout.split())
        with dotcade("--game", "reaction", "--mode", "choice"):
            keys = [await_item(f"label: {letter}").queryComponent().getExtents(0).x for letter in letters]
            key(SPACE)
            for done in range(1, 5):
                box = await_item(".*: Green box").queryComponent().getExtents(0)
                time.sleep(0.15)
                key(next(code for code, x in zip(CHOICE_KEYS, keys) if box.x < x < box.x + box.width))
                await_item(f"label: Done {done}/20")
            await_item("label: Errors 0")
    run("setxkbmap", "-layout", "ru", "-variant", "")
    with dotcade("--game", "connect") as program:
        await_item("push button: Start")
        key(SPACE)
        await_item(".*: Row 1, column 1, .*")
        key(H)
        await_item("label: Hint: .*")
        key(CONTROL, Q)
        await_that("Ctrl+Q to quit", lambda: program.poll() is not None)
    run("setxkbmap", "-layout", "us")


def check_held_keys() -> None:
    loops = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(2 * (os.cpu_count() or 1))]
    try:
        with dotcade("--game", "reaction", "--mode", "series"):
            await_item("push button: Start Game")
            key(SPACE)
            await_item("label: Wait for green…")
            time.sleep(0.45)  # Any sooner, it would be the second half of a double press.
            hold(SPACE, 8)
            await_item("label: False starts 1")
            for shown in ("push button: Resume", ".*: .*% done") * 3:
                hold(ESCAPE, 2)
                await_item(shown)
    finally:
        for loop in loops:
            loop.kill()


if __name__ == "__main__":
    check_window()
    check_layouts()
    check_held_keys()
