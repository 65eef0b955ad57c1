#include "Settings.h"

#include "Files.h"

#include <QFile>
#include <QMetaProperty>
#include <QSettings>

namespace dotcade {
namespace {

/// QSettings only says that some line is malformed.
QStringList malformedLinesIn(const QString& path)
{
    QFile file(path);
    QStringList lines = file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split('\n') : QStringList();
    lines.removeIf([](const QString& line) {
        const QString text = line.trimmed();
        return text.isEmpty() || text.contains('=') || text.startsWith(';') || text.startsWith('#') ||
               (text.startsWith('[') && text.contains(']'));
    });
    return lines;
}

QString ignoring(const QString& line)
{
    constexpr qsizetype LongestQuote = 60;
    return Settings::tr("“%1” in settings.ini is not understood, so it is ignored.")
        .arg(line.simplified().left(LongestQuote));
}

/// The keys come back in lower case.
QVariantHash valuesIn(const QSettings& file)
{
    QVariantHash values;
    for (const QString& key : file.allKeys()) {
        // QSettings knows comments that begin with a semicolon, and takes a comma for a list.
        if (!key.section('/', -1).startsWith('#')) {
            const QVariant value = file.value(key);
            const bool isList = value.typeId() == QMetaType::QStringList;
            values[key.toLower()] =
                (isList ? value.toStringList().join(',') : value.toString()).section('#', 0, 0);
        }
    }
    return values;
}

bool belongsToOneWindow(const QString& key)
{
    return key == "player" || key.startsWith("window/");
}

} // namespace

Settings::Settings(QString path) : m_path(std::move(path))
{
    platform::watchFile(m_path, this, [this] { reread(); });
    const QSettings file(m_path, QSettings::IniFormat);
    m_values = m_inFile = valuesIn(file);
    if (file.status() == QSettings::FormatError) {
        m_malformedLines = malformedLinesIn(m_path);
    }
    // A dragged slider would otherwise write at every step.
    m_writeSoon.setSingleShot(true);
    m_writeSoon.setInterval(300);
    connect(&m_writeSoon, &QTimer::timeout, this, &Settings::write);
}

void Settings::flush()
{
    write();
    m_lane.finish();
}

QSize Settings::windowSize() const
{
    return {number("window/width", 320, 16'000, 960), number("window/height", 320, 16'000, 680)};
}

void Settings::setWindowSize(QSize size)
{
    set("window/width", size.width());
    set("window/height", size.height());
}

void Settings::setWindowStates(Qt::WindowStates states)
{
    set("window/maximized", states.testFlag(Qt::WindowMaximized));
    set("window/fullScreen", states.testFlag(Qt::WindowFullScreen));
}

QString Settings::choice(const QString& key, const QStringList& choices) const
{
    QString stored = text(key);
    if (choices.contains(stored)) {
        return stored;
    }
    reject(key);
    return choices.first();
}

int Settings::number(const QString& key, int low, int high, int fallback) const
{
    bool isNumber = false;
    const int stored = text(key).toInt(&isNumber);
    if (isNumber && stored >= low && stored <= high) {
        return stored;
    }
    reject(key);
    return fallback;
}

void Settings::set(const QString& key, const QVariant& value)
{
    if (text(key) != value.toString()) {
        m_values[key.toLower()] = value;
        m_unwritten[key] = value;
        m_writeSoon.start();
        emit changed();
    }
}

void Settings::checkFile() const
{
    // Reading a value checks it. A game reads its own when it needs them.
    QStringList known = {"player", "window/width", "window/height", "window/maximized", "window/fullScreen"};
    player();
    windowSize();
    isMaximized();
    isFullScreen();
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        staticMetaObject.property(index).read(this);
        known.append(staticMetaObject.property(index).name());
    }
    for (const QString& key : m_values.keys()) {
        if ((!key.contains('/') || key.startsWith("window/")) && !known.contains(key, Qt::CaseInsensitive)) {
            reject(key);
        }
    }
    for (const QString& line : m_malformedLines.mid(0, 3)) {
        emit misread(ignoring(line));
    }
}

QString Settings::text(const QString& key) const
{
    return m_values.value(key.toLower()).toString().trimmed().toLower();
}

bool Settings::flag(const QString& key) const
{
    return QStringList{"true", "1", "yes", "on"}.contains(
        choice(key, {"false", "0", "no", "off", "true", "1", "yes", "on"}));
}

void Settings::reject(const QString& key) const
{
    if (!text(key).isEmpty() && !m_rejected.contains(key)) {
        m_rejected.insert(key);
        emit misread(ignoring(key.section('/', -1) + '=' + text(key)));
    }
}

void Settings::write()
{
    if (m_unwritten.isEmpty()) {
        return;
    }
    m_lane.post([path = m_path, values = std::exchange(m_unwritten, {})] {
        QSettings file(path, QSettings::IniFormat);
        for (const auto& [key, value] : values.asKeyValueRange()) {
            for (const QString& spelling : file.allKeys()) {
                if (spelling.compare(key, Qt::CaseInsensitive) == 0) {
                    file.remove(spelling);
                }
            }
            file.setValue(key, value);
        }
    });
    reread(); // It replaces any read that began before this write.
}

void Settings::reread()
{
    m_lane.post([this, reading = ++m_lastReading] {
        const auto take = [this, reading, values = valuesIn(QSettings(m_path, QSettings::IniFormat))] {
            if (reading == m_lastReading) {
                takeChanges(values);
            }
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    });
}

void Settings::takeChanges(const QVariantHash& inFile)
{
    const QVariantHash before = std::exchange(m_inFile, inFile);
    const QStringList unwritten = m_unwritten.keys();
    bool anyChanged = false;
    for (const auto& [key, value] : inFile.asKeyValueRange()) {
        if (value != before.value(key) && value.toString() != m_values.value(key).toString() &&
            !belongsToOneWindow(key) && !unwritten.contains(key, Qt::CaseInsensitive)) {
            m_values[key] = value;
            anyChanged = true;
        }
    }
    if (anyChanged) {
        emit changed();
    }
}

} // namespace dotcade
