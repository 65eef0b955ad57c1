#include "Database.h"

#include <QCoreApplication>
#include <QSqlError>

#include <atomic>

namespace dotcade {
namespace {

/// These are SQLite's primary result codes, from sqlite.org/rescode.html.
enum ResultCode {
    SqlError = 1,
    Busy = 5,
    NoMemory = 7,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

StoreError explain(int code, const QString& sqliteText)
{
    using Kind = StoreError::Kind;
    switch (code & 0xFF) {
    case SqlError:
        // A table or a column may be missing. A repair first makes sure that the file is at fault.
        return {Kind::Damaged, sqliteText};
    case Corrupt:
    case NotADatabase:
        return StoreError::damaged();
    case Full:
        return {Kind::Unavailable, QCoreApplication::translate("Database", "the disk is full")};
    case Busy:
        return StoreError::busy();
    case NoMemory:
        return StoreError::outOfMemory();
    case IoError:
        return StoreError::diskFault();
    case ReadOnly:
    case CannotOpen:
        return StoreError::unwritable();
    default:
        return {Kind::Unavailable, sqliteText};
    }
}

void check(const QSqlQuery& query)
{
    if (const QSqlError error = query.lastError(); error.isValid()) {
        throw explain(error.nativeErrorCode().toInt(), error.text());
    }
}

QString uniqueConnectionName()
{
    static std::atomic<quint64> count = 0;
    return QString("dotcade-%1").arg(++count);
}

} // namespace

StoreError StoreError::damaged()
{
    return {Kind::Damaged, QCoreApplication::translate("Database", "the file is damaged")};
}

StoreError StoreError::busy()
{
    return {Kind::Busy, QCoreApplication::translate("Database", "another program is using the file")};
}

StoreError StoreError::diskFault()
{
    return {Kind::Unavailable, QCoreApplication::translate("Database", "the disk is full or has a fault")};
}

StoreError StoreError::unwritable()
{
    return {Kind::Unavailable,
            QCoreApplication::translate("Database", "the file or its folder cannot be written")};
}

StoreError StoreError::outOfMemory()
{
    return {Kind::Unavailable, QCoreApplication::translate("Database", "there is not enough memory")};
}

Database::Database(const QString& path, std::chrono::milliseconds patience)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", uniqueConnectionName()))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
    if (!m_connection.open()) {
        const bool hasDriver = m_connection.isValid();
        close();
        throw explain(hasDriver ? CannotOpen : 0,
                      QCoreApplication::translate("Database", "Qt's SQLite driver is not installed"));
    }
}

Database::~Database()
{
    close();
}

int Database::run(const QString& sql, const QVariantList& values)
{
    forEach(sql, values, [](const QSqlQuery&) {});
    return prepared(sql).numRowsAffected();
}

void Database::forEach(const QString& sql, const QVariantList& values, const RowReader& read)
{
    QSqlQuery& query = prepared(sql);
    for (int index = 0; index < values.size(); ++index) {
        // Qt would store a null QString as NULL, which equals nothing, not even an empty text.
        const bool isNullText =
            values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, isNullText ? QString("") : values[index]);
    }
    query.exec();
    check(query);
    // Reading to the end also releases the statement's lock on the file.
    while (query.next()) {
        read(query);
    }
    check(query);
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QVariant result;
    forEach(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

Database::Transaction::Transaction(Database& database, Purpose purpose)
    : m_database(database), m_isOpen(!database.m_isInTransaction)
{
    if (m_isOpen) {
        // Taking the write lock first makes a second instance wait. Upgrading a read lock would fail at once.
        database.run(purpose == Purpose::Write ? "BEGIN IMMEDIATE" : "BEGIN");
        database.m_isInTransaction = true;
    }
}

Database::Transaction::~Transaction()
{
    if (m_isOpen) {
        QSqlQuery(m_database.m_connection).exec("ROLLBACK");
        m_database.m_isInTransaction = false;
    }
}

void Database::Transaction::commit()
{
    if (m_isOpen) {
        m_database.run("COMMIT");
        m_isOpen = m_database.m_isInTransaction = false;
    }
}

QSqlQuery& Database::prepared(const QString& sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end()) {
        return known->second;
    }
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    query.prepare(sql);
    check(query);
    return m_statements.emplace(sql, std::move(query)).first->second;
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

} // namespace dotcade
