#pragma once

#include "play/DailyGate.h"
#include "play/Pace.h"
#include "play/RoundEntry.h"
#include "play/RoundPage.h"

namespace dotcade {

/// How a session plays, beyond its game and mode.
struct PlayOptions {
    /// Every round uses it. Outside a challenge that makes them unranked.
    std::optional<Seed> seed;
    /// Plays in the person's place. Its rounds are never stored.
    QString bot;
    /// As `Table::challenge`.
    QString challenge;
    /// Whether the first round is meant as the challenge's ranked attempt. The store decides.
    bool wantsAttempt = false;
    /// Comes first, in place of a fresh round.
    std::optional<KeptRound> kept;
};

/// Round after round of one game and mode. It tells RoundKeeper what the player does, and the player what
/// RoundKeeper made of it.
class Session : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    /// Against the player's best round at the same point. Empty when there is nothing to compare.
    Q_PROPERTY(QString pace READ pace NOTIFY paceChanged)
    Q_PROPERTY(int lead READ lead NOTIFY paceChanged)
    Q_PROPERTY(bool canUndoRestart READ canUndoRestart NOTIFY undoChanged)
    /// Whether the restart is so recent that it may have been a slip.
    Q_PROPERTY(bool justRestarted MEMBER m_justRestarted NOTIFY undoChanged)

public:
    Session(Services& services, Game& game, const QString& mode, PlayOptions options);

    QString subtitle() const override;
    bool isEndless() const { return round()->mode().endless; }
    QString pace() const;
    int lead() const { return m_lead.value_or(0); }
    bool canUndoRestart() const { return m_setAside && round()->phase() != Round::Over; }

    /// Starts another round at once. Only giving up a daily attempt takes a question.
    Q_INVOKABLE void restart();
    /// Swaps this round for the one that was restarted, which comes back paused.
    Q_INVOKABLE void undoRestart();

    QString costOfLeaving() const override;
    void leave() override;
    void suspend() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
    void paceChanged();
    void undoChanged();

private:
    /// A point in the round's record.
    struct Mark {
        Outcome outcome;
        std::size_t commands = 0;
        Millis elapsed = 0;
    };

    bool isUnderWay() const { return m_begun && round()->phase() != Round::Over; }
    bool isRankedAttempt() const { return m_entry.counts && !table().challenge.isEmpty(); }
    bool hasScore() const { return round()->rules().outcome().score.has_value(); }
    QDateTime now() const { return services().environment.dateTime(); }
    KeptRound asKept() const { return m_entry.kept(round()->record(), now()); }

    void prepareRound();
    void startAnother();
    bool continueRound(const KeptRound& kept);
    void admit(bool ranked);
    void enterPhase();
    void followPlay();
    void keep(ScoreService::Urgency urgency);
    void keepUnaidedScore(const Mark& mark);
    void setAside(const std::optional<KeptRound>& round, bool justRestarted = false);
    void conclude();
    void showSaved(const StoredRound& round, Standing standing);
    QString whyUnranked(const StoredRound& round) const;
    void updatePace();

    PlayOptions m_options;
    RoundEntry m_entry;
    DailyGate m_gate;
    bool m_begun = false;
    /// The player looked away while the gate was waiting.
    bool m_startsPaused = false;
    /// The latest point without help. Nothing once help was taken.
    std::optional<Mark> m_unaided;
    /// The round that was restarted. It stays kept until its successor has come to something.
    std::optional<KeptRound> m_setAside;
    bool m_justRestarted = false;
    /// The best before this round, even if the store has lost it since.
    std::optional<StoredRound> m_knownBest;
    Pace m_pace;
    std::optional<int> m_lead;
    std::optional<Instant> m_resultShownAt;
    QTimer m_checkpoint;
    QTimer m_nextAutoplay;
};

} // namespace dotcade
