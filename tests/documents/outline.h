#pragma once

#include "core/documents/places.h"
#include "core/documents/reader.h"
#include "tests/support/testing.h"

/// A document in a form that a test can spell: a line for each block, with its marks in front and each sentence in
/// «». A failure gives its message.
inline QString outline(const core::Result<core::Document>& document)
{
    if (!document) {
        return document.error().message;
    }
    QStringList lines;
    auto sentence = document->sentences.begin();
    for (const core::Block& block : document->blocks) {
        QString line = block.note.isEmpty() ? QString() : u"[%1] "_s.arg(block.note);
        if (block.kind == core::BlockKind::Heading) {
            line += QString(block.level, u'#') + u' ';
        } else {
            line += QString(block.level, u'>');
        }
        if (block.kind == core::BlockKind::ListItem) {
            line += block.number > 0 ? u"%1. "_s.arg(block.number) : u"- "_s;
        } else if (block.kind == core::BlockKind::TableHeader || block.kind == core::BlockKind::TableRow) {
            line += block.kind == core::BlockKind::TableHeader ? "header: "_L1 : "row: "_L1;
        }
        int at = block.span.begin;
        for (; sentence != document->sentences.end() && sentence->span.end <= block.span.end; ++sentence) {
            line += document->text.sliced(at, sentence->span.begin - at)
                + u"«%1»"_s.arg(sentence->span.in(document->text));
            at = sentence->span.end;
        }
        lines << line + document->text.sliced(at, block.span.end - at);
    }
    return lines.join(u'\n');
}

inline QString outline(const QString& source, core::DocumentFormat format)
{
    return outline(core::parseDocument(source, format));
}

inline core::Result<core::Document> parsed(const QByteArray& bytes, const char* name, const char* column = "")
{
    const auto reading = core::parseFile(bytes, QString::fromUtf8(name), {QString::fromUtf8(column)});
    return reading ? core::Result<core::Document>(reading->document) : reading.error();
}

/// The requirement's id and the place of each sentence.
inline QStringList places(const core::Document& document)
{
    QStringList all;
    for (int index = 0; index < document.sentenceCount(); ++index) {
        all << (document.requirementId(index).toString() + u' '
                + core::placeOf(document, document.sentences[size_t(index)]))
                   .trimmed();
    }
    return all;
}

#define VERIFY_REFUSED(result, cause)                                                                                  \
    QVERIFY2(!(result) && outline(result).contains(u"" cause), qPrintable(outline(result)))

/// The source line of each sentence.
inline QList<int> sourceLines(const QString& source, core::DocumentFormat format)
{
    QList<int> lines;
    if (const auto document = core::parseDocument(source, format)) {
        for (const core::Sentence& sentence : document->sentences) {
            lines << sentence.line;
        }
    }
    return lines;
}

inline void addOutlineColumns()
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("expected");
}

inline void addOutline(const char* name, const char* source, const char* expected)
{
    QTest::newRow(name) << QString::fromUtf8(source) << QString::fromUtf8(expected);
}

inline void checkOutline(core::DocumentFormat format)
{
    QFETCH(const QString, source);
    QFETCH(const QString, expected);
    QCOMPARE(outline(source, format), expected);
}
