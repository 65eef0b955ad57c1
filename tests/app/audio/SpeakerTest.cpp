#include "Speaker.h"
#include "Mixer.h"
#include "NullSink.h"
#include "support/Suite.h"

using namespace dotcade;

/// One speaker lives through all of these in order, as it does in the program.
class SpeakerTest : public QObject {
    Q_OBJECT

    /// Says whether a single note is heard at its pitch, with its loud start.
    bool isHeard(double hertz)
    {
        m_sink.record(0);
        m_speaker->play({{.hertz = hertz, .gain = 0.5}}, 1);
        const Samples samples = m_sink.record(1000);
        return peak(samples) > 11500 && std::abs(pitch(samples) / hertz - 1) < 0.01;
    }

    void playFor(int milliseconds)
    {
        for (int played = 0; played < milliseconds; played += 100) {
            m_speaker->play({Tone{}}, 1);
            QTest::qWait(100);
        }
    }

    static void keepSilent() { QTest::qWait(4500); }

    NullSink m_sink;
    std::optional<platform::Speaker> m_speaker{std::in_place};

private slots:
    void initTestCase() { qputenv("PULSE_PROP_OVERRIDE", "application.language=tlh"); }

    void aServerThatStartsLateIsFoundAfterASilence()
    {
        playFor(300);
        QVERIFY2(m_sink.start(), "This test needs pulseaudio and parec.");
        keepSilent();
        QVERIFY(isHeard(523));
    }

    void theMixerShowsOurNameAndWhatThePlayerSet()
    {
        const QString stream = NullSink::describeStreams();
        QVERIFY2(stream.contains(R"(application.name = "Dotcade")"), qPrintable(stream));
        QVERIFY2(stream.contains(R"(application.language = "tlh")"), qPrintable(stream));
    }

    void silenceReleasesTheDevice()
    {
        QVERIFY(NullSink::isInUse());
        keepSilent();
        QVERIFY(!NullSink::isInUse());
    }

    void noVolumeOpensNoDevice()
    {
        m_speaker->play({Tone{}}, 0);
        QTest::qWait(300);
        QVERIFY(!NullSink::isInUse());
    }

    void theFirstNoteAfterReleaseIsWholeAndGoesToNewHeadphones()
    {
        QVERIFY(m_sink.plugIn("headphones"));
        QVERIFY(isHeard(659));
    }

    void anOpenDeviceFollowsTheDefaultToo()
    {
        m_speaker->play({}, 1);
        QVERIFY(NullSink::isInUse());
        QVERIFY(m_sink.plugIn("television"));
        QVERIFY(isHeard(587));
    }

    void aFrozenServerBlocksNothingAndLeavesNoBacklog()
    {
        m_sink.freeze();
        playFor(1000);
        QTest::qWait(1100);
        m_sink.record(0);
        m_sink.thaw();
        // At most the device's own short buffer is left to play.
        QCOMPARE_LT(std::ranges::count_if(m_sink.record(500), std::identity()), Mixer::SampleRate / 10);
        QVERIFY(isHeard(784));
    }

    void soundReturnsWithTheServer()
    {
        m_sink.kill();
        playFor(300);
        QVERIFY(m_sink.start());
        keepSilent();
        QVERIFY(isHeard(880));
    }

    void aFrozenServerDoesNotHoldUpQuittingOrStarting()
    {
        m_sink.freeze();
        playFor(300);
        m_speaker.emplace();
        playFor(300);
        m_speaker.reset();
        m_sink.thaw();
        QTRY_VERIFY(!NullSink::isInUse());
    }

    void aNameOfThePlayersOwnWins()
    {
        qputenv("PULSE_PROP_OVERRIDE", "application.name='My dots'");
        m_speaker.emplace().play({}, 1);
        QTRY_VERIFY(NullSink::describeStreams().contains(R"(application.name = "My dots")"));
    }
};

CORE_SUITE(SpeakerTest)
#include "SpeakerTest.moc"
