#pragma once

#include "Navigator.h"
#include "Notices.h"
#include "Settings.h"
#include "host/GameModel.h"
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
    /// Follows the score. Empty for points.
    Q_PROPERTY(QString unit READ unit CONSTANT)
    Q_PROPERTY(bool resultsInPlace READ hasResultsInPlace CONSTANT)
    Q_PROPERTY(bool ranked READ isRanked CONSTANT)
    Q_PROPERTY(bool isLevel READ isLevel CONSTANT)
    Q_PROPERTY(bool hasTrials READ hasTrials CONSTANT)
    /// Whether the round and the model hold anything. They do not when a record cannot be replayed.
    Q_PROPERTY(bool hasRound READ hasRound CONSTANT)
    Q_PROPERTY(dotcade::Round* round READ round CONSTANT)
    Q_PROPERTY(dotcade::GameModel* model READ model CONSTANT)
    Q_PROPERTY(dotcade::RoundResult* result READ result CONSTANT)

public:
    RoundPage(QString screen, Navigator& navigator, Game& game, Table table, const TimeSource& time,
              Settings& settings, ScoreService& scores, Notices& notices);

    Game* game() const { return &m_game; }
    virtual QString subtitle() const;
    QString unit() const { return m_game.unit(m_table.mode); }
    /// As `Game::view`, for this mode.
    Q_INVOKABLE QUrl view(const QString& name) const { return m_game.view(m_round.mode().viewPrefix + name); }
    bool hasResultsInPlace() const { return hasRound() && m_round.mode().resultsInPlace; }
    bool isRanked() const { return m_round.mode().ranked; }
    bool isLevel() const { return m_round.mode().level.has_value(); }
    bool hasTrials() const { return !m_game.facts().trialColumns.isEmpty(); }
    virtual bool hasRound() const { return true; }
    Round* round() { return &m_round; }
    const Round* round() const { return &m_round; }
    GameModel* model() const { return m_model.get(); }
    RoundResult* result() { return &m_result; }
    const RoundResult* result() const { return &m_result; }

    Q_INVOKABLE virtual void watch() { m_navigator.showReplay(m_game, m_round.record()); }
    Q_INVOKABLE void share() { m_navigator.showShare(m_game, m_result.round()); }
    Q_INVOKABLE virtual void review() { m_navigator.showReview(m_game, m_result.round()); }
    /// Plays this round's seed, unranked.
    Q_INVOKABLE void playSameSeed();
    Q_INVOKABLE void exportTrials(const QUrl& file);

    void load() override { m_result.load(); }

signals:
    void subtitleChanged();

protected:
    /// Has a screen reader say what the results screen shows first.
    void announceResult() const;
    Navigator& navigator() const { return m_navigator; }
    ScoreService& scores() const { return m_scores; }
    Notices& notices() const { return m_notices; }
    const Table& table() const { return m_table; }
    /// Hands the model the rounds that the result's player had played before it.
    void compareWithEarlierRounds();

private:
    Navigator& m_navigator;
    Game& m_game;
    Table m_table;
    ScoreService& m_scores;
    Notices& m_notices;
    GamePreferences m_preferences;
    Round m_round;
    std::unique_ptr<GameModel> m_model;
    RoundResult m_result;
};

} // namespace dotcade
