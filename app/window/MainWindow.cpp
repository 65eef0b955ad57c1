#include "MainWindow.h"

#include "Process.h"

#include <QDir>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QIcon>
#include <QImageReader>
#include <QPalette>
#include <QQmlComponent>
#include <QStyleHints>
#include <QThread>
#include <QVector4D>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformtheme.h>

namespace dotcade {
namespace {

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

/// No public call tells this, and where there is none Qt 6.4's stand-in loses a typed name.
bool desktopHasFileDialog()
{
    return QGuiApplicationPrivate::platformTheme()->usePlatformNativeDialog(QPlatformTheme::FileDialog);
}

QIcon appIcon()
{
    QIcon icon;
    for (const QFileInfo& size : QDir(":/icons").entryInfoList(QDir::Files)) {
        QImageReader reader(size.filePath(), "png");
        reader.setAutoDetectImageFormat(false); // Which would load every image plugin.
        icon.addPixmap(QPixmap::fromImageReader(&reader));
    }
    return icon;
}

/// The first text in each weight opens a font file and reads its tables.
void openFaces(QFont font)
{
    font.setPixelSize(14); // One that the launcher has, so that Qt can use the work as it is.
    for (const QFont::Weight weight : {QFont::Normal, QFont::DemiBold, QFont::Bold}) {
        font.setWeight(weight);
        QFontMetricsF(font).horizontalAdvance("Dotcade");
    }
}

/// What the first frame need not wait for.
void finishStarting(QQmlEngine& engine)
{
    QGuiApplication::setWindowIcon(appIcon());
    engine.collectGarbage();
    returnSpareMemory();
}

/// On Wayland, Qt 6.4 frees the request for the next frame twice if its answer comes just as the window
/// hides. Another thread takes that answer, so it is enough to wait here.
void outwaitLastFrame(bool visible)
{
    if (QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && !visible &&
        QGuiApplication::platformName().startsWith("wayland")) {
        QThread::msleep(50);
    }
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
    font.setFamilies({"Inter", font.family(), "NanumBarunGothic"});
    QGuiApplication::setFont(font);

    connect(&arcade.language(), &Language::changed, &m_engine, &QQmlEngine::retranslate);
    m_engine.addImportPath(":/qt/qml");

    // Qt's loader thread reads the QML meanwhile.
    const QUrl main("qrc:/qt/qml/Dotcade/Shell/Main.qml");
    QList<QUrl> files = {main, main.resolved(arcade.page()->screen())};
    for (const Game* game : arcade.catalog()->games()) {
        files.append(game->view("Picture"));
    }
    for (const QUrl& file : std::as_const(files)) {
        new QQmlComponent(&m_engine, file, QQmlComponent::Asynchronous, &m_engine);
    }
    QGuiApplication::setDesktopFileName("dotcade");
    openFaces(font);

    QQmlComponent shell(&m_engine, main);
    m_window.reset(qobject_cast<QQuickWindow*>(
        shell.createWithInitialProperties({{"navigator", QVariant::fromValue<Navigator*>(&arcade)},
                                           {"settings", QVariant::fromValue(arcade.settings())},
                                           {"notices", QVariant::fromValue(arcade.notices())},
                                           {"player", QVariant::fromValue(arcade.player())},
                                           {"hasFileDialog", desktopHasFileDialog()},
                                           {"systemIsDark", systemIsDark()}})));
    if (!m_window) {
        qWarning().noquote() << shell.errorString();
        return;
    }
    connect(window(), &QQuickWindow::frameSwapped, this, std::bind_front(finishStarting, std::ref(m_engine)),
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    connect(window(), &QWindow::visibleChanged, &outwaitLastFrame);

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
    m_latinKeys.emplace(*m_window);
    m_speech.emplace(*m_window);
    m_placement.emplace(*m_window, *arcade.settings());
    connect(window(), SIGNAL(fullScreenToggled()), &*m_placement, SLOT(toggleFullScreen()));
    connect(window(), &QWindow::windowStateChanged, this, [this](Qt::WindowState state) {
        if (state == Qt::WindowMinimized) {
            m_arcade.page()->suspend();
        }
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden) {
            m_arcade.page()->suspend();
        }
    });
}

void MainWindow::show(std::optional<QSize> size, bool fullScreen)
{
    m_placement->show(size, fullScreen);
    if (QGuiApplication::platformName() == "xcb") {
        m_window->requestActivate(); // Without a window manager, nobody else hands it the keyboard.
    }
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
    m_window->setProperty("systemIsDark", systemIsDark());
}

} // namespace dotcade
