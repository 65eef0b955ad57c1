// The newest tab plays, because a link opens a new one. This lets the tab before it save first.

import { prefix } from "./site.js";

/** A tab that has not answered by then is frozen, and it saved when it was hidden. */
const PATIENCE_MS = 2000;

/** @param {() => Promise<unknown>} giveWay Is called when a newer tab asks. That waits until this is done. */
export async function becomeThePlayingTab(giveWay) {
    const channel = new BroadcastChannel(prefix);
    const asked = new Promise((resolve) => (channel.onmessage = resolve));
    channel.postMessage("Give way.");

    /** @param {LockOptions} options */
    const hold = (options) =>
        new Promise((held, refused) => {
            const untilDisplaced = async () => {
                held(undefined);
                await asked;
                await giveWay();
            };
            navigator.locks.request(prefix, options, untilDisplaced).catch(refused);
        });

    // Where there are no locks, the storage itself still refuses the older tab.
    await hold({ signal: AbortSignal.timeout(PATIENCE_MS) })
        .catch(() => hold({ steal: true }))
        .catch(() => void asked.then(giveWay));
}
