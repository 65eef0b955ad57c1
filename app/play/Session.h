#pragma once

#include "play/Pace.h"
#include "play/RoundPage.h"
#include "scores/KeptRounds.h"

namespace dotcade {

/// How a session plays, beyond its game and mode.
struct PlayOptions {
    /// Every round uses it. Outside a challenge that makes them unranked.
    std::optional<Seed> seed;
    /// Plays in the person's place. Its rounds are never stored.
    QString bot;
    /// As `Table::challenge`.
    QString challenge;
    /// Comes first, in place of a fresh round.
    std::optional<KeptRound> kept;
};

/// Round after round of one game and mode, from its start to its stored result.
class Session : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(bool endless READ isEndless CONSTANT)
    /// Against the player's best round at the same point. Empty when there is nothing to compare.
    Q_PROPERTY(QString pace READ pace NOTIFY paceChanged)
    Q_PROPERTY(int lead READ lead NOTIFY paceChanged)

public:
    Session(Services& services, Game& game, const QString& mode, PlayOptions options);

    QString subtitle() const override;
    bool isEndless() const { return round()->mode().endless; }
    QString pace() const;
    int lead() const { return m_lead.value_or(0); }

    /// Starts another round at once.
    Q_INVOKABLE void restart();

    void leave() override;
    void suspend() override;
    bool escape() override;
    bool ignoresPresses() const override;

signals:
    void paceChanged();

private:
    void prepareRound();
    bool continueKeptRound();
    void enterPhase();
    void begin();
    void keep(ScoreService::Urgency urgency);
    void conclude();
    std::optional<StoredRound> scoredRound() const;
    QString whyUnranked() const;
    void updatePace();

    PlayOptions m_options;
    QString m_uid;
    bool m_begun = false;
    bool m_wasAssisted = false;
    /// As `KeptRound::ranked`.
    bool m_counts = true;
    Pace m_pace;
    std::optional<int> m_lead;
    Instant m_resultShownAt{};
    QTimer m_checkpoint;
    QTimer m_nextAutoplay;
};

} // namespace dotcade
