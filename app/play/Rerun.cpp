#include "play/Rerun.h"

#include "core/Playback.h"
#include "scores/RecordBytes.h"

namespace dotcade {

Rerun::Rerun(const Game& game, const QByteArray& bytes) : m_obstacle(run(game, bytes)) {}

QString Rerun::run(const Game& game, const QByteArray& bytes)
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
    if (m_record.rulesVersion < game.info().rulesVersion) {
        return tr("This round cannot be replayed: it was played under older rules.");
    }
    if (m_record.rulesVersion > game.info().rulesVersion || m_record.game != game.id().toStdString() ||
        !game.mode(mode)) {
        return newer;
    }
    m_rules = game.plugin().createRules(mode, m_record.seed);
    return replay(*m_rules, m_record) ? QString()
                                      : tr("This round cannot be replayed: its moves break the rules.");
}

} // namespace dotcade
