#include "round/SideBySidePage.h"

namespace dotcade {

SideBySidePage::SideBySidePage(std::unique_ptr<ReplayPage> own, std::unique_ptr<ReplayPage> rivals,
                               QString rivalName)
    : Page("round/SideBySideScreen.qml"), m_own(std::move(own)), m_rivals(std::move(rivals)),
      m_rivalName(std::move(rivalName))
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
