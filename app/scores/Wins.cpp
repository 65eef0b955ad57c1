#include "Wins.h"

#include "Database.h"
#include "Players.h"

#include <QSqlQuery>
#include <QSqlRecord>

namespace dotcade {

Win Wins::inRow(const QSqlRecord& row)
{
    constexpr qsizetype LongestId = 64;
    return {.player = row.value("player").toLongLong(),
            .playerName = row.value("name").toString(),
            .game = row.value("game").toString().left(LongestId),
            .mode = row.value("mode").toString().left(LongestId),
            .rival = row.value("rival").toString().left(LongestId)};
}

QList<Win> Wins::all()
{
    QList<Win> wins;
    m_store.database().forEach("SELECT * FROM wins JOIN players ON id = player ORDER BY wins.rowid", {},
                               [&](const QSqlQuery& row) { wins.append(inRow(row.record())); });
    return wins;
}

QStringList Wins::beatenIn(const QString& game, const QString& mode, PlayerId player)
{
    QStringList bots;
    m_store.database().forEach("SELECT rival FROM wins WHERE player = ? AND game = ? AND mode = ?",
                               {m_store.resolve(player), game, mode},
                               [&](const QSqlQuery& row) { bots.append(row.value(0).toString()); });
    return bots;
}

bool Wins::add(const Win& win)
{
    if (Players(m_store).wasRemoved(win.player) ||
        beatenIn(win.game, win.mode, win.player).contains(win.rival)) {
        return false;
    }
    m_store.database().run("INSERT OR IGNORE INTO wins VALUES (?, ?, ?, ?)",
                           {m_store.resolve(win.player), win.game, win.mode, win.rival});
    return true;
}

} // namespace dotcade
