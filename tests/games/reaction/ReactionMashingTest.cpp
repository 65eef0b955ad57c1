#include "core/Bot.h"
#include "rules/Commands.h"
#include "rules/ReactionRules.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;

namespace {

enum class Style { OneBox, AnyBox, Uneven, Bursts };

/// Presses to a rhythm of its own, without looking.
class Masher : public Bot {
public:
    Masher(int period, Style style, Seed seed)
        : m_period(period), m_style(style), m_random(seed), m_next(m_random.between(1, period))
    {
    }

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_next; }

    std::optional<Command> takeTurn(const Rules& rules) override
    {
        const auto& reaction = static_cast<const ReactionRules&>(rules);
        const auto boxes = static_cast<int>(reaction.boxes().size());
        ++m_presses;
        m_next += pause();
        if (!reaction.isStimulusOn()) {
            return pressEarly();
        }
        return respond({.target = chooseBox(boxes),
                        .time = static_cast<int>(reaction.now() - reaction.stimulusDueAt())});
    }

private:
    int pause()
    {
        if (m_style == Style::Uneven) {
            return m_random.between(m_period / 2, m_period);
        }
        return m_style == Style::Bursts && m_presses % 4 != 0 ? 10 : m_period;
    }

    int chooseBox(int boxes)
    {
        if (m_style == Style::OneBox) {
            return 0;
        }
        return m_style == Style::Bursts ? m_presses % boxes : m_random.below(boxes);
    }

    int m_period;
    Style m_style;
    Random m_random;
    Millis m_next;
    int m_presses = 0;
};

constexpr int Seeds = 50;
constexpr std::array Styles{Style::OneBox, Style::AnyBox, Style::Uneven, Style::Bursts};

std::vector<int> rankedScores(const QString& mode, int period)
{
    std::vector<int> scores;
    for (const Style style : Styles) {
        for (Seed seed = 0; seed < Seeds; ++seed) {
            const Seed roundSeed = seed * 10'000 + period;
            ReactionRules rules(protocolOf(mode.toStdString()), roundSeed);
            Masher masher(period, style, ~roundSeed);
            std::vector<TimedCommand> played;
            playUntil(rules, masher, 200'000, played);
            const Outcome outcome = rules.outcome();
            if (outcome.ranked && outcome.score) {
                scores.push_back(*outcome.score);
            }
        }
    }
    return scores;
}

} // namespace

class ReactionMashingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"single", "series", "gonogo", "choice", "vigilance"}) {
            QTest::newRow(mode) << mode;
        }
    }

    /// A trial's first valid moment is 1100 ms after the press before it.
    void mashingIsNeverRanked()
    {
        QFETCH_GLOBAL(QString, mode);
        for (const int period : {50, 100, 150, 250, 500, 750, 1000, 1099}) {
            QVERIFY2(rankedScores(mode, period).empty(), qPrintable(QString::number(period)));
        }
    }

    /// Slower than that it is guessing. A guess can be lucky in a short round, but not twenty times over.
    void guessingRarelyPaysAndNeverInALongRound()
    {
        QFETCH_GLOBAL(QString, mode);
        constexpr int SlowestGoodTime = 400;
        int rounds = 0;
        std::ptrdiff_t good = 0;
        for (int period = 1100; period <= 6000; period += 100) {
            rounds += Seeds * static_cast<int>(Styles.size());
            good += std::ranges::count_if(rankedScores(mode, period),
                                          [](int score) { return score <= SlowestGoodTime; });
        }
        qInfo("%td of %d rounds were Good or better", good, rounds);
        // In `single`, no guess can do better than to cover 301 of the 2001 waits.
        const double allowed = QMap<QString, double>{{"single", 0.15}, {"series", 0.01}}.value(mode, 0);
        QVERIFY(static_cast<double>(good) <= allowed * rounds);
    }
};

CORE_SUITE(ReactionMashingTest)
#include "ReactionMashingTest.moc"
