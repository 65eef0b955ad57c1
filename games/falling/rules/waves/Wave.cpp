#include "rules/waves/Wave.h"

#include <array>

namespace dotcade::falling {
namespace {

constexpr int OpeningWaves = 4;
constexpr int ReturningThemes = 5;
constexpr Millis WaveLength = 18'000;

/// A theme's own shapes, which open the wave and make up every other formation, and those between them.
struct Repertoire {
    std::vector<Shape> own;
    std::vector<Shape> between;
};

Repertoire repertoireOf(Theme theme)
{
    using enum Shape;
    switch (theme) {
    case Theme::FirstDrops:
        return {{Row, Vee, Arc}, {Column, Stairs, Moons}};
    case Theme::Fireworks:
        return {{Ring, Cloud, Fuse}, {Row, Vee, Stairs, Wings}};
    case Theme::DoubleTrouble:
        return {{Twins, Family}, {Arc, Ring, Snake, Moons, Cloud}};
    case Theme::Thorns:
        return {{Gate, Thicket, Vault}, {Vee, Fuse, Family, Column, Shower}};
    case Theme::Serpents:
        return {{Snake, Snake, Gate}, {Arc, Ring, Wings, Twins, Cloud}};
    case Theme::ChainReaction:
        return {{Fuse, Ring, Cloud}, {Row, Stairs, Vault, Vee, Family}};
    case Theme::Hail:
        return {{Shower, Cloud, Moons}, {Column, Fuse, Twins, Arc, Wings}};
    case Theme::Brambles:
        return {{Thicket, Vault, Gate}, {Snake, Ring, Family, Stairs, Fuse}};
    case Theme::Storm:
        break;
    }
    return {{Wings, Vee, Twins, Thicket, Shower, Snake}, {Fuse, Row, Ring, Arc, Vault, Cloud}};
}

Theme themeOf(int wave)
{
    const int index = wave - 1;
    return static_cast<Theme>(index < OpeningWaves ? index
                                                   : OpeningWaves + (index - OpeningWaves) % ReturningThemes);
}

} // namespace

std::optional<Kind> Wave::newKind() const
{
    return number <= OpeningWaves ? std::optional(static_cast<Kind>(number - 1)) : std::nullopt;
}

Millis Wave::breath() const
{
    if (number == 1) {
        return 1200;
    }
    return newKind() ? 3200 : 2000;
}

Millis Wave::clearanceBefore(std::size_t formation) const
{
    constexpr int Gap = 20;
    return (formations[formation].height() + Gap) * Pixel / difficulty.speed;
}

Millis Wave::delayBefore(std::size_t formation) const
{
    return std::max(clearanceBefore(formation), formations[formation - 1].effort() * difficulty.beat);
}

Wave planWave(int number, Random& random)
{
    // Yellow is left to the bursts.
    constexpr std::array Colours{1, 0, 2, 4};

    Wave wave{.number = number, .theme = themeOf(number), .difficulty = Difficulty::ofWave(number)};
    Repertoire repertoire = repertoireOf(wave.theme);
    random.shuffle(repertoire.own);
    random.shuffle(repertoire.between);
    Millis length = 0;
    for (std::size_t index = 0; length < WaveLength; ++index) {
        const std::vector<Shape>& shapes = index % 2 == 0 ? repertoire.own : repertoire.between;
        Formation formation = makeFormation(shapes[index / 2 % shapes.size()], wave.difficulty, random);
        formation.colour = Colours[(index + number) % Colours.size()];
        length += formation.effort() * wave.difficulty.beat;
        wave.formations.push_back(std::move(formation));
    }
    return wave;
}

} // namespace dotcade::falling
