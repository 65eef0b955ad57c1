#pragma once

#include "Services.h"
#include "play/Session.h"

#include <QSet>

namespace dotcade {

/// One round of each game, seeded by the UTC date, and how the player stands in it.
class DailyChallenge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade owns the challenge")
    /// For each game: `game`, `modeName`, `status`, `action`, `isUsed`, and `scores` with `uid`, `player` and
    /// `score`.
    Q_PROPERTY(QVariantList entries MEMBER m_entries NOTIFY changed)
    Q_PROPERTY(int played MEMBER m_played NOTIFY changed)
    Q_PROPERTY(int streak MEMBER m_streak NOTIFY changed)
    /// Whether the player took part on each of the last seven days, today last.
    Q_PROPERTY(QList<bool> week MEMBER m_week NOTIFY changed)
    /// The player's results on earlier days, newest first: `uid`, `date`, `game` and `score`.
    Q_PROPERTY(QVariantList earlier MEMBER m_earlier NOTIFY changed)

public:
    explicit DailyChallenge(Services& services);

    /// Days in a row up to today. A streak stands until a whole day is missed.
    static int streak(const QSet<QDate>& days, QDate today);

    /// What the game's button offers. Nothing if the day has turned since, and the new one is then loaded.
    std::optional<PlayOptions> offer(const Game& game);
    void load();

signals:
    void changed();

private:
    struct Progress;

    QDate today() const { return m_services.environment.dateTime().toUTC().date(); }
    void watchTheDate();
    void show(const Progress& progress);

    Services& m_services;
    /// The day on show.
    QDate m_day;
    /// By game id.
    QHash<QString, PlayOptions> m_offers;
    QTimer m_midnight;
    QVariantList m_entries;
    int m_played = 0;
    int m_streak = 0;
    QList<bool> m_week = QList<bool>(7);
    QVariantList m_earlier;
};

} // namespace dotcade
