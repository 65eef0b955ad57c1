#include "Display.h"

#include "desktop/LatinKeys.h"
#include "desktop/LinuxKeyboard.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>
#include <QThread>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformtheme.h>

#ifdef Q_OS_LINUX
#include "desktop/DesktopScheme.h"

#include <QDBusConnection>
#endif

namespace dotcade::platform {
namespace {

bool isOnX11()
{
    return QGuiApplication::platformName() == "xcb";
}

bool isOnWayland()
{
    return QGuiApplication::platformName().startsWith("wayland");
}

/// On Wayland, Qt 6.4 frees the request for the next frame twice if its answer comes just as the window
/// hides. Another thread takes that answer, so it is enough to wait here.
void outwaitLastFrame(bool visible)
{
    if (QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && !visible && isOnWayland()) {
        QThread::msleep(50);
    }
}

} // namespace

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

void prepareForWindows()
{
    // Merged moves would cut the corners of a fast drag.
    qputenv("QML_NO_TOUCH_COMPRESSION", "1");
    // Qt idles for 5 ms before each frame. Without that, the answer to a press shows 4 ms sooner.
    if (!qEnvironmentVariableIsSet("QT_QPA_UPDATE_IDLE_TIME")) {
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    }
#ifdef Q_PROCESSOR_ARM_64
    // Here Qt 6.4's machine code crashes its garbage collector.
    qputenv("QV4_FORCE_INTERPRETER", "1");
#endif
#ifdef Q_OS_LINUX
    setKeyboard(linuxKeyboard());
    // The desktop is asked as soon as the application exists, so that it answers while the interface loads.
    qAddPreRoutine([] {
        if (isOnX11() || isOnWayland()) {
            new DesktopScheme(QDBusConnection::sessionBus(), qGuiApp);
        }
    });
#endif
}

void adaptWindow(QWindow& window)
{
    new LatinKeys(window);
    QObject::connect(&window, &QWindow::visibleChanged, &outwaitLastFrame);
}

void takeKeyboard(QWindow& window)
{
    if (isOnX11()) {
        window.requestActivate(); // Without a window manager, nobody else hands it over.
    }
}

bool isDark()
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
bool hasFileDialog()
{
    return QGuiApplicationPrivate::platformTheme()->usePlatformNativeDialog(QPlatformTheme::FileDialog);
}

bool ownsWindow()
{
    return true;
}

bool isTouchFirst()
{
    return false;
}

bool offersKeyboard()
{
    return false;
}

QStringList fontFamilies()
{
    return {"Inter", QGuiApplication::font().family(), "NanumBarunGothic"};
}

void provideFontFor(const QLocale& /*language*/, QObject* /*context*/, const std::function<void(bool)>& done)
{
    done(true);
}

} // namespace dotcade::platform
