#pragma once

#include "Work.h"
#include "host/Preferences.h"

#include <QObject>
#include <QSet>
#include <QSize>
#include <QTimer>
#include <QVariantHash>

namespace dotcade {

/// Keeps the player's choices in settings.ini. A value that makes no sense falls back by itself,
/// and `misread` names it. What another window or an editor writes to the file takes effect at once, but
/// each window keeps its own player, size and state.
///
/// A new setting is a Q_PROPERTY here, whose name is also its key in the file, and a control in
/// SettingsScreen.qml. Its getter passes the default, and a flag's is false.
class Settings : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY changed)
    Q_PROPERTY(int volume READ volume WRITE setVolume NOTIFY changed)
    Q_PROPERTY(bool symbols READ symbols WRITE setSymbols NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
    Q_PROPERTY(bool bounce READ bounce WRITE setBounce NOTIFY changed)
    Q_PROPERTY(int textSize READ textSize WRITE setTextSize NOTIFY changed)

public:
    explicit Settings(QString path);

    /// Returns once every choice is in the file. Without it, a choice is written a moment after it is made.
    void flush();

    QString theme() const { return choice("theme", {"system", "light", "dark", "contrast"}); }
    void setTheme(const QString& theme) { set("theme", theme); }
    QString language() const { return choice("language", {"system", "en", "ko"}); }
    void setLanguage(const QString& language) { set("language", language); }
    bool muted() const { return flag("muted"); }
    void setMuted(bool muted) { set("muted", muted); }
    /// The volume and the text size are in percent.
    int volume() const { return number("volume", 0, 100, 80); }
    void setVolume(int volume) { set("volume", volume); }
    bool symbols() const { return flag("symbols"); }
    void setSymbols(bool symbols) { set("symbols", symbols); }
    bool reducedMotion() const { return flag("reducedMotion"); }
    void setReducedMotion(bool reduced) { set("reducedMotion", reduced); }
    bool bounce() const { return flag("bounce"); }
    void setBounce(bool bounce) { set("bounce", bounce); }
    int textSize() const { return number("textSize", 100, 200, 100); }
    void setTextSize(int size) { set("textSize", size); }
    QSize windowSize() const;
    void setWindowSize(QSize size);
    bool isMaximized() const { return flag("window/maximized"); }
    bool isFullScreen() const { return flag("window/fullScreen"); }
    void setWindowStates(Qt::WindowStates states);
    int player() const { return number("player", 1, std::numeric_limits<int>::max(), 1); }
    void setPlayer(int player) { set("player", player); }
    /// Gives the current player's own key for something about a game. The first player's has no number.
    QString playersKey(const QString& game, const QString& name) const
    {
        return game + '/' + name + (player() == 1 ? QString() : '-' + QString::number(player()));
    }
    QString lastMode(const QString& game, const QStringList& modes) const
    {
        return choice(playersKey(game, "mode"), modes);
    }
    void setLastMode(const QString& game, const QString& mode) { set(playersKey(game, "mode"), mode); }

    /// Returns the stored one of `choices`, or else the first.
    QString choice(const QString& key, const QStringList& choices) const;
    int number(const QString& key, int low, int high, int fallback) const;
    void set(const QString& key, const QVariant& value);

    /// Signals `misread` for what the file holds and the host does not understand.
    void checkFile() const;

signals:
    void changed();
    /// Tells the player once of each line that is ignored.
    void misread(const QString& message) const;

private:
    QString text(const QString& key) const;
    bool flag(const QString& key) const;
    void reject(const QString& key) const;
    void write();
    void reread();
    void takeChanges(const QVariantHash& inFile);

    QString m_path;
    /// The keys are in lower case.
    QVariantHash m_values;
    /// Only what differs from the last reading is news, so a write that failed undoes no choice.
    QVariantHash m_inFile;
    QStringList m_malformedLines;
    mutable QSet<QString> m_rejected;
    /// Only these are written, so a second instance or a newer version keeps its own values.
    QVariantHash m_unwritten;
    QTimer m_writeSoon;
    int m_lastReading = 0;
    /// Writing takes a lock and waits for the disk. The lane keeps the writes and the reads in order.
    platform::Lane m_lane;
};

/// Gives one game its own corner of the settings.
class GamePreferences : public Preferences {
public:
    GamePreferences(Settings& settings, const QString& game) : m_settings(settings), m_prefix(game + '/') {}

    int number(const QString& key, int low, int high, int fallback) const override
    {
        return m_settings.number(m_prefix + key, low, high, fallback);
    }
    void setNumber(const QString& key, int value) override { m_settings.set(m_prefix + key, value); }

private:
    Settings& m_settings;
    QString m_prefix;
};

} // namespace dotcade
