#pragma once

#include "core/base/result.h"
#include "core/extraction/reply.h"

#include <QMap>

namespace core {

enum class Prompt { Marking, SecondLook, Conversion, Repair, Language, Annotation, EndToEnd };

inline constexpr std::array allPrompts = {Prompt::Marking,  Prompt::SecondLook, Prompt::Conversion, Prompt::Repair,
                                          Prompt::Language, Prompt::Annotation, Prompt::EndToEnd};

/// A project's own wording, for the prompts that it has changed.
using Prompts = QMap<Prompt, QString>;

/// The spelling in files and on the command line, such as "second-look".
QString promptName(Prompt prompt);
/// What it is for, in a translated sentence.
QString promptPurpose(Prompt prompt);
QString promptText(Prompt prompt, const Prompts& own = {});

/// Refuses a text that is blank or very long, lacks a placeholder of the built-in one, or has one that it has not.
Result<> checkPrompt(Prompt prompt, const QString& text);

/// Puts values in the place of {{name}}. They are never searched for placeholders themselves.
QString filled(const QString& text, const QMap<QString, QString>& values);

/// The JSON schema of a stage's replies, in the subset that every provider takes.
QByteArray schemaOf(Stage stage);

} // namespace core
