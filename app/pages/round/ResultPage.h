#pragma once

#include "Environment.h"
#include "round/DailyGate.h"
#include "round/RoundPage.h"

namespace dotcade {

/// The results screen of a round from the store, or of one that somebody shared.
class ResultPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// The words on the button that races this round: "Beat 312" for a friend's. Empty if it cannot be raced.
    Q_PROPERTY(QString raceOffer READ raceOffer NOTIFY raceOfferChanged)

public:
    /// A shared round has no uid. The mode must be one of the game's.
    ResultPage(Navigator& navigator, Game& game, const StoredRound& stored, const VerifiedRecord& verified,
               const Environment& environment, Settings& settings, ScoreService& scores, Notices& notices);

    bool hasRound() const override { return m_replayed; }
    void watch() override;
    void review() override;

    QString raceOffer() const;
    Q_INVOKABLE void race();

    /// Deletes the stored round, offers to undo that, and closes the page. Another player's takes a question.
    Q_INVOKABLE void remove();

signals:
    void raceOfferChanged();

private:
    /// Calls `show` at once, unless that would give away a daily round which the player has yet to play.
    void reveal(const std::function<void()>& show);
    void removeNow();

    const Environment& m_environment;
    DailyGate m_gate;
    PlayerId m_player;
    bool m_replayed;
};

} // namespace dotcade
