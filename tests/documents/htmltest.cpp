#include "core/documents/excerpt.h"
#include "tests/documents/outline.h"

using namespace core;

class HtmlTest : public QObject {
    Q_OBJECT

private slots:
    void readsPages_data()
    {
        addOutlineColumns();
        addOutline("menus and contents",
                   "<nav>Home</nav><div class='toc x'><a href=#a>Pump</a></div><h1>Pump<a "
                   "class=headerlink>#</a></h1><p>It runs.<footer>Made by us</footer>",
                   "# Pump\n«It runs.»");
        addOutline("contents under a heading", "<h2>Table of Contents</h2><ul><li>Use<li>Care</ul><h2>Use</h2>It runs.",
                   "## Use\n«It runs.»");
        addOutline("a packing list", "<h2>Contents</h2><ul><li>One pump</ul>", "## Contents\n>- «One pump»");
        addOutline(
            "hidden",
            "<p>It runs<sup><a href=#n>[1]</a></sup>.<p hidden>No.<p style='display: none'>No.<script>no()</script>",
            "«It runs.»");
        addOutline("other files",
                   "<p>It runs.<iframe src=other.html></iframe><object data=other.html></object><img src=a.png alt=No>",
                   "«It runs.»");
        addOutline("a table that lays out the page", "<table><tr><td><h2>Use</h2><p>It runs<p>It stops</table>",
                   "## Use\n«It runs»\n«It stops»");
        addOutline("breaks", "It shall<br>run<br> <br>It stops", "«It shall run»\n«It stops»");
        addOutline("a rule in pre", "<p>a<p>b<p>c<p>d<p>e<pre>x = 1</pre><pre>It MUST\n run.</pre>",
                   "«a»\n«b»\n«c»\n«d»\n«e»\n«It MUST run.»");
        addOutline("all in pre", "<pre>Use\n===\nIt\nruns.</pre>", "# Use\n«It runs.»");
        addOutline("XHTML", "<html xmlns='http://www.w3.org/1999/xhtml'><script src='a.js'/><p>It runs.</p></html>",
                   "«It runs.»");
    }

    void readsPages() { checkOutline(DocumentFormat::Html); }

    void decodesTheDeclaredEncoding()
    {
        QCOMPARE(outline(parsed("<meta http-equiv=Content-Type content='text/html; charset=windows-1252'><p>\x93"
                                "40 \xB0"
                                "C\x94",
                                "a.htm")),
                 u"«“40 °C”»"_s);
        VERIFY_REFUSED(parsed("<p>40 \xB0", "a.htm"), "UTF-8");
    }

    void refusesEndlessNestingButNotSloppyTags()
    {
        VERIFY_REFUSED(parseDocument(u"<div>"_s.repeated(100'000), DocumentFormat::Html), "nested");
        VERIFY_REFUSED(parseDocument(u"<span><p><div></span>"_s.repeated(10'000), DocumentFormat::Html), "nested");
        QCOMPARE(sourceLines(u"<p><font>It runs.\n"_s.repeated(2000), DocumentFormat::Html).size(), 2000);
    }

    void marksASentenceAmongItsTags()
    {
        const QByteArray page = "<h1>Use</h1>\n<p>It runs. It <a href='x'>never</a>\nstops. It runs.";
        const Document document = *parsed(page, "a.html");
        const auto excerpt = std::get<TextExcerpt>(*excerptOf({u"a.html"_s, page}, document, 1));
        QStringList marked;
        for (const Span span : excerpt.marks) {
            marked << span.in(excerpt.text).toString();
        }
        QCOMPARE(marked.join(u'|'), u"It|never|stops"_s);
    }
};

QTEST_GUILESS_MAIN(HtmlTest)
#include "htmltest.moc"
