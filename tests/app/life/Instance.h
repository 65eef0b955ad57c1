#pragma once

#include "Arcade.h"
#include "BackupFile.h"
#include "Simulation.h"
#include "host/Background.h"
#include "launcher/ChallengePage.h"
#include "launcher/RivalsPage.h"
#include "rules/Path.h"
#include "support/Play.h"

namespace dotcade::testing {

/// The program without its window, worked through the calls that its buttons make.
class Instance {
public:
    Instance(const QString& folder, FakeTime& time, Random& random)
        : m_time(time), m_arcade(environment(folder, time, random))
    {
        settle();
    }

    /// Returns whether anything changed.
    static bool import(const QString& from, const QString& to)
    {
        Backup backup;
        Imported imported;
        StoreFile(from, {}).use(
            [&](ScoreStore& store) { backup = readBackup(writeBackup(Backup::of(store))); });
        StoreFile(to, {}).use([&](ScoreStore& store) { imported = RoundKeeper(store).import(backup); });
        return imported != Imported();
    }

    void settle()
    {
        do {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        } while (!m_arcade.scores().isIdle() || backgroundTasks() > 0);
    }
    void retry()
    {
        settle();
        m_arcade.scores().retry();
        settle();
    }

    PlayPage* session() const { return qobject_cast<PlayPage*>(m_arcade.page()); }
    Round& round() const { return *session()->round(); }
    bool isDaily() const { return round().record().seed > 1'000'000; }
    bool isRankedAttempt() const { return session()->subtitle() == "Daily challenge"; }
    bool racesOwnRound() const { return session()->race()->rivalName() == "Your earlier round"; }
    bool canUndoRestart() const { return session() && session()->canUndoRestart(); }

    void open(const QString& mode) { m_arcade.play(*game("connect"), mode, {}); }
    void openLevel(const QString& level) { m_arcade.openLevel(*game("connect"), level, {}); }
    void openDuel() { m_arcade.play(*game("reaction"), "duel", {}); }
    /// Against a bot, or against the best stored round if there is one.
    void openRace(bool againstBest)
    {
        m_arcade.showRivals(game("connect"), "moves");
        settle();
        auto* page = qobject_cast<RivalsPage*>(m_arcade.page());
        againstBest && page->rounds()->count() > 0 ? page->raceRound(0) : page->raceBot(0);
        settle();
    }
    void openChallenge(const QString& id)
    {
        m_arcade.showChallenge();
        settle();
        qobject_cast<ChallengePage*>(m_arcade.page())->play(game(id));
        settle();
    }
    void continueRound(const QString& uid) { m_arcade.continueRound(uid); }
    void back() { m_arcade.back(); }
    void suspend() const { session()->suspend(); }
    void restart() const { session()->restart(); }
    void undoRestart() const { session()->undoRestart(); }
    /// Returns whether the player was asked anything.
    bool answer(bool agrees)
    {
        const bool wasAsked = !m_arcade.question()->text().isEmpty();
        m_arcade.question()->answer(agrees);
        settle();
        return wasAsked;
    }

    void play(Millis length)
    {
        round().start();
        round().resume();
        playAsBot(game(round().game().id)->plugin(), round(), m_time, length);
    }
    void takeHint() const
    {
        if (round().game().id == "connect") {
            round().submit(connect::hintCommand());
        }
    }
    void finish()
    {
        if (!round().mode().endless) {
            play(RoundRecord::MaxElapsed);
        }
        round().finish();
    }

private:
    static Environment environment(const QString& folder, FakeTime& time, Random& random)
    {
        Environment environment = Environment::at(folder);
        environment.time = time.source();
        environment.dateTime = [&time] { return time.date(); };
        environment.freshSeed = [&random] { return random.below(1'000'000); };
        return environment;
    }

    Game* game(const QString& id) { return m_arcade.catalog()->find(id); }

    FakeTime& m_time;
    Arcade m_arcade;
};

} // namespace dotcade::testing
