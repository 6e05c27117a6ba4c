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
        addOutline("German",
                   "Sie hält z. B. Wasser, d. h. Trinkwasser, ab dem 3. Versuch ggf. Tage (vgl. Abb. 4). Am 1. Mai "
                   "gilt die max. Menge. Der Wert ist 3. Er sagt: „Halt.“ Sie steht.",
                   "«Sie hält z. B. Wasser, d. h. Trinkwasser, ab dem 3. Versuch ggf. Tage (vgl. Abb. 4).» «Am 1. Mai "
                   "gilt die max. Menge.» «Der Wert ist 3.» «Er sagt: „Halt.“» «Sie steht.»");
        addOutline("Chinese", "泵应在2.5秒内停止。pH值正常吗？“急停”按下后，\n泵不得启动！\n1、关闭阀门。",
                   "«泵应在2.5秒内停止。»«pH值正常吗？»«“急停”按下后，泵不得启动！»\n>1. «关闭阀门。»");
        addOutline("a name in lower case", "It stops. cFE shall log it.", "«It stops.» «cFE shall log it.»");
        addOutline("a name with an underscore", "It waits. idle_time is long, e.g. max_time or more.",
                   "«It waits.» «idle_time is long, e.g. max_time or more.»");
        addOutline("a chapter", "Chapter 2. Care\n\nWipe it.", "# Chapter 2. Care\n«Wipe it.»");
        addOutline("wrapped, and ending in a footnote",
                   "The pump is driven by way of the Remote Pump\nControl board that sits in the lid.^[1]",
                   "«The pump is driven by way of the Remote Pump Control board that sits in the lid.^[1]»");
        addOutline("ids before, above and after",
                   "[SW-1] The pump shall stop.\n\nSW-2\n\nIt shall beep.\n\nIt shall rest. [SW-3]",
                   "[SW-1] «The pump shall stop.»\n# SW-2\n«It shall beep.»\n«It shall rest.» [SW-3]");
        addOutline("names are no ids", "RS-232 Ports shall be isolated.\nRS-485 Ports shall not.",
                   "«RS-232 Ports shall be isolated.»\n«RS-485 Ports shall not.»");
        addOutline("a short list with leaders is no contents", "Pressure ....... 4\nSpeed ....... 9",
                   "«Pressure ....... 4»\n«Speed ....... 9»");
        addOutline("markup stays", "Keep *a* <b> `c`.", "«Keep *a* <b> `c`.»");
    }

    void findsStatements() { checkOutline(DocumentFormat::PlainText); }

    void readsAnRfc()
    {
        const QString rfc
            = u"Table of Contents\n\n   1. Use of the Pump, and of the Valve That Belongs to It ..........2\n\n"
              "1.  Use of the Pump, and of the Valve That Belongs to It\n\n"
              "   A pump that has been told to stop by a peer that follows the rules of\n"
              "   [RFC9999] MUST close its valve, and it MUST then send an application-\n"
              "   level notice of that to each of the peers that are listed in the\n\n\n"
              "Doe                         Informational                      [Page 1]\n\f\n"
              "RFC 1                           Pumps                          May 2020\n\n\n"
              "   Peer Table, unless:\n\n   o  the peer is gone, or\n\n   o  it has asked for silence.\n\n"
              "   +------+-----------+\n   | Code | Meaning   |\n   +------+-----------+\n   | 1    | It has    |\n   |      | stopped   |\n   | 2    | It runs   |\n   +------+-----------+\n"_s;
        QCOMPARE(
            outline(rfc, DocumentFormat::PlainText),
            u"# 1. Use of the Pump, and of the Valve That Belongs to It\n"
            "«A pump that has been told to stop by a peer that follows the rules of [RFC9999] MUST close its valve, "
            "and it MUST then send an application-level notice of that to each of the peers that are listed in the "
            "Peer Table, unless:»\n"
            ">- «the peer is gone, or»\n>- «it has asked for silence.»\nheader: Code | Meaning\nrow: «1 | It has stopped»\nrow: «2 | It runs»"_s);
        QCOMPARE(sourceLines(rfc, DocumentFormat::PlainText).mid(0, 2), QList({7, 19}));
    }

    void keepsSourceLines()
    {
        QCOMPARE(sourceLines(u"\nOne\ntwo. Three\nfour.\n\n- Five."_s, DocumentFormat::PlainText), QList({2, 3, 6}));
    }
};

QTEST_GUILESS_MAIN(PlainTextTest)
#include "plaintexttest.moc"
