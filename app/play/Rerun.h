#pragma once

#include "Game.h"

#include <QCoreApplication>

namespace dotcade {

/// An encoded record, checked by running it through its game's rules.
class Rerun {
    Q_DECLARE_TR_FUNCTIONS(Rerun)

public:
    Rerun(const Game& game, const QByteArray& bytes);

    bool succeeded() const { return m_obstacle.isEmpty(); }
    /// Why it did not, as a sentence for the player.
    const QString& obstacle() const { return m_obstacle; }

    /// These two only after success. The rules stand at the record's end.
    const RoundRecord& record() const { return m_record; }
    const Rules& rules() const { return *m_rules; }

private:
    QString run(const Game& game, const QByteArray& bytes);

    RoundRecord m_record;
    std::unique_ptr<Rules> m_rules;
    QString m_obstacle;
};

} // namespace dotcade
