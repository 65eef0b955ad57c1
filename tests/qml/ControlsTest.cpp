#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

class ControlsSetup : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine* engine) { engine->addImportPath("qrc:/qt/qml"); }
};

QUICK_TEST_MAIN_WITH_SETUP(ControlsTest, ControlsSetup)
#include "ControlsTest.moc"
