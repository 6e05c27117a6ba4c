#include "app/allocator.h"
#include "app/appearance.h"
#include "app/mainwindow.h"
#include "core/base/text.h"
#include "core/language/language.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

namespace {

/// Help and the version are printed with no display too.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const bool onlyPrints = std::ranges::any_of(std::span(argv, size_t(argc)), [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
    return onlyPrints ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A limit on file size is then an error that we report, like a full disk.
    (void)std::signal(SIGXFSZ, SIG_IGN);
#endif
    app::returnLargeBlocks();
    QApplication::setOrganizationName(u"countersign"_s);
    QApplication::setApplicationName(u"countersign"_s);
    QApplication::setApplicationDisplayName(u"Countersign"_s);
    QApplication::setApplicationVersion(QStringLiteral(COUNTERSIGN_VERSION));
    QApplication::setDesktopFileName(u"countersign"_s);
    const auto application = makeApplication(argc, argv);
    const core::Translation translation(core::chosenLanguage());

    QCommandLineParser parser;
    const QCommandLineOption reviewer(u"reviewer"_s, core::tr("Review as NAME, without being asked."), u"NAME"_s);
    parser.setApplicationDescription(
        core::tr("Turn documents into temporal-logic specifications that two people have signed"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(reviewer);
    parser.addPositionalArgument(u"FILE..."_s, core::tr("A project, documents or folders."), u"[FILE...]"_s);
    parser.process(*application);
    if (!qobject_cast<QApplication*>(application.get())) {
        parser.showHelp(2); // As after "--reviewer -h".
    }

    app::Appearance appearance;
    app::MainWindow window(appearance);
    window.presetReviewer(core::checkName(parser.value(reviewer)) ? parser.value(reviewer) : QString());
    window.open(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
