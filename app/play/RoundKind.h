#pragma once

#include "Environment.h"
#include "Players.h"
#include "RoundKeeper.h"
#include "host/Round.h"

namespace dotcade {

/// A kind holds what is special about one way of playing, such as a daily or a race. Each class in kinds/ is
/// one, and overrides only what sets it apart. A page that plays rounds is given one kind, and asks it.
class RoundKind : public QObject {
    Q_OBJECT

public:
    /// The main button of a result, where that is not Play again.
    struct Onward {
        enum Step { None, Close, NextLevel, NewLevel };

        Step step = None;
        int difficulty = 0;
    };

    /// The terms hold for every round of this kind.
    struct Terms {
        /// If this is empty, a round belongs to whoever is the current player when it starts.
        std::optional<Player> player;
        /// These three are as in KeptRound.
        QString challenge;
        Rival rival;
        QString levelDay;
        Onward onward;
        /// The round needs no Start, and is continued without a pause.
        bool runsAtOnce = false;
        bool canRestart = true;
        /// The results suggest a rival.
        bool offersRaces = true;
        /// The game's card opens this mode from now on.
        bool isLastMode = true;
        /// This stands in the place of the mode's name.
        QString name;
        /// A friend has sent the level, and waits for an answer.
        bool isFromFriend = false;
    };

    /// Questions for the player before they do these things to a round under way. An empty one is not asked.
    struct Costs {
        QString leaving;
        QString restarting;
        QString help;
    };

    /// A daily attempt that the store must grant, or that playing would use up.
    struct Stake {
        QDate day;
        RoundKeeper::Intent intent = RoundKeeper::Intent::Practice;
    };

    explicit RoundKind(Terms terms) : m_terms(std::move(terms)) {}

    const Terms& terms() const { return m_terms; }
    /// Returns the origin of the round on screen.
    Origin origin() const { return m_origin; }

    /// Makes the round the next fresh one.
    virtual void prepare(Round& round, const Environment& environment) = 0;
    /// The round on screen is this kept one now.
    virtual void takeOver(const KeptRound& kept)
    {
        setOrigin(kept.ranked ? Origin::Fresh : Origin::KnownSeed);
    }
    /// A round with a stake waits at its start until the store has answered through `admit`.
    virtual std::optional<Stake> stakeOf(const Round& round, QDate today) const;
    /// Returns a message if the answer is not the one that the player expects.
    virtual QString admit(bool /*ranked*/) { return {}; }

    virtual Costs costs(const Round& /*round*/) const { return {}; }
    /// The player has agreed to the cost of help.
    virtual void acceptHelp() {}
    virtual bool isWorthKeeping(const Round& round) const
    {
        return round.rules().outcome().score.has_value();
    }
    /// The round is over, or was left without a score.
    virtual void end(std::optional<int> /*score*/) {}
    /// Another page has opened on top, or has closed again.
    virtual void setCovered(bool /*covered*/) {}

signals:
    void originChanged();
    /// The kind asks for the next round by itself.
    void nextIsDue();

protected:
    void setOrigin(Origin origin);
    /// Resets the round to the known seed, or to a fresh one if there is none.
    void deal(Round& round, std::optional<Seed> known, const Environment& environment);

private:
    Terms m_terms;
    Origin m_origin = Origin::Fresh;
};

} // namespace dotcade
