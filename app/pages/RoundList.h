#pragma once

#include "Game.h"

#include <QAbstractListModel>

namespace dotcade {

/// Stored rounds of one game, as text for a list.
class RoundList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pages fill round lists")
    Q_PROPERTY(int count READ rowCount NOTIFY changed)

public:
    explicit RoundList(const Game& game) : m_game(game) {}

    /// For a `StoredRound::device`.
    static QString deviceName(const QString& device);

    void setRounds(const QList<StoredRound>& rounds);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    enum Role { UidRole = Qt::UserRole, ScoreRole, PlayerRole, DateRole, TimeRole, NoteRole };

    /// What sets the round apart, else its kind of device.
    QString noteOn(const StoredRound& round) const;

    const Game& m_game;
    QList<StoredRound> m_rounds;
};

} // namespace dotcade
