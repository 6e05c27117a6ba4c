#pragma once

#include <QString>

#include <functional>

/// Where a text in a project comes from.
enum class Voice { Sentence, Reply, Document, Run, Meaning, Comment, Reviewer, Guidelines, Release, Log };

/// Turns a plain text into the one that the project is to hold.
using Dress = std::function<QString(Voice, const QString&)>;

/// Makes a small project in which the reviewer "Ben" has made every kind of event and stored every kind of content, and
/// "Ada" has reviewed beside him.
void makeShowcase(const QString& path, const Dress& dress);
