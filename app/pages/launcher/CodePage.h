#pragma once

#include "round/RoundStarter.h"

namespace dotcade {

/// Opens a friend's code. The code is read and verified in the background.
class CodePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// The fault says why the last code or file did not open. It is empty if it did.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY faultChanged)

public:
    CodePage(QString screen, Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog)
        : Page(std::move(screen)), m_navigator(navigator), m_rounds(rounds), m_catalog(catalog)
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
    RoundStarter& rounds() const { return m_rounds; }
    const GameCatalog& catalog() const { return m_catalog; }

private:
    void open(const std::function<ShareCode::Content()>& readCode);

    Navigator& m_navigator;
    RoundStarter& m_rounds;
    const GameCatalog& m_catalog;
    QString m_fault;
};

} // namespace dotcade
