#pragma once

// What to tell a person who typed a sign that the language does not have.

#include "core/logic/lexer.h"

namespace core::logic {

/// What to type in its place, where that is plain. Otherwise empty.
QString usualSpelling(const QString& sign);

QString adviceOn(QChar sign);

/// The ASCII for what a Chinese or Japanese input method types, or else the character itself.
QChar halfWidth(QChar character);

/// Without a full stop at the end. What is in quotation marks stays.
QString inHalfWidth(QString text, const Lexemes& lexemes);

} // namespace core::logic
