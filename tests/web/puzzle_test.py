"""A puzzle is drawn on a phone, solved elsewhere and answered."""

import json
import time

from browser import eventually
from desktop_window import DesktopWindow
from other_browsers import firefox
from player import Player
from rig import Rig

CATCH_SHARES = """navigator.share = async ({ url, text, files = [] }) => {
    const picture = files[0] && (await createImageBitmap(files[0]));
    window.shared = { url, text, width: picture?.width };
};"""


def stroke(player: Player, row: int, first: int, last: int) -> None:
    player.find(f"Row {row}, column {last}, .*")
    time.sleep(0.7)
    player.tab.drag(
        [player.find(f"Row {row}, column {column}, .*").centre for column in range(first, last + 1)]
    )


class PuzzleTest(Rig):
    def draw(self) -> None:
        """Its board is bb../rrrr, and its par 2."""
        self.tab.before_each_page(CATCH_SHARES)
        self.visit()
        self.player.press("More modes of Connect", "Make a puzzle")
        stroke(self.player, 3, 2, 5)
        self.player.press("Blue")
        stroke(self.player, 1, 2, 3)
        self.player.find("Solvable, par 2")

    def send(self, button: str) -> dict[str, str]:
        self.tab.evaluate("window.shared = undefined")
        self.player.press(button)
        return dict(eventually(lambda: self.tab.evaluate("window.shared"), "the share sheet"))

    def answer_in_firefox(self, link: str) -> str:
        (self.home / "friend").mkdir()
        with firefox(self.home / "friend") as tab:
            friend = Player(tab)
            friend.visit(link)
            friend.find("Par 2")
            stroke(friend, 1, 1, 2)
            stroke(friend, 2, 1, 4)
            friend.press("Send it back")
            friend.find("Link")
            return str(tab.evaluate("document.querySelector('textarea').value"))

    def answer_on_desktop(self, link: str) -> str:
        """It takes three moves."""
        with DesktopWindow(self.home, "--open", link) as window:
            window.await_window()
            window.type("space", "Right", "space")
            window.type("Down", "space", "Left", "space")
            window.type("Right", "Right", "space", "Right", "space")
            eventually(lambda: self.desktop("export", self.home / "all.json")["rounds"], "the solution")
            window.type("Return")
            for _ in range(5):
                window.type("Tab", "space")
                if code := window.clipboard():
                    return code
        self.fail("The desktop copied no code.")

    def test_a_puzzle_goes_to_firefox_and_the_desktop_and_is_answered(self) -> None:
        self.draw()
        self.player.press("Share")
        link = self.send("Send link")["url"]
        self.assertEqual(self.desktop("solve", link)["board"], "bb../rrrr")

        self.player.press("Back", "Try it")
        for row, first, last in ((1, 1, 2), (2, 1, 2), (2, 3, 4)):
            stroke(self.player, row, first, last)
        self.player.press("Done")

        for answer, verdict in (
            (self.answer_in_firefox(link), "Your friend wins by 1 move"),
            (f"{self.host.address}#{self.answer_on_desktop(link)}", "A tie"),
        ):
            self.tab.open(answer)
            self.player.find(verdict)
        self.assertEqual(self.browser.console(), [])

    def test_back_closes_a_dialog_before_it_leaves_the_editor(self) -> None:
        self.visit()
        self.player.press("More modes of Connect", "Make a puzzle", "Text", "The board as text")
        self.tab.evaluate("history.back()")
        eventually(lambda: not self.player.look_for("Use it"), "the dialog to close")
        self.player.find("Try it")
        time.sleep(0.5)
        self.tab.evaluate("history.back()")
        self.player.find("My puzzles")

    def test_a_picture_goes_with_the_link(self) -> None:
        self.draw()
        self.player.press("Share")
        shared = self.send("Send picture")
        self.assertGreaterEqual(int(shared["width"]), 900)
        self.assertEqual(self.desktop("solve", shared["text"])["par"], 2)

    def test_a_typed_board_outlives_a_killed_browser_and_travels_in_a_backup(self) -> None:
        self.visit()
        self.player.press("More modes of Connect", "Make a puzzle", "Text", "The board as text")
        self.tab.send("Input.insertText", text="gG")
        self.tab.key("Enter", text="\r")
        self.tab.send("Input.insertText", text="p p")
        self.player.press("Use it")
        self.player.find("Row 5, column 4, green, on ice")
        time.sleep(1)
        self.browser.kill()
        self.start_browser()
        self.assertEqual(self.stored_scores(), [])
        backup = self.home / "dotcade-backup.json"
        self.assertEqual(len(json.loads(backup.read_text())["designs"]), 1)
        self.assertEqual(self.desktop("import", backup)["designs"], 1)
