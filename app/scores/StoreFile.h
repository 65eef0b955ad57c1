#pragma once

#include "scores/Database.h"
#include "scores/ScoreStore.h"

#include <QCoreApplication>

namespace dotcade {

/// The store as a file: created, checked and migrated on first use, and set aside when damaged.
///
/// Each use has its own connection, so nothing goes stale when the disk or another instance changes the file.
class StoreFile {
    Q_DECLARE_TR_FUNCTIONS(StoreFile)

public:
    /// Takes a message for the player about a repair.
    using Reporter = std::function<void(const QString&)>;

    StoreFile(const QString& folder, Reporter report);

    QString path() const { return m_path; }

    /// Runs `work` on the store; a second time if the first met damage. Throws StoreError.
    void use(const std::function<void(ScoreStore&)>& work);

private:
    void open(const std::function<void(ScoreStore&)>& work);
    void setAside();

    QString m_path;
    Reporter m_report;
    bool m_checked = false;
};

} // namespace dotcade
