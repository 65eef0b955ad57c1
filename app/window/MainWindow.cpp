#include "MainWindow.h"

#include "Display.h"

#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QScreen>
#include <QVector4D>

namespace dotcade {
namespace {

QIcon appIcon()
{
    QIcon icon;
    for (const QFileInfo& size : QDir(":/icons").entryInfoList(QDir::Files)) {
        icon.addFile(size.filePath());
    }
    return icon;
}

bool activates(int key)
{
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool navigates(int key)
{
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || (key >= Qt::Key_Left && key <= Qt::Key_Down);
}

} // namespace

MainWindow::MainWindow(Arcade& arcade, TimeSource time) : m_arcade(arcade)
{
    // Merged moves would cut the corners of a fast drag. The platform plugin has just turned this on.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);

    QFont font = QGuiApplication::font();
    font.setFamilies(platform::fontFamilies());
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(appIcon());
    QGuiApplication::setDesktopFileName("dotcade");

    connect(&arcade.language(), &Language::changed, &m_engine, &QQmlEngine::retranslate);
    m_engine.addImportPath(":/qt/qml");

    QQmlComponent shell(&m_engine, QUrl("qrc:/qt/qml/Dotcade/Shell/Main.qml"));
    m_window.reset(qobject_cast<QQuickWindow*>(
        shell.createWithInitialProperties({{"navigator", QVariant::fromValue<Navigator*>(&arcade)},
                                           {"settings", QVariant::fromValue(arcade.settings())},
                                           {"notices", QVariant::fromValue(arcade.notices())},
                                           {"player", QVariant::fromValue(arcade.player())},
                                           {"touchInUse", platform::isTouchFirst()},
                                           {"systemIsDark", platform::isDark()}})));
    if (!m_window) {
        qWarning().noquote() << shell.errorString();
        return;
    }

#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    connect(window(), &QWindow::safeAreaMarginsChanged, this, [this](QMargins margins) {
        m_window->setProperty("notches",
                              QVector4D(margins.left(), margins.top(), margins.right(), margins.bottom()));
    });
#endif

    m_strayPresses.emplace(*m_window, std::move(time), [this] { return m_arcade.page()->ignoresPresses(); });
    connect(arcade.notices(), &Notices::changed, &*m_strayPresses, &StrayPresses::distrustButtons);
    m_window->installEventFilter(this);
    m_heldKeys.emplace(*m_window);
    platform::adaptWindow(*m_window);
    m_speech.emplace(*m_window);
    m_placement.emplace(*m_window, *arcade.settings());
    connect(window(), SIGNAL(fullScreenToggled()), &*m_placement, SLOT(toggleFullScreen()));
    connect(window(), &QWindow::windowStateChanged, this, [this](Qt::WindowState state) {
        if (state == Qt::WindowMinimized) {
            m_arcade.page()->suspend();
        }
    });
    connect(window()->screen(), &QScreen::primaryOrientationChanged, this,
            [this] { m_arcade.page()->noteScreenTurned(); });
}

void MainWindow::show(std::optional<QSize> size, bool fullScreen)
{
    m_placement->show(size, fullScreen);
    platform::takeKeyboard(*m_window);
}

void MainWindow::close()
{
    m_placement->remember();
    m_arcade.close();
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusOut:
        m_arcade.page()->suspend();
        return false;
    case QEvent::FocusIn:
        emit m_arcade.scores().changed(); // Another window may have played meanwhile.
        return false;
    case QEvent::Close:
        event->setAccepted(m_arcade.mayQuit());
        return !event->isAccepted();
    case QEvent::ThemeChange:
    case QEvent::ApplicationPaletteChange:
        followSystemTheme();
        return false;
    case QEvent::KeyPress: {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (navigates(key) || activates(key)) {
            m_window->setProperty("keyboardInUse", true);
            m_window->setProperty("touchInUse", false);
        }
        return false;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
        m_window->setProperty("keyboardInUse", false);
        [[fallthrough]];
    case QEvent::MouseMove:
        noteInput(*static_cast<QPointerEvent*>(event));
        return false;
    default:
        return false;
    }
}

void MainWindow::noteInput(const QPointerEvent& event)
{
    m_window->setProperty("touchInUse", event.deviceType() == QInputDevice::DeviceType::TouchScreen);
}

void MainWindow::followSystemTheme()
{
    m_window->setProperty("systemIsDark", platform::isDark());
}

} // namespace dotcade
