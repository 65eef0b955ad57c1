#pragma once

#include "host/GamePlugin.h"

#include <QObject>

namespace dotcade::connect {

class ConnectPlugin : public QObject, public GamePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DotcadeGamePlugin_iid)
    Q_INTERFACES(dotcade::GamePlugin)

public:
    GameInfo describe() const override;

    QList<LevelGroup> levels() const override;
    QString makeLevel(int difficulty, Seed seed) const override;
    Job<QString> makeLevelInSteps(int difficulty, Seed seed) const override;
    Job<QString> makeLevelForPlayer(int difficulty, Seed seed, int groupsKnown) const override;
    std::optional<ModeInfo> findLevel(const QString& id) const override;
    QString startingBoard(const Rules& rules) const override;

    std::unique_ptr<ToolModel> createTool(const std::function<Seed()>& freshSeed) const override;
    QString levelWith(const QString& text) const override;
    Job<LevelProof> prove(const QString& level) const override;

private:
    static QList<RivalInfo> rivals();
};

} // namespace dotcade::connect
