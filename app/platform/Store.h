#pragma once

#include <QObject>

#include <memory>

/// The score store needs these of the system, besides SQLite.
namespace dotcade::platform {

/// While it lives, no other thread or instance holds the same store. Take it to replace the store or a
/// backup.
class StoreHold {
public:
    enum class Outcome { Held, HeldElsewhere, Failed };

    /// Waits for its turn, for up to half a minute.
    explicit StoreHold(const QString& storePath);
    ~StoreHold();
    Q_DISABLE_COPY_MOVE(StoreHold)

    Outcome outcome() const;

private:
    struct Lock;

    std::unique_ptr<Lock> m_lock;
};

/// Makes the store's folder last as it stands, even if the program or the machine stops next.
void flushStore(const QString& storePath);

/// Calls `done` once what SQLite has committed will outlast the program, or with the reason why it will not.
/// A desktop answers at once. A browser must first copy the store from memory to its storage.
void commitStore(QObject* context, const std::function<void(const QString& fault)>& done);

/// Says whether a crash or a disk can damage one file and spare its neighbours, so that checks and backups
/// help. A browser replaces all of its files in one step, and loses them only together.
bool storeCanTear();

} // namespace dotcade::platform
