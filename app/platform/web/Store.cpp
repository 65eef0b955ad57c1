#include "Store.h"

#include "web/Bridge.h"

#include <QCoreApplication>

namespace dotcade::platform {

/// The page lets only one tab have the store.
struct StoreHold::Lock {};

StoreHold::StoreHold(const QString& /*storePath*/) {}

StoreHold::~StoreHold() = default;

StoreHold::Outcome StoreHold::outcome() const
{
    return Outcome::Held;
}

/// A page cannot wait for its storage, but the browser finishes a commit that has begun.
void flushStore(const QString& /*storePath*/)
{
    commitStore(qApp, [](const QString&) {});
}

void commitStore(QObject* context, const std::function<void(const QString&)>& done)
{
    bridge::ask("commit", {}, context, [done](const QJsonValue& outcome) {
        if (outcome == "committed") {
            done({});
        } else if (outcome == "full") {
            done(QCoreApplication::translate("Store", "the browser's storage is full"));
        } else {
            done(QCoreApplication::translate("Store", "the browser does not let Dotcade store anything"));
        }
    });
}

bool storeCanTear()
{
    return false;
}

} // namespace dotcade::platform
