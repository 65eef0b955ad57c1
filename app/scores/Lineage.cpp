#include "Lineage.h"

#include "RecordBytes.h"

#include <QCryptographicHash>

namespace dotcade::lineage {

bool continues(const QByteArray& later, const QByteArray& earlier)
{
    if (later == earlier) {
        return true;
    }
    try {
        RoundRecord cut = toRecord(later);
        const RoundRecord start = toRecord(earlier);
        const std::size_t shared = start.commands.size();
        if (cut.commands.size() < shared ||
            (cut.commands.size() > shared ? cut.commands[shared].at : cut.elapsed) < start.elapsed) {
            return false;
        }
        cut.commands.resize(shared);
        cut.elapsed = start.elapsed;
        return cut == start;
    } catch (const FormatError&) {
        return false;
    }
}

bool covers(const StoredRound& round, const StoredRound& other, bool lowerIsBetter)
{
    if (round.record == other.record) {
        return round.score == other.score;
    }
    const bool isWorse = lowerIsBetter ? round.score > other.score : round.score < other.score;
    return !isWorse && (round.ranked || !other.ranked) && continues(round.record, other.record);
}

bool cameSecond(const QByteArray& record, const QList<StoredRound>& states)
{
    const auto own = std::ranges::find_if(
        states, [&](const StoredRound& state) { return state.ranked && continues(record, state.record); });
    return std::ranges::any_of(states, [&](const StoredRound& other) {
        // A ranked state on this record's own way that lies beyond the fork shows that this way was first.
        return !continues(record, other.record) &&
               (own == states.end() || continues(other.record, own->record));
    });
}

QString trunkOf(const QString& uid)
{
    // A branch must fit the 200 characters that a backup allows.
    return uid.section(BranchMark, 0, 0).left(180);
}

QString branchOf(const QString& uid, const QByteArray& record, int score)
{
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::number(score) + ' ' + record, QCryptographicHash::Sha256);
    return trunkOf(uid) + BranchMark + hash.toHex().left(12);
}

} // namespace dotcade::lineage
