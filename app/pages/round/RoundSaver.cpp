#include "round/RoundSaver.h"

namespace dotcade {
namespace {

/// With time for the disk, a crash then loses at most five seconds.
constexpr std::chrono::seconds CheckpointDelay(3);

} // namespace

RoundSaver::RoundSaver(const Round& round, const RoundEntry& entry, const Environment& environment,
                       ScoreService& scores)
    : m_round(round), m_entry(entry), m_environment(environment), m_scores(scores)
{
    connect(&round, &Round::phaseChanged, this, [this] { m_begun = m_begun || m_round.isInteractive(); });
    connect(&round, &Round::advanced, this, &RoundSaver::followPlay);
    m_checkpoint.setSingleShot(true);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] { keep(ScoreService::Urgency::Checkpoint); });
}

void RoundSaver::expectFresh()
{
    m_checkpoint.stop();
    m_begun = false;
    m_unaided = Mark();
}

void RoundSaver::expectKept(const Outcome& outcome, const RoundRecord& record)
{
    m_begun = true;
    m_unaided = Mark{outcome, record.commands.size(), record.elapsed};
    if (outcome.assisted) {
        m_unaided.reset();
    }
}

std::optional<StoredRound> RoundSaver::asScored() const
{
    return m_entry.scored(m_round.record(), m_round.rules().outcome(), m_environment.dateTime());
}

void RoundSaver::keep(ScoreService::Urgency urgency)
{
    m_checkpoint.stop();
    // A level has no score until it is solved.
    const bool isWorthKeeping =
        score() || isRankedAttempt() || (m_round.mode().level && !m_round.record().commands.empty());
    if (isUnderWay() && m_entry.table.resumable && isWorthKeeping) {
        m_scores.keep(m_entry.table, asKept(), m_round.mode().endless ? asScored() : std::nullopt, urgency);
    }
}

void RoundSaver::setAside()
{
    dropSetAside();
    m_setAside = asKept();
    m_setAsideScore = *score();
}

void RoundSaver::dropSetAside()
{
    if (const std::optional<KeptRound> dropped = std::exchange(m_setAside, {});
        dropped && m_entry.table.resumable) {
        m_scores.drop(*dropped);
    }
}

void RoundSaver::dropSetAsideIfPassed()
{
    if (score() && !m_entry.table.isBetter(m_setAsideScore, *score())) {
        dropSetAside();
    }
}

void RoundSaver::followPlay()
{
    const RoundRecord& record = m_round.record();
    if (Outcome outcome = m_round.rules().outcome(); !outcome.assisted) {
        m_unaided = Mark{std::move(outcome), record.commands.size(), record.elapsed};
    } else if (m_unaided) {
        keepUnaidedScore(*std::exchange(m_unaided, {}));
        keep(ScoreService::Urgency::Checkpoint);
    }
    if (!m_checkpoint.isActive()) {
        m_checkpoint.start(CheckpointDelay);
    }
}

/// At once, and with the help in the kept record, or killing the program would undo the help.
void RoundSaver::keepUnaidedScore(const Mark& mark)
{
    RoundRecord record = m_round.record();
    record.commands.resize(mark.commands);
    record.elapsed = mark.elapsed;
    if (isUnderWay() && m_entry.table.resumable &&
        (mark.outcome.score || !m_entry.table.challenge.isEmpty())) {
        const auto unaided = m_entry.scored(record, mark.outcome, m_environment.dateTime());
        m_scores.keep(m_entry.table, asKept(), m_round.mode().endless ? unaided : std::nullopt,
                      ScoreService::Urgency::Final);
    }
}

} // namespace dotcade
