#pragma once

#include "FullDisk.h"
#include "Seat.h"

namespace dotcade::testing {

/// Two windows on one data folder and a third on another, driven by a seeded player who does anything.
class Household {
public:
    /// How often each action was taken.
    using Tally = QMap<QString, int>;

    Household(Seed seed, Tally& tally) : m_random(seed), m_tally(tally)
    {
        m_world.time.travelTo(-8);
        m_world.nextSeed = seed * 1000;
        for (const Action& action : m_actions) {
            tally[action.name] += 0;
        }
    }

    /// Takes one step, and returns the first rule that is broken then, if any.
    QString step()
    {
        m_world.time.advance(1);
        const Action& action = draw();
        ++m_tally[action.name];
        m_story += QString("%1:%2").arg(m_seat - m_seats.data()).arg(action.name);
        const bool wasPlaying = m_seat->isPlaying();
        const Seat* before = m_seat;
        action.take();
        for (Seat& seat : m_seats) {
            seat.app->settle();
        }
        if (wasPlaying && m_seat == before && app().session() && !m_seat->isPlaying()) {
            fail(m_seat->checkResult(canSave()));
        }
        for (Oracle& oracle : m_oracles) {
            fail(oracle.audit(canSave()));
        }
        if (!m_fault.isEmpty()) {
            m_fullDisk.reset(); // The report may go to a file.
        }
        return m_fault;
    }

    QString story() const { return m_story.join(", "); }

private:
    /// When an action can be taken.
    enum class When { Always, InRound, BetweenRounds };
    using Intent = Seat::Intent;

    struct Action {
        QString name;
        int weight = 1;
        When when = When::Always;
        std::function<void()> take;
        std::function<bool()> isPossible = [] { return true; };
    };

    Instance& app() const { return *m_seat->app; }
    Ledger& ledger() const { return m_seat->ledger; }
    bool canSave() const { return !m_fullDisk && std::ranges::none_of(m_ledgers, &Ledger::isLocked); }
    void fail(const QString& fault) { m_fault = m_fault.isEmpty() ? fault : m_fault; }

    template <typename Thing>
    Thing anyOf(const QList<Thing>& things)
    {
        return things[m_random.below(static_cast<int>(things.size()))];
    }

    const Action& draw()
    {
        QList<const Action*> lots;
        const When now = m_seat->isPlaying() ? When::InRound : When::BetweenRounds;
        for (const Action& action : m_actions) {
            if ((action.when == When::Always || action.when == now) && action.isPossible()) {
                lots.insert(lots.size(), action.weight, &action);
            }
        }
        return *anyOf(lots);
    }

    std::vector<Action> actionsInRound()
    {
        const auto act = [](const QString& name, int weight, const auto&... rest) {
            return Action{name, weight, When::InRound, rest...};
        };
        return {act("move", 16, [this] { m_seat->play(m_random.between(1000, 6000)); }),
                act("finish", 10, [this] { m_seat->finish(); }),
                act("leave", 12, [this] { m_seat->giveUp([this] { app().back(); }, canSave()); }),
                act(
                    "hint", 3, [this] { m_seat->takeHint(); },
                    [this] { return app().round().game().id == "connect"; }),
                act(
                    "restart", 3, [this] { swapRound(&PlayPage::restart); },
                    [this] { return app().session()->canRestart() && !app().round().mode().level; }),
                act(
                    "undo restart", 10, [this] { swapRound(&PlayPage::undoRestart); },
                    [this] { return app().canUndoRestart(); })};
    }

    std::vector<Action> actionsThatOpenRounds()
    {
        const auto opens = [this](const QString& name, int weight, const std::function<void()>& open,
                                  Intent intent = Intent::Ordinary) {
            return Action{name, weight, When::BetweenRounds, [=, this] {
                              app().goHome();
                              open();
                              begin(m_seat->player, intent);
                          }};
        };
        const auto onlyIf = [](Action action, const std::function<bool()>& isPossible) {
            action.isPossible = isPossible;
            return action;
        };
        const auto anyGame = [this] { return anyOf<QString>({"connect", "falling", "reaction"}); };
        return {opens("connect", 5,
                      [this] {
                          app().start("connect", anyOf<QString>({"moves", "endless"}));
                      }),
                opens("falling", 4,
                      [this] {
                          app().open("falling", anyOf<QString>({"sprint", "classic"}));
                      }),
                opens("duel", 1, [this] { app().start("reaction", "duel"); }),
                opens("level", 2, [this] { app().open("connect", "gravity-12"); }),
                opens(
                    "daily", 8, [=, this] { app().openChallenge(anyGame()); }, Intent::Daily),
                opens(
                    "daily level", 2, [this] { app().openDailyLevel(); }, Intent::DailyLevel),
                opens("race a bot", 2, [this] { app().rivals("falling", "sprint").raceBot(0); }),
                onlyIf(opens("continue", 14, [this] { app().continueRound(anyOf(ownKept()).uid); }),
                       [this] { return !ownKept().isEmpty(); }),
                onlyIf(opens("continue twice", 30, [this] { app().continueRound(keptAndOpen()); }),
                       [this] { return !keptAndOpen().isEmpty(); }),
                onlyIf(opens("race a code", 3, [this] { raceACode(); }), [this] { return hasRounds(); }),
                onlyIf(opens("play it", 2,
                             [this] { app().openResult(anyOf(ledger().rounds()).uid).playSameSeed(); }),
                       [this] { return hasRounds(); }),
                {"play again", 6, When::BetweenRounds, [this] { playAgain(); },
                 [this] { return app().session() && app().session()->canRestart(); }},
                {"match", 3, When::BetweenRounds, [this] { beginMatch(); },
                 [this] { return ledger().players().size() > 1 && ledger().players().size() <= 4; }},
                {"next turn", 60, When::BetweenRounds, [this] { playTurn(); },
                 [this] { return !m_seat->turns.isEmpty() && (app().isInMatch() || isAfterTurn()); }}};
    }

    /// These wait for the store's answer, so they are taken only while it can be written.
    std::vector<Action> actionsOnTheStore()
    {
        const auto changes = [this](const QString& name, int weight, void (Household::*change)(),
                                    const std::function<bool()>& isPossible) {
            return Action{name, weight, When::BetweenRounds,
                          [=, this] {
                              app().goHome();
                              (this->*change)();
                              app().goHome();
                          },
                          [=, this] { return canSave() && isPossible(); }};
        };
        const auto players = [this] { return ledger().players().size(); };
        return {changes("add a player", 5, &Household::addPlayer, [=] { return players() < 3; }),
                changes("switch player", 3, &Household::switchPlayer, [=] { return players() > 1; }),
                changes("remove a player", 4, &Household::removePlayer, [=] { return players() > 1; }),
                changes("remove a player at play", 40, &Household::removePlayerAtPlay,
                        [this] { return guestAtPlay() != nullptr; }),
                changes("delete", 3, &Household::deleteRound, [this] { return hasRounds(); }),
                changes("discard", 2, &Household::discard, [this] { return !ownKept().isEmpty(); }),
                changes("undo", 15, &Household::undo, [this] { return !m_seat->undoable.isEmpty(); })};
    }

    std::vector<Action> actionsOfTheWorld()
    {
        const auto saves = [this] { return canSave(); };
        return {
            {"other window", 16, When::Always, [this] { switchWindow(); }},
            {"midnight", 2, When::Always, [this] { passMidnight(); }},
            {"quit", 1, When::Always, [this] { quit(); }, saves},
            {"crash", 1, When::Always, [this] { m_seat->launch(); }, saves},
            {"import", 2, When::Always, [this] { import(); }, saves},
            {"lock", 1, When::Always, [this] { ledger().lock(); }, saves},
            {"fill the disk", 1, When::Always, [this] { m_fullDisk.emplace(); }, saves},
            {"free the store", 14, When::Always, [this] { freeTheStore(); }, [this] { return !canSave(); }}};
    }

    std::vector<Action> allActions()
    {
        std::vector<Action> all;
        for (const auto& some :
             {actionsInRound(), actionsThatOpenRounds(), actionsOnTheStore(), actionsOfTheWorld()}) {
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }

    bool hasRounds() const { return !ledger().rounds().isEmpty(); }
    bool isAfterTurn() const { return app().session() && !app().session()->canRestart(); }

    QList<Ledger::Row> ownKept() const
    {
        QList<Ledger::Row> rows = ledger().keptRounds();
        rows.removeIf([this](const Ledger::Row& row) { return row.player != m_seat->player.name; });
        return rows;
    }

    bool isOpenElsewhere(const QString& family) const
    {
        return std::ranges::any_of(
            m_seats, [&](const Seat& seat) { return &seat != m_seat && seat.family() == family; });
    }

    QString keptAndOpen() const
    {
        const QList<Ledger::Row> rows = ownKept();
        const auto found = std::ranges::find_if(
            rows, [this](const Ledger::Row& row) { return isOpenElsewhere(row.family()); });
        return found == rows.end() ? QString() : found->uid;
    }

    void begin(const Ledger::Member& owner, Intent intent)
    {
        if (m_seat->begin(owner, m_random.below(3) > 0, intent) && isOpenElsewhere(m_seat->family())) {
            m_world.families[m_seat->family()].isContested = true;
        }
    }

    void swapRound(void (PlayPage::*swap)())
    {
        m_seat->giveUp([=, this] { (app().session()->*swap)(); }, canSave());
        begin(m_seat->player, Intent::Again);
    }

    void playAgain()
    {
        app().session()->restart();
        begin(m_seat->player, Intent::Again);
    }

    void raceACode()
    {
        ResultPage* shared = app().openCode(toBytes(anyOf(ledger().rounds()).record));
        if (shared && !shared->raceOffer().isEmpty()) {
            shared->race();
        }
    }

    void beginMatch()
    {
        app().goHome();
        m_seat->turns = ledger().players();
        std::ranges::stable_partition(m_seat->turns,
                                      [this](const auto& one) { return one.id == m_seat->player.id; });
        app().rivals("connect", "moves").passAround();
        playTurn();
    }

    void playTurn()
    {
        if (isAfterTurn()) {
            app().back();
        }
        app().page<TurnsPage>()->playTurn();
        begin(m_seat->turns.takeFirst(), Intent::Ordinary);
    }

    void addPlayer()
    {
        app().players().add(QString("Guest %1").arg(m_story.size()));
        app().settle();
        m_seat->player = ledger().players().last();
    }

    void switchPlayer() { m_seat->choose(anyOf(ledger().players())); }

    /// The first player stays, so that it is plain who plays next in a window that has lost its player.
    void removePlayer() { remove(anyOf(ledger().players().mid(1))); }
    void removePlayerAtPlay() { remove(Ledger::Member(guestAtPlay()->player)); }

    const Seat* guestAtPlay() const
    {
        const auto* const found = std::ranges::find_if(m_seats, [this](const Seat& seat) {
            return &seat.ledger == &ledger() && seat.isPlaying() && seat.player.id > 1;
        });
        return found == m_seats.end() ? nullptr : &*found;
    }

    void remove(const Ledger::Member& removed)
    {
        PlayersPage& page = app().players();
        page.askToRemove(removed.id);
        page.remove();
        app().settle();
        m_seat->oracle.noteRemoved(removed.name);
        for (Seat& seat : m_seats) {
            if (&seat.ledger == &ledger() && seat.player.id == removed.id) {
                seat.player = ledger().players().first();
            }
        }
    }

    void deleteRound()
    {
        const Ledger::Row row = anyOf(ledger().rounds());
        app().openResult(row.uid).remove();
        app().answer(true);
        m_seat->oracle.noteDeleted(row);
        const QList<Ledger::Member> players = ledger().players();
        m_seat->undoable.append({row, std::ranges::find(players, row.player, &Ledger::Member::name)->id});
    }

    void discard()
    {
        const Ledger::Row row = anyOf(ownKept());
        app().unfinished().discard(row.uid);
        m_seat->oracle.forgive(row.family());
        Family& family = m_world.families[row.family()];
        if (!app().answer(true)) {
            m_seat->undoable.append({row, 0});
        } else if (!family.isContested) {
            m_seat->oracle.bar(row.family());
        }
    }

    void undo()
    {
        const auto [row, owner] = m_seat->undoable.takeLast();
        app().undoNotice();
        if (std::ranges::count(ledger().players(), owner, &Ledger::Member::id) > 0) {
            m_seat->oracle.owe({row.family(), row.record, true, row.ranked});
            m_seat->oracle.expectArrivals();
        }
    }

    void switchWindow()
    {
        if (m_seat->isPlaying()) {
            m_seat->lookAway();
            app().settle();
        }
        // Mostly between the two windows that share a store.
        m_seat = &m_seats.at(m_random.below(5) == 0 ? 2 : m_seat == m_seats.data() ? 1 : 0);
        app().focus();
    }

    void passMidnight()
    {
        if (m_seat->isPlaying()) {
            m_seat->lookAway();
        }
        m_world.time.advance(m_random.between(8, 24) * 3'600'000LL);
    }

    void quit()
    {
        if (m_seat->isPlaying()) {
            m_seat->giveUp([this] { app().back(); }, true);
        }
        app().quit();
        m_seat->launch();
    }

    void import()
    {
        const int other = &ledger() == m_ledgers.data() ? 1 : 0;
        // Each folder may have an attempt of its own for a day.
        for (Family& family : m_world.families) {
            family.isContested = family.isContested || !family.day.isEmpty();
        }
        m_seat->oracle.noteImport(m_oracles.at(other));
        app().import(m_ledgers.at(other).folder(), ledger().folder());
        if (app().import(m_ledgers.at(other).folder(), ledger().folder())) {
            fail("Importing again changed something");
        }
    }

    void freeTheStore()
    {
        m_fullDisk.reset();
        std::ranges::for_each(m_ledgers, &Ledger::unlock);
        for (Seat& seat : m_seats) {
            seat.app->retry();
        }
    }

    Random m_random;
    Tally& m_tally;
    World m_world;
    std::array<Ledger, 2> m_ledgers;
    std::array<Oracle, 2> m_oracles = {{{m_ledgers[0], m_world.families}, {m_ledgers[1], m_world.families}}};
    std::array<Seat, 3> m_seats = {{{m_world, m_ledgers[0], m_oracles[0]},
                                    {m_world, m_ledgers[0], m_oracles[0]},
                                    {m_world, m_ledgers[1], m_oracles[1]}}};
    Seat* m_seat = m_seats.data();
    std::optional<FullDisk> m_fullDisk;
    const std::vector<Action> m_actions = allActions();
    QStringList m_story;
    QString m_fault;
};

} // namespace dotcade::testing
