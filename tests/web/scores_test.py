"""Scores stay through whatever happens to the tab, the browser and its storage."""

import json
import time

from browser import eventually
from rig import FIXTURES, Rig


class ScoresTest(Rig):
    def restart_after_a_kill(self) -> None:
        self.browser.kill()
        self.start_browser()

    def test_a_result_outlives_a_killed_browser(self) -> None:
        self.finish_a_round()
        self.restart_after_a_kill()
        self.assertEqual(self.stored_scores(), [4])

    def test_a_killed_browser_loses_at_most_five_seconds(self) -> None:
        self.visit("?game=connect&mode=moves")
        self.player.press("Start")
        self.player.link_pairs(1)
        time.sleep(4)
        self.restart_after_a_kill()
        self.visit("?game=connect&mode=moves")
        self.player.find("Moves left 29")

    def test_a_reload_keeps_the_round_and_the_settings(self) -> None:
        self.visit("?game=connect&mode=moves")
        self.player.press("Sound", "Start")
        self.player.link_pairs(2)
        self.tab.reload()
        self.player.find("Moves left 28")
        self.assertEqual(
            self.tab.evaluate("document.querySelector('[aria-label=Sound]').ariaDescription"), "Off"
        )

    def test_a_second_tab_takes_over_and_gives_back(self) -> None:
        self.visit("?game=connect&mode=moves")
        self.player.press("Start")
        self.player.link_pairs(1)
        _, second = self.new_tab()
        second.visit(self.host.address + "?game=connect&mode=endless")
        self.player.await_state("elsewhere")
        second.play_connect(pairs=3)

        self.tab.send("Page.bringToFront")
        self.press_on_curtain("again")
        self.player.find("Moves left 29")
        second.await_state("elsewhere")
        self.assertEqual(self.stored_scores(), [6])

    def test_a_tab_that_missed_the_handover_overwrites_nothing(self) -> None:
        self.tab.before_each_page("window.BroadcastChannel = class { postMessage() {} }")
        self.visit("?game=connect&mode=endless")
        self.player.press("Start")
        _, second = self.new_tab()
        second.visit(self.host.address + "?game=connect&mode=endless")
        second.play_connect(pairs=3)

        self.tab.send("Page.bringToFront")
        self.player.press("Resume")
        self.player.link_pairs(1)
        self.player.await_state("elsewhere")
        self.assertEqual(self.stored_scores(), [6])

    def test_a_full_storage_is_told_and_the_round_is_saved_later(self) -> None:
        origin = self.host.address.removesuffix("/games/dotcade/")
        self.tab.send("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        self.finish_a_round()
        self.player.find(".*Not saved yet.*")
        self.player.find("Scores cannot be saved, because the browser's storage is full.*")
        self.tab.send("Storage.overrideQuotaForOrigin", origin=origin)
        self.player.find("Saving works again.*", seconds=60)
        self.restart_after_a_kill()
        self.assertEqual(self.stored_scores(), [4])

    def test_a_forbidden_storage_is_told_and_the_scores_can_be_exported(self) -> None:
        self.tab.before_each_page(
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
        )
        self.finish_a_round()
        self.player.find("Scores cannot be saved, because the browser does not let Dotcade store anything.*")
        self.player.press("Dismiss", "Back")
        self.assertEqual(self.exported_scores(), [4])

    def test_backups_travel_both_ways(self) -> None:
        self.finish_a_round()
        self.player.press("Back")
        self.open_data()
        self.player.press("Export backup")
        self.assertEqual(self.desktop("import", self.downloaded("dotcade-backup.json"))["rounds"], 1)

        added = self.desktop("import", FIXTURES / "4e10203/backup.json")["rounds"]
        self.desktop("export", self.home / "desktop.json")
        self.upload("Import backup", self.home / "desktop.json")
        self.player.find(f"Added {added} rounds.*")
        expected = [
            round["score"] for round in json.loads((self.home / "desktop.json").read_text())["rounds"]
        ]
        self.assertCountEqual(self.stored_scores(), expected)

    def test_a_file_past_the_limit_is_refused(self) -> None:
        huge = self.home / "huge.json"
        with huge.open("wb") as file:
            file.truncate(3_000_000_000)
        self.visit()
        self.open_data()
        self.upload("Import backup", huge)
        self.player.find(".*huge.json: it is larger than the limit of 100 MB.*")

    def test_a_program_that_cannot_start_hands_over_the_scores(self) -> None:
        self.finish_a_round()
        self.tab.before_each_page(
            "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(4))"
        )
        self.tab.reload()
        self.player.await_state("unsupported")
        self.assertIn("cannot run Dotcade", self.message())
        self.press_on_curtain("rescue")
        rescued = eventually(lambda: self.downloaded("scores.sqlite"), "the store")
        self.assertEqual(self.desktop("import", rescued)["rounds"], 1)
