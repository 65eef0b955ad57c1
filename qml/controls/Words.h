#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// For Label alone. Qt ends a line after any Korean syllable, and a word joiner between the syllables leaves
/// it only the spaces. The joiners belong in drawn text, and nowhere else.
class Words : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Puts joiners in the item's `text`. A binding stays, as it would not after an assignment in QML.
    Q_INVOKABLE static void keepWhole(QObject* item);
    Q_INVOKABLE static QString plain(QString text);
};

} // namespace dotcade
