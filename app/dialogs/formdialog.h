#pragma once

#include "core/base/result.h"

#include <QDialog>
#include <QFileDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace app {

/// A modal dialog that stays open, with the reason, until what it submits succeeds. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `submitText` it only has a button to close it.
    FormDialog(QWidget* parent, const QString& title, const QString& introduction, const QString& submitText);

    QFormLayout* form() const { return m_form; }
    QDialogButtonBox* buttons() const { return m_buttons; }
    QLineEdit* addField(const QString& name, const QString& text, const QString& example = {});
    QComboBox* addChoice(const QString& name, const QStringList& items);
    void showProblem(const QString& problem);

    /// Shows it without blocking.
    void ask(std::function<core::Result<>()> submit = {});
    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    std::function<core::Result<>()> m_submit;
};

/// `details` are listed under the text.
QDialog* tell(QWidget* parent, const QString& title, const QString& text, const QStringList& details = {});

/// What Enter answers.
enum class Default { Yes, Cancel };
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes,
             const std::function<void()>& then, Default answer = Default::Yes);

/// A file dialog that starts where the last one ended.
void askFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filter,
              const std::function<void(const QStringList&)>& then);
/// `suggestion` is a file name, whose ending is added to a name typed without one.
void askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                 const std::function<void(const QString&)>& then, QFileDialog::Options options = {});

} // namespace app
