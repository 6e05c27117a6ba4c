#pragma once

#include <QCoreApplication>
#include <QString>

// Every file writes u"…"_s and "…"_L1, so the literals are opened once, here.
using namespace Qt::StringLiterals;

namespace core {

/// Translates a message of `core`. `count` fills in %n.
inline QString tr(const char* text, const char* disambiguation = nullptr, int count = -1)
{
    return QCoreApplication::translate("core", text, disambiguation, count);
}

/// "1 card" or "3 cards", from the two translated forms. %1 in either stands for the count.
inline QString counted(qsizetype count, QString one, QString many)
{
    return (count == 1 ? one : many).replace("%1"_L1, QString::number(count));
}

} // namespace core
