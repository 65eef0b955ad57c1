#pragma once

#include "Environment.h"
#include "round/Autoplay.h"
#include "round/DailyGate.h"
#include "round/LivePace.h"
#include "round/NextSteps.h"
#include "round/Race.h"
#include "round/RoundPage.h"
#include "round/RoundSaver.h"

namespace dotcade {

/// Round after round of one game and mode. It tells RoundKeeper what the player does, and the player what
/// RoundKeeper made of it.
class PlayPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    Q_PROPERTY(dotcade::LivePace* pace READ pace CONSTANT)
    Q_PROPERTY(dotcade::Race* race READ race CONSTANT)
    Q_PROPERTY(dotcade::NextSteps* next READ next CONSTANT)
    /// Whose turn this is, while a device is passed around. Otherwise it is empty.
    Q_PROPERTY(QString turnOf READ turnOf CONSTANT)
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
    Race* race() { return &m_race; }
    NextSteps* next() { return &m_next; }
    QString turnOf() const { return m_options.turn ? m_options.turn->playerName : QString(); }
    bool canUndoRestart() const { return m_saver.hasSetAside() && round()->phase() != Round::Over; }

    /// Starts another round at once. Only giving up a daily attempt takes a question.
    Q_INVOKABLE void restart();
    /// Swaps this round for the one that was restarted, which comes back paused. A game that can take moves
    /// back does that instead.
    Q_INVOKABLE void undoRestart();
    Q_INVOKABLE void showSideBySide();

    QString costOfLeaving() const override;
    void leave() override;
    void setCovered(bool covered) override;
    void suspend() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
    void undoChanged();

private:
    void prepareRound();
    void startAnother();
    void followBest();
    void requestStart();
    void admit(bool ranked);
    void askBeforeHelp(const std::function<void()>& help);
    void followPlay();
    void followResult();
    void conclude();
    void noteDailyLevel();
    void showSaved(const StoredRound& round, Standing standing);
    QString whyUnranked(const StoredRound& round) const;

    const Environment& m_environment;
    PlayOptions m_options;
    RoundEntry m_entry;
    DailyGate m_gate;
    RoundSaver m_saver;
    LivePace m_pace;
    Race m_race;
    NextSteps m_next;
    Autoplay m_autoplay;
    /// The player looked away while the gate was waiting.
    bool m_startsPaused = false;
    bool m_justRestarted = false;
    /// The best before this round, even if the store has lost it since.
    std::optional<StoredRound> m_knownBest;
    std::optional<Instant> m_resultShownAt;
};

} // namespace dotcade
