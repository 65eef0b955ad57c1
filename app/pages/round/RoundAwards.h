#pragma once

#include "Awards.h"
#include "StoredRound.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// The medal or the stars that a finished round earned, and how far it is to more.
class RoundAwards : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A result has them")
    /// Medals count from 1, and 0 is none.
    Q_PROPERTY(int medal READ medal NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    /// The player has never had this medal in this mode.
    Q_PROPERTY(bool isNew READ isNew NOTIFY changed)
    /// "Silver medal", and "Gold is at 300: 38 more". Both are empty where there is nothing to earn.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    /// Says how near the next medal is, from 0 to 1.
    Q_PROPERTY(double nearness READ nearness NOTIFY changed)

public:
    RoundAwards(const Game& game, const QString& mode)
        : m_game(game), m_mode(mode), m_awards(game, mode), m_givesStars(game.factsOf(mode).level)
    {
    }

    /// The level comes from `GameModel::level`. There are no stars until it is known.
    void setLevel(const std::optional<LevelInfo>& level);
    /// `standing` is there only for a round that was just stored.
    void show(const std::optional<StoredRound>& round, const std::optional<Standing>& standing);

    int medal() const { return m_round && m_round->ranked ? m_awards.medal(m_round->score) : 0; }
    /// A level earns stars in place of a medal and a rank.
    bool givesStars() const { return m_givesStars; }
    bool awaitsProof() const { return m_givesStars && !m_level; }
    int stars() const;
    /// Says whether it is proved that no solution of the level is better.
    bool isUnbeatable() const { return stars() > 0 && m_level->isProved && m_round->score == m_level->par; }
    bool isNew() const { return hasJustWon(medal()); }
    /// Says whether this round is the player's first to reach that medal.
    bool hasJustWon(int wanted) const { return m_medalBefore < wanted && wanted <= medal(); }
    QString title() const;
    QString goal() const;
    double nearness() const
    {
        return m_round && m_awards.hasMedals() ? m_awards.nearness(m_round->score) : 0;
    }

signals:
    void changed();

private:
    QString format(int score) const { return m_game.format(m_mode, score); }

    const Game& m_game;
    QString m_mode;
    Awards m_awards;
    bool m_givesStars;
    std::optional<StoredRound> m_round;
    std::optional<LevelInfo> m_level;
    int m_medalBefore = MedalCount;
};

} // namespace dotcade
