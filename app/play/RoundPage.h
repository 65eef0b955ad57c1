#pragma once

#include "Services.h"
#include "host/GameModel.h"
#include "pages/Page.h"
#include "pages/RoundList.h"
#include "pages/ScoreChart.h"
#include "play/RoundResult.h"

namespace dotcade {

/// A page that shows a round in its game's own views, and what can be done with that round once it is over.
class RoundPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY subtitleChanged)
    Q_PROPERTY(bool resultsInPlace READ hasResultsInPlace CONSTANT)
    Q_PROPERTY(bool hasTrials READ hasTrials CONSTANT)
    /// Whether the round and the model hold anything. They do not when a record cannot be replayed.
    Q_PROPERTY(bool hasRound READ hasRound CONSTANT)
    Q_PROPERTY(dotcade::Round* round READ round CONSTANT)
    Q_PROPERTY(dotcade::GameModel* model READ model CONSTANT)
    Q_PROPERTY(dotcade::RoundResult* result READ result CONSTANT)
    Q_PROPERTY(dotcade::RoundList* top READ top CONSTANT)
    /// The ranked rounds that led up to the result.
    Q_PROPERTY(dotcade::ScoreChart* recent READ recent CONSTANT)
    Q_PROPERTY(QString best READ best NOTIFY bestChanged)

public:
    RoundPage(QString view, Services& services, Game& game, const QString& mode,
              const QString& challenge = {});

    Game* game() const { return &m_game; }
    virtual QString subtitle() const;
    bool hasResultsInPlace() const { return hasRound() && m_round.mode().resultsInPlace; }
    bool hasTrials() const { return !m_game.info().trialColumns.isEmpty(); }
    virtual bool hasRound() const { return true; }
    Round* round() { return &m_round; }
    const Round* round() const { return &m_round; }
    GameModel* model() const { return m_model.get(); }
    RoundResult* result() { return &m_result; }
    const RoundResult* result() const { return &m_result; }
    RoundList* top() { return &m_top; }
    ScoreChart* recent() { return &m_recent; }
    QString best() const { return m_best ? m_game.format(m_best->score) : QString(); }

    Q_INVOKABLE void watch();
    Q_INVOKABLE void share();
    /// Opens the game's own Review.qml on this round.
    Q_INVOKABLE void review();
    /// Plays this round's seed, unranked.
    Q_INVOKABLE void playSameSeed();
    Q_INVOKABLE void exportTrials(const QUrl& file);

signals:
    void subtitleChanged();
    void bestChanged();

protected:
    Services& services() const { return m_services; }
    const Table& table() const { return m_table; }
    const std::optional<StoredRound>& bestRound() const { return m_best; }
    /// Hands the model the rounds that the result's player had played before it.
    void compareWithEarlierRounds();

private:
    void loadScores();
    void loadRecent();

    Services& m_services;
    Game& m_game;
    Table m_table;
    GamePreferences m_preferences;
    Round m_round;
    std::unique_ptr<GameModel> m_model;
    RoundResult m_result;
    RoundList m_top;
    ScoreChart m_recent{m_game};
    std::optional<StoredRound> m_best;
};

} // namespace dotcade
