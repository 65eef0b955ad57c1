#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <chrono>
#include <functional>
#include <map>
#include <optional>

namespace dotcade {

/// Says why the store could not do something. The message is for the player.
struct StoreError : std::exception {
    enum class Kind { Unavailable, Busy, Damaged, Newer };

    StoreError(Kind kind, QString message) : kind(kind), message(std::move(message)) {}

    static StoreError damaged();
    static StoreError busy();
    static StoreError diskFault();
    static StoreError unwritable();
    static StoreError outOfMemory();

    Kind kind;
    QString message;
};

/// Connects one thread to an SQLite file. Every failure throws StoreError.
class Database {
public:
    using RowReader = std::function<void(const QSqlQuery&)>;

    /// Undoes all that was written while it lived, unless it is committed. Inside another transaction it
    /// becomes part of that one.
    class Transaction {
    public:
        /// A reader keeps writers out from its first query on.
        enum class Purpose { Write, Read };

        explicit Transaction(Database& database, Purpose purpose = Purpose::Write);
        ~Transaction();
        Q_DISABLE_COPY_MOVE(Transaction)

        void commit();

    private:
        Database& m_database;
        bool m_isOpen;
    };

    static constexpr std::chrono::milliseconds UsualPatience{10'000};

    /// A statement waits for another connection's lock for as long as `patience`.
    explicit Database(const QString& path, std::chrono::milliseconds patience = UsualPatience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Returns how many rows the statement changed.
    int run(const QString& sql, const QVariantList& values = {});
    void forEach(const QString& sql, const QVariantList& values, const RowReader& read);
    /// The first column of the last row; null if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});

    /// Commits all of `work`, or none of it if it throws, and returns its result.
    template <typename Work>
    auto transact(Work work)
    {
        Transaction transaction(*this);
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            transaction.commit();
        } else {
            auto result = work();
            transaction.commit();
            return result;
        }
    }

private:
    QSqlQuery& prepared(const QString& sql);
    void close();

    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_statements;
    bool m_isInTransaction = false;
};

} // namespace dotcade
