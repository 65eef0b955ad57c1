#pragma once

#include "Services.h"

namespace dotcade {

/// Who is playing: the player of the settings, as the store knows them.
class CurrentPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade owns the current player")
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    /// Empty while there is only one player, who needs no naming.
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    explicit CurrentPlayer(Services& services);

    QString name() const;

signals:
    void changed();
    /// The settings name another player now.
    void switched();

private:
    void load();

    Services& m_services;
    int m_chosen;
    int m_number = 0;
    QString m_name;
};

} // namespace dotcade
