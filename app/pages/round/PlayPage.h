#pragma once

#include "Checkpoints.h"
#include "round/DailyGate.h"
#include "round/LivePace.h"
#include "round/Milestones.h"
#include "round/NextSteps.h"
#include "round/Race.h"
#include "round/RoundPage.h"

namespace dotcade {

/// Plays round after round of one game and mode. Its RoundKind decides what is special about them,
/// `rankingOf` whether they are ranked, and RoundKeeper what is stored. RoundStarter opens it.
class PlayPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    Q_PROPERTY(dotcade::LivePace* pace READ pace CONSTANT)
    Q_PROPERTY(dotcade::Race* race READ race CONSTANT)
    Q_PROPERTY(dotcade::NextSteps* next READ next CONSTANT)
    Q_PROPERTY(dotcade::Milestones* milestones READ milestones CONSTANT)
    /// Whose round this is. It is empty while there is only one player.
    Q_PROPERTY(QString playerName READ playerName NOTIFY subtitleChanged)
    Q_PROPERTY(bool canRestart READ canRestart CONSTANT)
    Q_PROPERTY(bool canUndoRestart READ canUndoRestart NOTIFY undoChanged)
    /// Says whether the restart is so recent that it may have been a slip.
    Q_PROPERTY(bool justRestarted MEMBER m_justRestarted NOTIFY undoChanged)

public:
    PlayPage(const RoundContext& context, Game& game, const QString& mode, std::unique_ptr<RoundKind> kind);

    /// Call one of these next. The page begins with a fresh round, or with a kept one.
    void begin();
    void continueRound(const KeptRound& kept, const VerifiedRecord& verified);

    /// These two are of the round on screen, as it stands.
    QString uid() const { return m_entry.uid; }
    Ranking ranking() const;
    QString subtitle() const override;
    bool isEndless() const { return round()->mode().endless; }
    LivePace* pace() { return &m_pace; }
    Race* race() { return &m_race; }
    NextSteps* next() { return &m_next; }
    Milestones* milestones() { return &m_milestones; }
    Contest contest() const override { return m_race.contest(); }
    QString advice() const override;
    int triumph() const override;
    QString playerName() const;
    bool canRestart() const { return m_kind->terms().canRestart; }
    bool canUndoRestart() const { return m_checkpoints.hasSetAside() && round()->phase() != Round::Over; }

    /// Starts another round at once, unless the kind has a question first.
    Q_INVOKABLE void restart();
    /// Swaps this round for the one that was restarted, which comes back paused. A game that can take moves
    /// back does that instead.
    Q_INVOKABLE void undoRestart();
    void showSideBySide();

    void load() override;
    QString costOfLeaving() const override;
    void leave() override;
    void setCovered(bool covered) override;
    void suspend() override;
    void noteScreenTurned() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
    void undoChanged();

protected:
    ActionList::Offer offer() override;

private:
    void enter(const QString& uid, PlayerId player);
    void prepareRound();
    void startAnother();
    void requestStart();
    void admit(bool ranked);
    RoundKind::Costs costs() const;
    void askBeforeHelp(const std::function<void()>& help);
    void showRanking();
    void followPlay();
    void followBest();
    void followResult();
    void followRace();
    void rememberLessons();
    void conclude();
    void showSaved(const RoundKeeper::Finished& finished, Standing standing);

    std::unique_ptr<RoundKind> m_kind;
    RoundEntry m_entry;
    /// This is the store's latest word on the round on screen.
    StoreFacts m_storeFacts;
    DailyGate m_gate;
    Checkpoints m_checkpoints;
    LivePace m_pace;
    Race m_race;
    NextSteps m_next;
    Milestones m_milestones;
    /// The player looked away while the gate was waiting.
    bool m_startsPaused = false;
    bool m_justRestarted = false;
    /// The best before this round, even if the store has lost it since.
    std::optional<StoredRound> m_knownBest;
    std::optional<Instant> m_resultShownAt;
};

} // namespace dotcade
