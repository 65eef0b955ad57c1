#include "Folder.h"

#include "host/Background.h"

namespace dotcade {

Folder::Folder(QObject* parent) : QObject(parent)
{
    enter(".");
}

void Folder::enter(const QString& name)
{
    const QString path = QDir::cleanPath(m_folder.filePath(name));
    const auto list = [path] {
        std::pair<QList<FolderEntry>, QStringList> found;
        for (const QFileInfo& file :
             QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::DirsFirst | QDir::IgnoreCase)) {
            if (!file.isHidden()) {
                found.first.append({file.fileName(), file.isDir()});
            }
            found.second.append(file.fileName());
        }
        return found;
    };
    // The path changes together with the list, so that a name is never checked against another folder.
    inBackground(this, list, [this, path](const auto& found) {
        m_folder = QDir(path);
        m_names = found.second;
        m_ready = true;
        m_entries.setRows({}); // A view then starts at the top.
        m_entries.setRows(found.first);
        emit changed();
    });
}

void Folder::checkFile()
{
    inBackground(
        this, [path = m_folder.filePath(m_fileName)] { return QFileInfo::exists(path); },
        [this, checked = file()](bool exists) {
            if (checked != file()) {
                return;
            }
            if (exists) {
                m_names.append(m_fileName);
                emit changed();
            } else {
                emit foundFree(checked);
            }
        });
}

} // namespace dotcade
