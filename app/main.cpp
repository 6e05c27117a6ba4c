#include "app/appearance.h"
#include "app/mainwindow.h"
#include "core/base/text.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv)
{
    // A limit on file size is then an error that we report, like a full disk.
    (void)std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"countersign"_s);
    QApplication::setApplicationName(u"countersign"_s);
    QApplication::setApplicationDisplayName(u"Countersign"_s);
    QApplication::setApplicationVersion(QStringLiteral(COUNTERSIGN_VERSION));

    QCommandLineParser parser;
    const QCommandLineOption reviewer(u"reviewer"_s, core::tr("Review as NAME, without being asked."), u"NAME"_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(reviewer);
    parser.addPositionalArgument(u"FILE..."_s, core::tr("A project, documents or folders."), u"[FILE...]"_s);
    parser.process(application);

    app::Appearance appearance;
    app::MainWindow window(appearance);
    window.presetReviewer(core::checkName(parser.value(reviewer)) ? parser.value(reviewer) : QString());
    window.open(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
