#include "scores/History.h"

#include "scores/Database.h"

#include <QMultiMap>

#include <charconv>

namespace dotcade {
namespace {

const QString OfPlayer = " FROM rounds WHERE game = ? AND mode = ? AND player = ?";
/// With the index rounds_by_device, these queries never touch the table and its records.
const QString Ranked = OfPlayer + " AND epoch = ? AND challenge = '' AND ranked = 1";

/// Whole numbers with a comma between each two.
std::vector<qint64> numbersIn(const QByteArray& text)
{
    std::vector<qint64> numbers;
    for (const char* next = text.begin(); next < text.end(); ++next) {
        next = std::from_chars(next, text.end(), numbers.emplace_back()).ptr;
    }
    return numbers;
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
    // As two texts in one row: Qt takes longer to hand over a row than SQLite takes to find it.
    QList<Sample> samples;
    m_store.database().forEach(
        "SELECT group_concat(score), group_concat(played_at) FROM (SELECT score, played_at" + Ranked +
            " AND device = ? AND played_at <= ? ORDER BY played_at DESC LIMIT ?)",
        key({m_table.epoch, device, until, limit}), [&](const QSqlQuery& row) {
            const std::vector<qint64> scores = numbersIn(row.value(0).toByteArray());
            const std::vector<qint64> times = numbersIn(row.value(1).toByteArray());
            for (size_t index = std::min(scores.size(), times.size()); index-- > 0;) {
                samples.append({.score = static_cast<int>(scores[index]), .playedAt = times[index]});
            }
        });
    // SQLite keeps the order, but does not promise to.
    if (!std::ranges::is_sorted(samples, {}, &Sample::playedAt)) {
        std::ranges::stable_sort(samples, {}, &Sample::playedAt);
    }
    return samples;
}

QVariantList History::key(const QVariantList& more) const
{
    return QVariantList{m_table.game, m_table.mode, m_player} + more;
}

} // namespace dotcade
