#pragma once

#include <QAccessible>
#include <QJsonArray>
#include <QQuickWindow>
#include <QTimer>

namespace dotcade::platform {

/// Describes the window's accessible items to the page, which lays an element over each. Screen readers use
/// those, and text is typed into them. Qt's own mirror writes names as HTML and never removes an element.
class Mirror : public QObject {
public:
    explicit Mirror(QQuickWindow& window);

private:
    void refresh();

    QQuickWindow& m_window;
    QJsonArray m_shown;
    QTimer m_refresh;
};

} // namespace dotcade::platform
