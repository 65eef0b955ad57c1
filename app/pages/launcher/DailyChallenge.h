#pragma once

#include "Attempts.h"
#include "Environment.h"
#include "GameCatalog.h"
#include "Settings.h"
#include "service/ScoreService.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Tells how the player stands in today's challenge, for a page that shows it. Call `load` from the page's
/// own. It turns to the new day by itself at the player's midnight.
class DailyChallenge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pages own their challenge")
    /// These count the finished parts of today's challenge, and all of its parts.
    Q_PROPERTY(int played READ played NOTIFY changed)
    Q_PROPERTY(int total READ total CONSTANT)
    /// Says whether a ranked attempt waits to be continued.
    Q_PROPERTY(bool unfinished READ isUnfinished NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    /// Says whether the player took part on each of the last seven days, today last.
    Q_PROPERTY(QList<bool> week READ week NOTIFY changed)

public:
    /// Describes one game's part in the day.
    struct Entry {
        bool isBegun = false;
        /// The ranked attempt if that is unfinished, else the latest practice that is.
        std::optional<KeptRound> kept;
        QList<StoredRound> top;
        /// This is the player's ranked result.
        std::optional<StoredRound> own;
        bool isLevelSolved = false;

        bool isUsed() const { return isBegun && !(kept && kept->ranked); }
    };

    struct Day {
        QDate date;
        /// The key is a game's id.
        QHash<QString, Entry> entries;
        PlayedDays days;
    };

    DailyChallenge(const GameCatalog& catalog, const Environment& environment, const Settings& settings,
                   ScoreService& scores);

    /// Its date is invalid until the store has answered.
    const Day& day() const { return m_day; }
    bool isOutOfDate() const { return m_day.date != m_environment.today(); }
    int played() const;
    int total() const;
    bool isUnfinished() const;
    int streak() const;
    QList<bool> week() const;

    void load();
    /// While its page is covered, it does not watch the date.
    void setCovered(bool covered);

signals:
    void changed();

private:
    void watchTheDate();

    const GameCatalog& m_catalog;
    const Environment& m_environment;
    const Settings& m_settings;
    ScoreService& m_scores;
    Day m_day;
    bool m_isCovered = false;
    QTimer m_midnight;
};

} // namespace dotcade
