#pragma once

#include "Services.h"
#include "pages/Page.h"

namespace dotcade {

/// The best score of every game and mode.
class ScoresPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    /// Each with `game` and `modes`; each mode with `id` and `name`, and `score` and `date` once it has a
    /// best. Among several players, `holder` says whose that is.
    Q_PROPERTY(QVariantList games MEMBER m_games NOTIFY changed)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY changed)

public:
    explicit ScoresPage(Services& services);

signals:
    void changed();

private:
    void load();
    void show(const QList<StoredRound>& bests, bool withNames);

    Services& m_services;
    QVariantList m_games;
    bool m_empty = false;
};

} // namespace dotcade
