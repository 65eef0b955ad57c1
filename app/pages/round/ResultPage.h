#pragma once

#include "round/DailyGate.h"
#include "round/RoundPage.h"

namespace dotcade {

/// Shows the result of a round from the store, or of one that somebody shared.
class ResultPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")

public:
    /// A shared round has no uid. The mode must be one of the game's.
    ResultPage(const RoundContext& context, Game& game, const StoredRound& stored,
               const VerifiedRecord& verified);

    bool hasRound() const override { return m_replayed; }
    void watch() override;
    void review() override;

    /// Gives the words on the button that races this round, such as "Beat 312", or none if it cannot be
    /// raced.
    QString raceOffer() const;
    void race();
    void playSameSeed();

    /// Deletes the stored round, offers to undo that, and closes the page. Another player's takes a question.
    void remove();

protected:
    ActionList::Offer offer() override;

private:
    /// Calls `show` at once, unless that would give away a daily round which the player has yet to play.
    void reveal(const std::function<void()>& show);
    void removeNow();

    DailyGate m_gate;
    PlayerId m_player;
    bool m_replayed;
};

} // namespace dotcade
