#include "Settings.h"

#include <QSettings>

namespace dotcade {

Settings::Settings(QString path) : m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys()) {
        m_values[key] = file.value(key);
    }
    // Each write waits for the disk, which a dragged slider should not.
    m_writeSoon.setSingleShot(true);
    m_writeSoon.setInterval(300);
    connect(&m_writeSoon, &QTimer::timeout, this, &Settings::write);
}

Settings::~Settings()
{
    write();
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

QString Settings::choice(const QString& key, const QStringList& choices) const
{
    const QString stored = text(key);
    return choices.contains(stored) ? stored : choices.first();
}

int Settings::number(const QString& key, int low, int high, int fallback) const
{
    bool isNumber = false;
    const int stored = text(key).toInt(&isNumber);
    return isNumber && stored >= low && stored <= high ? stored : fallback;
}

void Settings::set(const QString& key, const QVariant& value)
{
    if (text(key) != value.toString()) {
        m_values[key] = value;
        m_unwritten[key] = value;
        m_writeSoon.start();
        emit changed();
    }
}

QString Settings::text(const QString& key) const
{
    return m_values.value(key).toString().trimmed().toLower();
}

bool Settings::flag(const QString& key) const
{
    // QVariant would take any other word for true as well.
    return QStringList{"true", "1", "yes", "on"}.contains(text(key));
}

void Settings::write()
{
    if (m_unwritten.isEmpty()) {
        return;
    }
    QSettings file(m_path, QSettings::IniFormat);
    for (const auto& [key, value] : m_unwritten.asKeyValueRange()) {
        file.setValue(key, value);
    }
    m_unwritten.clear();
}

} // namespace dotcade
