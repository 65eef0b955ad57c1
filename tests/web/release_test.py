"""The site arrives whole, works offline, and updates itself."""

import shutil

from browser import eventually
from host import BUILD
from rig import Rig

RELEASE = "JSON.parse(release.textContent).folder"
HAS_NEW_PAGE = (
    """caches.match("./", { cacheName: `dotcade:${location.pathname} release release-new` }).then(Boolean)"""
)
LOOK_FOR_UPDATE = "navigator.serviceWorker.getRegistration().then((found) => found.update()).then(() => {})"
IS_INSTALLING = "navigator.serviceWorker.getRegistration().then((found) => !!found.installing)"


class ReleaseTest(Rig):
    def publish(self, name: str) -> None:
        """Replaces the hosted release with the built one, under another name."""
        shutil.rmtree(self.host.site)
        shutil.copytree(BUILD / "site", self.host.site)
        folder = next(self.host.site.glob("release-*"))
        folder.rename(folder.with_name(name))
        for file in (self.host.site / "index.html", self.host.site / "service-worker.js"):
            file.write_text(file.read_text().replace(folder.name, name))

    def test_it_plays_offline_after_one_visit(self) -> None:
        self.visit()
        self.await_offline_copy()
        self.assertEqual([name for name, _ in self.host.sent].count("dotcade.wasm"), 1)
        self.host.is_reachable = False
        self.tab.send("Network.clearBrowserCache")
        self.finish_a_round()
        self.assertEqual(self.stored_scores(), [4])

    def test_an_update_waits_for_the_next_start(self) -> None:
        self.visit("?game=connect&mode=moves")
        self.await_offline_copy()
        old = self.tab.evaluate(RELEASE)
        self.player.press("Start")
        self.publish("release-new")
        self.tab.evaluate(LOOK_FOR_UPDATE)
        eventually(lambda: self.tab.evaluate(HAS_NEW_PAGE), "the update")
        self.player.link_pairs(1)
        self.assertEqual(self.tab.evaluate(RELEASE), old)

        self.host.is_reachable = False
        self.tab.reload()
        eventually(
            lambda: self.tab.evaluate(f"window.release && {RELEASE}") == "release-new", "the new release"
        )
        self.player.find("Moves left 29")
        eventually(lambda: old not in str(self.tab.evaluate("caches.keys()")), "the old release to go")

    def test_half_an_update_is_not_taken(self) -> None:
        self.visit()
        self.await_offline_copy()
        old = self.tab.evaluate(RELEASE)
        self.publish("release-new")
        (self.host.site / "release-new/dotcade.wasm").write_bytes(b"\0asm")
        self.tab.evaluate(LOOK_FOR_UPDATE)
        eventually(lambda: not self.tab.evaluate(IS_INSTALLING), "the update to fail")
        self.visit()
        self.assertEqual(self.tab.evaluate(RELEASE), old)

    def test_a_release_that_crashes_still_updates(self) -> None:
        self.tab.before_each_page(f"""const instantiate = WebAssembly.instantiate;
            WebAssembly.instantiate = (...parts) => {RELEASE} === "release-new"
                ? instantiate(...parts) : Promise.reject(new WebAssembly.RuntimeError());""")
        self.tab.open(self.host.address)
        self.player.await_state("crashed")
        self.await_offline_copy()
        self.publish("release-new")
        self.press_on_curtain("again")
        self.player.await_state("running")

    def try_again_without(self, name: str) -> None:
        file = next(self.host.site.glob(f"release-*/{name}"))
        aside = file.rename(self.home / name)
        self.tab.open(self.host.address)
        eventually(lambda: self.tab.evaluate("window.message?.textContent"), "the message")
        self.assertIn("Check your connection", self.message())
        aside.rename(file)
        self.press_on_curtain("again")
        self.player.await_state("running")

    def test_a_failed_download_can_be_tried_again(self) -> None:
        self.try_again_without("dotcade.wasm")

    def test_a_lost_script_can_be_tried_again(self) -> None:
        self.try_again_without("storage.js")

    def test_the_progress_is_true(self) -> None:
        self.tab.send("Network.enable")
        self.tab.send(
            "Network.emulateNetworkConditions",
            offline=False,
            latency=50,
            downloadThroughput=1_500_000,
            uploadThroughput=-1,
        )
        self.tab.open(self.host.address)
        eventually(
            lambda: 0.2 < (self.tab.evaluate("window.progress?.value") or 0) < 0.8,
            "the middle of the download",
        )
        self.player.await_state("running")
        self.assertEqual(self.tab.evaluate("+progress.getAttribute('value')"), 1)
