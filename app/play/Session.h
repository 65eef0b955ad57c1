#pragma once

#include "Services.h"
#include "host/GameModel.h"
#include "pages/Page.h"
#include "pages/RoundList.h"
#include "play/RoundResult.h"

namespace dotcade {

/// How a session plays, beyond its game and mode.
struct PlayOptions {
    /// Every round uses it, and is unranked.
    std::optional<Seed> seed;
    /// Plays in the person's place. Its rounds are never stored.
    QString bot;
};

/// Round after round of one game and mode, from its start to its stored result.
class Session : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    Q_PROPERTY(QString modeName READ modeName CONSTANT)
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    Q_PROPERTY(bool resultsInPlace READ hasResultsInPlace CONSTANT)
    Q_PROPERTY(dotcade::Round* round READ round CONSTANT)
    Q_PROPERTY(dotcade::GameModel* model READ model CONSTANT)
    Q_PROPERTY(dotcade::RoundResult* result READ result CONSTANT)
    Q_PROPERTY(dotcade::RoundList* top READ top CONSTANT)
    Q_PROPERTY(QString best MEMBER m_best NOTIFY bestChanged)

public:
    Session(Services& services, Game& game, const QString& mode, PlayOptions options);

    Game* game() const { return &m_game; }
    QString modeName() const { return m_round.mode().name; }
    bool isEndless() const { return m_round.mode().endless; }
    bool hasResultsInPlace() const { return m_round.mode().resultsInPlace; }
    Round* round() { return &m_round; }
    GameModel* model() const { return m_model.get(); }
    RoundResult* result() { return &m_result; }
    RoundList* top() { return &m_top; }

    /// Starts another round at once.
    Q_INVOKABLE void restart();

    void leave() override;
    void suspend() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
    void bestChanged();
    void sounded(const dotcade::Cue& cue);

private:
    void prepareRound();
    void conclude();
    void store(const Outcome& outcome);
    void loadScores();

    Services& m_services;
    Game& m_game;
    PlayOptions m_options;
    GamePreferences m_preferences;
    Round m_round;
    std::unique_ptr<GameModel> m_model;
    RoundResult m_result;
    RoundList m_top;
    QString m_best;
    QString m_uid;
    Instant m_resultShownAt{};
    QTimer m_nextAutoplay;
};

} // namespace dotcade
