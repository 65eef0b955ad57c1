#pragma once

#include "Environment.h"
#include "round/DailyGate.h"
#include "round/LivePace.h"
#include "round/RoundEntry.h"
#include "round/RoundPage.h"

namespace dotcade {

/// Round after round of one game and mode. It tells RoundKeeper what the player does, and the player what
/// RoundKeeper made of it.
class PlayPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    Q_PROPERTY(dotcade::LivePace* pace READ pace CONSTANT)
    Q_PROPERTY(bool canUndoRestart READ canUndoRestart NOTIFY undoChanged)
    /// Whether the restart is so recent that it may have been a slip.
    Q_PROPERTY(bool justRestarted MEMBER m_justRestarted NOTIFY undoChanged)

public:
    PlayPage(Navigator& navigator, Game& game, const QString& mode, PlayOptions options,
             const Environment& environment, Settings& settings, ScoreService& scores, Notices& notices);

    /// Call one of these next. The page begins with a fresh round, or with a kept one.
    void begin();
    void continueRound(const KeptRound& kept, const VerifiedRecord& verified);

    QString subtitle() const override;
    bool isEndless() const { return round()->mode().endless; }
    LivePace* pace() { return &m_pace; }
    bool canUndoRestart() const { return m_setAside && round()->phase() != Round::Over; }

    /// Starts another round at once. Only giving up a daily attempt takes a question.
    Q_INVOKABLE void restart();
    /// Swaps this round for the one that was restarted, which comes back paused.
    Q_INVOKABLE void undoRestart();

    QString costOfLeaving() const override;
    void leave() override;
    void setCovered(bool covered) override;
    void suspend() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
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
    std::optional<int> score() const { return round()->rules().outcome().score; }
    QDateTime now() const { return m_environment.dateTime(); }
    KeptRound asKept() const { return m_entry.kept(round()->record(), now()); }

    void prepareRound();
    void startAnother();
    void followBest();
    void requestStart();
    void admit(bool ranked);
    void askBeforeHelp(const std::function<void()>& help);
    void enterPhase();
    void followPlay();
    void keep(ScoreService::Urgency urgency);
    void keepUnaidedScore(const Mark& mark);
    /// The round on screen takes the place of the one that was set aside, which is dropped.
    void setAside();
    void dropSetAside();
    void conclude();
    void showSaved(const StoredRound& round, Standing standing);
    QString whyUnranked(const StoredRound& round) const;

    const Environment& m_environment;
    PlayOptions m_options;
    RoundEntry m_entry;
    DailyGate m_gate;
    LivePace m_pace;
    bool m_begun = false;
    /// The player looked away while the gate was waiting.
    bool m_startsPaused = false;
    /// The latest point without help. Nothing once help was taken.
    std::optional<Mark> m_unaided;
    /// The round that was restarted. It stays kept until its successor is finished or has passed its score.
    std::optional<KeptRound> m_setAside;
    int m_setAsideScore = 0;
    bool m_justRestarted = false;
    /// The best before this round, even if the store has lost it since.
    std::optional<StoredRound> m_knownBest;
    std::optional<Instant> m_resultShownAt;
    QTimer m_checkpoint;
    QTimer m_nextAutoplay;
};

} // namespace dotcade
