#include "core/tables/xmlreader.h"

#include "core/base/text.h"

namespace core {

QXmlStreamReader::TokenType XmlReader::readNext()
{
    QXmlStreamReader::readNext();
    m_depth += int(isStartElement()) - int(isEndElement());
    if (m_depth > maxXmlDepth) {
        raiseError(core::tr("Its XML is nested more than %1 deep.").arg(maxXmlDepth));
    } else if (isDTD() && !entityDeclarations().isEmpty()) {
        raiseError(core::tr("Its XML declares entities, which could expand without end."));
    }
    return tokenType();
}

bool XmlReader::readNextStartElement()
{
    while (readNext() != Invalid && !isStartElement() && !isEndElement()) { }
    return isStartElement();
}

void XmlReader::skipCurrentElement()
{
    for (const int depth = m_depth; m_depth >= depth && readNext() != Invalid;) { }
}

QString XmlReader::readElementText()
{
    --m_depth;
    return QXmlStreamReader::readElementText();
}

} // namespace core
