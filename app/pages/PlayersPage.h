#pragma once

#include "Services.h"
#include "pages/Page.h"
#include "scores/Players.h"

namespace dotcade {

/// Adds, renames, removes and switches players.
class PlayersPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    /// Each with `id`, `name` and `rounds`.
    Q_PROPERTY(QVariantList players MEMBER m_players NOTIFY playersChanged)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    /// The player who is being renamed, and the one whose removal waits for a yes. 0 for nobody.
    Q_PROPERTY(int renaming MEMBER m_renaming NOTIFY changed)
    Q_PROPERTY(int removing MEMBER m_removing NOTIFY changed)
    /// Why the last name was refused.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    explicit PlayersPage(Services& services);

    static int longestName() { return MaxPlayerNameLength; }
    bool escape() override;

    Q_INVOKABLE void choose(int player);
    /// Also switches to the new player.
    Q_INVOKABLE void add(const QString& name);
    Q_INVOKABLE void askForName(int player) { ask(player, 0); }
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void askToRemove(int player) { ask(0, player); }
    Q_INVOKABLE void remove();
    Q_INVOKABLE void cancel();

signals:
    void playersChanged();
    void changed();
    /// A change was made or given up.
    void finished();

private:
    void load();
    void ask(int renaming, int removing);
    void conclude(Players::Refusal refusal, const QString& name = {});

    Services& m_services;
    QVariantList m_players;
    int m_renaming = 0;
    int m_removing = 0;
    QString m_refusal;
};

} // namespace dotcade
