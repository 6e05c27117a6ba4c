#pragma once

#include "core/release/measuring.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace app {

class DetailPane;
class MatrixView;
class TextList;

/// A measurement with what it points into.
struct Measured {
    std::shared_ptr<const core::FinishedPasses> passes;
    core::Measurement measurement;
};

/// The figures of one document or of all, the matrix of the chosen aspect, and the sentences in its chosen cell.
class ScoresView : public QWidget {
    Q_OBJECT

public:
    ScoresView();

    /// `document` is an index into the measurement's documents, or -1 for all.
    void setScores(std::shared_ptr<const Measured> measured, int document);

signals:
    /// The sentence is one of the current version, or -1 if that no longer has it.
    void cardWanted(const core::Id& document, int sentence);

private:
    struct Item {
        const core::DocumentPasses* passes = nullptr;
        int sentence = 0;
    };

    const core::Scores& scores() const;
    core::Aspect aspect() const;
    void showAspect();
    void showCell();
    void showItem();
    void openItem();
    void copyFigures() const;

    std::shared_ptr<const Measured> m_measured;
    int m_document = -1;
    std::vector<Item> m_items;
    TextList* m_figures;
    QLabel* m_remark;
    QLabel* m_caption;
    MatrixView* m_matrix;
    QLabel* m_cell;
    TextList* m_list;
    DetailPane* m_detail;
    QWidget* m_itemsBox;
};

} // namespace app
