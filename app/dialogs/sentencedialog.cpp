#include "app/dialogs/sentencedialog.h"

#include "app/dialogs/formdialog.h"

#include <QFormLayout>
#include <QListWidget>

#include <set>

namespace app {
namespace {

constexpr int sentencesEachWay = 100;

} // namespace

void chooseSentences(QWidget* parent, const std::shared_ptr<const core::Document>& document,
                     const std::vector<int>& sentences, const std::function<void(std::vector<int>)>& then)
{
    auto* dialog = new FormDialog(
        parent, FormDialog::tr("Join sentences"),
        FormDialog::tr(
            "Tick, with Space, the other sentences that this formula covers. On the page, Ctrl+click does the same."),
        FormDialog::tr("Join"));
    const int own = sentences.front();
    std::set<int> offered(sentences.begin(), sentences.end());
    for (int each = std::max(own - sentencesEachWay, 0);
         each < std::min(own + sentencesEachWay, document->sentenceCount()); ++each) {
        offered.insert(each);
    }
    auto* list = new QListWidget;
    list->setAccessibleName(FormDialog::tr("Sentences"));
    list->setWordWrap(true);
    for (const int sentence : offered) {
        auto* item = new QListWidgetItem(document->sentenceText(sentence).toString(), list);
        item->setData(Qt::UserRole, sentence);
        item->setCheckState(std::ranges::count(sentences, sentence) > 0 ? Qt::Checked : Qt::Unchecked);
        if (sentence == own) {
            item->setFlags(item->flags() & ~Qt::ItemIsUserCheckable);
            list->setCurrentItem(item);
        }
    }
    dialog->form()->addRow(list);
    dialog->resize(720, 480);
    dialog->ask([=] {
        std::vector<int> chosen = {own};
        for (int row = 0; row < list->count(); ++row) {
            const int sentence = list->item(row)->data(Qt::UserRole).toInt();
            if (list->item(row)->checkState() == Qt::Checked && sentence != own) {
                chosen.push_back(sentence);
            }
        }
        then(std::move(chosen));
        return core::Done{};
    });
    list->scrollToItem(list->currentItem(), QAbstractItemView::PositionAtCenter);
}

} // namespace app
