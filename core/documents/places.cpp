#include "core/documents/places.h"

#include "core/base/text.h"

namespace core {

namespace {

/// Most tools name an object by a UUID, of which the start will do.
QString shortened(const QString& identifier)
{
    constexpr qsizetype longest = 16;
    return identifier.size() > longest + 4 ? identifier.left(longest) + u'…' : identifier;
}

} // namespace

QString placeOf(const Document& document, const Sentence& sentence)
{
    switch (document.sourceKind) {
    case SourceKind::Lines: return tr("line %1").arg(sentence.line);
    case SourceKind::Pages: return tr("page %1").arg(sentence.line);
    case SourceKind::Paragraphs: return tr("paragraph %1").arg(sentence.line);
    case SourceKind::Cells: return tr("cell %1").arg(document.blockOf(sentence).place);
    case SourceKind::Objects: return tr("object %1").arg(shortened(document.blockOf(sentence).place));
    }
    Q_UNREACHABLE();
}

} // namespace core
