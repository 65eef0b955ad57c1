#pragma once

#include "BackupFile.h"
#include "ShareCode.h"
#include "contest/RivalsPage.h"
#include "contest/TurnsPage.h"
#include "launcher/ChallengePage.h"
#include "launcher/LauncherPage.h"
#include "launcher/UnfinishedPage.h"
#include "round/ResultPage.h"
#include "rules/Path.h"
#include "support/AwaitWork.h"
#include "support/Play.h"

namespace dotcade::testing {

/// The program without its window, worked through the calls that its buttons make.
class Instance {
public:
    Instance(const QString& folder, FakeTime& time, Seed& nextSeed)
        : m_time(time), m_arcade(environment(folder, time, nextSeed))
    {
        settle();
    }

    void quit() { m_arcade.close(); }

    /// Returns whether anything changed.
    bool import(const QString& from, const QString& to)
    {
        Backup backup;
        Imported imported;
        StoreFile(from, {}).use(
            [&](ScoreStore& store) { backup = readBackup(writeBackup(Backup::of(store))).finish(); });
        StoreFile(to, {}).use([&](ScoreStore& store) {
            imported = RoundKeeper(store).import(backup, m_arcade.catalog()->tables()).finish();
        });
        return imported != Imported();
    }

    void settle()
    {
        testing::awaitWork([this] { return m_arcade.scores().isIdle(); });
    }

    void retry()
    {
        settle();
        m_arcade.scores().retry();
        settle();
    }

    /// As when its window gets the focus, or loses it.
    void focus()
    {
        emit m_arcade.scores().changed();
        settle();
    }
    void lookAway() { m_arcade.page()->suspend(); }

    template <typename Kind>
    Kind* page() const
    {
        return qobject_cast<Kind*>(m_arcade.page());
    }
    PlayPage* session() const { return page<PlayPage>(); }
    Round& round() const { return *session()->round(); }
    bool canUndoRestart() const { return session() && session()->canUndoRestart(); }
    bool isInMatch() const { return page<TurnsPage>() && !page<TurnsPage>()->isOver(); }

    void back() { m_arcade.back(); }
    void goHome()
    {
        while (m_arcade.depth() > 1) {
            back();
            answer(true);
        }
    }

    /// Returns whether the player was asked anything.
    bool answer(bool agrees)
    {
        settle();
        const bool wasAsked = !m_arcade.question()->text().isEmpty();
        m_arcade.question()->answer(agrees);
        settle();
        return wasAsked;
    }

    void start(const QString& id, const QString& mode) { m_arcade.rounds()->start(*game(id), mode); }
    void open(const QString& id, const QString& mode)
    {
        m_arcade.show(Route::Table, game(id)->modeIds().first(), game(id));
        m_arcade.rounds()->open(*game(id), mode);
    }
    void continueRound(const QString& uid)
    {
        unfinished();
        m_arcade.rounds()->continueRound(uid);
    }
    void openChallenge(const QString& id) { challenge().play(game(id)); }
    void openDailyLevel() { challenge().playLevel(game("connect")); }

    RivalsPage& rivals(const QString& id, const QString& mode)
    {
        m_arcade.show(Route::Rivals, mode, game(id));
        return shown<RivalsPage>();
    }

    /// Null if the code is refused.
    ResultPage* openCode(const QByteArray& record)
    {
        page<LauncherPage>()->openCode(ShareCode::write(record));
        settle();
        return page<ResultPage>();
    }

    ResultPage& openResult(const QString& uid)
    {
        m_arcade.show(Route::Result, uid);
        return shown<ResultPage>();
    }

    UnfinishedPage& unfinished()
    {
        m_arcade.show(Route::Unfinished);
        return shown<UnfinishedPage>();
    }

    PlayersPage& players()
    {
        m_arcade.show(Route::Players);
        return shown<PlayersPage>();
    }

    /// Presses the newest Undo among the notices.
    void undoNotice()
    {
        Notices& notices = *m_arcade.notices();
        while (!notices.canUndo() && !notices.text().isEmpty()) {
            notices.dismiss();
        }
        notices.undo();
    }

    void play(Millis length)
    {
        round().resume();
        playAsBot(game(round().game().id)->plugin(), round(), m_time, length);
    }

    /// Presses Connect's Hint, and agrees to what it costs.
    void takeHint()
    {
        play(0);
        QMetaObject::invokeMethod(session()->model(), "askForHint");
        if (answer(true)) {
            play(0);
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
    static Environment environment(const QString& folder, FakeTime& time, Seed& nextSeed)
    {
        Environment environment = Environment::at(folder);
        environment.time = time.source();
        environment.dateTime = [&time] { return time.date(); };
        environment.freshSeed = [&nextSeed] { return ++nextSeed; };
        return environment;
    }

    template <typename Kind>
    Kind& shown()
    {
        settle();
        return *page<Kind>();
    }

    ChallengePage& challenge()
    {
        m_arcade.show(Route::Challenge);
        return shown<ChallengePage>();
    }

    Game* game(const QString& id) { return m_arcade.catalog()->find(id); }

    FakeTime& m_time;
    Arcade m_arcade;
};

} // namespace dotcade::testing
