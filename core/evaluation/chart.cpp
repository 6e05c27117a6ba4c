#include "core/evaluation/chart.h"

#include "core/base/text.h"

#include <QRectF>
#include <QXmlStreamWriter>

namespace core::evaluation {
namespace {

// In pixels.
constexpr int fontSize = 13;
constexpr int letterWidth = 8; ///< Generous, since no font can be measured here.
constexpr int rowHeight = 26;
constexpr int barHeight = 16;
constexpr int margin = 12;
constexpr int figureWidth = 104; ///< For a text such as "40.0–62.5%".

constexpr qsizetype longestName = 32;

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

class Drawing {
public:
    Drawing(const ChartStyle& style, int height)
        : m_style(style)
        , m_xml(&m_bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        open("svg",
             {{"xmlns", u"http://www.w3.org/2000/svg"_s},
              {"width", QString::number(style.width)},
              {"height", QString::number(height)},
              {"viewBox", u"0 0 %1 %2"_s.arg(style.width).arg(height)},
              {"font-family", style.font},
              {"font-size", QString::number(fontSize)}});
        m_xml.writeTextElement(u"title"_s, tr("Accuracy and false positives of each run"));
        box(QRectF(0, 0, style.width, height), {{"fill", style.paper}});
    }

    void box(const QRectF& place, Attributes look)
    {
        open("rect",
             {{"x", number(place.x())},
              {"y", number(place.y())},
              {"width", number(place.width())},
              {"height", number(place.height())}});
        write(look);
        m_xml.writeEndElement();
    }

    /// `y` is the middle of the line.
    void text(double x, double y, const QString& words, Attributes look = {})
    {
        open("text", {{"x", number(x)}, {"y", number(y + fontSize * 0.35)}, {"fill", m_style.text}});
        write(look);
        m_xml.writeCharacters(words);
        m_xml.writeEndElement();
    }

    QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    void open(const char* element, Attributes attributes)
    {
        m_xml.writeStartElement(QLatin1String(element));
        write(attributes);
    }

    void write(Attributes attributes)
    {
        for (const auto& [name, value] : attributes) {
            m_xml.writeAttribute(QLatin1String(name), value);
        }
    }

    const ChartStyle& m_style;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
};

struct Measure {
    QString title;
    QString colour;
    std::optional<Range> (FormulaCounts::*share)() const;
};

/// `plot` spans 0 to 100%, with a row for each run.
void drawPanel(Drawing& drawing, const QRectF& plot, const Measure& measure, const Scorecard& scores,
               const QString& grid)
{
    drawing.text(plot.left(), plot.top() - rowHeight / 2.0, measure.title, {{"font-weight", u"bold"_s}});
    for (const int tick : {0, 25, 50, 75, 100}) {
        const double x = plot.left() + plot.width() * tick / 100;
        drawing.box({x, plot.top(), 1, plot.height()}, {{"fill", grid}});
        drawing.text(x, plot.bottom() + margin, QString::number(tick) + u'%',
                     {{"text-anchor", u"middle"_s}, {"font-size", QString::number(fontSize - 2)}});
    }
    double middle = plot.top() + rowHeight / 2.0;
    for (const RunScore& run : scores.runs) {
        const auto share = (run.formulas.*measure.share)();
        const auto bar = [&](double from, double to) {
            return QRectF(plot.left() + plot.width() * from, middle - barHeight / 2.0, plot.width() * (to - from),
                          barHeight);
        };
        if (share && !share->isExact()) {
            drawing.box(bar(share->low, share->high),
                        {{"fill", measure.colour},
                         {"fill-opacity", u"0.15"_s},
                         {"stroke", measure.colour},
                         {"stroke-dasharray", u"3,2"_s}});
        }
        if (share && share->low > 0) {
            drawing.box(bar(0, share->low), {{"fill", measure.colour}, {"stroke", measure.colour}});
        }
        drawing.text(plot.right() + margin / 2.0, middle, percent(share));
        middle += rowHeight;
    }
}

} // namespace

QByteArray chartOf(const Scorecard& scores, const ChartStyle& style)
{
    QStringList names;
    for (const ComparedRun& run : scores.comparison->runs) {
        // Runs often differ only at the end of their names.
        const QString& name = run.name;
        names.append(name.size() > longestName ? name.left(longestName / 2) + u'…' + name.right(longestName / 2 - 1)
                                               : name);
    }
    const qsizetype letters = names.isEmpty() ? 0 : std::ranges::max(names, {}, &QString::size).size();
    const double left = 2.0 * margin + double(letters * letterWidth);
    const double panelWidth = (style.width - left) / 2;
    const QRectF plot(left, margin + rowHeight, panelWidth - figureWidth - margin, double(names.size() * rowHeight));
    const bool hasRanges = std::ranges::any_of(scores.runs, [](const RunScore& run) { return run.formulas.open > 0; });

    Drawing drawing(style, int(plot.bottom()) + rowHeight * (hasRanges ? 2 : 1) + margin / 2);
    for (int row = 0; row < names.size(); ++row) {
        drawing.text(left - margin, plot.top() + (row + 0.5) * rowHeight, names[row], {{"text-anchor", u"end"_s}});
    }
    drawPanel(drawing, plot, {tr("Accuracy"), style.accuracy, &FormulaCounts::accuracy}, scores, style.grid);
    drawPanel(drawing, plot.translated(panelWidth, 0),
              {tr("False positives"), style.falsePositives, &FormulaCounts::falsePositives}, scores, style.grid);
    if (hasRanges) {
        drawing.text(left, plot.bottom() + rowHeight * 1.5,
                     tr("Solid: certain. Dashed: depends on pairs that are not judged yet."),
                     {{"font-size", QString::number(fontSize - 2)}});
    }
    return drawing.finish();
}

} // namespace core::evaluation
