#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine engine(QUrl("qrc:/qt/qml/Empty/EmptyWindow.qml"));
    return QGuiApplication::exec();
}
