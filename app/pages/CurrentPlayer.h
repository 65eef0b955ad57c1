#pragma once

#include "Settings.h"
#include "service/ScoreService.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Who is playing: the player of the settings, as the store knows them. Screens show it; a page that
/// asks the store passes `Settings::player`. If that player is gone, this chooses the first one.
class CurrentPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its player")
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    /// The name is empty while there is only one player, who needs no naming.
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    CurrentPlayer(Settings& settings, ScoreService& scores);

    QString name() const;

signals:
    void changed();
    /// The settings name another player now.
    void switched();

private:
    void load();

    Settings& m_settings;
    ScoreService& m_scores;
    int m_chosen;
    int m_number = 0;
    QString m_name;
};

} // namespace dotcade
