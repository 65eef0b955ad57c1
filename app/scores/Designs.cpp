#include "Designs.h"

#include "Database.h"
#include "Players.h"
#include "Rows.h"

#include <QUuid>

namespace dotcade {

QString Designs::newUid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

Design Designs::inRow(const QSqlRecord& row)
{
    constexpr qsizetype LongestId = 64;
    constexpr qint64 EndOfYear9998 = 253'370'764'800'000;
    return {.uid = row.value("uid").toString(),
            .player = row.value("player").toLongLong(),
            .playerName = row.value("name").toString(),
            .game = row.value("game").toString().left(LongestId),
            .level = row.value("level").toString().left(LongestId),
            .name = cleanPlayerName(row.value("title").toString()),
            .isReceived = row.value("received").toBool(),
            .changedAt = utcTime(std::clamp<qint64>(row.value("changed_at").toLongLong(), 0, EndOfYear9998))};
}

QList<Design> Designs::of(const QString& game, PlayerId player)
{
    return select("player = ? AND game = ? ORDER BY changed_at DESC, designs.rowid DESC",
                  {m_store.resolve(player), game});
}

std::optional<Design> Designs::withLevel(const QString& game, const QString& level, PlayerId player)
{
    return rows::firstOf(
        select("player = ? AND game = ? AND level = ?", {m_store.resolve(player), game, level}));
}

int Designs::countOf(PlayerId player)
{
    return m_store.database().value("SELECT count(*) FROM designs WHERE player = ?", {player}).toInt();
}

void Designs::save(Design design, const Design& before, const QString& spareUid)
{
    const std::optional<Design> stored = find(design.uid);
    if (find(spareUid) || (stored && (stored->level != before.level || stored->name != before.name))) {
        design.uid = spareUid;
    }
    if (design.level.isEmpty()) {
        remove(design.uid);
    } else {
        put(design);
    }
}

void Designs::receive(const Design& design)
{
    if (!withLevel(design.game, design.level, design.player)) {
        add(design);
    }
}

bool Designs::add(Design design)
{
    design.name = cleanPlayerName(design.name);
    const QList<Design> alike = select("player = ? AND game = ? AND level = ?",
                                       {m_store.resolve(design.player), design.game, design.level});
    if (std::ranges::count(alike, design.name, &Design::name) > 0) {
        return false;
    }
    design.uid = design.uid.isEmpty() || find(design.uid) ? newUid() : design.uid;
    put(design);
    return true;
}

QList<Design> Designs::remove(const QString& uid)
{
    QList<Design> removed = select("uid = ?", {uid});
    m_store.database().run("DELETE FROM designs WHERE uid = ?", {uid});
    return removed;
}

QList<Design> Designs::select(const QString& clauses, const QVariantList& values)
{
    QList<Design> designs;
    m_store.database().forEach("SELECT * FROM designs JOIN players ON id = player WHERE " + clauses, values,
                               [&](const QSqlQuery& row) { designs.append(inRow(row.record())); });
    return designs;
}

std::optional<Design> Designs::find(const QString& uid)
{
    return rows::firstOf(select("uid = ?", {uid}));
}

void Designs::put(const Design& design)
{
    if (!Players(m_store).wasRemoved(design.player)) {
        m_store.database().run(
            "INSERT OR REPLACE INTO designs VALUES (?, ?, ifnull(?, ''), ifnull(?, ''), ifnull(?, ''), ?, ?)",
            {design.uid, m_store.resolve(design.player), design.game, design.level, design.name,
             design.isReceived, design.changedAt.toMSecsSinceEpoch()});
    }
}

} // namespace dotcade
