#pragma once

#include "host/GamePlugin.h"
#include "scores/StoredRound.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// One game of the catalog: its plugin, its description, and what its launcher card shows.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The catalog creates games")
    Q_PROPERTY(QString name READ name NOTIFY described)
    Q_PROPERTY(QString tagline READ tagline NOTIFY described)
    Q_PROPERTY(QString unit READ unit NOTIFY described)
    Q_PROPERTY(int accent READ accent CONSTANT)
    /// Each with `id`, `name` and `rule`.
    Q_PROPERTY(QVariantList modes READ modes NOTIFY described)
    Q_PROPERTY(QString lastMode READ lastMode NOTIFY cardChanged)
    Q_PROPERTY(QString best READ best NOTIFY cardChanged)
    /// The name of the mode of the round that was kept last. Empty if none waits to be continued.
    Q_PROPERTY(QString keptMode READ keptMode NOTIFY cardChanged)

public:
    struct Card {
        QString lastMode;
        /// The player's, in that mode.
        std::optional<int> best;
        /// Outside the challenge, the latest first.
        QList<KeptRound> kept;
    };

    explicit Game(const GamePlugin& plugin, QObject* parent = nullptr);

    const GamePlugin& plugin() const { return m_plugin; }
    const GameInfo& info() const { return m_info; }
    QString id() const { return m_info.id; }
    QString name() const { return m_info.name; }
    QString tagline() const { return m_info.tagline; }
    QString unit() const { return m_info.unit; }
    int accent() const { return static_cast<int>(m_info.accent); }
    QVariantList modes() const;
    QStringList modeIds() const;
    /// Null for an unknown id.
    const ModeInfo* mode(const QString& id) const;
    /// The mode must exist.
    Table table(const QString& mode, const QString& challenge = {}) const;
    QString challengeMode() const;
    /// With the unit, in the player's locale: "231 ms".
    QString format(int score) const;

    /// One of the game's QML files by name, such as "Field". Empty if the game has none.
    Q_INVOKABLE QUrl view(const QString& name) const;

    const Card& card() const { return m_card; }
    void setCard(Card card);
    QString lastMode() const { return m_card.lastMode; }
    QString best() const { return m_card.best ? format(*m_card.best) : QString(); }
    QString keptMode() const;

    /// Asks the plugin for its texts again, after a change of language.
    void describe();

signals:
    void described();
    void cardChanged();

private:
    const GamePlugin& m_plugin;
    GameInfo m_info;
    Card m_card;
};

} // namespace dotcade
