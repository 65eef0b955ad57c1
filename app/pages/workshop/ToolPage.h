#pragma once

#include "Players.h"
#include "host/ToolModel.h"
#include "round/RoundContext.h"

namespace dotcade {

/// Shows a game's tool, stores each change that is made with it, and plays and sends the level.
class ToolPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    Q_PROPERTY(dotcade::ToolModel* model READ model CONSTANT)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(int longestName READ longestName CONSTANT)

public:
    /// A design that was received stays as it is, and the tool works on a copy. Its level must be whole.
    ToolPage(const RoundContext& context, Game& game, const std::optional<Design>& design = {});

    Game* game() const { return &m_game; }
    ToolModel* model() const { return m_model.get(); }
    QString name() const { return m_design.name; }
    void setName(const QString& name);
    static int longestName() { return MaxPlayerNameLength; }

    void load() override;
    QString costOfLeaving() const override;

signals:
    void nameChanged();

private:
    void beginAnew();
    void save();
    void saveAsValued();
    void playTrial();
    void share();

    const RoundContext m_context;
    Game& m_game;
    std::unique_ptr<ToolModel> m_model;
    Design m_design;
    /// The store was last sent this.
    Design m_sent;
    QString m_spareUid;
    /// The level was last opened, named, tried or shared like this. Erasing all of it leaves this stored.
    QString m_valuedLevel;
    bool m_hasFailed = false;
};

} // namespace dotcade
