#pragma once

#include "host/RowList.h"

namespace dotcade {

/// A figure is a number with its name, ready to show, such as "Moves left" and "19".
struct Figure {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(bool urgent MEMBER urgent)

public:
    QString label;
    QString value;
    /// A few plain words on what it means, where that is not obvious.
    QString note;
    /// An urgent figure is about to run out. The host makes it and the field stand out.
    bool urgent = false;

    bool operator==(const Figure&) const = default;
};

/// Figures for a Repeater of the Figure control.
#ifdef Q_MOC_RUN // Qt's tools cannot follow a template to the class behind it.
class FigureList : public dotcade::RowList {
#else
class FigureList : public RowListOf<Figure> {
#endif
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models fill figure lists")

public:
    explicit FigureList(QObject* parent = nullptr) { setParent(parent); }

    const QList<Figure>& figures() const { return rows(); }
    void setFigures(const QList<Figure>& figures) { setRows(figures); }
};

} // namespace dotcade
