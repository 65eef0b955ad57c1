#pragma once

#include "core/Cue.h"
#include "host/GameInfo.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Derive from this for a tool with which players make levels of their own. The game shows it in
/// ToolView.qml, and the host names, stores, plays and sends what it makes.
class ToolModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the tool")

public:
    /// Starts from a `LevelInfo::board`, or from nothing.
    virtual void open(const QString& board) = 0;
    /// Returns the id of the level as it stands, which is empty while there is nothing to play.
    virtual QString level() const = 0;
    /// Answers `pasteWanted`.
    virtual void paste(const QString& /*text*/) {}
    /// The player has solved these levels, so starting from one gives nothing away.
    virtual void offerSolved(const QList<dotcade::ModeInfo>& /*levels*/) {}

signals:
    /// The host then stores the level.
    void edited();
    /// The tool has gone on to another level, and the last one stays as it was stored.
    void begunAnew();
    void trialWanted();
    void shareWanted();
    void copyWanted(const QString& text);
    void pasteWanted();
    void sounded(const dotcade::Cue& cue);
};

} // namespace dotcade
