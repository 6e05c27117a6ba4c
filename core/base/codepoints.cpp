#include "core/base/codepoints.h"

#include <algorithm>

namespace core {

CodePoints::CodePoints(QStringView text)
{
    for (int i = 0; i < text.size(); ++i) {
        if (text[i].isHighSurrogate()) {
            m_pairs.push_back(i);
        }
    }
}

int CodePoints::fromUnits(int offset) const
{
    return offset - int(std::ranges::lower_bound(m_pairs, offset) - m_pairs.begin());
}

} // namespace core
