#pragma once

#include "host/GameModel.h"
#include "round/ActionList.h"
#include "round/Contest.h"
#include "round/RoundContext.h"
#include "round/RoundResult.h"

namespace dotcade {

/// A page that shows a round in its game's own views, and what can be done with that round once it is over.
/// PlayPage plays one, ReplayPage replays one, and ResultPage shows one that is finished.
class RoundPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY subtitleChanged)
    /// The unit follows the score. Points have none.
    Q_PROPERTY(QString unit READ unit CONSTANT)
    Q_PROPERTY(bool resultsInPlace READ hasResultsInPlace CONSTANT)
    Q_PROPERTY(bool ranked READ isRanked CONSTANT)
    /// Says whether the game's own view shows the score of a finished round, and the figures how it stands.
    Q_PROPERTY(bool scoreInField READ hasScoreInField CONSTANT)
    /// The round and the model hold nothing when a record cannot be replayed.
    Q_PROPERTY(bool hasRound READ hasRound CONSTANT)
    /// These sum a finished round up. The verdict is a few words, and the contest gives two players' scores.
    Q_PROPERTY(QString verdict READ verdict NOTIFY verdictChanged)
    Q_PROPERTY(QString contest READ contestScores NOTIFY verdictChanged)
    Q_PROPERTY(QString advice READ advice NOTIFY verdictChanged)
    /// Says how much there is to celebrate, from 0 for nothing to 4 for the last star.
    Q_PROPERTY(int triumph READ triumph NOTIFY verdictChanged)
    /// A stored round is opened to be studied.
    Q_PROPERTY(bool opensWithDetails READ opensWithDetails CONSTANT)
    Q_PROPERTY(dotcade::Round* round READ round CONSTANT)
    Q_PROPERTY(dotcade::GameModel* model READ model CONSTANT)
    Q_PROPERTY(dotcade::RoundResult* result READ result CONSTANT)
    Q_PROPERTY(dotcade::ActionList* actions READ actions CONSTANT)

public:
    RoundPage(QString screen, const RoundContext& context, Game& game, Table table);

    Game* game() const { return &m_game; }
    virtual QString subtitle() const;
    QString unit() const { return m_game.unit(m_table.mode); }
    /// Finds this mode's view, as `Game::view` does.
    Q_INVOKABLE QUrl view(const QString& name) const { return m_game.view(m_round.mode().viewPrefix + name); }
    bool hasResultsInPlace() const { return hasRound() && m_round.mode().resultsInPlace; }
    bool isRanked() const { return m_round.mode().ranked; }
    bool hasScoreInField() const { return hasResultsInPlace() && !m_result.awards()->givesStars(); }
    virtual bool hasRound() const { return true; }
    Round* round() { return &m_round; }
    const Round* round() const { return &m_round; }
    GameModel* model() const { return m_model.get(); }
    RoundResult* result() { return &m_result; }
    const RoundResult* result() const { return &m_result; }

    ActionList* actions() { return &m_actions; }

    virtual Contest contest() const { return {}; }
    QString contestScores() const { return contest().scores; }
    virtual QString verdict() const;
    virtual QString advice() const { return hasRound() ? m_model->advice() : QString(); }
    /// The screen calls this when it has a place for the advice.
    Q_INVOKABLE virtual void seekAdvice();
    virtual int triumph() const { return 0; }
    virtual bool opensWithDetails() const { return false; }

    virtual void watch();
    Q_INVOKABLE void share();
    virtual void review();
    Q_INVOKABLE void exportTrials(const QUrl& file);

    void load() override { m_result.load(); }

signals:
    void subtitleChanged();
    void verdictChanged();
    /// Asks the screen for a file, which it then passes to `exportTrials`.
    void trialsFileWanted();

protected:
    /// Has a screen reader say what the results screen shows first.
    void announceResult() const;
    /// Says what can be done with the finished round. It is asked whenever the result changes.
    virtual ActionList::Offer offer() { return {}; }
    /// Shows the verdict and the actions anew.
    void sumUp();
    /// Replay, Share, Review and Export, as far as this round has them.
    QList<ActionList::Action> usualActions(const QString& wordForSharing = tr("Share"));
    /// A level that somebody made goes by the name that they gave it.
    void nameLevel(const QString& name);
    const RoundContext& context() const { return m_context; }
    Navigator& navigator() const { return m_context.navigator; }
    ScoreService& scores() const { return m_context.scores; }
    Notices& notices() const { return m_context.notices; }
    const Table& table() const { return m_table; }
    /// Hands the model the rounds that the result's player had played before it.
    void compareWithEarlierRounds();

private:
    QString modeName() const;

    const RoundContext m_context;
    Game& m_game;
    Table m_table;
    QString m_levelName;
    GamePreferences m_preferences;
    Round m_round;
    std::unique_ptr<GameModel> m_model;
    RoundResult m_result;
    ActionList m_actions;
};

} // namespace dotcade
