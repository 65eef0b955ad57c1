#include "VerifiedRecord.h"

#include "RecordBytes.h"
#include "core/Replay.h"

namespace dotcade {

VerifiedRecord::VerifiedRecord(const Game& game, const QByteArray& bytes)
{
    m_obstacle = run(game, bytes);
}

QString VerifiedRecord::run(const Game& game, const QByteArray& bytes)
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
    std::unique_ptr<Rules> rules = game.plugin().createRules(mode, m_record.seed);
    if (!replay(*rules, m_record)) {
        return tr("This round cannot be replayed: its moves break the rules.");
    }
    m_rules = std::make_shared<std::unique_ptr<Rules>>(std::move(rules));
    return {};
}

} // namespace dotcade
