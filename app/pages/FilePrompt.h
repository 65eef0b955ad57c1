#pragma once

#include "Files.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Offers `platform::promptForFile` to QML.
class FilePrompt : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE bool ask(const QString& suggestedName)
    {
        return platform::promptForFile(suggestedName, this, [this](const QUrl& file) { emit picked(file); });
    }

signals:
    void picked(const QUrl& file);
};

} // namespace dotcade
