#include "Words.h"

#include <QVariant>

namespace dotcade {
namespace {

constexpr QChar WordJoiner(0x2060);

} // namespace

void Words::keepWhole(QObject* item)
{
    const QString text = item->property("text").toString();
    QString joined;
    for (const QChar next : text) {
        if (next.script() == QChar::Script_Hangul && !joined.isEmpty() && !joined.back().isSpace() &&
            joined.back() != WordJoiner) {
            joined += WordJoiner;
        }
        joined += next;
    }
    if (joined.size() != text.size() && text.contains(' ')) {
        item->setProperty("text", joined);
    }
}

QString Words::plain(QString text)
{
    return text.remove(WordJoiner);
}

} // namespace dotcade
