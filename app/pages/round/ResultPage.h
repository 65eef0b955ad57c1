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
    /// A shared round is compared with the player's own best on its seed, if they have one.
    Contest contest() const override { return m_contest; }
    QString verdict() const override;
    QString advice() const override { return isShared() ? QString() : RoundPage::advice(); }
    void seekAdvice() override;
    int triumph() const override { return m_contest.isWon ? 1 : 0; }
    bool opensWithDetails() const override { return !isShared(); }
    QString openingCode() const override;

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
    bool isShared() const { return result()->uid().isEmpty(); }
    void compareWithOwnRound();

    DailyGate m_gate;
    PlayerId m_player;
    bool m_replayed;
    Contest m_contest;
};

} // namespace dotcade
