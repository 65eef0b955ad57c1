#include "support/Driver.h"

#include "Display.h"
#include "MainWindow.h"
#include "file/StoreFile.h"
#include "round/RoundPage.h"
#include "support/AwaitWork.h"

#include <QAccessible>
#include <QRegularExpression>
#include <QTest>

namespace dotcade::testing {
namespace {

// This runs before main, since the suites make their own QGuiApplication.
using platform::prepareForWindows;
Q_CONSTRUCTOR_FUNCTION(prepareForWindows)

using NamedItems = QList<std::pair<QString, QQuickItem*>>;

void collect(const QAccessibleInterface& parent, NamedItems& found)
{
    for (int index = 0; index < parent.childCount(); ++index) {
        const QAccessibleInterface* child = parent.child(index);
        auto* item = child ? qobject_cast<QQuickItem*>(child->object()) : nullptr;
        if (item && item->isVisible()) {
            found.append({child->text(QAccessible::Name), item});
            collect(*child, found);
        }
    }
}

NamedItems visibleItems(QQuickWindow* window)
{
    NamedItems found;
    collect(*QAccessible::queryAccessibleInterface(window), found);
    return found;
}

QPointingDevice* touchScreen()
{
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

/// Scrolls whatever holds the item until its middle shows.
void reveal(const QQuickItem& item)
{
    for (QQuickItem* area = item.parentItem(); area; area = area->parentItem()) {
        const qreal y = item.mapToItem(area, item.boundingRect().center()).y();
        if (area->inherits("QQuickFlickable") && (y < 0 || y > area->height())) {
            const qreal last = area->property("contentHeight").toReal() - area->height();
            area->setProperty(
                "contentY",
                std::clamp(area->property("contentY").toReal() + y - area->height() / 2, 0.0, last));
        }
    }
}

Arcade& playing(Arcade& arcade, const QString& game, const QString& mode)
{
    if (Game* found = arcade.catalog()->find(game)) {
        arcade.rounds()->open(*found, mode);
    }
    return arcade;
}

} // namespace

void addMouseAndTouch()
{
    QTest::addColumn<Device>("device");
    QTest::newRow("mouse") << Device::Mouse;
    QTest::newRow("touch") << Device::Touch;
}

struct Driver::Program {
    Program(const Environment& environment, const QString& game, const QString& mode)
        : arcade(environment),
          main(playing(arcade, game, mode), [this, time = environment.time] { return time() + hesitation; })
    {
    }
    ~Program() { main.close(); }

    /// A person takes this time between two deliberate presses. It passes for the window alone, so that
    /// it costs a round no play time.
    Instant hesitation{};
    Arcade arcade;
    MainWindow main;
    /// Takes the focus in place of another program.
    QWindow rival;
    QMap<int, QPoint> fingers;
};

Driver::Driver(Device device, QSize size) : m_device(device), m_size(size)
{
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
    restart();
}

Driver::Driver(QString dataFolder) : m_dataFolder(std::move(dataFolder))
{
    restart();
}

Driver::~Driver()
{
    // Qt 6.8 remembers the pointer, which would hover over whatever the next test shows there.
    QTest::mouseMove(window(), {1, 1});
}

void Driver::restart(bool fullScreen)
{
    start(fullScreen);
}

void Driver::restartIn(const QString& game, const QString& mode)
{
    start(false, game, mode);
}

void Driver::start(bool fullScreen, const QString& game, const QString& mode)
{
    m_program.reset();
    Environment environment = Environment::at(dataFolder());
    environment.time = m_time.source();
    environment.dateTime = [this] { return m_time.date(); };
    environment.freshSeed = [this] { return m_nextSeed++; };
    m_program = std::make_unique<Program>(environment, game, mode);
    if (!window()) {
        qFatal("The shell did not load");
    }
    QObject::connect(&Announcer::instance(), &Announcer::said, window(),
                     [this](const QString& text) { m_heard.append(text); });
    m_program->main.show(m_size.isValid() ? std::optional(m_size) : std::nullopt, fullScreen);
    QVERIFY(QTest::qWaitForWindowExposed(window()));
    setActive(true);
}

QQuickWindow* Driver::window() const
{
    return m_program->main.window();
}

Arcade& Driver::arcade() const
{
    return m_program->arcade;
}

Round& Driver::round() const
{
    return *model().round();
}

GameModel& Driver::model() const
{
    const auto* page = qobject_cast<RoundPage*>(arcade().page());
    if (!page) {
        qFatal("No game is on screen");
    }
    return *page->model();
}

void Driver::open(const QString& game, const QString& mode, Seed seed)
{
    m_nextSeed = seed;
    arcade().rounds()->start(*arcade().catalog()->find(game), mode);
    waitOutCountdown();
}

void Driver::advance(Millis time)
{
    m_time.advance(time);
    if (auto* page = qobject_cast<RoundPage*>(arcade().page())) {
        page->round()->sync();
    }
    settle();
}

void Driver::settle() const
{
    awaitWork([this] { return arcade().scores().isIdle(); });
    // The window's own timer would send this, which lays out, draws and swaps at once.
    window()->update();
    QEvent frame(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(window(), &frame);
    QCoreApplication::processEvents();
}

void Driver::setActive(bool active)
{
    QWindow* target = active ? window() : &m_program->rival;
    m_program->rival.setVisible(!active);
    target->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(target));
    settle();
}

// These let the program run on, which `const` would deny though only a pointer leads to it.
// NOLINTBEGIN(readability-make-member-function-const)
QQuickItem* Driver::find(const QString& name)
{
    settle();
    QQuickItem* first = nullptr;
    for (const auto& [found, item] : visibleItems(window())) {
        if (found == name && item->inherits("QQuickAbstractButton")) {
            return item; // Rather than a heading of the same name.
        }
        first = first || found != name ? first : item;
    }
    return first;
}

QStringList Driver::names()
{
    settle();
    QStringList names;
    for (const auto& [name, item] : visibleItems(window())) {
        names.append(name);
    }
    return names;
}

bool Driver::tap(const QString& name)
{
    const std::optional<QPoint> middle = middleOf(name);
    if (middle) {
        hesitate();
        tapWindow(*middle);
        hesitate();
    }
    return middle.has_value();
}

std::optional<QPoint> Driver::middleOf(const QString& name)
{
    const QQuickItem* item = find(name);
    if (!item) {
        return {};
    }
    reveal(*item);
    return item->mapToScene(item->boundingRect().center()).toPoint();
}

void Driver::tapWindow(QPoint position)
{
    constexpr int SpareFinger = 9;
    send(QEventPoint::Pressed, position, SpareFinger);
    send(QEventPoint::Released, position, SpareFinger);
    settle();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window(), key, modifiers);
    settle();
    hesitate();
}

void Driver::hesitate()
{
    m_program->hesitation += StrayPresses::DoubleTime;
}

void Driver::waitOutCountdown()
{
    advance(round().countdown() > 0 ? round().rules().now() - round().clock().now() : 0);
}

void Driver::press(QPointF position, int finger)
{
    send(QEventPoint::Pressed, toWindow(position), finger);
}

void Driver::move(QPointF position, int finger)
{
    send(QEventPoint::Updated, toWindow(position), finger);
    settle();
}

void Driver::release(QPointF position, int finger)
{
    send(QEventPoint::Released, toWindow(position), finger);
}

void Driver::tap(QPointF position)
{
    press(position);
    release(position);
}

void Driver::flick(const QList<QPointF>& positions)
{
    press(positions.first());
    for (const QPointF position : positions) {
        send(QEventPoint::Updated, toWindow(position), 0);
    }
    release(positions.last());
}

QStringList Driver::heard()
{
    settle();
    return std::exchange(m_heard, {});
}

void Driver::cancelTouch()
{
    QTouchEvent cancel(QEvent::TouchCancel, touchScreen());
    QCoreApplication::sendEvent(window(), &cancel);
    settle();
}

QList<int> Driver::storedScores(const QString& game, const QString& mode)
{
    settle();
    QList<int> scores;
    StoreFile(dataFolder(), [](const QString& repair) { qWarning() << repair; }).use([&](ScoreStore& store) {
        for (const StoredRound& round : store.everyRound(arcade().catalog()->find(game)->table(mode))) {
            scores.append(round.score);
        }
    });
    return scores;
}
// NOLINTEND(readability-make-member-function-const)

QPoint Driver::toWindow(QPointF fieldPosition) const
{
    // On the top screen, and also while the results hide it, for presses that come late.
    const auto* stack = window()->findChild<QQuickItem*>("screens");
    QList<QQuickItem*> items = {stack->property("currentItem").value<QQuickItem*>()};
    while (!items.first()->inherits("dotcade::FieldInput")) {
        items += items.takeFirst()->childItems();
        if (items.isEmpty()) {
            qFatal("No playfield is on screen");
        }
    }
    return items.first()->mapToScene(fieldPosition * items.first()->width() / FieldSize).toPoint();
}

void Driver::send(QEventPoint::State state, QPoint position, int finger)
{
    if (m_device != Device::Touch) {
        const auto action = state == QEventPoint::Pressed    ? QTest::MousePress
                            : state == QEventPoint::Released ? QTest::MouseRelease
                                                             : QTest::MouseMove;
        QTest::mouseEvent(action, window(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          position);
        return;
    }
    QTest::QTouchEventSequence touch = QTest::touchEvent(window(), touchScreen());
    m_program->fingers.remove(finger);
    for (const int other : m_program->fingers.keys()) {
        touch.move(other, m_program->fingers[other]);
    }
    if (state == QEventPoint::Released) {
        touch.release(finger, position);
        return;
    }
    m_program->fingers[finger] = position;
    if (state == QEventPoint::Pressed) {
        touch.press(finger, position);
    } else {
        touch.move(finger, position);
    }
}

} // namespace dotcade::testing
