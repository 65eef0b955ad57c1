#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <map>

namespace dotcade {

/// Why the store could not do something. The message is for the player.
struct StoreError : std::exception {
    enum class Kind { Unavailable, Damaged, Newer };

    StoreError(Kind kind, QString message) : kind(kind), message(std::move(message)) {}

    static StoreError damaged();
    static StoreError busy();
    static StoreError diskFault();
    static StoreError unwritable();

    Kind kind;
    QString message;
};

/// A connection to an SQLite file, for one thread. Every failure throws StoreError.
class Database {
public:
    using RowReader = std::function<void(const QSqlQuery&)>;

    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Returns how many rows the statement changed.
    int run(const QString& sql, const QVariantList& values = {});
    void forEach(const QString& sql, const QVariantList& values, const RowReader& read);
    /// The first column of the last row; null if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});

    /// Commits all of `work`, or none of it if it throws.
    void transact(const std::function<void()>& work);

private:
    QSqlQuery& prepared(const QString& sql);
    void close();

    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_statements;
};

} // namespace dotcade
