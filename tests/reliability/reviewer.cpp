// Reviews in the real window, for tests that kill it or fill its disk.
//
// Usage: countersign-reviewer PROJECT MOVES, with a letter for each move: Accept, Unsure, Reject, Edit and accept,
// Draft and move on, Z to undo the move before, or Wait until the input ends.
//
// It prints "at SENTENCE" before a move and "done" after it, and "shown STATES", with a digit for each sentence, before
// the window paints them. If a dialog comes up, it gives that dialog's text and exits with 2.

#include "core/base/text.h"
#include "tests/support/driver.h"
#include "widgets/statechip.h"

#include <QApplication>

#include <csignal>
#include <cstdio>

namespace {

void say(const QByteArray& line)
{
    (void)std::puts(line.constData());
    (void)std::fflush(stdout);
}

class Witness : public QObject {
public:
    explicit Witness(Driver& driver)
        : m_driver(driver)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && m_driver.window().projectView()) {
            QByteArray states;
            for (int sentence = 0; sentence < m_driver.navigator().queue().size(); ++sentence) {
                states += char('0' + int(m_driver.state(sentence)));
            }
            states[m_driver.navigator().sentence()]
                = char('0' + int(m_driver.card().findChild<widgets::StateChip*>()->state()));
            if (std::exchange(m_last, states) != states) {
                say("shown " + states);
            }
        }
        return false;
    }

private:
    Driver& m_driver;
    QByteArray m_last;
};

void make(Driver& driver, char move)
{
    if (move == 'E' || move == 'D') {
        driver.press("E Ctrl+A");
        driver.type(u"G edited_%1"_s.arg(driver.navigator().sentence()));
    }
    switch (move) {
    case 'A': driver.press("A"); break;
    case 'U': driver.press("U"); break;
    case 'R': driver.press("R 1"); break;
    case 'E': driver.press("Return"); break;
    case 'D': driver.press("Esc J"); break;
    case 'Z': driver.press("Ctrl+Z"); break;
    case 'W': (void)std::getchar(); break;
    default: qFatal("There is no move %c", move);
    }
}

} // namespace

int main(int argc, char** argv)
{
    (void)std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    Driver driver;
    const Witness witness(driver);
    driver.open(QApplication::arguments().value(1), u"Ada"_s);
    const auto isRefused = [&] { return driver.top() != &driver.window(); };
    int sentence = 0;
    for (const char move : QApplication::arguments().value(2).toLatin1()) {
        if (isRefused()) {
            break;
        }
        sentence = move == 'Z' ? sentence : driver.navigator().sentence();
        say("at " + QByteArray::number(sentence));
        make(driver, move);
        driver.window().repaint();
        say("done");
    }
    if (isRefused()) {
        (void)std::fputs(qPrintable(driver.shown()), stderr);
        return 2;
    }
    return 0;
}
