#pragma once

#include "Table.h"
#include "host/GamePlugin.h"

#include <QObject>

namespace dotcade {

/// One game of the catalog: its plugin, and what that says about itself.
///
/// The texts follow the language, so only the GUI thread may read them. Any thread may use `plugin`, `facts`,
/// `id`, `hasMode` and `table`.
class Game : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString name READ name NOTIFY described)
    Q_PROPERTY(QString tagline READ tagline NOTIFY described)
    Q_PROPERTY(QString unit READ unit NOTIFY described)
    Q_PROPERTY(int accent READ accent CONSTANT)

public:
    explicit Game(const GamePlugin& plugin, QObject* parent = nullptr);

    const GamePlugin& plugin() const { return m_plugin; }
    /// The first description. Use all of it but its texts.
    const GameInfo& facts() const { return m_facts; }
    QString id() const { return m_facts.id; }
    int accent() const { return static_cast<int>(m_facts.accent); }
    QStringList modeIds() const;
    bool hasMode(const QString& id) const { return modeIds().contains(id); }
    /// The mode must exist.
    Table table(const QString& mode, const QString& challenge = {}) const;
    QString challengeMode() const;

    QString name() const { return m_texts.name; }
    QString tagline() const { return m_texts.tagline; }
    QString unit() const { return m_texts.unit; }
    const QList<ModeInfo>& modes() const { return m_texts.modes; }
    /// The mode must exist.
    const ModeInfo& mode(const QString& id) const { return m_texts.modes[modeIds().indexOf(id)]; }
    /// With the unit, in the player's locale: "231 ms".
    QString format(int score) const;

    /// One of the game's QML files by name, such as "Field". Empty if the game has none.
    Q_INVOKABLE QUrl view(const QString& name) const;

    /// Asks the plugin for its texts again, after a change of language.
    void describe();

signals:
    void described();

private:
    const GamePlugin& m_plugin;
    const GameInfo m_facts;
    GameInfo m_texts = m_facts;
};

} // namespace dotcade
