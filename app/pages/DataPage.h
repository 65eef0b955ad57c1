#pragma once

#include "Services.h"
#include "pages/Page.h"

namespace dotcade {

/// Export, import, and the way in for a shared round. A job that has begun goes on if the page closes.
class DataPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    /// Why the last code or file did not open. Empty if it did.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY faultChanged)

public:
    explicit DataPage(Services& services);

    Q_INVOKABLE void exportBackup(const QUrl& file);
    Q_INVOKABLE void exportCsv(const QUrl& file);
    Q_INVOKABLE void importBackup(const QUrl& file);

    Q_INVOKABLE void openCode(const QString& text);
    Q_INVOKABLE void openClipboard();
    Q_INVOKABLE void openFile(const QUrl& file);

signals:
    void faultChanged();

private:
    void save(const QUrl& file, const std::function<QByteArray(const Backup&)>& encode);
    void open(const std::function<QByteArray()>& readRecord);

    Services& m_services;
    QString m_fault;
};

} // namespace dotcade
