// Works through the built-in example in the real window, and saves the manual's pictures into a folder.
// A further picture is a press() and a take() in one of the scenes.

#include "core/base/text.h"
#include "core/review/glossaryedits.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QTest>

namespace {

using namespace core;

class Studio : public Driver {
public:
    explicit Studio(const QString& folder)
        : m_folder(folder)
    {
        window().resize(1280, 720);
    }

    /// Waits for this text, and then saves the window with whatever dialog or menu is in front of it.
    void take(const char* name, const char* text = "")
    {
        waitFor(text);
        QPixmap picture = window().grab();
        if (QWidget* front = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : top();
            front != &window()) {
            QRect place = front->rect();
            place.moveCenter(window().rect().center());
            QPainter painter(&picture);
            painter.fillRect(window().rect(), QColor(0, 0, 0, 70));
            painter.drawPixmap(place.topLeft(), front->grab());
        }
        if (!m_folder.mkpath(u"."_s) || !picture.save(m_folder.filePath(QLatin1String(name) + ".png"_L1))) {
            qFatal("Cannot save %s in %s", name, qPrintable(m_folder.path()));
        }
    }

    void waitFor(const char* text)
    {
        if (!QTest::qWaitFor([&] { return shown().contains(QString::fromUtf8(text)); }, 60'000)) {
            qFatal("The window does not show \"%s\", but:\n%s", text, qPrintable(shown()));
        }
        settle();
    }

    /// Decides the open cards and finishes the document. A card whose sentence holds one of the texts gets its keys.
    /// Of the others, those with a formula are accepted.
    void review(const std::vector<std::pair<QString, const char*>>& exceptions)
    {
        while (state(navigator().sentence()) == CardState::Open) {
            const int sentence = navigator().sentence();
            const QStringView text = navigator().record().content().sentenceText(sentence);
            const auto special
                = std::ranges::find_if(exceptions, [&](const auto& each) { return text.contains(each.first); });
            press(special != exceptions.end()                   ? special->second
                      : work().specification.formulas.isEmpty() ? "R 1"
                                                                : "A");
            if (state(sentence) == CardState::Open) {
                qFatal("The keys did not decide \"%s\"", qPrintable(text.toString()));
            }
        }
        press("Ctrl+Return Return");
    }

private:
    QDir m_folder;
};

void firstReview(Studio& studio)
{
    studio.window().presetReviewer(u"Ada"_s);
    studio.press("Ctrl+T A A A");
    studio.take("review", "If the door fails to lock");
    studio.appearance().choose(app::Appearance::Choice::Dark);
    studio.take("review-dark", "If the door fails to lock");
    studio.appearance().choose(app::Appearance::Choice::Light);
    studio.press("Ctrl+K");
    studio.type(u"card"_s);
    studio.take("palette");
    studio.press("Esc");
    studio.review({{u"fails to lock"_s, "F A"}, {u"gloves"_s, "R 2"}, {u"For example"_s, "R 1"}});
}

void secondReview(Studio& studio)
{
    studio.window().presetReviewer(u"Ben"_s);
    studio.press("Ctrl+R");
    studio.review({{u"Then the steam valve"_s, "2 A"}, {u"dims"_s, "R 3"}, {u"For example"_s, "R 1"}});
    studio.press("Ctrl+2 J J");
    studio.take("cross-check", "If the door fails to lock");
    studio.press("Ctrl+3");
    studio.take("agreement", "Ben");
    studio.press("Ctrl+4");
    studio.take("releases", "Freeze it");
}

void checks(Studio& studio)
{
    studio.press("Ctrl+7");
    studio.take("evaluate", "An underlined figure");
    studio.press("Ctrl+8");
    studio.take("logs", "Violation 1 of 1");
    studio.press("Ctrl+6 E");
    studio.type(u"G !(heating | waste_tank_full)"_s);
    studio.press("Return");
    studio.take("conflicts", "Findings: ");
}

void discovery(Studio& studio)
{
    studio.press("Ctrl+9 F12");
    studio.take("discover", "Forbidden: ");
    studio.press("Alt+2 F12");
    studio.take("concept", "Found.");
    studio.press("Alt+3 F12");
    studio.waitFor("It starts in");
    studio.press("F8");
    studio.take("strategy", "At step 1");
}

void glossary(Studio& studio)
{
    using logic::NameKind;
    app::Session& session = studio.session();
    for (const logic::Entry& entry : std::vector<logic::Entry>{
             {{}, u"chamber_pressure"_s, NameKind::Number, u"the chamber pressure, in kPa"_s, u"kPa"_s},
             {{}, u"chamber_temp"_s, NameKind::Number, u"the chamber temperature, in °C"_s, u"°C"_s},
             {{}, u"door_locked"_s, NameKind::Boolean, u"the door is locked"_s},
             {{}, u"door_is_locked"_s, NameKind::Boolean, u"the door is locked"_s},
             {{}, u"heater_on"_s, NameKind::Boolean, u"the heater is on"_s},
             {{},
              u"HOLD_TEMP"_s,
              NameKind::Constant,
              u"the lowest temperature that counts as holding, in °C"_s,
              u"°C"_s,
              u"134"_s},
             {{}, u"HOLD_TIME"_s, NameKind::Constant, u"the least time that holding lasts"_s, u"min"_s, u"4"_s},
             {{},
              u"phase"_s,
              NameKind::Enumeration,
              u"the part of the cycle"_s,
              {},
              {},
              {u"HEAT"_s, u"HOLD"_s, u"DRY"_s}}}) {
        must(session.apply({entry.name},
                           defineEntry(session.view(), session.glossary(), entry, studio.navigator().record().id())));
    }
    studio.press("Ctrl+5");
    studio.take("glossary", "8 entries");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        qCritical("Usage: countersign-screenshots FOLDER");
        return 2;
    }
    QApplication::setCursorFlashTime(0);
    Studio studio(QApplication::arguments().at(1));
    for (const auto scene : {firstReview, secondReview, checks, discovery, glossary}) {
        scene(studio);
    }
}
