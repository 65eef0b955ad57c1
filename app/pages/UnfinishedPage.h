#pragma once

#include "Services.h"
#include "host/RowList.h"
#include "pages/Page.h"

namespace dotcade {

struct UnfinishedRow {
    Q_GADGET
    Q_PROPERTY(QString uid MEMBER uid)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)

public:
    QString uid;
    QString title;
    QString detail;

    bool operator==(const UnfinishedRow&) const = default;
};

/// Every round that the current player can continue.
class UnfinishedPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(dotcade::RowList* rounds READ rounds CONSTANT)

public:
    explicit UnfinishedPage(Services& services);

    RowList* rounds() { return &m_rows; }

    /// Offers to undo that. A ranked daily attempt takes a question instead.
    Q_INVOKABLE void discard(const QString& uid);

private:
    void load();
    void show(const QList<KeptRound>& rounds);

    Services& m_services;
    QList<KeptRound> m_kept;
    RowListOf<UnfinishedRow> m_rows;
};

} // namespace dotcade
