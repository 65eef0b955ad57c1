#pragma once

#include "rules/Protocol.h"

namespace dotcade::reaction {

/// One trial after a wait of 1 to 3 s. Its time is the score.
class SingleProtocol : public Protocol {
public:
    std::span<const Box> boxes() const override;
    Trial plan(Trials done, Random& random) const override;
    bool isComplete(Trials done) const override;
    Outcome score(Trials done) const override;
};

} // namespace dotcade::reaction
