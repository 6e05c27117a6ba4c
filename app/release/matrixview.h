#pragma once

#include "core/release/figures.h"

#include <QTableWidget>

namespace app {

/// A confusion matrix, one of whose cells is current.
class MatrixView : public QTableWidget {
    Q_OBJECT

public:
    MatrixView();

    /// Starts at the largest disagreement. It hides itself if there is no matrix.
    void setMatrix(core::Aspect aspect, const core::Scores& scores);

    /// The row and column of core::Matrix, which may have more than is shown. Nothing while it is empty.
    std::optional<std::pair<int, int>> currentCell() const;

private:
    void fit();

    core::Axes m_axes;
};

} // namespace app
