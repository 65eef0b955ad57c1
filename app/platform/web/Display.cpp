#include "Display.h"

#include "host/FrameCopied.h"
#include "web/Bridge.h"
#include "web/Fonts.h"
#include "web/Keys.h"
#include "web/Mirror.h"
#include "web/Pointers.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace dotcade::platform {

void prepareForWindows()
{
    // Merged moves would cut the corners of a fast drag.
    qputenv("QML_NO_TOUCH_COMPRESSION", "1");
    // Qt's own text input would bring up a phone's keyboard for any button. The mirror has real fields.
    qputenv("QT_IM_MODULE", "none");
}

void chooseRenderer(Renderer wanted)
{
    if (wanted == Renderer::Software || !bridge::call("hasWebGl", wanted == Renderer::Auto).toBool()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
    loadFonts();
}

/// Qt's own input loses cancelled touches, the places of keys and the times of events, so the page takes it.
void adaptWindow(QWindow& window)
{
    auto& quickWindow = static_cast<QQuickWindow&>(window);
    window.setFlag(Qt::FramelessWindowHint);
    new Pointers(window);
    takeKeys(window);
    new Mirror(quickWindow);

    const auto tellColour = [](const QColor& colour) { bridge::call("setColour", colour.name()); };
    QObject::connect(&quickWindow, &QQuickWindow::colorChanged, tellColour);
    tellColour(quickWindow.color());
    QObject::connect(
        &quickWindow, &QQuickWindow::frameSwapped, &window, [] { bridge::call("started"); },
        Qt::SingleShotConnection);

    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Software) {
        // Qt puts the pixels on the canvas after it has reported the swap, later in the same task.
        QObject::connect(&quickWindow, &QQuickWindow::frameSwapped, [&window] {
            bridge::ask("endOfTask", {}, &window, [&window](const QJsonValue&) {
                QEvent copied(FrameCopied);
                QCoreApplication::sendEvent(&window, &copied);
            });
        });
    }
}

void takeKeyboard(QWindow& window)
{
    window.requestActivate();
}

bool isDark()
{
    return bridge::call("matches", "(prefers-color-scheme: dark)").toBool();
}

bool hasFileDialog()
{
    return false;
}

bool ownsWindow()
{
    return false;
}

bool isTouchFirst()
{
    return bridge::call("matches", "(pointer: coarse)").toBool();
}

bool offersKeyboard()
{
    return true;
}

/// web/fonts.py makes these.
QStringList fontFamilies()
{
    return {"Inter", "Dotcade Hangul", "Dotcade Hangul Sample"};
}

} // namespace dotcade::platform
