#include "tests/documents/outline.h"

using namespace core;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void findsStatements_data()
    {
        addOutlineColumns();
        addOutline("wrapped",
                   "The pump starts when the level in the tank falls below the\nLow mark, and runs until it is full. "
                   "The valve then opens\nslowly.",
                   "«The pump starts when the level in the tank falls below the Low mark, and runs until it is full.» "
                   "«The valve then opens slowly.»");
        addOutline("wrapped before a number",
                   "The number of cycles that run in one day is never more than\n12. The rest wait.",
                   "«The number of cycles that run in one day is never more than 12.» «The rest wait.»");
        addOutline("one a line",
                   "The pump shall stop when the tank is completely full\nThe valve shall open\nAlarms sound",
                   "«The pump shall stop when the tank is completely full»\n«The valve shall open»\n«Alarms sound»");
        addOutline("one a line in lower case", "the pump stops\nthe valve opens",
                   "«the pump stops»\n«the valve opens»");
        addOutline("one a line with full stops", "The pump stops.\nthe valve opens.",
                   "«The pump stops.»\n«the valve opens.»");
        addOutline("ids", "R1 The pump shall stop when the tank is completely full\nR2 The valve shall open.",
                   "R1 «The pump shall stop when the tank is completely full»\nR2 «The valve shall open.»");
        addOutline("lists", "It needs:\n1. water that is\n   clean\n   - and cold\n2. power",
                   "«It needs:»\n>1. «water that is clean»\n>>- «and cold»\n>2. «power»");
        addOutline("headings", "Pump\n====\nIt runs.\n\n2.1 Daily care\n\nWipe it.",
                   "# Pump\n«It runs.»\n### 2.1 Daily care\n«Wipe it.»");
        addOutline("a short statement is no heading", "The lid must lock\n\nIt runs.",
                   "«The lid must lock»\n«It runs.»");
        addOutline("note", "WARNING: The lid is hot.\n\nIt runs.", "[Warning] «WARNING: The lid is hot.»\n«It runs.»");
        addOutline("markup stays", "Keep *a* <b> `c`.", "«Keep *a* <b> `c`.»");
    }

    void findsStatements() { checkOutline(DocumentFormat::PlainText); }

    void keepsSourceLines()
    {
        QCOMPARE(sourceLines(u"\nOne\ntwo. Three\nfour.\n\n- Five."_s, DocumentFormat::PlainText), QList({2, 3, 6}));
    }
};

QTEST_GUILESS_MAIN(PlainTextTest)
#include "plaintexttest.moc"
