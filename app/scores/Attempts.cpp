#include "Attempts.h"

#include "Database.h"

namespace dotcade {
namespace {

const QString Begun = "(SELECT challenge, game, player FROM challenge_attempts"
                      " UNION ALL SELECT challenge, game, player FROM rounds WHERE challenge <> '')";

} // namespace

int Attempts::note(const QString& challenge, const QString& game)
{
    return m_database.run(
        "INSERT OR IGNORE INTO challenge_attempts (player, challenge, game) VALUES (?, ?, ?)",
        {m_player, challenge, game});
}

bool Attempts::hasBegun(const QString& challenge, const QString& game)
{
    return m_database
        .value("SELECT count(*) FROM " + Begun + " WHERE player = ? AND challenge = ? AND game = ?",
               {m_player, challenge, game})
        .toBool();
}

QSet<QDate> Attempts::days()
{
    QSet<QDate> days;
    m_database.forEach(
        "SELECT DISTINCT challenge FROM " + Begun + " WHERE player = ?", {m_player},
        [&](const QSqlQuery& row) { days.insert(QDate::fromString(row.value(0).toString(), Qt::ISODate)); });
    return days;
}

} // namespace dotcade
