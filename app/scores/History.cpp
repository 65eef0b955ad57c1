#include "History.h"

#include "Database.h"

#include <QMultiMap>

#include <charconv>

namespace dotcade {
namespace {

const QString OfPlayer = " FROM rounds WHERE game = ? AND mode = ? AND player = ?";
/// With the index rounds_by_device, these queries never touch the table and its records.
const QString Ranked = OfPlayer + " AND epoch = ? AND ranked = 1";

/// Whole numbers with a comma between each two.
QList<Sample> scoresIn(const QByteArray& text)
{
    QList<Sample> samples;
    samples.reserve(text.count(',') + 1);
    for (const char* next = text.begin(); next < text.end(); ++next) {
        next = std::from_chars(next, text.end(), samples.emplaceBack().score).ptr;
    }
    return samples;
}

} // namespace

History::History(ScoreStore& store, Table table, PlayerId player)
    : m_store(store), m_table(std::move(table)), m_player(store.resolve(player))
{
}

History::Totals History::totals()
{
    Totals totals;
    m_store.database().forEach(
        "SELECT count(*), total(elapsed)" + OfPlayer, key({}), [&](const QSqlQuery& row) {
            totals = {.rounds = row.value(0).toInt(), .elapsed = row.value(1).toLongLong()};
        });
    return totals;
}

QList<StoredRound> History::rounds(int skip, int limit)
{
    const QString newestFirst = " ORDER BY played_at DESC, id DESC";
    return m_store.select("id IN (SELECT id" + OfPlayer + newestFirst + " LIMIT ? OFFSET ?)" + newestFirst,
                          key({limit, skip}));
}

QStringList History::devices()
{
    // One look into the index for each kind, where GROUP BY would read every round.
    const auto next = [&](const QString& condition, const QVariantList& values) {
        return m_store.database().value("SELECT min(device)" + Ranked + condition, key(values));
    };
    QMultiMap<qint64, QString> latestFirst;
    for (QVariant device = next({}, {m_table.epoch}); !device.isNull();
         device = next(" AND device > ?", {m_table.epoch, device})) {
        latestFirst.insert(-samples(device.toString(), 1).value(0).playedAt, device.toString());
    }
    return latestFirst.values();
}

QList<Sample> History::samples(const QString& device, int limit, qint64 until)
{
    QList<Sample> samples;
    m_store.database().forEach(
        "SELECT score, played_at" + Ranked +
            " AND device = ? AND played_at <= ? ORDER BY played_at DESC LIMIT ?",
        key({m_table.epoch, device, until, limit}), [&](const QSqlQuery& row) {
            samples.prepend({.score = row.value(0).toInt(), .playedAt = row.value(1).toLongLong()});
        });
    return samples;
}

QList<Sample> History::everySample(const QString& device, int timed)
{
    QList<Sample> latest = samples(device, timed);
    if (latest.size() < timed) {
        return latest;
    }
    // As one blob: Qt takes longer to hand over a row, or a text, than SQLite takes to find it. The index
    // gives the order of play, which a test checks, since SQLite promises none to group_concat.
    const QString sql = "SELECT CAST(group_concat(score) AS BLOB)" + Ranked + " AND device = ?";
    QList<Sample> all = scoresIn(m_store.database().value(sql, key({m_table.epoch, device})).toByteArray());
    all.resize(std::max<qsizetype>(0, all.size() - timed));
    all += latest;
    return all;
}

qint64 History::firstTimeOf(const QString& device, int score)
{
    // The plus signs keep SQLite on the index by score.
    return m_store.database()
        .value("SELECT played_at FROM rounds WHERE game = ? AND mode = ? AND +player = ? AND epoch = ?"
               " AND ranked = 1 AND +device = ? AND score = ? ORDER BY played_at LIMIT 1",
               key({m_table.epoch, device, score}))
        .toLongLong();
}

QVariantList History::key(const QVariantList& more) const
{
    return QVariantList{m_table.game, m_table.mode, m_player} + more;
}

} // namespace dotcade
