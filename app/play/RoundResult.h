#pragma once

#include "Game.h"

namespace dotcade {

/// What a finished round came to, in words for the results screen.
class RoundResult : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns its result")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString uid READ uid NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    explicit RoundResult(const Game& game) : m_game(game) {}

    /// False during play, and until the round is committed.
    bool isReady() const { return m_ready; }
    /// An empty one while there is no score.
    StoredRound round() const { return m_round.value_or(StoredRound()); }
    QString uid() const { return round().uid; }
    /// Without the unit. Empty if the round has none.
    QString score() const;
    bool isNewBest() const { return m_newBest; }
    /// The rank, or why there is none.
    QString remark() const { return m_remark; }

    void clear();
    void show(const std::optional<StoredRound>& round, const QString& remark, bool newBest = false);
    void showRanked(const StoredRound& round, const Standing& standing);

signals:
    void changed();

private:
    const Game& m_game;
    bool m_ready = false;
    std::optional<StoredRound> m_round;
    QString m_remark;
    bool m_newBest = false;
};

} // namespace dotcade
