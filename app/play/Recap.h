#pragma once

#include "play/RoundPage.h"

namespace dotcade {

/// The results screen of a round from the store, or of one that somebody shared.
class Recap : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pages open recaps")

public:
    /// A shared round has no uid. The mode must be one of the game's.
    Recap(Services& services, Game& game, const StoredRound& stored);

    /// Has `opener` open the stored round with this uid, if it is still there.
    static void open(Page& opener, Services& services, const QString& uid);

    bool hasRound() const override { return m_replayed; }

    /// Deletes the stored round, offers to undo that, and closes the page. Another player's takes a question.
    Q_INVOKABLE void remove();

private:
    void removeNow();

    bool m_replayed = false;
};

} // namespace dotcade
