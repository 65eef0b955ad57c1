#pragma once

#include "Game.h"

namespace dotcade {

/// What a finished round came to, in words for the results screen.
class RoundResult : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session owns its result")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString uid READ uid NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    explicit RoundResult(const Game& game) : m_game(game) {}

    /// False during play, and until the round is committed.
    bool isReady() const { return m_shown.has_value(); }
    /// Of the stored round. Empty if none was stored.
    QString uid() const { return m_shown.value_or(Shown()).uid; }
    /// Without the unit. Empty if the round has none.
    QString score() const;
    bool isNewBest() const { return m_shown && m_shown->newBest; }
    /// The rank, or why there is none.
    QString remark() const { return m_shown.value_or(Shown()).remark; }

    void clear();
    void showUnstored(std::optional<int> score, const QString& why);
    /// `whyUnranked` is shown in place of the rank when the round has none.
    void showStored(const StoredRound& round, const Standing& standing, const QString& whyUnranked);

signals:
    void changed();

private:
    struct Shown {
        QString uid;
        std::optional<int> score;
        bool newBest = false;
        QString remark;
    };

    void show(std::optional<Shown> shown);

    const Game& m_game;
    std::optional<Shown> m_shown;
};

} // namespace dotcade
