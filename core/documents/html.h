#pragma once

#include "core/documents/builder.h"

namespace core::html {

/// Adds the visible text and the structure of `source`, which starts on source line `line`.
void read(QByteArrayView source, int line, DocumentBuilder& builder);

/// Reads a whole page, whose nesting must be bounded, without its menus and lists of contents. It throws
/// std::bad_alloc for one whose tree is out of all proportion to it.
Document readPage(const QByteArray& source);

/// What a character reference such as "&deg;" stands for.
QString decodeEntity(const QByteArray& entity);

/// What an element means for the text in and around it.
enum class Role { Unknown, Inline, Code, Superscript, Space, Block, Hidden };

/// The role of the element that a tag such as "<sup>" or "</sup>" opens or closes.
Role roleOfTag(QByteArrayView tag);

} // namespace core::html
