#include "ReactionModel.h"
#include "ReactionPlugin.h"
#include "host/Background.h"
#include "rules/Commands.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;

namespace {

struct ResultsRig : testing::ModelRig<ReactionPlugin, ReactionModel> {
    explicit ResultsRig(const QString& mode) : ModelRig(mode) { model.start(); }

    const ReactionRules& rules() const { return static_cast<const ReactionRules&>(round.rules()); }

    void play(std::initializer_list<int> times, InputKind input = InputKind::Mouse)
    {
        for (const int reaction : times) {
            advance(rules().stimulusDueAt() + reaction - rules().now());
            round.submit(respond(
                {.target = rules().stimulus().target, .time = reaction, .input = input, .refreshRate = 60}));
        }
    }

    void compareWith(const QList<RoundRecord>& earlier)
    {
        model.compareWith(earlier);
        QTRY_COMPARE(backgroundTasks(), 0);
    }

    QStringList reportedFigures()
    {
        QStringList texts;
        for (const Figure& figure : model.report()->figures()->figures()) {
            texts.append(figure.label + ' ' + figure.value);
        }
        return texts;
    }
};

RoundRecord singleTry(int time, InputKind input)
{
    ResultsRig rig("single");
    rig.play({time}, input);
    return rig.round.record();
}

} // namespace

class ReactionResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeriesIsReportedTrialByTrial()
    {
        ResultsRig rig("series");
        rig.play({244, 228, 99, 212, 251, 220});
        QCOMPARE(rig.model.verdict(), "Very good");
        QCOMPARE(rig.model.report()->timeline()->summary(),
                 "Trials in order: 244 ms; 228 ms; False start; 212 ms; 251 ms; 220 ms");
        QCOMPARE(rig.reportedFigures(), QStringList({"Mean 231 ms", "Median 228 ms",
                                                     "Standard deviation 16 ms", "Errors 1", "Lapses 0"}));
        QCOMPARE(rig.model.report()->spread()->summary(),
                 "Histogram: 200 to 219 ms: 1; 220 to 239 ms: 2; 240 to 259 ms: 2");
        QCOMPARE(rig.model.report()->spread()->current(), 1);
        QCOMPARE(rig.model.report()->spread()->content().points.first().up, 0.5);
        const auto second = rig.model.report()->marks()->rows().at(1);
        QCOMPARE(second.reading, "Trial 2: 228 ms");
        QCOMPARE(second.up, (228.0 - 200) / 240);
    }

    void vigilanceHasFourMoreFigures()
    {
        ResultsRig rig("vigilance");
        rig.play({200, 50, 250, 500});
        rig.round.finish();
        QCOMPARE(rig.model.verdict(), "Unranked: not played to the end");
        QCOMPARE(rig.reportedFigures().sliced(4),
                 QStringList({"Lapses 1", "False starts 1", "Response speed 3.67/s", "Fastest tenth 200 ms",
                              "Slowest tenth 500 ms"}));
    }

    void aTimeOutInVigilanceIsALapse()
    {
        ResultsRig rig("vigilance");
        rig.play({200, 500});
        rig.advance(rig.rules().stimulusDueAt() + rig.rules().protocol().timeOut - rig.rules().now());
        rig.round.finish();
        QCOMPARE(rig.rules().tally().timeOuts, 1);
        QVERIFY(rig.reportedFigures().contains("Lapses 2"));
    }

    void aRoundWithoutAValidTrialShowsNoTimes()
    {
        ResultsRig rig("choice");
        rig.advance(300'000);
        QCOMPARE(rig.model.verdict(), "No valid trial");
        QCOMPARE(rig.reportedFigures(),
                 QStringList({"Mean –", "Median –", "Standard deviation –", "Errors 20"}));
    }

    void aRoundSaysWhyItIsUnrankedOnceThatIsCertain()
    {
        ResultsRig choice("choice");
        choice.play({10, 10, 10, 10, 10});
        QCOMPARE(choice.model.unranked(), "");
        choice.play({10});
        QCOMPARE(choice.model.unranked(), "Unranked: errors in over a quarter of the trials");

        ResultsRig vigilance("vigilance");
        vigilance.play({10, 250});
        QCOMPARE(vigilance.model.unranked(), "");
        vigilance.advance(180'000);
        QCOMPARE(vigilance.model.verdict(), "Unranked: errors in over a quarter of the trials");
    }

    void theUsualRangeComparesLikeWithLike()
    {
        QList<RoundRecord> earlier{singleTry(900, InputKind::Touch)};
        for (const int time : {200, 210, 230, 260, 300, 400}) {
            earlier.append(singleTry(time, InputKind::Mouse));
        }
        ResultsRig rig("single");
        const UsualRange& range = *rig.model.usualRange();
        rig.play({250});
        rig.compareWith(earlier);
        QCOMPARE(range.text(), "Your usual range is 215 to 290 ms");
        QCOMPARE(range.note(),
                 "That is the middle half of 6 earlier times. Only trials with a mouse are compared.");
        rig.compareWith(earlier.first(6));
        QVERIFY(range.isKnown());
        rig.compareWith(earlier.first(5));
        QVERIFY(!range.isKnown());

        rig.round.reset(2);
        QCOMPARE(range.note(), "");
        rig.model.start();
        rig.play({250}, InputKind::Touch);
        rig.compareWith(earlier);
        QCOMPARE(range.text(), "");
        QVERIFY(range.note().endsWith("Only trials by touch are compared."));
    }

    void everyTrialIsARow()
    {
        ResultsRig rig("series");
        const auto wait = static_cast<int>(rig.rules().stimulusDueAt());
        rig.play({231}, InputKind::Touch);
        rig.round.submit(pressEarly());
        rig.round.pause();
        const QList<QVariantList> rows = rig.plugin.trials(rig.rules());
        QCOMPARE(rig.round.game().trialColumns.join(','),
                 "trial,wait_ms,stimulus,box,response,time_ms,outcome,device,stamp,refresh_hz,ended_ms");
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0],
                 QVariantList({1, wait, "go", 1, 1, 231, "hit", "touch", "arrival", 60, wait + 231}));
        QCOMPARE(rows[1].sliced(4, 6), QVariantList({{}, {}, "false_start", {}, {}, {}}));
        QCOMPARE(rows[2][6], "voided");
    }

    void aSoughtReplayShowsWhatThePlayerSaw()
    {
        ResultsRig rig("series");
        const Millis onset = rig.rules().stimulusDueAt();
        rig.play({244, 228, 212, 251, 220});
        const RoundRecord record = rig.round.record();

        rig.round.watch(record, onset + 243);
        QCOMPARE(rig.model.stage(), ReactionModel::Showing);
        QCOMPARE(rig.model.verdict(), "");
        rig.round.watch(record, onset + 244);
        QCOMPARE(rig.model.feedback(), "244 ms");
        QCOMPARE(rig.model.progress(), 0.2);

        rig.round.setRate(4);
        rig.round.resume();
        rig.advance(249);
        QCOMPARE(rig.model.feedback(), "244 ms");
        rig.advance(1);
        QCOMPARE(rig.model.feedback(), "");

        rig.round.watch(record, record.elapsed);
        QCOMPARE(rig.model.stage(), ReactionModel::Finished);
        QCOMPARE(rig.model.time(), "231");
    }
};

CORE_SUITE(ReactionResultsTest)
#include "ReactionResultsTest.moc"
