#pragma once

#include "Notices.h"
#include "Page.h"
#include "round/Postcard.h"

#include <QImage>
#include <QUrl>

namespace dotcade {

/// Offers a postcard as a code to copy, a file to save and a picture.
class SharePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(QString summary READ summary CONSTANT)
    Q_PROPERTY(QString purpose READ purpose CONSTANT)
    /// This takes the place of the purpose, unless it is empty.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY warned)
    /// Empty when it is too long for a chat message, and only the file is offered.
    Q_PROPERTY(QString code READ code CONSTANT)
    /// The code is part of a link if the program knows where it can be played in a browser.
    Q_PROPERTY(bool isLink READ isLink CONSTANT)
    /// The picture shows these. The results are ScoreRows.
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(dotcade::RowList* results READ results CONSTANT)
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    Q_PROPERTY(QString board READ board CONSTANT)

public:
    SharePage(Postcard card, Notices& notices);

    QString summary() const { return m_card.line(); }
    QString purpose() const { return m_card.purpose; }
    QString code() const;
    static bool isLink();
    QString title() const { return m_card.title; }
    RowList* results() { return &m_results; }
    Game* game() const { return m_card.game; }
    QString board() const { return m_card.board; }

    Q_INVOKABLE void copy();
    Q_INVOKABLE void save(const QUrl& file);
    Q_INVOKABLE void sendPicture(const QImage& picture);
    Q_INVOKABLE void savePicture(const QImage& picture, const QUrl& file);

signals:
    void warned();

private:
    Postcard m_card;
    QString m_warning;
    Notices& m_notices;
    RowListOf<ScoreRow> m_results;
};

} // namespace dotcade
