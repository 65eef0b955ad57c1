#pragma once

#include "host/GameModel.h"
#include "host/Preferences.h"
#include "support/FakeTime.h"

#include <QHash>

namespace dotcade::testing {

class MemoryPreferences : public Preferences {
public:
    int number(const QString& key, int /*low*/, int /*high*/, int fallback) const override
    {
        return m_numbers.value(key, fallback);
    }
    void setNumber(const QString& key, int value) override { m_numbers[key] = value; }

private:
    QHash<QString, int> m_numbers;
};

/// A game's model on a fake clock, with no window.
template <typename Plugin, typename Model>
struct ModelRig {
    explicit ModelRig(const QString& mode, Seed seed = 1) : round(plugin, mode, seed, time.source())
    {
        owner->load();
    }

    void advance(Millis duration)
    {
        time.advance(duration);
        round.sync();
    }

    Plugin plugin;
    FakeTime time;
    MemoryPreferences preferences;
    Round round;
    std::unique_ptr<GameModel> owner = plugin.createModel(round, preferences);
    Model& model = static_cast<Model&>(*owner);
};

} // namespace dotcade::testing
