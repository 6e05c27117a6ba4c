#include "widgets/pages/toolrow.h"

#include "widgets/controls.h"
#include "widgets/pages/parts.h"

#include <QLayout>

#include <span>

namespace widgets {
namespace {

class WrappingLayout : public QLayout {
public:
    ~WrappingLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, {}); }

    QSize minimumSize() const override
    {
        QSize size(0, 0);
        for (QLayoutItem* item : shownItems()) {
            size = size.expandedTo(item->minimumSize());
        }
        return size;
    }

    QSize sizeHint() const override
    {
        int width = 0;
        for (QLayoutItem* item : shownItems()) {
            width += (width > 0 ? spacing() : 0) + widthOf(item);
        }
        return {width, heightForWidth(width)};
    }

    void setGeometry(const QRect& rect) override
    {
        QLayout::setGeometry(rect);
        arrange(rect, &QLayoutItem::setGeometry);
    }

private:
    using Placer = std::function<void(QLayoutItem*, const QRect&)>;

    static bool wraps(const QLayoutItem* item)
    {
        const auto* label = qobject_cast<const QLabel*>(item->widget());
        return label && label->wordWrap();
    }

    static bool stretches(QLayoutItem* item) { return item->spacerItem() || wraps(item); }

    int widthOf(const QLayoutItem* item) const
    {
        constexpr int leastOfLabel = 16;
        return wraps(item) ? ems(parentWidget(), leastOfLabel) : item->sizeHint().width();
    }

    QList<QLayoutItem*> shownItems() const
    {
        QList<QLayoutItem*> shown = m_items;
        shown.removeIf([](QLayoutItem* item) { return item->isEmpty() && !item->spacerItem(); });
        return shown;
    }

    /// Returns the height of all lines.
    int arrange(const QRect& rect, const Placer& place) const
    {
        const QList<QLayoutItem*> items = shownItems();
        int height = 0;
        for (qsizetype first = 0, end = 0; first < items.size(); first = end) {
            int used = widthOf(items[end++]);
            while (end < items.size() && used + spacing() + widthOf(items[end]) <= rect.width()) {
                used += spacing() + widthOf(items[end++]);
            }
            height += first > 0 ? spacing() : 0;
            height += arrangeLine({items.data() + first, size_t(end - first)}, rect.topLeft() + QPoint(0, height),
                                  rect.width() - used, place);
        }
        return height;
    }

    int arrangeLine(std::span<QLayoutItem* const> line, QPoint at, int spare, const Placer& place) const
    {
        const int share = spare / std::max(1, int(std::ranges::count_if(line, stretches)));
        const auto sizeOf = [&](QLayoutItem* item) {
            const int width = std::max(0, widthOf(item) + (stretches(item) ? share : 0));
            return QSize(width, item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height());
        };
        int height = 0;
        for (QLayoutItem* item : line) {
            height = std::max(height, sizeOf(item).height());
        }
        for (QLayoutItem* item : place ? line : line.first(0)) {
            const QSize size = sizeOf(item);
            place(item, {at + QPoint(0, (height - size.height()) / 2), size});
            at.rx() += size.width() + spacing();
        }
        return height;
    }

    QList<QLayoutItem*> m_items;
};

} // namespace

QWidget* toolRow(const QList<QWidget*>& items, int spacing)
{
    auto* layout = new WrappingLayout;
    layout->setSpacing(spacing);
    for (QWidget* item : items) {
        item ? layout->addWidget(item) : layout->addItem(new QSpacerItem(0, 0));
    }
    return boxed(layout);
}

} // namespace widgets
