#pragma once

#include "TimedModel.h"

#include <QPointer>
#include <QQuickItem>

namespace dotcade::reaction {

/// Tells a model about its window's frames and input events. Make it a child of the stimulus: it draws
/// nothing, and takes its own visibility for that of the stimulus.
class TimingProbe : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dotcade::reaction::TimedModel* model READ model WRITE setModel NOTIFY modelChanged)

public:
    explicit TimingProbe(QQuickItem* parent = nullptr);

    TimedModel* model() const { return m_model; }
    void setModel(TimedModel* model);

signals:
    void modelChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchWindow();

    QPointer<TimedModel> m_model;
    QPointer<QQuickWindow> m_watched;
};

} // namespace dotcade::reaction
