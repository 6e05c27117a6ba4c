#pragma once

#include "core/release/release.h"

namespace core {

/// An xlsx workbook laid out like the study's: a numbered sheet with each reviewer's blind pass, `union` with all that
/// anyone marked, and `mtl` with the ground truth.
Result<QByteArray> studyWorkbook(const Release& release);

/// One HTML file that loads nothing and runs nothing: the agreement figures, and each specification with its history.
QByteArray htmlReport(const Release& release);

} // namespace core
