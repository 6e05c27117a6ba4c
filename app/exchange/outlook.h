#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace app {

/// Says what a dialog's choices would do, with a line for each thing to know.
class Outlook : public QWidget {
    Q_OBJECT

public:
    Outlook();

    void say(const QString& summary, const QStringList& remarks = {});

private:
    QLabel* m_summary;
    QPlainTextEdit* m_remarks;
};

} // namespace app
