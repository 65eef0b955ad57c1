#pragma once

#include "core/Cue.h"
#include "host/Announcer.h"
#include "host/FigureList.h"
#include "host/Input.h"
#include "host/Round.h"

namespace dotcade {

/// Shows a round's state to QML and turns gestures into commands. One model serves round after round.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Plugins create models")
    Q_PROPERTY(dotcade::Round* round READ round CONSTANT)
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool teaching READ isTeaching NOTIFY changed)
    Q_PROPERTY(bool urgent READ isUrgent NOTIFY changed)
    Q_PROPERTY(bool ranked READ isRanked NOTIFY changed)

public:
    explicit GameModel(Round& round);

    Round* round() const { return &m_round; }
    FigureList* figures() { return &m_figures; }

    /// A few words on a finished round, such as "Very good", or why it has no score.
    virtual QString verdict() const { return {}; }

    /// Names one thing to work on, which the finished round bears out. It is empty if there is none.
    virtual QString advice() const { return {}; }
    /// The host calls this when it shows the advice, for a game that needs time to work that out.
    virtual void seekAdvice() {}
    /// Says whether the round runs, and one of its live figures is about to run out.
    bool isUrgent() const;

    /// Says whether the round is still ranked. The host says so, for a view that tells what a hint costs.
    bool isRanked() const { return m_isRanked; }
    void setRanked(bool ranked);
    /// A game teaches in numbered lessons, from 1, and the host remembers how far each player has come.
    void setLessonsLearnt(int count);
    /// Says whether the first lesson is still to be shown.
    bool isTeaching() const { return !hasLearnt(1); }
    /// The level as far as it is proved. A game whose level came with an unproved par overrides this, gives
    /// nothing while it works the par out, and then signals `levelProved`.
    virtual std::optional<LevelInfo> level() const { return m_round.mode().level; }

    /// Shows the round as it stands. The host calls it once, since a constructor cannot reach overrides.
    void load();

    /// Once a round is over: the same player's earlier rounds in this mode, newest first, to compare it with.
    /// Replay them through `inBackground`, since there may be a hundred.
    virtual void compareWith(const QList<RoundRecord>& /*earlier*/) {}

    /// Input arrives only while the round is interactive, and after the round has caught up with the clock.
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// The gesture under way is void: the system took the touch, or the round paused or ended.
    virtual void cancel() {}
    /// Returns whether the game used the key.
    virtual bool keyPress(const KeyPress& /*key*/) { return false; }

    /// Says whether the game needs the key in this place, even if the layout puts one of the host's letters
    /// there.
    virtual bool claims(Qt::Key /*place*/) const { return false; }

    /// A game whose rules can take moves back overrides these. They return true if it has dealt with the
    /// player's Undo or Restart, so that the host leaves the round alone.
    virtual bool undo() { return false; }
    virtual bool startOver() { return false; }

    /// The host sets a gate, since it may want to ask the player before help is given.
    using HelpGate = std::function<void(const std::function<void()>& help)>;
    void setHelpGate(HelpGate gate) { m_helpGate = std::move(gate); }

signals:
    /// Anything about the round may have changed.
    void changed();
    void sounded(const dotcade::Cue& cue);
    /// Asks for a flash of the whole window, in a DotColour.
    void flashed(int colour);
    /// Asks the host for another round, started at once.
    void againRequested();
    void levelProved();
    void lessonLearnt(int lesson);

protected:
    /// A model that only reads the rules needs neither of these two. This one rebuilds everything from the
    /// rules' state and discards their events.
    virtual void reload() {}
    /// Takes the rules' events and shows them.
    virtual void update() {}
    /// Gives the figures beside the field. The first is the large one; a time limit adds "Time left" after
    /// it.
    virtual QList<Figure> liveFigures() const;

    Figure scoreFigure() const;
    /// Plays the sound of one of the last few seconds or moves. It rises as they run out.
    void tick(int left);
    /// Has a screen reader say what happened, and then the live figures.
    void announceWithFigures(const QString& happened) const;
    /// Shows the live figures anew, after a change that the round knows nothing of.
    void publish();
    bool hasLearnt(int lesson) const { return lesson <= m_lessonsLearnt; }
    /// Notes that the player knows this lesson, and all before it.
    void learn(int lesson);
    /// Call it with the code that helps the player and so unranks the round. That runs now, later or never.
    void giveHelp(const std::function<void()>& help) { m_helpGate ? m_helpGate(help) : help(); }

private:
    std::optional<int> secondsLeft() const;
    void countDown();

    Round& m_round;
    HelpGate m_helpGate;
    FigureList m_figures;
    std::optional<int> m_secondsLeft;
    bool m_isRanked = true;
    /// A replay teaches nobody.
    int m_lessonsLearnt = std::numeric_limits<int>::max();
};

} // namespace dotcade
