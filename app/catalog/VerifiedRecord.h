#pragma once

#include "Game.h"

#include <QCoreApplication>

namespace dotcade {

/// Checks an encoded record by replaying it through its game's rules. A long round takes most of a second,
/// so a page gives `inSteps` to `inBackground`. Copies share the rules.
class VerifiedRecord {
    Q_DECLARE_TR_FUNCTIONS(VerifiedRecord)

public:
    VerifiedRecord() = default;
    VerifiedRecord(const Game& game, const QByteArray& bytes);
    static Job<VerifiedRecord> inSteps(const Game& game, QByteArray bytes);

    bool succeeded() const { return m_rules != nullptr; }
    /// Tells the player why it did not.
    const QString& obstacle() const { return m_obstacle; }

    /// Call these three only after success. The rules stand at the record's end.
    const RoundRecord& record() const { return m_record; }
    const Rules& rules() const { return **m_rules; }
    /// Only one Round can go on with them.
    std::unique_ptr<Rules> takeRules() const { return std::move(*m_rules); }

private:
    /// Returns the obstacle, if the record cannot be replayed at all.
    QString decode(const Game& game, const QByteArray& bytes);

    RoundRecord m_record;
    std::shared_ptr<std::unique_ptr<Rules>> m_rules;
    QString m_obstacle;
};

} // namespace dotcade
