#pragma once

#include "core/evaluation/subset.h"

namespace core::evaluation {

/// A table of figures, as the window shows it and as it is exported. Its first column names the rows.
struct FigureTable {
    struct Column {
        QString name;
        QString group; ///< A heading over neighbouring columns. Often empty.
    };
    struct Cell {
        QString text;
        std::optional<Subset> opens; ///< What it counts.
        int span = 1; ///< The columns that it fills. The cells that it covers are empty.
    };

    QString title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    int closingRows = 0; ///< How many at the end sum up the others.
};

/// Recall, false marks and F1 of each run, of all pooled, and of marking every sentence.
FigureTable sentenceTable(const Scorecard& scores);
/// Accuracy and false positives of each run.
FigureTable formulaTable(const Scorecard& scores);
/// Right and wrong pairs for each document and run.
FigureTable documentTable(const Scorecard& scores);

/// What a reader must know beside the figures, in sentences.
QStringList notesOn(const Scorecard& scores);

} // namespace core::evaluation
