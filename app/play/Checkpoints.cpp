#include "Checkpoints.h"

namespace dotcade {
namespace {

/// With time for the disk, a crash then loses at most five seconds.
constexpr std::chrono::seconds CheckpointDelay(3);

} // namespace

Checkpoints::Checkpoints(const Round& round, const RoundEntry& entry, const Environment& environment,
                         ScoreService& scores)
    : m_round(round), m_entry(entry), m_environment(environment), m_scores(scores)
{
    connect(&round, &Round::phaseChanged, this, [this] { m_begun = m_begun || m_round.isInteractive(); });
    connect(&round, &Round::advanced, this, &Checkpoints::followPlay);
    m_checkpoint.setSingleShot(true);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] { keep(ScoreService::Urgency::Checkpoint); });
}

void Checkpoints::expectFresh()
{
    m_checkpoint.stop();
    m_begun = m_isKept = false;
    m_unaided = Mark();
}

void Checkpoints::expectKept(const Outcome& outcome, const RoundRecord& record)
{
    m_begun = m_isKept = true;
    m_unaided = Mark{outcome, record.commands.size(), record.elapsed};
    if (outcome.assisted) {
        m_unaided.reset();
    }
}

std::optional<StoredRound> Checkpoints::asScored() const
{
    return m_entry.scored(m_round.record(), m_round.rules().outcome(), m_environment.dateTime());
}

void Checkpoints::keep(ScoreService::Urgency urgency)
{
    m_checkpoint.stop();
    if (!isUnderWay() || !m_entry.table.resumable) {
        return;
    }
    if (m_entry.kind.isWorthKeeping(m_round)) {
        m_scores.keep(m_entry.table, asKept(), m_round.mode().endless ? asScored() : std::nullopt, urgency);
        m_isKept = true;
    } else {
        drop(); // It may have been kept before every move was taken back.
    }
}

void Checkpoints::leave()
{
    keep(ScoreService::Urgency::Final);
    if (isUnderWay() && !m_entry.table.resumable) {
        drop();
    }
    if (score() && !m_entry.table.isBetter(m_setAsideScore, *score())) {
        dropSetAside();
    }
}

void Checkpoints::drop()
{
    // The store knows a daily attempt from its start.
    if (std::exchange(m_isKept, false) || (!m_entry.table.challenge.isEmpty() && asKept().ranked)) {
        m_scores.drop(asKept());
    }
}

void Checkpoints::setAside()
{
    dropSetAside();
    m_setAside = asKept();
    m_setAsideScore = *score();
}

void Checkpoints::dropSetAside()
{
    if (const std::optional<KeptRound> dropped = std::exchange(m_setAside, {});
        dropped && m_entry.table.resumable) {
        m_scores.drop(*dropped);
    }
}

void Checkpoints::followPlay()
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

/// The help goes into the kept record at once, or killing the program would undo it.
void Checkpoints::keepUnaidedScore(const Mark& mark)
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
