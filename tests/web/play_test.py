"""Plays the site in Chromium, as a phone and as a desktop."""

import json
import time

from browser import eventually
from chromium import DESKTOP, Device
from rig import FIXTURES, Rig

CANVAS = "document.querySelector('#screen div').shadowRoot.querySelector('canvas')"
COUNT_FRAMES = """window.frames_ = 0;
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => (++frames_, request(draw));"""
# Whatever goes to the speakers also goes to an analyser, which keeps the loudest sample.
LISTEN = """window.loudest = 0;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (destination) {
    window.audio = this.context;
    const analyser = connect.call(this, new AnalyserNode(this.context));
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        loudest = Math.max(loudest, ...samples);
    }, 10);
    return connect.call(this, destination);
};"""


class PhoneTest(Rig):
    def test_each_game_is_played_to_a_stored_score(self) -> None:
        self.finish_a_round()
        self.player.find("Score 4")
        self.visit("?game=falling&mode=classic")
        self.player.play_falling()
        self.visit("?game=reaction&mode=single")
        time_ms = self.player.play_reaction()
        scores = self.stored_scores()
        self.assertEqual((len(scores), scores[0], scores[2]), (3, 4, time_ms))
        self.assertEqual(self.browser.console(), [])

    def test_a_link_is_shared_opened_and_verified(self) -> None:
        self.finish_a_round()
        self.player.press("Share")
        self.player.find("Link")
        link = self.tab.evaluate("document.querySelector('textarea').value")
        self.assertTrue(link.startswith(self.host.address + "#DCADE"))
        self.assertEqual(self.desktop("verify", link)["score"], 4)

        self.player.visit(link)
        self.player.find("Beat 4")
        self.assertEqual(self.tab.evaluate("location.href"), self.host.address)
        self.tab.reload()
        self.player.find("Beat 4")
        self.tab.evaluate("history.back()")
        self.player.find("Falling Dots")
        self.tab.open(link)  # The page stays, and only its fragment changes.
        self.player.find("Beat 4")
        self.tab.open(link[:-9])
        self.player.find("The link did not open. The code is cut short.*")

    def test_the_browsers_back_is_the_programs(self) -> None:
        self.visit()
        self.open_data()
        self.player.find("Export backup")
        self.tab.evaluate("history.back()")
        self.player.find("Your data", ("button",))
        self.player.press("Back")
        self.player.find("Today's challenge")
        eventually(lambda: self.tab.evaluate("history.state.depth") == 1, "the first entry")
        self.tab.evaluate("history.back()")
        eventually(lambda: self.tab.evaluate("location.href") == "about:blank", "the page before")

    def test_a_name_is_typed_in_korean_and_stays_text(self) -> None:
        self.visit()
        self.await_offline_copy()
        self.assertFalse(
            [name for name, _ in self.host.sent if name.startswith("hangul-") and "sample" not in name]
        )
        self.player.press("Settings", "Players", "Name")
        for step in ("ㅁ", "미", "민"):
            self.tab.send("Input.imeSetComposition", text=step, selectionStart=1, selectionEnd=1)
        self.tab.send("Input.insertText", text="민")
        self.tab.send("Input.insertText", text="<img src=x>")
        self.player.press("Add")
        self.player.find("Rename 민<img src=x>")
        self.assertEqual(
            self.tab.evaluate("[document.images.length, document.querySelector('input').value]"), [0, ""]
        )
        self.assertEqual(
            len([name for name, _ in self.host.sent if name.startswith("hangul-") and "sample" not in name]),
            1,
        )

    def test_a_code_is_pasted_into_its_box(self) -> None:
        self.visit()
        self.open_data()
        self.player.press("A code or a link.*")
        self.browser.send("Browser.grantPermissions", permissions=["clipboardSanitizedWrite"])
        self.tab.evaluate(
            f"navigator.clipboard.writeText({json.dumps((FIXTURES / 'code-1.txt').read_text())})"
        )
        self.tab.key("v", "KeyV", modifiers=2, commands=["paste"])
        self.player.press("Open")
        self.player.find(f"Beat {self.desktop('verify', FIXTURES / 'code-1.txt')['score']}.*")

    def test_sound_starts_with_a_press_and_returns_after_a_lock(self) -> None:
        self.tab.before_each_page(LISTEN)
        self.visit("?game=connect&mode=endless")
        self.player.press("Start")
        for _ in range(2):
            self.player.link_pairs(2)
            self.assertGreater(self.tab.evaluate("loudest"), 0.02)
            self.tab.evaluate("audio.suspend().then(() => new Promise((done) => setTimeout(done, 300)))")
            self.tab.evaluate("loudest = 0")

    def test_no_note_waits_for_the_first_press(self) -> None:
        self.tab.before_each_page("window.wakings = 0; AudioContext.prototype.resume = () => ++wakings;")
        self.visit("?game=falling&mode=waves&autoplay")
        self.player.find("Score [1-9].*")
        self.assertEqual(self.tab.evaluate("wakings"), 0)


class DesktopTest(PhoneTest):
    device = DESKTOP

    def test_connect_is_played_by_keys_under_a_korean_layout(self) -> None:
        self.visit("?game=connect&mode=endless")
        self.player.find("Start")
        self.tab.key("Enter")
        eventually(lambda: self.player.pair(), "the board")
        self.tab.key("ArrowDown")
        focus = "document.activeElement.ariaLabel"
        eventually(lambda: str(self.tab.evaluate(focus)).startswith("Row"), "the focus on a dot")
        self.tab.key("ㅡ", "KeyM")
        eventually(
            lambda: self.tab.evaluate("announcer.textContent.includes('Sound off')"), "the announcement"
        )
        self.tab.key("Escape")
        self.player.find("Resume")


class PageTest(Rig):
    def test_a_cancelled_touch_makes_no_move(self) -> None:
        self.visit("?game=connect&mode=endless")
        self.player.press("Start")
        time.sleep(1)
        first, second = self.player.pair()
        self.tab.touch("Start", first)
        self.tab.touch("Move", second)
        self.tab.touch("Cancel")
        time.sleep(0.6)
        self.player.link_pairs(1)
        self.player.find("Moves 1")
        self.assertEqual(
            self.tab.evaluate("[scrollY, visualViewport.scale, String(getSelection())]"), [0, 1, ""]
        )

    def test_a_game_that_was_left_is_not_reloaded(self) -> None:
        self.visit("?game=connect&mode=moves")
        self.player.press("Back")
        eventually(lambda: self.tab.evaluate("location.href") == self.host.address, "the plain address")

    def test_a_hidden_tab_pauses(self) -> None:
        self.visit("?game=falling&mode=sprint")
        self.player.find("Playfield")
        self.new_tab()[0].send("Page.bringToFront")
        eventually(lambda: self.tab.evaluate("document.hidden"), "the tab to hide")
        self.tab.send("Page.bringToFront")
        self.player.find("Resume")

    def test_turning_the_phone_pauses_a_race_against_the_clock(self) -> None:
        self.visit("?game=falling&mode=sprint")
        self.player.find("Pause")
        self.assertIsNone(self.player.look_for("Resume"))
        self.tab.become(Device(844, 390, 3, True))
        self.player.find("Resume")

    def test_the_canvas_has_every_pixel_of_a_turned_phone(self) -> None:
        self.visit()
        self.tab.become(Device(844, 390, 3, True))
        size = f"[{CANVAS}.width, {CANVAS}.height]"
        eventually(lambda: self.tab.evaluate(size) == [844 * 3, 390 * 3], "the canvas to follow")

    def test_a_screen_at_rest_draws_no_frames(self) -> None:
        self.tab.before_each_page(COUNT_FRAMES)
        self.visit()
        self.player.press("Settings")
        time.sleep(2)
        drawn = self.tab.evaluate("frames_")
        time.sleep(2)
        self.assertEqual(self.tab.evaluate("frames_"), drawn)
        self.assertGreater(drawn, 0)

    def test_both_renderers_draw_and_a_wrong_address_is_explained(self) -> None:
        for renderer, context in (("software", "2d"), ("gpu", "webgl2")):
            self.visit(f"?renderer={renderer}&utm_source=chat")
            self.assertTrue(self.tab.evaluate(f"!!{CANVAS}.getContext('{context}')"))
        self.visit("?game=chess")
        self.player.find("The link did not open. Unknown game 'chess'.*")

    def test_korean_waits_for_its_font(self) -> None:
        self.visit()
        self.await_offline_copy()
        self.host.is_reachable = False
        self.player.press("Settings", "한국어")
        self.player.find("The font for that language could not be downloaded.*")
        self.host.is_reachable = True
        self.visit()
        self.player.find("설정")

    def test_the_site_can_be_installed(self) -> None:
        self.visit()
        self.await_offline_copy()
        self.assertEqual(self.tab.send("Page.getAppManifest")["errors"], [])
        self.assertEqual(self.tab.send("Page.getInstallabilityErrors")["installabilityErrors"], [])
