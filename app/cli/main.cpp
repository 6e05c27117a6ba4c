#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/language/language.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv)
{
    using namespace cli;
#ifdef SIGXFSZ
    // A limit on file size is then an error that we report, like a full disk.
    (void)std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QCoreApplication application(argc, argv);
    // What scripts read does not depend on who runs them.
    const core::Translation translation(QCoreApplication::arguments().contains("--json"_L1) ? u"en"_s : QString());
    try {
        Program program;
        for (const auto add : {addDocumentCommands, addExtractCommands, addRecordCommands, addProtocolCommands,
                               addSharingCommands, addReleaseCommands, addEvaluateCommands, addSolverCommands,
                               addLogCommands, addFormulaCommand, addConceptCommand, addSynthesisCommand}) {
            add(program);
        }
        return int(program.run(argc, argv));
    } catch (const std::exception& exception) {
        warn(QString::fromUtf8(exception.what()));
        return int(Exit::BadInput);
    }
}
