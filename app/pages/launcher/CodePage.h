#pragma once

#include "Navigator.h"

namespace dotcade {

/// A page on which a friend's code can be opened. The code is read and verified in the background.
class CodePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// Why the last code or file did not open. Empty if it did.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY faultChanged)

public:
    CodePage(QString screen, Navigator& navigator, const GameCatalog& catalog)
        : Page(std::move(screen)), m_navigator(navigator), m_catalog(catalog)
    {
    }

    Q_INVOKABLE void openCode(const QString& text);
    Q_INVOKABLE void openClipboard();
    Q_INVOKABLE void openFile(const QUrl& file);

signals:
    void faultChanged();
    void refused(const QString& fault);

protected:
    Navigator& navigator() const { return m_navigator; }
    const GameCatalog& catalog() const { return m_catalog; }

private:
    void open(const std::function<QByteArray()>& readRecord);

    Navigator& m_navigator;
    const GameCatalog& m_catalog;
    QString m_fault;
};

} // namespace dotcade
