#pragma once

#include "Fault.h"
#include "Invitation.h"
#include "ShareCode.h"
#include "SharedRound.h"
#include "round/RoundContext.h"

#include <variant>

namespace dotcade {

/// Opens whatever a friend's code holds: a round, a level or a day.
class Inbox {
    Q_DECLARE_TR_FUNCTIONS(Inbox)

public:
    using Message = std::variant<SharedRound, Invitation>;

    Inbox(const RoundContext& context, const GameCatalog& catalog) : m_context(context), m_catalog(catalog) {}

    /// Reads and checks a code in the background. `readCode` may throw as `faultOf` allows.
    void read(QObject* context, const std::function<ShareCode::Content()>& readCode,
              const std::function<void(const OrFault<Message>&)>& done);
    void show(const Message& message);
    /// Shows what a link holds over whatever is on screen, or tells the player why not.
    void openLink(const QString& link);

private:
    static Job<Message> check(const GameCatalog& catalog, std::function<ShareCode::Content()> readCode,
                              QDate today);
    void showLevel(const Invitation& invitation);

    const RoundContext& m_context;
    const GameCatalog& m_catalog;
};

} // namespace dotcade
