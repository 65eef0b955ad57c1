#include "waves/WaveWords.h"

namespace dotcade::falling {

QString WaveWords::nameOf(Theme theme)
{
    switch (theme) {
    case Theme::FirstDrops:
        return tr("First Drops");
    case Theme::Fireworks:
        return tr("Fireworks");
    case Theme::DoubleTrouble:
        return tr("Double Trouble");
    case Theme::Thorns:
        return tr("Thorns");
    case Theme::Serpents:
        return tr("Serpents");
    case Theme::ChainReaction:
        return tr("Chain Reaction");
    case Theme::Hail:
        return tr("Hail");
    case Theme::Brambles:
        return tr("Brambles");
    case Theme::Storm:
        break;
    }
    return tr("The Storm");
}

QString WaveWords::lessonOn(Kind kind)
{
    switch (kind) {
    case Kind::Burst:
        return tr("A burst pops every dot in its ring.");
    case Kind::Splitter:
        return tr("A splitter breaks in two. Hit both.");
    case Kind::Spike:
        return tr("Spikes cost a life. Let them fall.");
    case Kind::Plain:
        break;
    }
    return tr("Pop every dot before it falls out.");
}

QString WaveWords::tipFor(const WavesTally& tally, int wave)
{
    constexpr int HitsPerForgivableMiss = 15;
    constexpr int GoodChain = 6;
    if (tally.livesLostToSpikes >= 2) {
        return tr("Spikes took %n of your lives. Leave them alone: they fall away for free.", nullptr,
                  tally.livesLostToSpikes);
    }
    if (tally.costlyMisses >= 2 && tally.misses * HitsPerForgivableMiss > tally.hits) {
        return tr("Misses cost you your multiplier %L1 times. Take a moment longer to aim.")
            .arg(tally.costlyMisses);
    }
    if (wave > 2 && tally.chains == 0 && tally.hits > HitsPerForgivableMiss) {
        return tr("Press a yellow burst while its ring is full of dots. It pops them all, for extra points.");
    }
    if (tally.chained < GoodChain * tally.chains) {
        return tr("Give the bursts time. The number on one is how many dots it would pop, so let it climb.");
    }
    if (tally.livesLostToOrder >= 2) {
        return tr("Take the lowest dots first. You lost %L1 lives while pressing higher ones.")
            .arg(tally.livesLostToOrder);
    }
    return {};
}

} // namespace dotcade::falling
