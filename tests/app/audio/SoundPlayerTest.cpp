#include "SoundPlayer.h"
#include "NullSink.h"
#include "Process.h"
#include "support/Suite.h"

#include <QLoggingCategory>
#include <atomic>

using namespace dotcade;

/// One player lives through all of these in order, as it does in the program.
class SoundPlayerTest : public QObject {
    Q_OBJECT

    /// Whether a single note is heard at its pitch, with its loud start.
    bool isHeard(double hertz)
    {
        m_sink.record(0);
        m_player.play({{.hertz = hertz, .gain = 0.5}}, 1);
        const Samples samples = m_sink.record(1000);
        return peak(samples) > 11500 && std::abs(pitch(samples) / hertz - 1) < 0.01;
    }

    void playFor(int milliseconds)
    {
        for (int played = 0; played < milliseconds; played += 100) {
            m_player.play({Tone{}}, 1);
            QTest::qWait(100);
        }
    }

    /// It warns of a sink that cannot start, and need not block on a frozen server.
    static constexpr bool HasNewBackend = QT_VERSION >= QT_VERSION_CHECK(6, 10, 0);
    static inline std::atomic<int> s_messages;
    /// Qt notes the loss of a server once.
    int m_allowedMessages = 0;
    NullSink m_sink;
    SoundPlayer m_player;
    QProcessEnvironment m_withOwnName;

private slots:
    void initTestCase()
    {
        // No thread reads the variables yet.
        qputenv("PULSE_PROP_OVERRIDE", "application.name='My dots'");
        prepareProcess();
        m_withOwnName = QProcessEnvironment::systemEnvironment();
        qputenv("PULSE_PROP_OVERRIDE", "application.language=tlh");
        prepareProcess();

        // Newer Qt announces its FFmpeg version.
        QLoggingCategory::setFilterRules("qt.multimedia.ffmpeg.info=false");
        static const QtMessageHandler print = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                ++s_messages;
                print(type, context, text);
            });
    }

    void cleanup()
    {
        const int messages = s_messages.exchange(0);
        const int allowed = std::exchange(m_allowedMessages, 0);
        QCOMPARE_LE(messages, allowed);
    }

    void aServerThatStartsLateIsFound()
    {
        playFor(500);
        QVERIFY2(m_sink.start(), "This test needs pulseaudio and parec.");
        QVERIFY(isHeard(523));
    }

    void theMixerShowsOurNameAndWhatThePlayerSet()
    {
        m_player.play({}, 1);
        QTRY_VERIFY(m_sink.isInUse());
        const QString stream = NullSink::describe("sink-inputs");
        QVERIFY2(stream.contains(R"(application.name = "Dotcade")"), qPrintable(stream));
        QVERIFY2(stream.contains(R"(application.language = "tlh")"), qPrintable(stream));
        QVERIFY(NullSink::describe("clients", m_withOwnName).contains(R"(application.name = "My dots")"));
    }

    void silenceReleasesTheDevice()
    {
        m_player.play({}, 1);
        QTRY_VERIFY(m_sink.isInUse());
        QTRY_VERIFY_WITH_TIMEOUT(!m_sink.isInUse(), 10000);
    }

    void noVolumeOpensNoDevice()
    {
        m_player.play({Tone{}}, 0);
        QTest::qWait(300);
        QVERIFY(!m_sink.isInUse());
    }

    void theFirstNoteAfterReleaseIsWholeAndGoesToNewHeadphones()
    {
        QVERIFY(m_sink.plugIn("headphones"));
        QVERIFY(isHeard(659));
    }

    void anOpenDeviceFollowsTheDefaultToo()
    {
        QVERIFY(m_sink.isInUse());
        QVERIFY(m_sink.plugIn("television"));
        QVERIFY(isHeard(587));
    }

    void aFrozenServerBlocksNothingAndLeavesNoBacklog()
    {
        m_sink.freeze();
        playFor(2500);
        QTest::qWait(1100);
        m_sink.record(0);
        m_sink.thaw();
        // At most the device's own short buffer is left to play.
        QCOMPARE_LT(std::ranges::count_if(m_sink.record(500), std::identity()), Mixer::SampleRate / 10);
        QVERIFY(isHeard(784));
    }

    void soundReturnsWithTheServer()
    {
        m_allowedMessages = 1;
        m_sink.kill();
        // Longer than Qt waits before its only attempt to reconnect.
        playFor(3500);
        QVERIFY(m_sink.start());
        QVERIFY(isHeard(880));
    }

    void soundReturnsAfterARestartDuringSilence()
    {
        m_allowedMessages = HasNewBackend ? 1 : 0;
        QTRY_VERIFY_WITH_TIMEOUT(!m_sink.isInUse(), 10000);
        m_sink.kill();
        QVERIFY(m_sink.start());
        // Qt learns of the loss with the next cue, and reconnects three seconds later.
        playFor(3500);
        QTest::qWait(500);
        QVERIFY(isHeard(392));
    }

    void aFrozenServerDoesNotHoldUpStopping()
    {
        m_sink.freeze();
        playFor(2500);
        const bool ended = m_player.stop();
        QVERIFY(!ended || HasNewBackend);
        m_sink.thaw();
        // The thread that was left behind ends by itself.
        QTest::qWait(500);
        QVERIFY(!m_sink.isInUse());
    }
};

CORE_SUITE(SoundPlayerTest)
#include "SoundPlayerTest.moc"
