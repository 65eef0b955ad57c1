#include "play/DailyChallenge.h"

#include "pages/Dates.h"
#include "scores/Attempts.h"
#include "scores/Players.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace dotcade {

struct DailyChallenge::Progress {
    QDate day;
    QSet<QDate> days;
    /// These three by game id.
    QSet<QString> begun;
    QHash<QString, KeptRound> kept;
    QHash<QString, QList<StoredRound>> tables;
    QList<StoredRound> earlier;
};

Seed DailyChallenge::seed(QDate day, const QString& game)
{
    const QByteArray text = (day.toString(Qt::ISODate) + ' ' + game).toUtf8();
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

int DailyChallenge::streak(const QSet<QDate>& days, QDate today)
{
    const QDate last = days.contains(today) ? today : today.addDays(-1);
    int length = 0;
    while (days.contains(last.addDays(-length))) {
        ++length;
    }
    return length;
}

PlayOptions DailyChallenge::options(const Game& game) const
{
    const QDate day = today();
    PlayOptions options{.seed = seed(day, game.id()), .challenge = day.toString(Qt::ISODate)};
    if (const KeptRound kept = m_kept.value(game.id()); kept.challenge == options.challenge) {
        options.kept = kept;
    }
    return options;
}

void DailyChallenge::load()
{
    const QDate day = today();
    const QString challenge = day.toString(Qt::ISODate);
    QList<Table> tables;
    for (const Game* game : m_services.catalog.games()) {
        tables.append(game->table(game->challengeMode(), challenge));
    }
    m_services.scores.read(
        this,
        [=, player = m_services.settings.player()](ScoreStore& store) {
            Attempts attempts(store, player);
            Progress progress{.day = day, .days = attempts.days()};
            for (const Table& table : tables) {
                if (attempts.hasBegun(challenge, table.game)) {
                    progress.begun.insert(table.game);
                }
                if (const std::optional<KeptRound> kept =
                        KeptRounds(store).newest(table.game, challenge, player)) {
                    progress.kept[table.game] = *kept;
                }
                progress.tables[table.game] = store.top(table, 10);
            }
            progress.earlier = store.select("challenge <> '' AND challenge < ? AND player = ? AND ranked = 1"
                                            " ORDER BY challenge DESC LIMIT 30",
                                            {challenge, store.resolve(player)});
            return progress;
        },
        [this](const Progress& progress) { show(progress); });
}

void DailyChallenge::show(const Progress& progress)
{
    m_kept = progress.kept;
    m_entries.clear();
    m_played = 0;
    for (Game* game : m_services.catalog.games()) {
        QVariantList scores;
        for (const StoredRound& round : progress.tables[game->id()]) {
            scores.append(QVariantMap{{"uid", round.uid},
                                      {"player", shownName(round.playerName)},
                                      {"score", game->format(round.score)}});
        }
        const bool isKept = m_kept.value(game->id(), {.ranked = false}).ranked;
        const bool isUsed = progress.begun.contains(game->id()) && !isKept;
        m_played += isUsed ? 1 : 0;
        QVariantMap entry{{"game", QVariant::fromValue(game)},
                          {"modeName", game->mode(game->challengeMode())->name},
                          {"status", isUsed ? tr("Your attempt is used. Practice is unranked.")
                                            : tr("Your first attempt counts.")},
                          {"action", isUsed ? tr("Practise") : tr("Play")},
                          {"isUsed", isUsed},
                          {"scores", scores}};
        if (m_kept.contains(game->id())) {
            entry["action"] = tr("Continue");
        }
        if (isKept) {
            entry["status"] = tr("Your attempt is unfinished.");
        }
        m_entries.append(entry);
    }

    m_streak = streak(progress.days, progress.day);
    for (int daysAgo = 0; daysAgo < m_week.size(); ++daysAgo) {
        m_week[m_week.size() - 1 - daysAgo] = progress.days.contains(progress.day.addDays(-daysAgo));
    }
    m_earlier.clear();
    for (const StoredRound& round : progress.earlier) {
        if (const Game* game = m_services.catalog.find(round.game)) {
            m_earlier.append(QVariantMap{
                {"uid", round.uid},
                {"date", formatDate(QDate::fromString(round.challenge, Qt::ISODate).startOfDay())},
                {"game", game->name()},
                {"score", game->format(round.score)}});
        }
    }
    emit changed();
}

} // namespace dotcade
