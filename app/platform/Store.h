#pragma once

#include <QString>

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

} // namespace dotcade::platform
