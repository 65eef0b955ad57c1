#include "round/SideBySidePage.h"

namespace dotcade {

SideBySidePage::SideBySidePage(const RoundContext& context, Game& game, const RoundRecord& own,
                               const RoundRecord& rivals, QString rivalName)
    : Page("round/SideBySideScreen.qml"), m_own(std::make_unique<ReplayPage>(context, game, own)),
      m_rivals(std::make_unique<ReplayPage>(context, game, rivals)), m_rivalName(std::move(rivalName))
{
    connect(m_own.get(), &Page::sounded, this, &Page::sounded);
    Round* lead = leader()->round();
    ReplayPage* follower = leader() == m_own.get() ? m_rivals.get() : m_own.get();
    connect(leader(), &ReplayPage::rateChanged, follower, &ReplayPage::nextRate);
    leader()->seekWith(*follower);
    connect(lead, &Round::phaseChanged, follower, [=] {
        if (lead->isRunning()) {
            follower->round()->resume();
        } else if (lead->phase() == Round::Paused) {
            follower->round()->pause();
        }
    });
}

} // namespace dotcade
