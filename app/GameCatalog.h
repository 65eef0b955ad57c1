#pragma once

#include "Game.h"

#include <QAbstractListModel>

namespace dotcade {

/// The games that were built in, in launcher order. Its one role is `game`.
class GameCatalog : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade owns the catalog")

public:
    /// Leaves out, with a warning, a plugin whose description is faulty.
    explicit GameCatalog(const QList<const GamePlugin*>& plugins = builtInPlugins());

    static QList<const GamePlugin*> builtInPlugins();

    const QList<Game*>& games() const { return m_games; }
    QStringList ids() const;
    /// Null for an unknown id.
    Game* find(const QString& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    QString faultIn(const GameInfo& info) const;

    QList<Game*> m_games;
};

} // namespace dotcade
