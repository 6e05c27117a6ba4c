#include "core/base/text.h"
#include "tests/bench/benches.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    (void)std::setvbuf(stdout, nullptr, _IOLBF, 0);
    QStringList names = QApplication::arguments().mid(1);
    if (names.value(0) == "--measure-window"_L1) {
        measureWindow(names.value(1));
        return 0;
    }
    const QHash<QString, void (*)()> benches = {{u"window"_s, benchWindow},
                                                {u"commands"_s, benchCommands},
                                                {u"findings"_s, benchFindings},
                                                {u"solver"_s, benchSolver},
                                                {u"spot"_s, benchSpotAgreement}};
    if (names.isEmpty()) {
        names = {u"window"_s, u"commands"_s, u"findings"_s, u"solver"_s};
    }
    for (const QString& name : std::as_const(names)) {
        if (!benches.contains(name)) {
            std::printf("There is no benchmark \"%s\". See ./dev help.\n", qPrintable(name));
            return 2;
        }
        std::printf("\n== %s\n", qPrintable(name));
        benches[name]();
    }
    return 0;
}
