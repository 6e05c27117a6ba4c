#include "app/allocator.h"
#include "core/base/text.h"
#include "tests/bench/bench.h"
#include "tests/bench/measuring.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    if (argc > 1 && QByteArrayView(argv[1]).startsWith("--measure-")) {
        app::returnLargeBlocks(); // These parts stand for the window's own program.
    }
    const QApplication application(argc, argv);
    (void)std::setvbuf(stdout, nullptr, _IOLBF, 0);
    QStringList names = QApplication::arguments().mid(1);
    if (const BenchPart::Run part = BenchPart::all().value(names.value(0))) {
        part(names.mid(1));
        return 0;
    }
    const auto& benches = Bench::all();
    if (names.isEmpty()) {
        names = benches.keys();
        names.removeIf([&](const QString& name) { return benches[name]->runs == Bench::Runs::WhenNamed; });
    }
    for (const QString& name : std::as_const(names)) {
        if (!benches.contains(name)) {
            std::printf("There is no benchmark \"%s\". There are: %s.\n", qPrintable(name),
                        qPrintable(benches.keys().join(", "_L1)));
            return 2;
        }
        std::printf("\n== %s\n", qPrintable(name));
        benches[name]->run();
    }
    return 0;
}
