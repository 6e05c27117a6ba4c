#pragma once

#include <QXmlStreamReader>

namespace core {

constexpr int maxXmlDepth = 256;

/// A QXmlStreamReader whose memory is bounded by its input: deep nesting and declared entities are errors.
class XmlReader : private QXmlStreamReader {
public:
    using QXmlStreamReader::QXmlStreamReader;

    TokenType readNext();
    bool readNextStartElement();
    void skipCurrentElement();
    QString readElementText();

    using QXmlStreamReader::addData;
    using QXmlStreamReader::atEnd;
    using QXmlStreamReader::attributes;
    using QXmlStreamReader::error;
    using QXmlStreamReader::errorString;
    using QXmlStreamReader::hasError;
    using QXmlStreamReader::lineNumber;
    using QXmlStreamReader::name;
    using QXmlStreamReader::raiseError;
    using QXmlStreamReader::text;

private:
    int m_depth = 0;
};

} // namespace core
