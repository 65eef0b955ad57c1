#pragma once

#include "host/RowList.h"

#include <QDir>
#include <QUrl>

namespace dotcade {

struct FolderEntry {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool isFolder MEMBER isFolder)

public:
    QString name;
    bool isFolder = false;

    bool operator==(const FolderEntry&) const = default;
};

/// Browses folders, starting with the working one. It deals in paths, because Qt 6.4's FolderListModel reads
/// a name such as "C# notes" as a URL and cuts it short.
class Folder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool hasParent READ hasParent NOTIFY changed)
    /// Folders first.
    Q_PROPERTY(dotcade::RowList* entries READ entries CONSTANT)
    /// The name of a file in this folder or a path to one, its URL, and whether it is there.
    Q_PROPERTY(QString fileName MEMBER m_fileName NOTIFY changed)
    Q_PROPERTY(QUrl file READ file NOTIFY changed)
    Q_PROPERTY(bool fileExists READ fileExists NOTIFY changed)
    /// This is false until the first folder is listed.
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)

public:
    explicit Folder(QObject* parent = nullptr);

    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool hasParent() const { return !m_folder.isRoot(); }
    RowList* entries() { return &m_entries; }
    QUrl file() const { return urlOf(m_fileName); }
    bool fileExists() const
    {
        return m_fileName.contains('/') ? m_folder.exists(m_fileName) : m_names.contains(m_fileName);
    }

    /// Takes ".." too.
    Q_INVOKABLE void enter(const QString& name);
    Q_INVOKABLE QUrl urlOf(const QString& name) const { return QUrl::fromLocalFile(m_folder.filePath(name)); }
    /// Asks the disk about `file`, which the list can miss: the list may be old, the folder unreadable, or
    /// the disk blind to letter case. Then either `fileExists` holds, or `foundFree` is signalled.
    Q_INVOKABLE void checkFile();

signals:
    void changed();
    void foundFree(const QUrl& file);

private:
    QDir m_folder = QDir::current();
    QString m_fileName;
    /// These include the hidden ones.
    QStringList m_names;
    bool m_ready = false;
    RowListOf<FolderEntry> m_entries;
};

} // namespace dotcade
