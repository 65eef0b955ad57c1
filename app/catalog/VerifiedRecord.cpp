#include "VerifiedRecord.h"

#include "RecordBytes.h"
#include "core/Replay.h"

namespace dotcade {

VerifiedRecord::VerifiedRecord(const Game& game, const QByteArray& bytes)
    : VerifiedRecord(inSteps(game, bytes).finish())
{
}

Job<VerifiedRecord> VerifiedRecord::inSteps(const Game& game, QByteArray bytes)
{
    VerifiedRecord verified;
    verified.m_obstacle = verified.decode(game, bytes);
    if (!verified.m_obstacle.isEmpty()) {
        co_return verified;
    }
    co_await Pause();
    const RoundRecord& record = verified.m_record;
    std::unique_ptr<Rules> rules =
        game.plugin().createRules(QString::fromStdString(record.mode), record.seed);
    const bool isSound = co_await replayInSteps(*rules, record);
    if (isSound) {
        verified.m_rules = std::make_shared<std::unique_ptr<Rules>>(std::move(rules));
    } else {
        verified.m_obstacle = tr("This round cannot be replayed: its moves break the rules.");
    }
    co_return verified;
}

QString VerifiedRecord::decode(const Game& game, const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return tr("This round cannot be replayed: it has no record.");
    }
    QString newer = tr("This round cannot be replayed: it needs a newer version of Dotcade.");
    try {
        m_record = toRecord(bytes);
    } catch (const FormatError& error) {
        return error.kind() == FormatError::Kind::NewerFormat
                   ? newer
                   : tr("This round cannot be replayed: its record is damaged.");
    }
    const QString mode = QString::fromStdString(m_record.mode);
    if (m_record.rulesVersion < game.facts().rulesVersion) {
        return tr("This round cannot be replayed: it was played under older rules.");
    }
    if (m_record.rulesVersion > game.facts().rulesVersion || m_record.game != game.id().toStdString() ||
        !game.hasMode(mode)) {
        return newer;
    }
    return {};
}

} // namespace dotcade
