#pragma once

#include "Game.h"
#include "StoredRound.h"

#include <QCoreApplication>

namespace dotcade {

/// A stored round in words, for a RowList. RoundButton.qml shows it.
struct RoundRow {
    Q_GADGET
    Q_DECLARE_TR_FUNCTIONS(RoundRow)
    Q_PROPERTY(QString uid MEMBER uid)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(QString player MEMBER player)
    Q_PROPERTY(QString date MEMBER date)
    Q_PROPERTY(QString time MEMBER time)
    Q_PROPERTY(QString note MEMBER note)

public:
    static QList<RoundRow> of(const Game& game, const QList<StoredRound>& rounds);
    /// For a `StoredRound::device`.
    static QString deviceName(const QString& device);

    QString uid;
    QString score;
    QString player;
    QString date;
    QString time;
    /// What sets the round apart, else its kind of device.
    QString note;

    bool operator==(const RoundRow&) const = default;

private:
    static QString noteOn(const Game& game, const StoredRound& round);
};

} // namespace dotcade
