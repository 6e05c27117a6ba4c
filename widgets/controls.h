#pragma once

#include <QAbstractButton>
#include <QLabel>

class QBoxLayout;

namespace widgets {

enum class LabelRole { Body, Muted, Heading, Title, Problem };

/// A wrapping label whose text is never read as markup.
QLabel* label(const QString& text = {}, LabelRole role = LabelRole::Body);

/// A label that takes whatever width it is given, however long its words, and is quick to lay out.
QLabel* paragraph(LabelRole role = LabelRole::Body);

/// Shows the label only while it has text.
void showText(QLabel* label, const QString& text);

/// A tool tip that shows `text` as it is.
QString plainToolTip(const QString& text);

/// Text for a menu, button or tab, where an ampersand would otherwise mark a key.
QString withoutMnemonics(QString text);

/// The action's first key as the user would type it, or nothing. Users can change keys, so no text spells one out.
QString keyOf(const QAction* action);

/// A row or column without margins. Null stands for stretch.
QBoxLayout* row(std::initializer_list<QWidget*> items, int spacing = 6);
QBoxLayout* column(std::initializer_list<QWidget*> items, int spacing = 6);
QWidget* boxed(QLayout* layout, const QMargins& margins = {});
/// Puts a border round an editor, which shows whether keys go to it.
QWidget* framed(QWidget* editor);
/// A horizontal hairline.
QWidget* rule();

/// Fills a page that has nothing to show with what to do next. The first action is the likeliest.
QWidget* emptyView(const QString& title, const QString& text, const QList<QAction*>& actions);

/// Triggers an action, and teaches its key.
class ActionButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look { Plain, Primary, Quiet };

    /// `text` stands in for the action's own.
    explicit ActionButton(QAction* action, const QString& text = {}, Look look = Look::Plain);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int keyWidth() const;

    QString m_key;
    Look m_look;
};

} // namespace widgets
