#pragma once

#include "core/Replay.h"
#include "host/GameModel.h"
#include "kit/BellRules.h"
#include "support/ModelRig.h"

namespace dotcade::testing {

/// Notes the input that reaches it.
class SpyModel : public GameModel {
public:
    using GameModel::GameModel;

    void press(const Pointer& pointer) override { note("press", pointer); }
    void move(const Pointer& pointer) override { note("move", pointer); }
    void release(const Pointer& pointer) override { note("release", pointer); }
    void cancel() override { calls.append("cancel"); }

    bool keyPress(const KeyPress& key) override
    {
        keys.append(key);
        return key.key == Qt::Key_Space;
    }

    QStringList calls;
    QList<Pointer> pointers;
    QList<KeyPress> keys;

protected:
    void reload() override {}
    void update() override {}

private:
    void note(const char* call, const Pointer& pointer)
    {
        calls.append(call);
        pointers.append(pointer);
    }
};

/// The bell game, with the modes `endless` and `timed`.
class BellPlugin : public GamePlugin {
public:
    static constexpr Millis TimeLimit = 10'000;

    GameInfo describe() const override
    {
        return {.id = "bell", .rulesVersion = 3, .modes = {{.id = "endless"}, {.id = "timed"}}};
    }

    std::unique_ptr<Rules> createRules(const QString& mode, Seed /*seed*/) const override
    {
        return std::make_unique<BellRules>(mode == "timed" ? std::optional(TimeLimit) : std::nullopt);
    }

    std::unique_ptr<GameModel> createModel(Round& round, Preferences& /*preferences*/) const override
    {
        return std::make_unique<SpyModel>(round);
    }

    /// It collects once, at 250 ms.
    std::unique_ptr<Bot> createBot(const QString& /*name*/, Seed /*seed*/) const override
    {
        return std::make_unique<ReplayBot>(std::vector<TimedCommand>{{250, {BellRules::Collect}}});
    }
};

using BellRig = ModelRig<BellPlugin, SpyModel>;

} // namespace dotcade::testing
