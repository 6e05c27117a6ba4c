#pragma once

#include <QKeySequence>
#include <QString>

class QLineEdit;
class QPlainTextEdit;
class QWidget;

/// What the inputs of the three loops have in common.
namespace app {

/// A path such as "sample:door.trace", at which one of the built-in samples can be read.
QString samplePath(const QString& name);

/// The field under its heading, with a button that chooses a file for it. `command` names the button's action.
QWidget* pathInput(const QString& heading, QLineEdit* field, const QString& command, const QString& filter);
/// The field under its heading, with a button that loads a file into it.
QWidget* textInput(const QString& heading, QPlainTextEdit* field, const QString& command, const QKeySequence& key);
/// Replaces the field's text, or else tells why not.
void loadInto(QPlainTextEdit* field, const QString& path);

} // namespace app
