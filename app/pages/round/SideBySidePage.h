#pragma once

#include "round/ReplayPage.h"

namespace dotcade {

/// Replays the two rounds of a race in step.
class SideBySidePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::ReplayPage* own READ own CONSTANT)
    Q_PROPERTY(dotcade::ReplayPage* rivals READ rivals CONSTANT)
    /// The longer round leads. The controls work on it, and the other follows.
    Q_PROPERTY(dotcade::ReplayPage* leader READ leader CONSTANT)
    Q_PROPERTY(QString rivalName MEMBER m_rivalName CONSTANT)

public:
    SideBySidePage(const RoundContext& context, Game& game, const RoundRecord& own, const RoundRecord& rivals,
                   QString rivalName);

    ReplayPage* own() const { return m_own.get(); }
    ReplayPage* rivals() const { return m_rivals.get(); }
    ReplayPage* leader() const { return m_own->duration() >= m_rivals->duration() ? own() : rivals(); }

    void suspend() override { leader()->suspend(); }
    void setCovered(bool /*covered*/) override { suspend(); }
    void leave() override { suspend(); }

private:
    std::unique_ptr<ReplayPage> m_own;
    std::unique_ptr<ReplayPage> m_rivals;
    QString m_rivalName;
};

} // namespace dotcade
