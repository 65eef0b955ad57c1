#include "Attempts.h"

#include "Database.h"
#include "Rows.h"

namespace dotcade {

namespace {

const QString TookPart =
    "(SELECT player, challenge, game, is_level, utc_offset FROM challenge_attempts"
    " UNION ALL SELECT player, challenge, game, 0, NULL FROM rounds WHERE challenge <> '')";
const QString OneAttempt = " WHERE player = ? AND challenge = ? AND game = ? AND is_level = ?";

} // namespace

QList<Attempt> Attempts::all(ScoreStore& store)
{
    QList<Attempt> attempts;
    store.database().forEach("SELECT * FROM challenge_attempts JOIN players ON id = player"
                             " ORDER BY challenge, game, is_level, name",
                             {},
                             [&](const QSqlQuery& row) { attempts.append(rows::attemptIn(row.record())); });
    return attempts;
}

bool Attempts::hasBegun(const QString& challenge, const QString& game)
{
    return m_database
        .value("SELECT count(*) FROM " + TookPart + OneAttempt, {m_player, challenge, game, false})
        .toBool();
}

bool Attempts::hasSolvedLevel(const QString& challenge, const QString& game)
{
    return m_database
        .value("SELECT count(*) FROM challenge_attempts" + OneAttempt, {m_player, challenge, game, true})
        .toBool();
}

PlayedDays Attempts::days()
{
    PlayedDays days;
    m_database.forEach("SELECT challenge, min(utc_offset), max(utc_offset) FROM " + TookPart +
                           " WHERE player = ? GROUP BY challenge",
                       {m_player}, [&](const QSqlQuery& row) {
                           days[QDate::fromString(row.value(0).toString(), Qt::ISODate)] = {
                               rows::numberIn(row.value(1)), rows::numberIn(row.value(2))};
                       });
    return days;
}

int Attempts::note(const Attempt& attempt)
{
    return m_database.run(
        "INSERT OR IGNORE INTO challenge_attempts (player, challenge, game, is_level, utc_offset)"
        " VALUES (?, ?, ?, ?, ?)",
        {m_player, attempt.challenge, attempt.game, attempt.isLevel,
         attempt.utcOffset ? *attempt.utcOffset : QVariant()});
}

QString Attempts::openRound(const QString& challenge, const QString& game)
{
    return m_database
        .value("SELECT open_round FROM challenge_attempts" + OneAttempt, {m_player, challenge, game, false})
        .toString();
}

void Attempts::setOpenRound(const QString& challenge, const QString& game, const QString& uid)
{
    m_database.run("UPDATE challenge_attempts SET open_round = ?" + OneAttempt,
                   {uid, m_player, challenge, game, false});
}

} // namespace dotcade
