#include "Samples.h"
#include "support/Suite.h"

using namespace dotcade;

namespace {

Samples render(const Cue& cue, double volume = 1, std::size_t block = 144)
{
    Mixer mixer;
    mixer.add(cue, volume);
    Samples samples;
    while (!mixer.isSilent()) {
        samples.resize(samples.size() + block);
        mixer.render(std::span(samples).last(block));
    }
    return samples;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void theScaleIsInTune()
    {
        int step = 0;
        for (const double hertz :
             {261.6, 293.7, 329.6, 392., 440., 523.3, 587.3, 659.3, 784., 880., 1046.5}) {
            QCOMPARE_LT(std::abs(pitch(render({{.hertz = pentatonic(step++)}})) / hertz - 1), 0.01);
        }
    }

    void aGlideEndsAtItsPitch()
    {
        const Samples samples = render({{.hertz = 800, .length = 2, .glide = 0.5}});
        QCOMPARE_LT(std::abs(pitch(std::span(samples).first(1000)) / 800 - 1), 0.01);
        QCOMPARE_LT(std::abs(pitch(std::span(samples).last(1000)) / 400 - 1), 0.01);
    }

    void thirtySixCuesDoNotClip()
    {
        for (const int pitches : {1, 11}) {
            Mixer mixer;
            for (int cue = 0; cue < 36; ++cue) {
                mixer.add({{.hertz = pentatonic(cue % pitches), .gain = 1}}, 1);
            }
            Samples samples(Mixer::SampleRate / 4);
            mixer.render(samples);
            QCOMPARE_GT(peak(samples), 10000);
            QCOMPARE_LT(peak(samples), 30000);
            // A sample that wrapped around would jump, and a flattened wave would stand still.
            const auto isBent = [](int a, int b) { return std::abs(a - b) > 5000; };
            QVERIFY(std::ranges::adjacent_find(samples, isBent) == samples.end());
            QCOMPARE_LT(std::ranges::count(samples, std::ranges::max(samples)), 30);
        }
    }

    void neitherEndClicks()
    {
        for (const double length : {0.07, 0.25, 0.5}) {
            const Samples samples = render({{.hertz = 1046.5, .gain = 1, .length = length}}, 1, 1);
            QCOMPARE_GT(peak(samples), 15000);
            QCOMPARE_LT(peak(std::span(samples).first(12)), 330);
            QCOMPARE_LT(peak(std::span(samples).last(48)), 100);
        }
    }

    void aDelayIsSilent()
    {
        const Samples delayed = render({{.delay = 0.1}}, 1, 1);
        QCOMPARE(peak(std::span(delayed).first(4800)), 0);
        QVERIFY(std::ranges::equal(std::span(delayed).subspan(4800), render({Tone{}}, 1, 1)));
    }

    void blockSizeChangesNothing() { QVERIFY(render({Tone{}}, 1, 1) == render({Tone{}}, 1, 1000)); }

    void halfTheVolumeIsAQuarterOfTheLevel()
    {
        QCOMPARE_LE(std::abs(peak(render({Tone{}}, 0.5)) - peak(render({Tone{}})) / 4), 1);
        QVERIFY(render({Tone{}}, 0).empty());
    }

    void senselessTonesAreSkipped()
    {
        QVERIFY(render({{.hertz = qQNaN()}, {.delay = -1}, {.length = 0}, {.length = qInf()}, {.glide = -1}})
                    .empty());
    }
};

CORE_SUITE(MixerTest)
#include "MixerTest.moc"
