#pragma once

#include "Table.h"
#include "host/GamePlugin.h"

#include <QDate>
#include <QObject>

namespace dotcade {

/// Holds one game's plugin, and what that says about itself.
///
/// The texts follow the language, so only the GUI thread may read them. Any thread may use `plugin`, `facts`,
/// `id`, `factsOf`, `hasMode`, `bots`, `table`, `makeDailyLevel` and `plainScore`.
class Game : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString name READ name NOTIFY described)
    Q_PROPERTY(QString tagline READ tagline NOTIFY described)
    /// These two are empty unless the game has a tool.
    Q_PROPERTY(QString toolName READ toolName NOTIFY described)
    Q_PROPERTY(QString collectionName READ collectionName NOTIFY described)
    Q_PROPERTY(int accent READ accent CONSTANT)

public:
    explicit Game(const GamePlugin& plugin, QObject* parent = nullptr);

    const GamePlugin& plugin() const { return m_plugin; }
    /// This is the first description, so its texts may be in an earlier language.
    const GameInfo& facts() const { return m_facts; }
    QString id() const { return m_facts.id; }
    int accent() const { return static_cast<int>(m_facts.accent); }
    /// The list leaves out the levels, which every other function here takes as modes.
    QStringList modeIds() const;
    bool hasMode(const QString& id) const { return findMode(m_plugin, m_facts, id).has_value(); }
    bool hasLevel(const QString& id) const { return m_plugin.findLevel(id).has_value(); }
    /// From here on, a mode must exist.
    ModeInfo factsOf(const QString& mode) const { return findMode(m_plugin, m_facts, mode).value(); }
    /// The default comes first, and the rivals last.
    QStringList bots(const QString& mode) const;
    Table table(const QString& mode, const QString& challenge = {}) const;
    QString challengeMode() const;
    /// Lists what a card can play: the modes and `TheLevels`, with a newcomer's first.
    QStringList waysIn() const;
    bool hasDailyLevel() const { return m_facts.levels && !m_facts.levels->dailyName.isEmpty(); }

    /// Makes the level of a day, which takes a moment. The game must outlive the job.
    Job<QString> makeDailyLevel(QDate day) const;

    QString name() const { return m_texts.name; }
    QString tagline() const { return m_texts.tagline; }
    /// The unit is empty where the mode has words of its own for a score.
    QString unit(const QString& mode) const { return factsOf(mode).format ? QString() : m_texts.unit; }
    const std::optional<LevelsInfo>& levels() const { return m_texts.levels; }
    QString toolName() const { return m_texts.tool.value_or(ToolInfo()).name; }
    QString collectionName() const { return m_texts.tool.value_or(ToolInfo()).collection; }
    const std::optional<ToolInfo>& tool() const { return m_texts.tool; }
    const QList<ModeInfo>& modes() const { return m_texts.modes; }
    ModeInfo mode(const QString& id) const { return findMode(m_plugin, m_texts, id).value(); }
    /// Writes the score with its unit in the player's locale, as in "231 ms".
    QString format(const QString& mode, int score) const;

    /// A table of text gets the bare number, or the words of a mode whose scores cannot be compared.
    QString plainScore(const QString& mode, int score) const;
    /// Finds one of the game's QML files by a name such as "Field". The URL is empty if there is none.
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
