#include "PulseSocket.h"
#include "NullSink.h"
#include "support/Suite.h"

using namespace dotcade;

class PulseSocketTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualSocketIsWaitedFor()
    {
        NullSink sink;
        PulseSocket socket;
        QVERIFY(socket.isServerAway());
        QVERIFY(sink.start());
        QVERIFY(!socket.isServerAway());
        sink.kill();
        QVERIFY(socket.isServerAway());
    }

    void aNamedSocketIsWaitedFor()
    {
        NullSink sink("named");
        qputenv("PULSE_SERVER", "unix:" + qgetenv("XDG_RUNTIME_DIR") + "/named");
        PulseSocket socket;
        QVERIFY(socket.isServerAway());
        QVERIFY(sink.start());
        QVERIFY(!socket.isServerAway());
    }

    void aServerThatOnlyTheSettingsNameIsUsed()
    {
        NullSink sink("elsewhere");
        QVERIFY(sink.start());
        QVERIFY(!PulseSocket().isServerAway());
    }
};

CORE_SUITE(PulseSocketTest)
#include "PulseSocketTest.moc"
