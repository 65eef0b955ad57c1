// This is the least that a Qt Quick page can be, and the floor under the site's figures.

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <cstdio>

int main(int argc, char** argv)
{
    static int count = argc;
    new QGuiApplication(count, argv);
    if (QGuiApplication::arguments().contains("software")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
    const auto* engine = new QQmlApplicationEngine(QUrl("qrc:/EmptyWindow.qml"));
    const auto* window = qobject_cast<QQuickWindow*>(engine->rootObjects().first());
    QObject::connect(window, &QQuickWindow::frameSwapped, [] { std::puts("drawn"); });
    return 0;
}
