#include "tests/documents/outline.h"

using namespace core;

class RstTest : public QObject {
    Q_OBJECT

private slots:
    void dropsMarkup_data()
    {
        addOutlineColumns();
        addOutline("emphasis", "A **hot** *lid* and ``x != 0. Y``.", "«A hot lid and x != 0. Y.»");
        addOutline("not markup", "Take 2 * 3 or a*b, |x| < 4, PUMP_ names and a\\*.",
                   "«Take 2 * 3 or a*b, |x| < 4, PUMP_ names and a*.»");
        addOutline("references",
                   "See :ref:`the\nlid <lid>`, :ref:`P1<p1>`, `maps <http://a.example>`__, `the index`_ and valves_.",
                   "«See the lid, P1, maps, the index and valves.»");
        addOutline("roles", "Use 10\\ :sup:`3` of H\\ `2`:sub:\\ O if :math:`a<b>`.", "«Use 10^3 of H2O if a<b>.»");
        addOutline("substitutions",
                   "Keep |max|\\ |deg|. |logo|\n\n.. |max| replace:: *at most*\n   40\n.. |deg| unicode:: U+00B0 C .. "
                   "degrees\n.. |logo| image:: a.png",
                   "«Keep at most 40°C.»");
        addOutline("footnotes", "It runs [#a]_. See [ISO1]_.\n\n.. [#a] Slowly,\n   at first.",
                   "«It runs.» «See [ISO1].»\n«Slowly, at first.»");
        addOutline("comments and targets", ".. _top:\n.. A comment\n   goes on.\n\n..\n\n   Quoted.", "«Quoted.»");
        addOutline("literal blocks", "Type::\n\n   No.\n\nOr ::\n\n> No.\n\n>>> no()\n\nYes.", "«Type:»\n«Or»\n«Yes.»");
        addOutline("other files",
                   ".. include:: /etc/hostname\n.. csv-table::\n   :file: /etc/hostname\n.. code-block:: c\n\n   "
                   "no();\n\nYes.",
                   "«Yes.»");
        addOutline("figure", ".. figure:: a b.png\n   :alt: No\n      more\n\n   The lid.", "«The lid.»");
        addOutline("page data", ":orphan:\n:Author: Kim\n\nYes.", "«Yes.»");
    }

    void dropsMarkup() { checkOutline(DocumentFormat::ReStructuredText); }

    void keepsStructure_data()
    {
        addOutlineColumns();
        addOutline("headings", "====\nPump\n====\n\n1. Use\n======\nIt runs.\n\n----\n\nCare\n====",
                   "# Pump\n## 1. Use\n«It runs.»\n## Care");
        addOutline("lists", "2. Fill\n   it.\n\n   - Slowly.\n\n#. Run.\n\nA. Smith wrote\nthis.",
                   ">2. «Fill it.»\n>>- «Slowly.»\n>3. «Run.»\n«A. Smith wrote this.»");
        addOutline("a sentence indented by mistake", "- The lid\n     stays shut.", ">- «The lid stays shut.»");
        addOutline("tabs", "-\tOne\n\ttwo.", ">- «One two.»");
        addOutline("definitions", "Idle\n   The pump is off.", "«Idle»\n«The pump is off.»");
        addOutline("fields", ":Limit: 2 bar,\n   at most.", ">- «Limit: 2 bar, at most.»");
        addOutline("line block", "| One\n| two.\n|\n| Three.", "«One two.»\n«Three.»");
        addOutline("admonitions", ".. note :: One\n   two.\n\n.. WARNING::\n   :class: big\n\n   Hot.\n\nAfter.",
                   "[Note] «One two.»\n[Warning] «Hot.»\n«After.»");
        addOutline("unknown directive", ".. only:: html\n\n   It runs.", "«It runs.»");
        addOutline("grid table",
                   "+----+-------+\n| Id | Use   |\n+====+=======+\n| 泵 | a | b |\n|    | c     |\n+----+-------+\n| "
                   "Both cells |\n+------------+",
                   "header: Id | Use\nrow: «泵 | a\u00A0| b c»\nrow: «Both cells»");
        addOutline("cell over two rows", "+-----+---+\n| one | a |\n| two +---+\n| six | b |\n+-----+---+",
                   "row: «one two six | a»\nrow:  | «b»");
        addOutline("simple table", "==  ====\nId  Use\n==  ====\nP1  Fills the\n    tank\nP2  - 5\n==  ====\n\nAfter.",
                   "header: Id | Use\nrow: «P1 | Fills the tank»\nrow: «P2 | - 5»\n«After.»");
        addOutline("list table",
                   ".. list-table:: All pumps\n   :header-rows: 1\n\n   * - Id\n     - Use\n   * - P1\n     - Fills\n  "
                   "     it",
                   "«All pumps»\nheader: Id | Use\nrow: «P1 | Fills it»");
        addOutline("CSV table", ".. csv-table::\n   :header: \"Id\", Use\n\n   P1, \"Fills, then\n   stops\"",
                   "header: Id | Use\nrow: «P1 | Fills, then stops»");
    }

    void keepsStructure() { checkOutline(DocumentFormat::ReStructuredText); }

    void keepsSourceLines()
    {
        const QString source = u"Top\n===\n\n:ref:`One\n<a>` two. Three\nfour.\n\n.. note::\n\n   Five.\n   Six."_s;
        QCOMPARE(sourceLines(source, DocumentFormat::ReStructuredText), QList({4, 5, 10, 11}));
    }

    void refusesEndlessNesting()
    {
        const QString source = u"- "_s.repeated(10'000) + "Deep."_L1;
        QCOMPARE(parseDocument(source, DocumentFormat::ReStructuredText).error().code, ErrorCode::TooLarge);
    }

    void refusesSubstitutionsThatMultiply()
    {
        const QString source = u"|a|\n\n.. |a| replace:: x"_s + u" |a|"_s.repeated(50);
        QCOMPARE(parseDocument(source, DocumentFormat::ReStructuredText).error().code, ErrorCode::TooLarge);
    }
};

QTEST_GUILESS_MAIN(RstTest)
#include "rsttest.moc"
