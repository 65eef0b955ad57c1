#pragma once

#include "Instance.h"
#include "Ledger.h"

namespace dotcade::testing {

/// Two instances on one data folder and a third on another, driven by a seeded player who does anything.
class Household {
public:
    /// A competitive player also races, duels and solves levels.
    Household(Seed seed, bool isCompetitive) : m_random(seed), m_isCompetitive(isCompetitive)
    {
        for (Seat& seat : m_seats) {
            start(seat);
        }
    }

    /// Takes one step, and returns the first rule that is broken then, if any.
    QString step()
    {
        // Staying in one window for a few steps leads deeper into a round's life.
        if (m_random.below(3) == 0) {
            m_seat = &m_seats.at(m_random.below(3));
        }
        m_fault.clear();
        m_time.advance(1);
        if (m_random.below(6) == 0) {
            actOutside();
        } else if (m_seat->instance->session()) {
            actInRound();
        } else {
            actOnLauncher();
        }
        for (Seat& seat : m_seats) {
            seat.instance->settle();
            checkResult(seat);
        }
        for (Ledger& ledger : m_ledgers) {
            fail(ledger.audit());
        }
        return m_fault;
    }

    QString story() const { return m_story.join(", "); }

private:
    struct Seat {
        Ledger& ledger;
        std::unique_ptr<Instance> instance;
    };

    void fail(const QString& fault) { m_fault = m_fault.isEmpty() ? fault : m_fault; }
    void tell(const QString& what) { m_story += QString("%1:%2").arg(m_seat - m_seats.data()).arg(what); }

    void start(Seat& seat)
    {
        seat.instance.reset();
        seat.instance = std::make_unique<Instance>(seat.ledger.folder(), m_time, m_random);
    }

    void actOnLauncher()
    {
        Instance& app = *m_seat->instance;
        const QList<Ledger::Row> kept = m_seat->ledger.keptRounds();
        const int choice = m_random.below(8);
        if (choice < 4 && !kept.isEmpty()) {
            tell("continue");
            app.continueRound(kept[m_random.below(static_cast<int>(kept.size()))].uid);
        } else if (m_isCompetitive && m_random.below(4) > 0) {
            compete();
        } else if (choice < 6) {
            const QString mode = m_random.below(3) == 0 ? "moves" : "endless";
            tell(mode);
            app.open(mode);
        } else {
            const QString game = m_random.below(3) == 0 ? "reaction" : "connect";
            tell("daily " + game);
            app.openChallenge(game);
            begin();
        }
    }

    void compete()
    {
        Instance& app = *m_seat->instance;
        const int choice = m_random.below(6);
        if (choice < 4) {
            tell(choice < 2 ? "race best" : "race bot");
            app.openRace(choice < 2);
            begin();
        } else if (choice == 4) {
            tell("duel");
            app.openDuel();
        } else {
            tell("level");
            app.openLevel("gravity-12");
        }
    }

    /// Starts a round that is ready. A locked store may keep a daily one waiting, and the player then leaves.
    void begin()
    {
        Instance& app = *m_seat->instance;
        if (!app.session() || app.round().phase() != Round::Ready) {
            return;
        }
        app.round().start();
        app.settle();
        app.answer(m_random.below(2) == 0);
        if (app.session() && app.round().phase() == Round::Ready) {
            app.back();
        } else if (app.session() && app.isRankedAttempt() &&
                   m_seat->ledger.noteAttempt(app.round().record().seed) > 1) {
            fail("Rule 4: a second ranked attempt began");
        }
    }

    void actInRound()
    {
        Instance& app = *m_seat->instance;
        const int choice = m_random.below(12);
        if (choice < 4) {
            tell("move");
            app.play(m_random.between(1000, 6000));
        } else if (choice == 4) {
            tell("hint");
            if (!app.round().rules().outcome().assisted) {
                oweRound();
            }
            app.takeHint();
        } else if (choice == 5) {
            tell("finish");
            app.finish();
            oweRound();
        } else if (choice == 6) {
            tell("restart");
            giveUp(&Instance::restart);
        } else if (choice == 7 && app.canUndoRestart()) {
            tell("undo");
            giveUp(&Instance::undoRestart);
        } else if (choice == 7) {
            tell("look away");
            app.suspend();
            oweRound();
        } else {
            tell("leave");
            giveUp(&Instance::back);
        }
    }

    /// What the round on screen has earned, and could go on to earn.
    void oweRound(bool evenUnfinished = false)
    {
        Instance& app = *m_seat->instance;
        const Round& round = app.round();
        const Outcome outcome = round.rules().outcome();
        const bool isEarned = round.mode().endless || round.phase() == Round::Over;
        const bool mayRank =
            !outcome.assisted && !app.isDaily() && round.mode().ranked && !app.racesOwnRound();
        const bool hasPlay = outcome.score || (round.mode().level && !round.record().commands.empty());
        if (hasPlay && (isEarned || evenUnfinished)) {
            m_seat->ledger.owe({round.record(), isEarned, isEarned && mayRank});
        }
        if (outcome.score && evenUnfinished && isEarned) {
            m_seat->ledger.owe({round.record()});
        }
    }

    void giveUp(const std::function<void(Instance&)>& action)
    {
        Instance& app = *m_seat->instance;
        app.round().pause();
        const RoundRecord record = app.round().record();
        oweRound(true);
        action(app);
        if (app.answer(true) || app.canUndoRestart()) {
            m_seat->ledger.forgive(record);
        }
        if (app.session() && app.round().phase() == Round::Ready) {
            app.back();
        }
    }

    void actOutside()
    {
        Ledger& ledger = m_seat->ledger;
        const int choice = m_random.below(8);
        if (ledger.isLocked()) {
            tell("unlock");
            ledger.unlock();
            for (Seat& seat : m_seats) {
                seat.instance->retry();
            }
        } else if (choice < 1) {
            tell("lock");
            ledger.lock();
        } else if (choice < 2) {
            tell("next day");
            m_time.advance(24 * 60 * 60 * 1000);
        } else if (choice < 4) {
            tell("quit");
            if (m_seat->instance->session()) {
                giveUp(&Instance::back);
            }
            start(*m_seat);
        } else {
            tell("import");
            importInto(ledger);
        }
    }

    void importInto(Ledger& ledger)
    {
        const Ledger& source = m_ledgers.at(&ledger == m_ledgers.data() ? 1 : 0);
        for (const Ledger::Row& row : source.rounds()) {
            ledger.owe({row.record, true, row.ranked && row.daily.isEmpty()});
        }
        Instance::import(source.folder(), ledger.folder());
        if (Instance::import(source.folder(), ledger.folder())) {
            fail("Rule 2: importing again changed something");
        }
    }

    void checkResult(const Seat& seat)
    {
        Instance& app = *seat.instance;
        if (!app.session() || app.round().phase() != Round::Over || !app.round().rules().outcome().score) {
            return;
        }
        const bool isStored = std::ranges::any_of(seat.ledger.rounds(), [&](const Ledger::Row& row) {
            return Ledger::holds(row.record, app.round().record());
        });
        const bool saysSaved = !app.session()->result()->remark().contains("Not saved");
        if (!app.session()->result()->isReady() || (saysSaved ? !isStored : !seat.ledger.isLocked())) {
            fail("Rule 5: the result is missing, or is wrong about being saved");
        } else if (saysSaved) {
            checkAwards(seat);
        }
    }

    void checkAwards(const Seat& seat)
    {
        const Instance& app = *seat.instance;
        RoundResult& result = *app.session()->result();
        const QList<Ledger::Row> rows = seat.ledger.rounds();
        const auto row = std::ranges::find(rows, result.uid(), &Ledger::Row::uid);
        const bool isRanked = row != rows.end() && row->ranked;
        if (isRanked && (app.racesOwnRound() || !app.round().mode().ranked)) {
            fail("A duel, or a race on a known seed, is ranked");
        }
        const auto reached = std::ranges::count_if(app.round().mode().medals,
                                                   [&](int score) { return result.round().score >= score; });
        if (app.round().game().id == "connect" && result.awards()->medal() > (isRanked ? reached : 0)) {
            fail("A medal is shown that no stored round holds");
        }
    }

    Random m_random;
    bool m_isCompetitive;
    FakeTime m_time;
    std::array<Ledger, 2> m_ledgers;
    std::array<Seat, 3> m_seats = {{{m_ledgers[0]}, {m_ledgers[0]}, {m_ledgers[1]}}};
    Seat* m_seat = m_seats.data();
    QStringList m_story;
    QString m_fault;
};

} // namespace dotcade::testing
