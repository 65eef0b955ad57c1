#pragma once

#include "rules/puzzle/Grade.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// Tells the maker whether their puzzle can be solved, in how few moves, and whether it is any good. It works
/// in the background, and says what it knows so far.
class Judge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Finding finding READ finding NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    /// This cell plainly stands in the way of a solution, unless it is -1.
    Q_PROPERTY(int blamed MEMBER m_blamed NOTIFY changed)

public:
    enum Finding { NoPuzzle, Unknown, Unproved, Proved, Unsolvable };
    Q_ENUM(Finding)

    Finding finding() const { return m_finding; }
    /// Drops its work on the puzzle before.
    void judge(const std::optional<puzzle::Puzzle>& puzzle);

signals:
    void changed();

private:
    void solve(const puzzle::Puzzle& puzzle, std::int64_t steps);
    void showUnproved(int moves, bool goesOn);
    void showLoss(const puzzle::Puzzle& puzzle);
    void grade(const puzzle::Puzzle& puzzle, int par);
    void show(Finding finding, const QString& title, const QString& detail, puzzle::Cells blamed = 0);

    Finding m_finding = NoPuzzle;
    QString m_title;
    QString m_detail;
    int m_blamed = -1;
    /// The work is cancelled once this is gone.
    std::optional<QObject> m_work;
};

} // namespace dotcade::connect
