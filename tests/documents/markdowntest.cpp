#include "tests/documents/outline.h"

using namespace core;

class MarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void splitsSentences_data()
    {
        addOutlineColumns();
        addOutline("two sentences", "The pump starts. The valve opens!", "«The pump starts.» «The valve opens!»");
        addOutline("wrapped", "The pump\nstarts at\n2.5 bar.", "«The pump starts at 2.5 bar.»");
        addOutline("abbreviations", "Use a gas, e.g. Argon. See Fig. 3 for more. Wait 5 min. Then stop.",
                   "«Use a gas, e.g. Argon.» «See Fig. 3 for more.» «Wait 5 min.» «Then stop.»");
        addOutline("code", "Stop if `x != 0. Y`. `run` starts it.", "«Stop if x != 0. Y.» «run starts it.»");
        addOutline("no space after the mark", "Stop if a != B holds.", "«Stop if a != B holds.»");
        addOutline("quoted exclamation", "It shows \"Hot!\" until it cools.", "«It shows \"Hot!\" until it cools.»");
        addOutline("label", "REQ-4. The door locks.", "REQ-4. «The door locks.»");
        addOutline("Chinese", "水泵启\n动。阀门打开。", "«水泵启动。»«阀门打开。»");
        addOutline("invisible characters", "The ster&shy;ilizer&#8203; runs.", "«The sterilizer runs.»");
    }

    void splitsSentences() { checkOutline(DocumentFormat::Markdown); }

    void dropsMarkup_data()
    {
        addOutlineColumns();
        addOutline("emphasis and links", "A **hot** _lid_ [stays](a.md) [shut][1].\n\n[1]: b.md",
                   "«A hot lid stays shut.»");
        addOutline("pictures", "![A pump](p.png){ width=50% }\n\nIt <img src='a.png' alt='x'> runs.", "«It runs.»");
        addOutline("comments", "<!-- One.\n\nTwo. -->\nIt <!-- a >\nb --> runs.", "«It runs.»");
        addOutline("front matter", "---\ntitle: Pump\n---\nIt runs.", "«It runs.»");
        addOutline("a rule is no front matter", "---\nIt runs.\n\n---", "«It runs.»");
        addOutline("code blocks", "```\n::: tip\nNo.\n```\n\n    No.\n\nYes.", "«Yes.»");
        addOutline("display mathematics", "$$\nx = 1\n$$\nIt costs $5 or $6.", "«It costs $5 or $6.»");
        addOutline("entities", "Keep &lt; 40&nbsp;&deg;C.", "«Keep < 40 °C.»");
        addOutline("struck out", "Wait ~~15~~ <del>18</del> 20 s, or ~5 to ~8 s.", "«Wait 20 s, or ~5 to ~8 s.»");
        addOutline("products and powers", "Allow 2*3*4 or 10<sup>3</sup> cycles.", "«Allow 2*3*4 or 10^3 cycles.»");
        addOutline("placeholders", "Wait <delay> seconds<br>at most.", "«Wait <delay> seconds at most.»");
        addOutline("a tag that never closes", "Name the <object> first. Then go.",
                   "«Name the <object> first.» «Then go.»");
        addOutline("footnotes", "It runs.[^a] It stops.\n\n[^a]: Slowly.", "«It runs.» «It stops.»\n>- «Slowly.»");
        addOutline("includes", "{% include secret.md %}\n--8<-- \"secret.md\"\n\nIt runs.", "«It runs.»");
    }

    void dropsMarkup() { checkOutline(DocumentFormat::Markdown); }

    void keepsStructure_data()
    {
        addOutlineColumns();
        addOutline("headings", "# Pump {#pump}\nUse\n---\nIt runs.", "# Pump\n## Use\n«It runs.»");
        addOutline("no-break spaces", "#\u00A0Pump\n-\u00A0It runs.", "# Pump\n>- «It runs.»");
        addOutline("lists", "3. Fill.\n   - Slowly.\n\n   Then wait.\n4. Run.",
                   ">3. «Fill.»\n>>- «Slowly.»\n>«Then wait.»\n>4. «Run.»");
        addOutline("table", "| Name | Use |\n|-|-|\n| P1 | Fills. Never dry. |\n| | a \\| b |\n| P3 | |",
                   "header: Name | Use\nrow: «P1 | Fills.» «Never dry.»\nrow:  | «a\u00A0| b»\nrow: «P3» | ");
        addOutline("table straight after text", "Limits:\nName | Limit\n:-|-:\nP1 | 2",
                   "«Limits:»\nheader: Name | Limit\nrow: «P1 | 2»");
        addOutline("colon note", "Before.\n::: tip\nInside.\n:::\nAfter.", "«Before.»\n[Tip] «Inside.»\n«After.»");
        addOutline("nested notes with a title", ":::: warning Hot lid\nOne.\n:::info\nTwo.\n:::\nThree.\n::::",
                   "[Warning] «Hot lid»\n[Warning] «One.»\n[Info] «Two.»\n[Warning] «Three.»");
        addOutline("note on one line", "::: danger Keep clear. :::\nAfter.", "[Danger] «Keep clear.»\n«After.»");
        addOutline("indented note", "!!! note\n\n    One.\n\n    - Two.\n\nAfter.",
                   "[Note] «One.»\n[Note] >- «Two.»\n«After.»");
        addOutline("indented note in a list", "1. Fill.\n\n    !!! warning \"Warning\"\n        Hot.\n\n2. Run.",
                   ">1. «Fill.»\n[Warning] >«Hot.»\n>2. «Run.»");
        addOutline("tabs", "=== \"Small\"\n\n    It runs.", "«Small»\n«It runs.»");
        addOutline("alert", "> [!CAUTION]\n> Hot.\n\n> Quoted.", "[Caution] «Hot.»\n«Quoted.»");
        addOutline("fenced note", "```{note}\nInside.\n```\nAfter.", "[Note] «Inside.»\n«After.»");
        addOutline(
            "HTML",
            "<div class='admonition warning'><h2>Lid</h2><p>Hot.<script>x()</script><ol start=2><li>Wait.</ol></div>",
            "[Warning] ## Lid\n[Warning] «Hot.»\n[Warning] >2. «Wait.»");
        addOutline("HTML table with a gap", "<table><tr><th>Name<th>Limit</tr>\n\n<tr><td>P1<td><p>2 bar</tr></table>",
                   "header: Name | Limit\nrow: «P1 | 2 bar»");
    }

    void keepsStructure() { checkOutline(DocumentFormat::Markdown); }

    void keepsSourceLines()
    {
        const QString source = u"---\na: b\n---\n# Tür\n\nOne\ntwo. Three\nfour.\n::: tip\n`Five` six.\n:::\n\n"
                               "<div>\n<p>Seven.\nEight.</p></div>\n\n| a |\n|---|\n| Nine |"_s;
        QCOMPARE(sourceLines(source, DocumentFormat::Markdown), QList({6, 7, 10, 14, 15, 19}));
    }

    void readsEndlessHtmlNesting()
    {
        QCOMPARE(outline(u"<div>"_s.repeated(100'000) + "Deep."_L1, DocumentFormat::Markdown), u"«Deep.»"_s);
    }

    void keepsEveryRowOfALongHtmlTable()
    {
        const QString source = "<table>"_L1 + u"<tr><td>a</td><td>b</td></tr>\n"_s.repeated(1000);
        QCOMPARE(outline(source, DocumentFormat::Markdown).count(u"row: «a | b»"_s), 1000);
        QCOMPARE(sourceLines(source, DocumentFormat::Markdown).back(), 1000);
    }
};

QTEST_GUILESS_MAIN(MarkdownTest)
#include "markdowntest.moc"
