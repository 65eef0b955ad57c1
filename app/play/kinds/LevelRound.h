#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Rounds of a level. It has no luck in it, so knowing its seed gives nothing away.
class LevelRound : public RoundKind {
public:
    /// A trial is played from a tool and never kept, and a visit from a list. Both lead back there.
    enum class Occasion { Plain, Trial, Visit, Sent };

    struct Source {
        Seed seed = 0;
        /// A level of the day was opened on this date.
        QDate day;
        /// A level that was made to order has a difficulty.
        std::optional<int> difficulty;
        /// The rival is a friend's solution, if there is one.
        Rival rival;
        Occasion occasion = Occasion::Plain;
        /// Its maker gave it this name.
        QString name;
    };

    LevelRound(const Game& game, const QString& level, const Source& source);

    void prepare(Round& round, const Environment& /*environment*/) override
    {
        setOrigin(Origin::Fresh);
        round.reset(m_seed);
    }
    /// It has no score until it is solved, so it is kept whenever it differs from a fresh one.
    bool isWorthKeeping(const Round& round) const override;

private:
    static Onward onwardOf(const Game& game, const QString& level, const Source& source);

    const Game& m_game;
    Seed m_seed;
    bool m_isTrial;
};

} // namespace dotcade
