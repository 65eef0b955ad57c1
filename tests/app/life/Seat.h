#pragma once

#include "Instance.h"
#include "Oracle.h"

namespace dotcade::testing {

/// What all the windows of a household share.
struct World {
    FakeTime time;
    Seed nextSeed = 1000;
    Families families;
    QSet<Seed> seenSeeds;
    QSet<Seed> dailySeeds;

    /// In Los Angeles, where the household lives.
    QString today() const { return time.date().toUTC().addSecs(-8 * 3600LL).date().toString(Qt::ISODate); }
};

/// One window on a data folder. It acts in the round on screen, and tells the oracle what it did.
class Seat {
public:
    /// What the player meant by the button that opened a round.
    enum class Intent { Ordinary, Again, Daily, DailyLevel };

    Seat(World& world, Ledger& ledger, Oracle& oracle) : ledger(ledger), oracle(oracle), m_world(world)
    {
        launch();
    }

    /// Unless the program has quit first, this is a crash, since nothing is saved in a destructor.
    void launch()
    {
        app.reset();
        m_family.clear();
        undoable.clear();
        app = std::make_unique<Instance>(ledger.folder(), m_world.time, m_world.nextSeed);
        choose(ledger.players().first());
    }

    void choose(const Ledger::Member& member)
    {
        player = member;
        app->players().choose(member.id);
        app->goHome();
    }

    bool isPlaying() const { return app->session() && app->round().phase() != Round::Over; }
    /// Empty unless a round is under way.
    QString family() const { return isPlaying() ? m_family : QString(); }
    bool isOrphan() const
    {
        return std::ranges::count(ledger.players(), m_owners[m_family], &Ledger::Member::id) == 0;
    }

    /// Starts whatever round has just come on screen, or leaves if it does not start. Returns whether the
    /// round is one that was played before.
    bool begin(const Ledger::Member& owner, bool agrees, Intent intent = Intent::Ordinary)
    {
        app->answer(agrees);
        if (app->session() && app->round().phase() == Round::Ready) {
            app->round().start();
            app->answer(agrees);
        }
        if (app->session() && app->round().phase() == Round::Ready) {
            app->back();
        }
        if (!app->session()) {
            app->goHome(); // That withdraws a request which still waits for the store.
            return false;
        }
        const QString dayOfPage = m_world.families.value(m_family).day;
        m_family = app->session()->uid().section('~', 0, 0);
        m_owners[m_family] = intent == Intent::Again ? m_owners.value(m_family, owner.id) : owner.id;
        if (m_world.families.contains(m_family)) {
            current().isContested = current().isContested || current().latest != app->round().record();
            return true;
        }
        m_world.families[m_family] = found(owner.name, intent);
        current().day = intent == Intent::Again ? dayOfPage : current().day;
        return false;
    }

    void play(Millis length)
    {
        app->play(length);
        notePlay(false);
    }

    void takeHint()
    {
        const bool wasUnaided = !app->round().rules().outcome().assisted;
        app->takeHint();
        const Round& round = app->round();
        if (wasUnaided && round.rules().outcome().assisted) {
            current().helped.append(round.record());
            if (round.mode().endless && round.rules().outcome().score && !isOrphan()) {
                oracle.owe({m_family, current().latest, true, current().mayRank});
            }
        }
        notePlay(false);
    }

    void finish()
    {
        app->finish();
        notePlay(false);
    }

    void lookAway()
    {
        app->lookAway();
        notePlay(app->round().mode().endless);
    }

    /// Leaves the round by `action`, and agrees to any question.
    void giveUp(const std::function<void()>& action, bool canSave)
    {
        app->round().pause();
        notePlay(true);
        const QString left = m_family;
        action();
        const bool wasAsked = app->answer(true);
        if (wasAsked || app->canUndoRestart()) {
            oracle.forgive(left);
        }
        if (Family& given = m_world.families[left]; wasAsked && !given.day.isEmpty()) {
            canSave && !given.isContested ? oracle.bar(left) : void(given.isContested = true);
        }
    }

    /// What is wrong with the result on screen, which has just appeared.
    QString checkResult(bool canSave) const
    {
        const RoundResult& result = *app->session()->result();
        if (!app->round().rules().outcome().score) {
            return {};
        }
        const QList<Ledger::Row> rows = ledger.rounds();
        const auto row = std::ranges::find(rows, result.uid(), &Ledger::Row::uid);
        const bool isStored = row != rows.end() && holds(row->record, app->round().record());
        if (!result.isReady() || (result.isUnsaved() ? canSave : !isStored && !isOrphan())) {
            return "The result is missing, or is wrong about being saved";
        }
        const bool claimsRank = result.round().ranked || result.awards()->medal() > 0 || result.isNewBest();
        return claimsRank && !result.isUnsaved() && !(isStored && row->ranked)
                   ? "The result claims a rank that no stored round holds"
                   : QString();
    }

    Ledger& ledger;
    Oracle& oracle;
    std::unique_ptr<Instance> app;
    Ledger::Member player;
    /// Those whose turns in a match are still to come.
    QList<Ledger::Member> turns;
    /// What each Undo among the notices brings back, the newest last. A discarded round has no owner here.
    QList<std::pair<Ledger::Row, int>> undoable;

private:
    Family& current() { return m_world.families[m_family]; }

    Family found(const QString& owner, Intent intent)
    {
        const Round& round = app->round();
        const Seed seed = round.record().seed;
        Family fresh{.player = owner, .latest = round.record()};
        if (intent == Intent::Daily) {
            m_world.dailySeeds.insert(seed);
            fresh.day = m_world.today();
        }
        if (round.mode().level) {
            fresh.mayRank = true;
            fresh.levelDay = intent == Intent::DailyLevel ? m_world.today() : QString();
        } else if (m_world.dailySeeds.contains(seed)) {
            fresh.mayRank = oracle.beginDaily(owner, seed, m_family, intent == Intent::Daily);
        } else {
            fresh.mayRank = round.mode().ranked && !m_world.seenSeeds.contains(seed);
        }
        if (fresh.mayRank && !fresh.day.isEmpty()) {
            oracle.oweDay(owner, fresh.day);
        }
        m_world.seenSeeds.insert(seed);
        return fresh;
    }

    /// Tells the oracle what the round has earned. `isLeft` says that it must be kept as it stands.
    void notePlay(bool isLeft)
    {
        const Round& round = app->round();
        const Outcome outcome = round.rules().outcome();
        const bool isOver = round.phase() == Round::Over;
        current().latest = round.record();
        if (isOrphan()) {
            return;
        }
        if (outcome.score && (isOver || (isLeft && round.mode().endless))) {
            const bool isClean = outcome.ranked && !outcome.assisted && !oracle.isBarred(m_family);
            oracle.owe({m_family, round.record(), true, current().mayRank && isClean});
        } else if (isLeft && (outcome.score || (round.mode().level && !round.record().commands.empty()))) {
            oracle.owe({m_family, round.record()});
        }
        if (isOver && !current().levelDay.isEmpty()) {
            oracle.oweDay(current().player, current().levelDay);
        }
    }

    World& m_world;
    QString m_family;
    /// The id of each family's player in this folder.
    QMap<QString, int> m_owners;
};

} // namespace dotcade::testing
