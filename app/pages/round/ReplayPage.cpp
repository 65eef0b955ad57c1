#include "round/ReplayPage.h"

namespace dotcade {
namespace {

QString minutesAndSeconds(int milliseconds)
{
    const int seconds = milliseconds / 1000;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

ReplayPage::ReplayPage(const RoundContext& context, Game& game, RoundRecord record)
    : RoundPage("round/RoundScreen.qml", context, game, game.table(QString::fromStdString(record.mode))),
      m_record(std::make_shared<RoundRecord>(std::move(record)))
{
    connect(round(), &Round::advanced, this, &ReplayPage::moved);
    connect(round(), &Round::rulesReplaced, this, &ReplayPage::moved);
    // A still game has no reason of its own to move the position on.
    connect(&m_tick, &QTimer::timeout, round(), &Round::sync);
    connect(round(), &Round::phaseChanged, this,
            [this] { round()->isRunning() ? m_tick.start(100) : m_tick.stop(); });
    m_seeker.add(game.plugin(), *round(), m_record);
    m_seeker.rewind();
    round()->resume();
}

QString ReplayPage::subtitle() const
{
    return tr("%1 replay").arg(RoundPage::subtitle());
}

QString ReplayPage::clock() const
{
    return minutesAndSeconds(position()) + " / " + minutesAndSeconds(duration());
}

QString ReplayPage::score() const
{
    const std::optional<int> soFar = round()->rules().outcome().score;
    return soFar ? game()->format(table().mode, *soFar) : QStringLiteral("–");
}

void ReplayPage::toggle()
{
    if (round()->isRunning()) {
        round()->pause();
        return;
    }
    if (position() == duration()) {
        m_seeker.rewind();
    }
    round()->resume();
}

void ReplayPage::seek(int position)
{
    m_seeker.seek(std::clamp(position, 0, duration()));
    emit moved();
}

void ReplayPage::seekWith(ReplayPage& other)
{
    m_seeker.add(other.game()->plugin(), *other.round(), other.m_record);
}

void ReplayPage::nextRate()
{
    m_rate = m_rate >= 4 ? 0.5 : m_rate * 2;
    round()->setRate(m_rate);
    emit rateChanged();
}

} // namespace dotcade
