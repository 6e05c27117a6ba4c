#include "core/review/glossaryedits.h"
#include "tests/bench/benches.h"
#include "tests/bench/corpus.h"
#include "tests/bench/measuring.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QThread>

#include <cstdio>
#include <ctime>

namespace {

/// The window is at rest once no thread has worked for this long.
constexpr double quietMs = 150;
/// Some checks go on for as long as their page is in sight.
constexpr double longestWaitMs = 15'000;
constexpr int presses = 5;

struct Page {
    const char* name;
    const char* key;
    const char* mainKeys;
};

constexpr std::array pages = std::to_array<Page>({
    {"Cross-check", "Ctrl+2", "J 2 R"},
    {"Agreement", "Ctrl+3", "Down F J"},
    {"Releases", "Ctrl+4", "Down C J K"},
    {"Glossary", "Ctrl+5", "Down"},
    {"Conflicts", "Ctrl+6", "Down"},
    {"Evaluate", "Ctrl+7", "Down 2 3 1"},
    {"Logs", "Ctrl+8", "Down 2 3 1"},
    {"Discover", "Ctrl+9", "Alt+2 Alt+3 Alt+1"},
});

double processorMs(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// The worst of some actions, in milliseconds.
struct Strain {
    double stall = 0; ///< The longest time for which the window's thread took no input.
    double processor = 0; ///< The most processor time that it used in one stall, which a busy machine hardly changes.
    double rest = 0; ///< From the action until all threads have ended their work.

    void watch(const std::function<void()>& action)
    {
        QElapsedTimer clock;
        clock.start();
        double lastWork = 0;
        std::function<void()> turn = action;
        for (double now = 0; now - lastWork < quietMs && now < longestWaitMs;) {
            const double all = processorMs(CLOCK_PROCESS_CPUTIME_ID);
            const double own = processorMs(CLOCK_THREAD_CPUTIME_ID);
            stall = std::max(stall, millisecondsOf(std::exchange(turn, handleEvents)));
            processor = std::max(processor, processorMs(CLOCK_THREAD_CPUTIME_ID) - own);
            QThread::msleep(2);
            now = double(clock.nsecsElapsed()) / 1e6;
            lastWork = processorMs(CLOCK_PROCESS_CPUTIME_ID) - all > 1 ? now : lastWork;
        }
        rest = std::max(rest, lastWork);
    }

    static void handleEvents()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

class Tour {
public:
    void walk(const QString& project);

private:
    static void time(const QByteArray& name, const std::function<void()>& action, int times = 1);
    void timeKey(const QByteArray& name, const QByteArray& key, int times = 1);
    void press(const QByteArray& key);
    /// On the Review page, at the first requirement of a manual.
    void turnTo(int manual);
    void review();

    Driver m_driver;
};

void Tour::time(const QByteArray& name, const std::function<void()>& action, int times)
{
    Strain strain;
    for (int round = 0; round < times; ++round) {
        strain.watch(action);
    }
    report(name, strain.stall);
    report(name, strain.processor);
    report(name, strain.rest);
}

void Tour::press(const QByteArray& key)
{
    QTest::keySequence(m_driver.top()->windowHandle(), QKeySequence(QString::fromLatin1(key)));
}

void Tour::timeKey(const QByteArray& name, const QByteArray& key, int times)
{
    time(name, [&] { press(key); }, times);
}

void Tour::turnTo(int manual)
{
    int sentence = 0;
    while (!Corpus::isRequirement(manual, sentence)) {
        ++sentence;
    }
    Strain().watch([&] {
        press("Ctrl+1");
        m_driver.navigator().goTo(manual, sentence);
    });
}

void Tour::review()
{
    turnTo(0);
    for (const char* key : {"U", "Ctrl+Z", "J", "A", "]"}) {
        timeKey("Review: " + QByteArray(key), key, presses);
    }
    app::Session& session = m_driver.session();
    turnTo(int(session.view().documents().size()) / 2);
    timeKey("Review: U, in the cross-check", "U", presses);
    time("Review: a new name in the glossary", [&] {
        must(session.apply({}, core::defineEntry(session.view(), session.glossary(), {.name = u"door_open"_s}, {})));
    });
    timeKey("Export dialog: first shown", "Ctrl+Shift+E");
    m_driver.press("Esc");
}

void Tour::walk(const QString& project)
{
    m_driver.window().presetReviewer(u"Ada"_s);
    time("Opening", [&] { m_driver.window().open({project}); });
    m_driver.settle();
    review();
    int manual = int(m_driver.session().view().documents().size());
    for (const auto& [name, key, mainKeys] : pages) {
        timeKey(name + QByteArray(": first shown"), key);
        for (const QByteArray& each : QByteArray(mainKeys).split(' ')) {
            timeKey(name + (": " + each), each, 2);
        }
        turnTo(--manual);
        Strain().watch([&] { press("U"); });
        timeKey(name + QByteArray(": shown after a decision"), key);
        turnTo(manual);
    }
    reportPeakMemory();
}

Measures measurePages(int sentences)
{
    const QTemporaryDir folder;
    const QString project = folder.filePath(u"library.countersign"_s);
    generateLibrary(project, Corpus(sentences));
    return measuresOfPart({u"--measure-pages"_s, project});
}

void benchPages()
{
    const std::array sizes = {largeProject / 10, largeProject};
    const std::array both = {measurePages(sizes[0]), measurePages(sizes[1])};
    std::printf("%-40s %19s %19s %19s\n%-40s", "milliseconds", "longest stall", "its processor time", "until at rest",
                "sentences");
    std::printf(" %9d %9d %9d %9d %9d %9d\n", sizes[0], sizes[1], sizes[0], sizes[1], sizes[0], sizes[1]);
    for (size_t row = 0; row < both[0].size(); row += 3) {
        std::printf("%-40s", both[0][row].first.constData());
        for (size_t figure = row; figure < std::min(row + 3, both[0].size()); ++figure) {
            std::printf(" %9.0f %9.0f", both[0][figure].second, both[1].at(figure).second);
        }
        std::printf("\n");
    }
}

void walk(const QStringList& arguments)
{
    Tour().walk(arguments.value(0));
}

void generate(const QStringList& arguments)
{
    generateLibrary(arguments.value(0), Corpus(arguments.value(1).toInt()));
}

const Bench registered("pages", benchPages);
const BenchPart measuring("--measure-pages", walk);
const BenchPart generating("--generate", generate);

} // namespace
