#pragma once

#include "Achievements.h"
#include "Environment.h"
#include "ListRows.h"
#include "Settings.h"
#include "round/RoundStarter.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Something that can be picked: a mode or a player.
struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString name;
    bool chosen = false;

    bool operator==(const OptionRow&) const = default;
};

/// A rung of the ladder holds one rival.
struct RungRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(int medal MEMBER medal)
    Q_PROPERTY(bool beaten MEMBER beaten)
    Q_PROPERTY(bool next MEMBER next)

public:
    QString bot;
    QString name;
    /// The rival usually scores what this medal needs.
    QString score;
    int medal = 0;
    bool beaten = false;
    bool next = false;

    bool operator==(const RungRow&) const = default;
};

/// Whom to race in which mode: a bot, a stored round, or the players to whom the device is passed.
class RivalsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    /// These two hold OptionRows.
    Q_PROPERTY(dotcade::RowList* modes READ modes CONSTANT)
    Q_PROPERTY(dotcade::RowList* players READ players CONSTANT)
    /// This holds RungRows, from the strongest down.
    Q_PROPERTY(dotcade::RowList* bots READ bots CONSTANT)
    /// This holds a ScoreRow for each player's best round.
    Q_PROPERTY(dotcade::RowList* rounds READ rounds CONSTANT)
    /// The terms say that such a race is unranked.
    Q_PROPERTY(QString roundTerms READ roundTerms CONSTANT)
    /// The obstacle says why the device cannot be passed around yet, if it cannot.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    static constexpr int MostPlayers = 4;

    RivalsPage(Navigator& navigator, RoundStarter& starter, const GameCatalog& catalog, Game* game,
               QString mode, const Environment& environment, Settings& settings, ScoreService& scores);

    RowList* modes() { return &m_modes; }
    RowList* players() { return &m_players; }
    RowList* bots() { return &m_bots; }
    RowList* rounds() { return &m_rounds; }
    static QString roundTerms();
    QString obstacle() const;

    /// Each takes a place in its list.
    Q_INVOKABLE void chooseMode(int index);
    Q_INVOKABLE void togglePlayer(int index);
    Q_INVOKABLE void raceBot(int index);
    Q_INVOKABLE void raceRound(int index);
    Q_INVOKABLE void passAround();

    void load() override;

signals:
    void changed();

private:
    struct Household {
        PlayerId current = 0;
        /// The current player comes first.
        QList<Player> players;
        QList<StoredRound> bests;
        Achievements earned;
        QStringList beatenBots;
    };

    QList<ModeInfo> rankedModes() const;
    QList<Player> chosenPlayers() const;
    void show();

    Navigator& m_navigator;
    RoundStarter& m_starter;
    const Environment& m_environment;
    Settings& m_settings;
    ScoreService& m_scores;
    Game* m_game;
    QString m_mode;
    Household m_household;
    QSet<PlayerId> m_leftOut;
    RowListOf<OptionRow> m_modes;
    RowListOf<OptionRow> m_players;
    RowListOf<RungRow> m_bots;
    RowListOf<ScoreRow> m_rounds;
};

} // namespace dotcade
