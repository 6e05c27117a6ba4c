#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/documentview.h"
#include "widgets/theme.h"

#include <QBackingStore>
#include <QPainter>
#include <QRandomGenerator>
#include <QScrollBar>

using namespace core;

namespace {

QString manual()
{
    QString text;
    for (int part = 0; part < 12; ++part) {
        text += u"# Part %1\n\nValve %1 opens when the pump has run for a while and the tank is nearly full. It closes "
                "again. Nothing else happens.\n\n- Lamp %1 is lit.\n- Fan %1 runs.\n\n"_s.arg(part);
    }
    return text;
}

} // namespace

/// The page draws only the paragraphs that have changed. The oracle is the page drawn whole.
class RepaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundedBoxHasNoSeamAtAnyScale()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            const qreal ratio = 1 + random.bounded(9) / 8.0;
            const QRect box(random.bounded(9), random.bounded(9), random.bounded(16, 60), random.bounded(16, 40));
            QImage image(140, 100, QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::white);
            QPainter painter(&image);

            widgets::drawRounded(painter, box, Qt::blue, {}, 4);

            painter.end();
            const QRect inside = QTransform::fromScale(ratio, ratio).mapRect(box.adjusted(3, 3, -3, -3));
            QImage blue = image.copy(inside);
            blue.fill(Qt::blue);
            QCOMPARE(image.copy(inside), blue);
        }
    }

    void anyKeysLeaveThePageAsIfDrawnWhole()
    {
        Desk desk(manual());
        for (int sentence = 0; sentence < desk.document().content().sentenceCount(); sentence += 2) {
            desk.propose(u"model"_s, {{sentence}, Category::PostAction, {u"G(pump → F valve)"_s}});
        }
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);
        auto* page = driver.visible<widgets::DocumentView>();
        QWidget* viewport = page->viewport();
        const auto onScreen = [&] {
            const auto* screen = dynamic_cast<QImage*>(driver.window().backingStore()->paintDevice());
            return screen->copy({viewport->mapTo(&driver.window(), QPoint()), viewport->size()});
        };
        const std::array keys = {"A", "U", "J", "K", "Down", "Up", "Ctrl+Z", "R 1", "/ V Return", "Esc"};
        QRandomGenerator random(1);
        QSet<size_t> pictures;
        for (int step = 0; step < 60; ++step) {
            if (step % 15 == 14) {
                page->verticalScrollBar()->setValue(random.bounded(page->verticalScrollBar()->maximum()));
            }
            const char* pressed = keys.at(random.bounded(int(keys.size())));
            driver.press(pressed);
            const QImage drawn = onScreen();

            viewport->repaint();

            QVERIFY2(drawn == onScreen(), pressed);
            pictures << qHashBits(drawn.constBits(), size_t(drawn.sizeInBytes()));
        }
        QVERIFY(pictures.size() > 20);
    }
};

QTEST_MAIN(RepaintingTest)
#include "repaintingtest.moc"
