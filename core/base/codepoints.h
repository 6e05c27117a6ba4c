#pragma once

#include <QStringView>

#include <vector>

namespace core {

/// Turns offsets in the UTF-16 units of a text into code points.
class CodePoints {
public:
    explicit CodePoints(QStringView text);
    int fromUnits(int offset) const;

private:
    std::vector<int> m_pairs; ///< Where each surrogate pair begins.
};

} // namespace core
