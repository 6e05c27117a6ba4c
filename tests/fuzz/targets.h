#pragma once

#include <QByteArray>

/// Each target reads any bytes, and says whether they were accepted. It ends the program if a property fails.
namespace fuzz {

bool formulas(const QByteArray& input);
bool rst(const QByteArray& input);
bool replies(const QByteArray& input);
bool ulog(const QByteArray& input);
bool traces(const QByteArray& input);
/// A returned review, or a file to import.
bool exchange(const QByteArray& input);
/// The first line names the reader, and the rest is its input.
bool others(const QByteArray& input);

} // namespace fuzz
