// The benchmark puts this before the page's own scripts. It times their tasks, and can make their clock run fast.

(() => {
    const realNow = performance.now.bind(performance);
    const realTimeout = setTimeout.bind(window);
    const realFrame = requestAnimationFrame.bind(window);
    let clock = { real: 0, shown: 0, rate: 1 };
    let workSinceFrame = 0;

    /** @param {number} rate */
    const setRate = (rate) => (clock = { real: realNow(), shown: performance.now(), rate });

    const probe = {
        startedAt: 0,
        movedAt: 0,
        longest: 0,
        /** @type {number[]} */
        frames: [],
        /**
         * @param {number} rate
         * @param {number} milliseconds The clock is back to normal once it has gone on by this much.
         */
        async hurry(rate, milliseconds) {
            setRate(rate);
            await new Promise((done) => Number.isFinite(milliseconds) && realTimeout(done, milliseconds / rate));
            setRate(1);
        },
    };

    /** @param {Function} task */
    const timed =
        (task) =>
        (/** @type {unknown[]} */ ...parts) => {
            const start = realNow();
            task(...parts);
            const took = realNow() - start;
            workSinceFrame += took;
            probe.longest = Math.max(probe.longest, took);
        };

    performance.now = () => clock.shown + (realNow() - clock.real) * clock.rate;
    Object.assign(window, {
        probe,
        setTimeout: (/** @type {Function} */ task, delay = 0) => realTimeout(timed(task), delay / clock.rate),
        requestAnimationFrame: (/** @type {Function} */ task) =>
            realFrame((time) => {
                timed(task)(time);
                probe.frames = [...probe.frames.slice(-2000), workSinceFrame];
                workSinceFrame = 0;
            }),
    });
    // This also sees input and promises, but only from 50 ms on.
    new PerformanceObserver((list) => {
        probe.longest = Math.max(probe.longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });

    new MutationObserver(() => {
        probe.movedAt ||= Number(document.querySelector("progress")?.getAttribute("value")) > 0 ? realNow() : 0;
        if (document.body?.dataset.state === "running") {
            realTimeout(() => (probe.startedAt ||= realNow()));
        }
    }).observe(document, { subtree: true, attributeFilter: ["data-state", "value"] });
})();
