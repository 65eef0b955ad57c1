#pragma once

#include "host/Input.h"
#include "host/Round.h"
#include "support/FakeTime.h"

#include <QQuickItem>
#include <QTemporaryDir>

#include <memory>

namespace dotcade {
class Arcade;
class GameModel;
} // namespace dotcade

namespace dotcade::testing {

/// Rows for a data-driven test, with the column "device".
void addMouseAndTouch();

/// The whole program in a real window, on a fake clock and a temporary data folder. It finds things by their
/// accessible names, as a screen reader would, and fails the test on any warning.
class Driver {
public:
    /// With an invalid size, the window opens as it was left.
    explicit Driver(Device device = Device::Mouse, QSize size = {960, 680});
    /// A second window on the data folder of another.
    explicit Driver(QString dataFolder);
    ~Driver();

    /// Closes the program and starts it again on the same data.
    void restart(bool fullScreen = false);
    /// The same, with a round as the window's first screen.
    void restartIn(const QString& game, const QString& mode);

    QQuickWindow* window() const;
    Arcade& arcade() const;
    /// Of the game on screen.
    Round& round() const;
    GameModel& model() const;
    FakeTime& time() { return m_time; }
    QString dataFolder() const { return m_dataFolder; }

    /// Opens a game as `--game` and `--mode` do, but with a seed that leaves the round ranked. It
    /// waits out a countdown.
    void open(const QString& game, const QString& mode, Seed seed = 1);
    /// Moves the clock on and lets the round, the store and the window catch up.
    void advance(Millis time);
    /// Moves the clock on until play time runs, if the round is counting down.
    void waitOutCountdown();
    /// Lets the store finish its work and the window draw a frame.
    void settle() const;
    /// Tells the window that another program has, or no longer has, the focus.
    void setActive(bool active);

    /// The visible item with this accessible name, or null.
    QQuickItem* find(const QString& name);
    /// The accessible names of everything visible.
    QStringList names();
    /// Presses and releases the middle of the named item. False if there is none.
    /// This and `key` are deliberate, so the window never takes them for half of a double press.
    [[nodiscard]] bool tap(const QString& name);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// In the window, after scrolling the item into view.
    std::optional<QPoint> middleOf(const QString& name);
    /// A tap that may be half of a double one.
    void tapWindow(QPoint position);

    /// With this driver's device, at a position in field units.
    void press(QPointF position, int finger = 0);
    void move(QPointF position, int finger = 0);
    void release(QPointF position, int finger = 0);
    void tap(QPointF position);
    void cancelTouch();
    /// Without letting a frame pass between the moves.
    void flick(const QList<QPointF>& positions);

    /// What a screen reader was told since the last call.
    QStringList heard();

    /// The stored scores of a mode, best first.
    QList<int> storedScores(const QString& game, const QString& mode);

private:
    struct Program;

    void start(bool fullScreen, const QString& game = {}, const QString& mode = {});
    void hesitate();
    QPoint toWindow(QPointF fieldPosition) const;
    void send(QEventPoint::State state, QPoint position, int finger);

    Device m_device = Device::Mouse;
    QSize m_size = {960, 680};
    FakeTime m_time;
    Seed m_nextSeed = 1;
    QTemporaryDir m_folder;
    QString m_dataFolder = m_folder.path();
    QStringList m_heard;
    std::unique_ptr<Program> m_program;
};

} // namespace dotcade::testing
