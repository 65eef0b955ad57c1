#pragma once

#include "Game.h"

#include <QCoreApplication>

namespace dotcade {

/// An encoded record, checked by replaying it through its game's rules. A long round takes most of a second,
/// so a page makes one through `inBackground`. Copies share the rules.
class VerifiedRecord {
    Q_DECLARE_TR_FUNCTIONS(VerifiedRecord)

public:
    VerifiedRecord() = default;
    VerifiedRecord(const Game& game, const QByteArray& bytes);

    bool succeeded() const { return m_rules != nullptr; }
    /// Why it did not, as a sentence for the player.
    const QString& obstacle() const { return m_obstacle; }

    /// These three only after success. The rules stand at the record's end.
    const RoundRecord& record() const { return m_record; }
    const Rules& rules() const { return **m_rules; }
    /// For the one Round that goes on with them.
    std::unique_ptr<Rules> takeRules() const { return std::move(*m_rules); }

private:
    QString run(const Game& game, const QByteArray& bytes);

    RoundRecord m_record;
    std::shared_ptr<std::unique_ptr<Rules>> m_rules;
    QString m_obstacle;
};

} // namespace dotcade
