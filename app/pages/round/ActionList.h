#pragma once

#include "host/RowList.h"

#include <functional>

namespace dotcade {

struct ActionRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString description MEMBER description)
    Q_PROPERTY(bool isDetail MEMBER isDetail)

public:
    QString name;
    QString description;
    bool isDetail = false;

    bool operator==(const ActionRow&) const = default;
};

/// Holds the buttons under a result. A page says what they are and do, and ResultActions.qml shows them.
class ActionList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A RoundPage has one")
    /// The screen leads to the action of this name, unless it is empty.
    Q_PROPERTY(QString main READ main NOTIFY changed)
    /// This holds ActionRows.
    Q_PROPERTY(dotcade::RowList* others READ others CONSTANT)

public:
    struct Action {
        QString name;
        std::function<void()> take;
        /// A screen reader says this after the name.
        QString description;
        /// A results screen shows it only with its details.
        bool isDetail = true;
    };

    struct Offer {
        Action main;
        QList<Action> others;
    };

    QString main() const { return m_offer.main.name; }
    RowList* others() { return &m_others; }

    void show(const Offer& offer)
    {
        m_offer = offer;
        QList<ActionRow> rows;
        for (const Action& action : offer.others) {
            rows.append({action.name, action.description, action.isDetail});
        }
        m_others.setRows(rows);
        emit changed();
    }

    /// These two call a copy, because an action may replace the offer.
    Q_INVOKABLE void takeMain() const { Action(m_offer.main).take(); }
    Q_INVOKABLE void takeOther(int index) const { m_offer.others.value(index).take(); }

signals:
    void changed();

private:
    Offer m_offer;
    RowListOf<ActionRow> m_others;
};

} // namespace dotcade
