<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote this translation, and no native speaker has checked it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Countersign</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards that would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards are still being looked through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changing %1 card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changing %1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits no open card. Cards that you have decided are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits %1 open card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits %1 open cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space leaves one out. The cards stay open for you to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name applies everywhere. A new kind, unit or value reopens the cards that use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the door is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty if it is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m, s, kPa, …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V&amp;alues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IDLE, HEATING, DRYING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole numbers only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write from a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill each blank with a name or a comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the card&apos;s formulas, and add this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last deadline %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejected it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted it. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was unsure. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a signal, a value, or an expression over signals. ↓ picks from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;In the logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit in the logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the log does not say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not %1, and the log does not say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the binding of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you leave empty is found from the file. “none” says that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s, ms, us or ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;se column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an event log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Activity column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are missing values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;gap is longer than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten usual intervals; or 2s, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is &amp;finished: an open obligation is a violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick proposal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents, with their kappas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa by document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring agreement…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving this page stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later version of the document changed that sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no figures yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They appear here once you and another reviewer have both finished a document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All reviewers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no figures for this document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blind passes of %1, as they were finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the desktop&apos;s &amp;theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ight theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbinding %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take several…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names in your formulas will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names that some log lacks: %1 of %2. With a suggestion: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signal is named like a name that is still unbound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They rest on names alone. Space clears one that is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the suggested bindings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proposal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then this formula is the better of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picking proposal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking as unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clearing the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejected it. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must accept it again, since a name or time setting changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unsure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You rejected it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are unsure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no decision on this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You accepted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new version changed this sentence. Decide it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You decided this card differently in two copies of the project. Decide it once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, time setting or version that this formula rests on has changed. Accept it again if it is still right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered by your formula for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no decision on this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joining sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A verified result cannot be edited here. Verify another on the Discover page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject it, because it is…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Individual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive individuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative individuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axioms left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an ontology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ontologies (*.owl *.rdf *.ttl *.xml *.nt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ontology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OWL file in RDF/XML or Turtle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By entailment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load positive individuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load negative individuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name, label or IRI, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list was not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an ontology first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What holds anyway, one formula a line, such as G ¬(heating ∧ drying) for two modes that exclude each other. Shift+Enter adds a line, and Enter checks again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An underlined assumption does not parse, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking your accepted rules against each other…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not fully checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check ended early, and may have missed more. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept some cards first. This page then finds rules that conflict, repeat each other or can never fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found among %1. Rules meet through glossary entries and through names spelt alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 among %2. Enter opens a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas that no log has triggered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not bound: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its condition is never met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs trigger %1 of %2 formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They say nothing about these: add a log that meets the condition, or bind the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeping both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a third</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaving it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When all its reviewers have finished a document, what they disagree on is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to cross-check yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the reviews…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 card is agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards are agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules for version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules to leave it out (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign, or rule otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have ruled. It stays out of the ground truth until the others countersign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If these are two names for one thing, confirm it once, and it holds everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ruling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These versions have no two names to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matching names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula from traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concept from examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s document has changed. Copy the formula to its card yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a countersignature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For you to countersign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it a new version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has %1, with other text. In a new version, unchanged sentences keep their decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it &amp;as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A separate document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has %1, with the same text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text may be missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1. These could not be read:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splitting the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joining the sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluding or including</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished, waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent, not begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter opens its card, and W waives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The specification and its history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits the filter. Esc ends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring was stopped. F5 starts it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms and a drag pans. ← and → pan; with Shift they move from sample to sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plot, since the formula was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To check this formula, bind its names to the log&apos;s signals on the Logs page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violation %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open obligation %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided stretch %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs and cases as examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log or case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by attribute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn a formula from them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark good and bad examples, and Discover finds a formula that tells them apart. → lists a log&apos;s cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs are added on the Logs page. → lists a log&apos;s cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case is a good example if this condition on its attributes or activities holds at some time, and otherwise a bad one. The formula will not use its names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Good if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splitting the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheets, records and replies (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported, with remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth: what every reviewer approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own decisions, as one reviewer&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposals of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract specifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do this for &amp;each document that I add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the model my &amp;own decisions and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More models of this server, with commas between. Their votes are pooled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Al&amp;so ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;1 Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;2 Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;3 Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the &amp;run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: two stages, with a second look, the glossary and repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain: the two stages alone, as a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End to end: one step, as a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pass that marks a sentence is a vote for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;epairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the checker&apos;s findings go back to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It then writes in your style. Other reviewers see such a run only once the blind pass is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a sentence a line, and prints a formula a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences with their formulas, such as DeepSTL&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Written by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Formulas, name the command or the file that gives them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This continues the run of that name, and nothing is paid for twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only once the blind pass is over (see Method).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the model again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should change? Such as: it holds only while the door is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is this sentence with those around it, your hint, and some of your names and accepted pairs. Other reviewers see the answer only once the blind pass is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking by the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gave no answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What had arrived is kept; extract again to continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These highlights come from built-in rules, not from a model: %1. A model finds more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is on the card, as “%1”. Press its number to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gave no formula. Its reply may say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run already has every reply. Give it another name to ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extraction finished: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count my judgements alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise a judgement counts once two judges have made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own finished work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the runs to score, on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An underlined figure opens what it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tables as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tables as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart as SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas by document as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log of up to %1 MB is kept in the project. A larger one stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signals in use have no missing values, gaps or timestamps out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how to read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are these the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left are %1&apos;s names, and on the right %2&apos;s. A match holds in every formula of the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glossary name is kept before any other, and a descriptive name before a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two names of one formula cannot both stand for the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No names have been matched. Press N on a disagreement to match two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick a match to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, says %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taking back matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted: reviewers see the proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent: no proposals until a reviewer has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As for the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reviewers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ada; Ben; Cy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross-check waits for all of these, and for anyone else who begins. Take a name out to stop waiting for that person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same reviewers for &amp;every document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers, mode and guidelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These travel with the project, and hold for every reviewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown on every card, and given to models. For instance: worked examples are not specifications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reviewers, mode and guidelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns documents into temporal-logic specifications that two people have signed.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick, with Space, the other sentences that this formula covers. On the page, Ctrl+click does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your decisions are signed with your name. You see another reviewer&apos;s only once you have both finished the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: %1. Type another name to join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document&apos;s scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the whole document is about one mode or situation, state it here. Pressing I on a card then adds it to the formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device is in cleaning mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These hold for every reviewer. A change reopens the accepted formulas that have a bound or a next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of a &amp;step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit of a bare bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column holds the requirements?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a table. The text of one column is reviewed, with each row&apos;s id beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column&apos;s first values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text or Markdown. Ctrl+Enter adds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or type the requirements here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor where the second sentence starts; Ctrl+Left and Ctrl+Right move it by words. Decisions are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked sentences are left out for every reviewer and model. Their decisions come back when you untick them. Space ticks or unticks, and Shift with an arrow selects several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They hold for every reviewer, and each run records those that it used. Countersign fills in what stands in double braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore the built-in text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (edited): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>editing the prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reply and its prompt may quote %1&apos;s work on other documents, so only they can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the document supports this formula of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taking a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models&apos; replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none for this document yet. Extract, or import recorded replies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Put it on the current card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must allow the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must forbid the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (its beginning)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out traces that are both good and bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counterexample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the examples come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples from a .trace file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples from the project&apos;s logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timelines that I draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces (*.trace *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a .trace file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a trace a line: the good ones, a line of dashes, then the bad ones. Semicolons part the steps, and ::1 loops back to step 1 for ever. The operators and the names may follow:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen from the logs, or: armed; height &gt; 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula to fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, to learn a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: request; grant; height &gt; 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of traces first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not parse. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the rows of the timelines first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No letter here has a meaning to make a name from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>naming the letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix on every open card: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit its entry…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the glossary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding the scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the scope on every open card of this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter; Esc ends it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry gives a name one meaning, unit or value on every card. Press G on a card to add its names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two reviewers changed it. Press E to settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two reviewers added this name. Press M to merge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks like %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every formula that uses it will use the other name instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merging %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Each entry is matched to a sentence by its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished pass of %1, in the place of their work so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents that the entries name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new document, made of these sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;hose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has a document %1 already. Open it, and import into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences of the new document %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to import, %2 unmatched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has all of it already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the logs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only approved (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUnit XML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your formulas against real logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log is the quickest way to find that a formula is wrong. Add CSV, TSV, JSON Lines, XES or PX4 ULog files, or drop them here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the logs: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 violated, %3 not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more log could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more logs could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUnit XML (*.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdicts are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the inputs on the left. Then start the proposer, or type a candidate of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one is not verified. The result that was found stands: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The best candidate is that of round %2, with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result becomes a small document of its own, which every reviewer sees, decides on and countersigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saving the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved for review as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign projects (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents (*.%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the project to merge this review into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed could not be stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you go on, it is lost. Everything before it is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extraction keeps what has arrived, and can be continued later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &amp;in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens that the model can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens of the longest reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for one reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test lists the server&apos;s models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, for the record. May be left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign shows each prompt for you to copy, and takes the reply from the clipboard. No key is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks English sentences by their wording, and drafts formulas for regular forms such as “when …, it shall …”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or set %1. A local server needs none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain has not given the key yet. Unlock it, or type the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain was not changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key that you typed is kept until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected. Choose a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open for reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs and sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, as entry 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, as entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the formula says just what an entry says, press that entry&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the judgement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the project for every reviewer. The work on it stays in the file, and returns if you undo this or add the document again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removing the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter verifies a candidate such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who proposes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I type a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, for up to %2 rounds, %3 s and %4 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the built-in search, for up to %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model as the proposer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you start, the tab&apos;s inputs and each counterexample go to this model and nowhere else. What it offers is verified on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop gives up on %1 at the first of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence that you have not accepted then counts as no specification. Once all reviewers have finished, each sees the others&apos; decisions. You can still change yours then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 card is still open, and will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards are still open, and will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finishing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another round of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each reviewer reads it again for missed specifications, blind to what the others add, and finishes it again. What is agreed stays agreed, and the agreement figures stay those of the first round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opening the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What new versions changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2, at %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The review stands at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A specification enters the ground truth when all its reviewers have finished the document and approved it. Review on Ctrl+1, and settle disputes on Ctrl+2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze it to keep a copy that never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter; / starts, Esc ends it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the specifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No release to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be frozen yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review stands at %2. The release will hold %1, the history and the agreement figures. Nothing that happens later changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Nothing was frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freezing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release %1 is frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the waiver back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taking back the waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive this fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name and reason will stand beside it in every release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it belongs in the ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project no longer has that sentence as it was released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no documents yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop PDF, Word, HTML, Markdown, text, spreadsheet or ReqIF files here, or a whole folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cards J and K stop at (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search (/)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the sentences, formulas and comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found; Esc ends the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found; J and K step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such cards; V changes the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left out by all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 open of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project is open for reading only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agreed, and nothing is disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you decide a card, their ground truth waits for you too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent review, with no proposals. Move with ↓ and ↑, press N on each specification, then finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is marked yet. Let a model mark the specifications, or press N on a sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card is decided. Read for missed sentences, then finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round&apos;s candidate and counterexample appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verifier says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of the %L2 examples that it gets wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentences of the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each reviewer said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two reviewers to see their matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence is in this cell. The arrow keys choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentence is in this cell. Enter goes to it, and again to its card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentences are in this cell. Enter goes to them, and again to a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not mark it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews and projects (*%1 *%2);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to a reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This writes a copy of the project for them to open, or to merge into the copy that they have. It holds nobody else&apos;s decisions on a document until all have finished it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished documents &amp;wait for their review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it to %1, and merge the file that they return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return my review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it to your colleague to merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has everything in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It adds only to the record, and changes nothing that you see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging only adds, so none of your work is lost. It cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ntences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2. Left and Right turn the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next step&apos;s inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the inputs come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step&apos;s inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step&apos;s inputs (F9). Space ticks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure on sequence %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs that I tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the inputs that are true, and step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1 it sets %2 and goes to %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Won at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the transducer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DOT, for Graphviz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller sees each step&apos;s inputs (Mealy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller moves first (Moore)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a line, such as: F grant &amp; G(grant -&gt; request)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller wins once the play so far satisfies it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names that the environment sets, or else all others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names that the controller sets, or else all others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admissible sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none, the environment is free. One a line, such as: {}x2; loop({request}; {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of admissible sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known failing plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To tell a model of. One a line, such as: {grant}; {request}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of failing plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a formula, its .part file, or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas and their inputs and outputs (*.ltlf *.part);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No specification to choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept some formulas on the Review page first, or type one here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose specifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the ones that you have approved. Space ticks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one specification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many columns it has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that follows the last, for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops to column </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column whose length is beside this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps that column lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lasts </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× Bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is a good or a bad example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must allow this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must forbid this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask in a chat window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the prompt into a fresh chat, copy the whole answer, and paste it here. If you stop, extracting again goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prompt is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prompts are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the next prompt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into a fresh chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no reply. Copy the chat&apos;s answer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas by logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no formula to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula on each card that you have not rejected is checked here. Write or approve some on the Review page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a document into temporal-logic specifications that two people have signed. A model proposes, a solver checks, and you decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example is a device manual with model-labelled proposals, and needs no key. You can also drop documents, a folder or a project here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose --closed-world or --strong, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  --json lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one proposer: --provider, --candidate or --ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the model&apos;s provider with --provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved for review as the document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best candidate, with %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the column &quot;%1&quot;. --column chooses another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--name needs exactly one document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input needs a --name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --release and --own-work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--own-work and --one-judge need --reviewer NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --json and --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pair %1. Leave out --pair to list them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair has no entry %1. It has %2 to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --pair ID together with one of --right N and --wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 has %2. This time: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each of these prompts to a fresh chat, save its answer as N.reply.txt beside it, and run this command again:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only when the blind pass is over. --no-examples leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done is kept. Run the same command again to continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one prompt, and give either --set or --reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one .trace file, or logs: --positive LOG... --negative LOG..., or LOG... --split CONDITION. --from is for a .trace file, and --proposition for logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula to start from does not parse. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was checked, since every formula has a name that is not bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 check with an unbound name was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 checks with an unbound name were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder for the prompts and replies with --dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider %1 has no server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the key on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain has no key for %1 now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 is in the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in rules are not a model, so leave out --model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a model with --model. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guidelines: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of --run RUN, --reviewer NAME and --ground-truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --release, --run and --ground-truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbook is not text. Name a file for it with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, reviewed by %2. Now %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no reviewer &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least two different reviewers, or none for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No figures for %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3). %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To waive one: countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no releases. Make one with: countersign-cli release PROJECT NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground truth has no specification &quot;%1&quot; that needs a waiver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer waived: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging would add %1 event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging would add %1 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1 event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line needs two formulas with a tab between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the left allows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the right allows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sentence &quot;%1&quot; here. `sentences PROJECT` lists them, and which are excluded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several sentences. Name one, as in 3.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, and %3 excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must occur exactly once in the sentence: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has %1 documents. Name one with --document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reviewer has approved no formula with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reviewer has approved no formula. Name another with --reviewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of FILE, --formula and --from. --specification goes with --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who sets what, either with --part or with --inputs and --outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Run with --help for the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review as NAME, without being asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project, documents or folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a JSON object has more than %1 members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State transition requirement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected post action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected state change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not parse: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step is %1, and a bound with no unit is in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 for true, 0 for false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything: RTAMT has no sampling period of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set RTAMT&apos;s sampling period to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounds count steps of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is not a Word document: it has no main part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is scanned, or holds only pictures. Run text recognition (OCR) on it, and add the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentence cannot be found in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 is damaged, and cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its elements are nested more than %1 deep, or it has more than %L2 tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %L1 pages or %L2 words. Add it in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is scanned: its pages are pictures with no text. Run text recognition (OCR) on it, and add the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: the text of its pages cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages are damaged, and text may be missing from them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages are scanned or hold only pictures, and were not read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: a document&apos;s name must end in one of .%2. Save it as one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sentences. Headings, code and pictures do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds no .reqif file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a place inside the sentence, with words on either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last sentence of its section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next sentence is excluded. Include it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next sentence belongs to another requirement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sentence at least must stay. To exclude all, remove the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document in JSON needs a list of &quot;sections&quot;, each with its &quot;sentences&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; has no column &quot;%2&quot;, and was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was stopped, and nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a concept or a strategy, and the format has only formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sentence has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook and the report of a release cover all its documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release has no document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the release&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the ground truth and releases can be written in this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records (JSON Lines)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbook (xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report with the agreement figures (HTML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas for Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas for NuSMV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas for nuXmv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas for RTAMT (STL)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas for a paper (LaTeX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requirements with their formulas (ReqIF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requirements for FRET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks for Label Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs for nl2spec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs in the study&apos;s JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat examples for fine-tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking “%1”, pass %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second look at “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converting “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing “%1”, round %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading “%1” end to end, pass %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and the marked sentences to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text goes to %1, and nowhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1, with %L2 tokens in and %L3 out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The converter was stopped: it took too long or printed too much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The converter failed with status %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The converter printed %1 lines for %2 sentences. It must print one for each, blank where it has no formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs no sentences with formulas. It needs JSON items, or a table&apos;s columns, called &quot;sentence&quot; and &quot;formula&quot; or &quot;tl&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no formula for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one thing to write the formulas: a model, a command or a file of results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End to end is one step by one model. It cannot use the rules or a converter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of passes must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks which sentences are specifications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the marking prompt for the sentences that no pass marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for the formulas of the marked sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the conversion prompt when the checker has found faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describes the formula language to the prompts that ask for formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands in for the marking prompt in the plain baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for formulas straight from the document, in the one-step baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prompt must have from 1 to %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 prompt needs {{%2}}, which Countersign fills in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 prompt has nothing to put in the place of {{%2}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a document, not a model&apos;s reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply&apos;s formulas name no sentences to attach them to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply lists sentences but no formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply holds no list of sentence ids or formulas in JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A malformed item: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply&apos;s list is cut off or malformed. Its whole items were kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds do not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units do not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked only at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too easy to meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator joined to a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One exact moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter with no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says less than the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undeclared value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator used as a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks like a model&apos;s reply. Import it, or add it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no document that can be read in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds no copy of this document&apos;s file. Add the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 specification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 specifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 proposed by the run %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reviewed by %2 alone, %3 accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no run &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Choose another for the export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requirement %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in the comments: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not parse, and is kept as written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces %1 earlier decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces %1 earlier decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReqIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nl2spec&apos;s lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model&apos;s reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot import %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row has no formula, and so is not ground truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows have no formula, and so are not ground truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no &quot;%2&quot;, only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose one of %1 with --sheet%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was stopped, and nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new document needs a name. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no sentences to make a document of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tasks have no annotations or predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolons in sentences are written as commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names are written in lower-case ASCII.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each X is a step of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line is a sentence, a semicolon and a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no &quot;messages&quot; of a user and then an assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record has no &quot;sentence&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verdict; use proposed, accepted, rejected or unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the four categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;discovered_text&quot; goes with a &quot;discovered_kind&quot; of concept or strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records are JSON objects, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column seems to hold the sentences; choose it, or call it &quot;text&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has a formula but no sentence, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;, first in row %2, is none of the four categories. Such rows get no category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider&apos;s content filter stopped the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply was cut off at the limit. Allow the model more tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the deployment to use. Azure&apos;s portal lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1, but got no usable reply. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected: %1 answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your resource&apos;s address, like https://NAME.openai.azure.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s address must start with http:// or https://, like https://api.openai.com/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key holds a space, a line break or another character that no key has. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the deployment to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the model to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of requests at once must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules on this machine, which are not a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). Check the address, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy gives no way to %1 (%2). Check https_proxy, with its user name and password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1 (%2). Check its certificate. A local server may need http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try fewer requests at once, or a faster model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a reply too large to be a model&apos;s. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2). Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address against your provider&apos;s documentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address: it usually ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s quota or credit at %1 is spent. Add to it, then run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a key, and none was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check that it is whole and current.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no model &quot;%2&quot; for you. Choose one from its list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants a user name and password. Put them into http_proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 denied access. Check that the key may use this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing at that address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to another address, which is not followed. Enter the final address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long for this model. Give it a larger context, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests. Wait, or send fewer at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content filter at %1 refused the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is failing or overloaded. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejected the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with a web page instead of JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer as this provider&apos;s servers do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server (llama.cpp, vLLM, LM Studio)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure OpenAI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat window: you copy the prompts and paste the replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules built in: offline, and not a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file belongs to another project. Only copies of one project can be merged: open the project that it was sent from, or export its records and import them here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file and this project hold two forms of one event, so one of them was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use, or holds work that the new file would not. Merge it first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a Countersign project nor a returned review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Give the review one that ends in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write beside %1. Is the disk full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open in another copy of Countersign (process %2 on %3). Close it there first. If that program is gone, delete %1.lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Countersign (format %2; this one reads up to %3). Update Countersign to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is damaged: a document&apos;s sentences do not fit its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula (the same meaning)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula (now stricter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula (now looser)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula (another meaning)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units or values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note or reason may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathering the ground truth was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground truth now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground truth holds other people&apos;s work on %1. Finish your own pass of that document first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a release %1 already, and it never changes. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to release: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The specification %1 needs no waiver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waiver needs a reason, and a reviewer who answers for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no sentences that two reviewers have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no categories in common: no sentence got one from two reviewers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no formulas in common: no sentence got one from two reviewers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a sentence is a specification, over all sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its category, where at least two reviewers gave one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its formulas mean, where at least two reviewers wrote some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s is stricter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither is stricter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names not known to be the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always or never true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not parse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a specification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: how those of %2 and %3 relate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in the rows, %3 in the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 agree; kappa is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer is the same, so chance alone would agree as well, and neither kappa nor alpha exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is for two reviewers. Alpha covers them all, and each pair has its own kappa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa has no interval, since its standard error comes out as zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed by %1. You may yet review it too, and so do not see their work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several releases. Give one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no release &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release %1 is damaged: it does not match its hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the release was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed by the run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported as ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported as ground truth by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked unsure by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted at first by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written and approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the cross-check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in an imported pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver could not tell whether it is always or never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not parse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Waived by %2, %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 specification blocks a release, since a formula is always true, never true or malformed. Fix it, or waive it with a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 specifications block a release, since a formula is always true, never true or malformed. Fix them, or waive them with a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen by %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step is %1, and a bound without a unit is in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discrete; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document was finished by two reviewers, so there are no figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures come from each reviewer&apos;s blind pass as it was finished, before the cross-check. Selection asks whether a sentence is a specification, and counts all sentences. Category and formula count the sentences for which at least two reviewers gave one. Formulas agree if they are identical or proved equivalent over the same names, and are neither always nor never true. Each meaning given to a sentence is a label of its own, so their agreement by chance is small. The interval of κ uses the large-sample variance of Fleiss, Cohen and Everitt (1969); α is nominal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement of %1 over all documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for each pair of reviewers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for each document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specifications by category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry gives the sentence, its formulas, their reading by rule, and its history. A step of the history shows a formula or category only where that differs from the final one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the ground truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot all hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These two rules say the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule is always true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rule follows from the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule&apos;s trigger, %1, can never fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rule&apos;s trigger, %1, can never fire while the rest hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice to the reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too vague</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A specification, but not expressible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A concept or a strategy cannot have formulas as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a formula first, or reject the sentence as not expressible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula cannot be accepted until it parses. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says the same as yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sentences differ from yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its category differs from yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its names are not known to mean the same as yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its formula or its names differ from yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver could not prove that it says the same as yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula that does not parse cannot be agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula that is always or never true is agreed only if it is countersigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked by all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs another look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also an operator. Choose a name that says what it stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sentences are split differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is reviewed independently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is reviewed with proposals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross-check opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 change to the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changes to the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matched name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matched names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 judgement of a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 judgements of runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guidelines change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time settings change, which reopens the formulas that depend on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both copies changed the document %1. One version is now current, and decisions on sentences that it lacks are kept as outdated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both copies changed the glossary entry %1. One change is shown; save the entry to settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both copies changed the time settings. One change holds; set them again to settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both copies changed the reviewers, mode or guidelines. Both texts are kept, and the stricter choice holds until they are set again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed from the project. The work on it stays in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work by %1, which stays hidden until all have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary now has two entries named %1. Merge them on the Glossary page if they are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 decided %1 card differently in two copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 decided %1 cards differently in two copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both versions are kept, and %1 is asked to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 finished %1 document in two copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 finished %1 documents in two copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decisions of both count, in the agreement figures too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guidelines may have up to %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another round can be opened once all have finished %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted with edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of another card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences: %1 unchanged, %2 changed, %3 new and %4 removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 card is back in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards are back in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That version has no formula that parses. Write one, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decided this differently in two copies, and must first choose on the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A concept or a strategy cannot be joined with another. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reviewed independently, so you would see no proposals until you have finished it. Finish it first, or have someone who does not review it extract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; was made by %2 (%3). Continue it in that way, or give this one another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: a quoted cell is not closed, or a quotation mark within it is not doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a workbook: it has no sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet cannot be named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1%2 of sheet “%3” does not fit a workbook: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the format of Office 97 to 2003. Save it as .xlsx or .docx and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence fits “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sentence %1 in section %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and cannot be asked. Choose another provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the project&apos;s reviewers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file lacks the text of one of its documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or cut off. It was left as it is; open a backup or ask for another copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was moved, replaced or deleted while open. Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Earlier work is safe; free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is changing %1. Close it, then open the project again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Countersign project, or its beginning is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Earlier work is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no documents yet. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and take no hint. Choose another provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what should change, in up to %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a field and a column, as sentence=D does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agreed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outdated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 document not reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents not reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 imported, %2 unmatched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not say which document it is about, so name one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare ids are read by Countersign&apos;s own numbering of this document. If the model was shown another split, add that split&apos;s JSON as the document instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it belongs to the document %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is outdated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was not accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, so the pass is finished with no specification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits the document, so nothing is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence supports %1 formula. It is kept without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentence supports %1 formulas. They are kept without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its XML has a DOCTYPE, which could name other files. Remove that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: line %1 of its XML is wrong (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its XML is nested more than %1 deep, or has a part with more than %L2 elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 requests gave no complete reply. The rest is kept, and running again asks only for what is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no sentence matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier record with its id has another verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed, %4 unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not ReqIF: its XML starts with &lt;%1&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for a wait of %1 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under review by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review of %1 is not in this copy yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentence marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sentences marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 that nothing in the text supports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unknown id dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unknown ids dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 item that fits no sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 items that fit no sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 tokens in and %L2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no project file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Countersign project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of the project lacks a stored text or file. Merge a copy that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open for reading only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section %1 in the list needs a whole number as its &quot;section-id&quot;, and a list of &quot;sentences&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sections have the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence %1 in the list of section %2 needs a whole number as its &quot;sentence-id&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sentences of section %1 have the id %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence %1 of section %2 has no &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chat window that you paste it into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell lies beyond the last column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are reviewing this document in independent mode. Finish your pass before you add proposals to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing cannot be undone now that the reviews are open to each other. You can still change any decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone, since %1 has worked on the document since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of the project lacks that version of the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off, or not the kind of file that its name says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its part %1 cannot be unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, at line %2 of its part %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither entailed nor refuted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not entailed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entailed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refuted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is positive, but the concept does not hold of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is positive, but the ontology does not entail the concept for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative, but the concept holds of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology entails the concept for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology does not entail the concept&apos;s negation for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1
Object properties: %2
Data properties: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ontology implies more than %1 links between individuals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transitive or implied by a chain, so OWL 2 forbids this use of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reasoner takes no such axiom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no individuals, so it has none to separate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reasoner lacks the datatype %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The concept is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation by entailment: the ontology entails the concept for every positive individual, and for no negative one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong separation: the ontology entails the concept for every positive individual, and its negation for every negative one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed world: what is not known counts as false, and different names as different things. The ontology need not entail the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>individual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no individual is listed. Name at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner FaCT++ could not be started. Debian&apos;s package fact++ installs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner has no folder to work in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner&apos;s input could not be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ontology is inconsistent. It entails every concept for every individual, so none separates them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner FaCT++ failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a syntax that is not read here. Save it as RDF/XML or Turtle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in search found no concept that separates the examples. One may still exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No axiom of this ontology says that classes are disjoint or that anything is not so. If its facts are complete, try a closed world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner did not get through %1 within the limit of %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 axiom could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 axioms could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is both positive and negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positive %1 and the negative %2 are the same individual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasoner ran out of time on this concept. A simpler one may do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, positive: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, negative: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a closed world, this concept separates the %1 positive from the %2 negative individuals of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This concept separates the %1 positive from the %2 negative individuals of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concept from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was evaluated on the facts that FaCT++ inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FaCT++ confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other concepts may separate the same individuals, so it need not be the one that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names more than one %2. Write the whole IRI: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ontology has no %1 “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reasoner counts the values of %1 rightly only in a whole datatype of numbers or strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a property that the reasoner takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value stands where an individual is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an individual stands where a value is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a value of %1 that the reasoner can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in it is broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it contains itself, or is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expressions are too large once their shared parts are written out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an expression in it is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count must be a whole number up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a restriction in it is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reasoner lacks the facet %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“and”, “or” or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The concept cannot be checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The concept ends where %1 is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands at character %2, where %3 is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The concept is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a class or a restriction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“some”, “only”, “value”, “min”, “max” or “exactly”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an individual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a datatype such as xsd:integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of &lt;, &lt;=, &gt; and &gt;=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit %1 is no value of xsd:%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imports are never fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reasoner takes no rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it mixes object and data properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the entity “%2” from elsewhere, and nothing is ever fetched. Put its text in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither RDF/XML nor Turtle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by Countersign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary does not list the values of an enumeration in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in base units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its step is %1, and that of the others is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 formula, comparisons are written as propositions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 formulas, comparisons are written as propositions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not know how they relate, as that x &lt; 1 implies x &lt; 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is too large to convert exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bare number is added to a variable that has no unit. Give either one a unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would be too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no operators of the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound of %1 steps is more than the %2 that are written for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unproved: %1 claims that there is no answer. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verifier confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposer kept repeating earlier candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of %1 round was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of %1 rounds was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of %L1 tokens was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of %1 s was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model in a chat window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was proposed by %1, and verified in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This draws on your blind pass of %1. Save it once all have finished that document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a verified result can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discover: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prompt waits for its reply in %1. Start again once that is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply holds no candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafted by rule from the sentence&apos;s wording, not by a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: certain. Dashed: depends on pairs that are not judged yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no run. Extract or import one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run “%1”. The project has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs pooled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth from this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas by document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers %2 of the %3 documents, and is scored on those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1 gave a formula with no sentence, the likeliest sentence counts as marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judgements are those of %1 alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range runs from all open pairs being wrong to all being right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A judgement needs the name of its judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to judge: the pair is a repeat, or no entry is about its sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported entries do not record which run they came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since the release: %1. New sentences count as no specification. Entries left out because their sentences changed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the work of %1 alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are one reviewer&apos;s approvals in the documents that they have finished, not ground truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 document is left out until you have finished it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents are left out until you have finished them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 does not say which format to write. End it with one of .%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to score against until you have finished a document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to score against. Have two reviewers finish a document, import ground truth, or score against your own work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chosen run covers a document of %1. Extract from one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver proved it equivalent to an entry, over the same atoms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has the same pair already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground truth has no formula for its sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not parse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver proved it always true or never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the entry&apos;s atoms, and the solver proved that it says something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left for you to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pair for you to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs for you to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for a second judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wait for a second judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another pair of the run has that entry already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: right, as entry %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by %1. You see how once you have judged it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A judgement counts once all its judges agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for a second judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy and false positives of each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step lies within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] means at exactly %1, not within %1. If that is meant, write [%1,%1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enumeration needs at least one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known unit. Try one such as m, cm/s, ms, deg or %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number such as 15 or 2.5s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be measured in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot start or end with a space, or hold tabs, line breaks or double spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary already has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an enumeration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, so it cannot equal %3, which is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but in the glossary it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but earlier as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the values of %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until %1 is declared as an enumeration, its values (%2) are read as variables that may change or be equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give a time such as 5s, or the name of a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thing is always followed by another, sooner or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thing is always followed by another in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something holds all the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thing does not happen until another has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something never happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Globally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the steps where a condition holds. A response may come after it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first time that something happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to the first time that something happens, if it does. A response must come before that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From each start up to the next end, if one comes. A response must come before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no G around it, this is checked at the very first step only, and says nothing about later ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it at every step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 has held once, %2 must hold for ever, even when %1 no longer does. If something ends it, use W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for it only when %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step at which %1 is false is enough to meet this, and then %2 never has to hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a response to every occurrence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for both to happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document does not give %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document has no parameter %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentence speaks of no time limit, but the formula has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentence has %1, but neither the formula nor the meanings of its names do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentence is cut into %1 simple bounds that share a quantity or a limit. One formula may say it better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as a name here, but it looks like the operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as one name. It may be meant as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as a name and %2 as the operator, not %1 as the operator and %2(%3) as a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are in units that cannot be converted into each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is true whatever happens, so it demands nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This contradicts itself: no behaviour can meet it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formulas on this card contradict each other: no behaviour can meet them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can never happen while this formula holds, so what follows it never applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can never happen while the formulas on this card hold, so what follows it never applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect: the formula means the same whether or not it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whenever %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>again and again, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at all times, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is never the case that %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>either %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there comes a time when, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there comes a time when %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the impossible happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not the case that %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 if and only if %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at some step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at every step so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at some step so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from then on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eventually</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, if there was one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which must exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 until %2, which must happen %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 until %2 %3, or else up to the end of that time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 until %2, or for ever if that never happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, except after a step at which %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up to and including the first step at which %2, or for ever if there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, and at every step after that one %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, except before a step so far at which %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not below %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not above %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is none of (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within the last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 but less than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 but at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the next %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at every step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the least of (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the greatest of (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Start GNOME Keyring or KWallet, or put the key into the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file gives %1 another kind, unit or value than the glossary, which is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a step of %1 and bare bounds in %2, unlike the project. Its timed formulas keep those settings, and a reviewer must approve them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large, or divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step “%1” is not a length of time above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 falls between two steps of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a unit of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is below zero, which a bound cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bound ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how close the values must be, as in |x - y| ≤ 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no quantifiers: give the whole statement a name, or list the cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write ∧ for “and”, x * x for a square, and X[3] for a delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each case as an implication: (c → x = a) ∧ (¬c → x = b).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a name such as speed_rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write everything out, with no full stop at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name may hold any character if it is in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may have %1 characters at most. Split it into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abs takes one value; min and max take two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound cannot be below zero. O and H look into the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may be nested %1 levels deep at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∞ can only be the upper end of a bound or range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use round brackets to group. A bound in [ ] goes directly after a temporal operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is missing before “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“At most” is written &lt;= or ≤.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot stand here. Join conditions with ∧ or ∨.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join them with ∧</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “%1” is not closed before “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;&gt; means “eventually”. “Not equal” is written != or ≠.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator such as ∧ or → is missing before “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the missing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “%1” closes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is due here, to close “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes between two formulas, as in a %1 b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a name, and only a temporal operator such as F or G takes a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a name, not an operator. Its arguments can only be values, in brackets that follow it with no space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot hold spaces. Join the words, or put an operator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no meaning in a formula. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is markup, not part of a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a value, but something true or false is due here. Compare it with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is true or false, but a value is due here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After ∈ comes a list such as {a, b} or a range such as [0, 5].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks at one moment. Use %2 for some moment of a window, or %3 for all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1 has no value. Give it one in the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing between these quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known unit, and a name cannot start with a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number has more digits than can be held exactly (18).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no formula to check: %1. The ground truth is checked by default, a reviewer&apos;s approvals with --reviewer NAME, and a run&apos;s proposals with --run RUN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, in which values are unknown. The first lasts %3 and follows row %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 out of order, the first in row %3. The rows are taken in order of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 timestamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 timestamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never triggered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satisfied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, the first in row %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missing value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missing values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has text in %2, such as “%3” in row %4. As a number, that is a missing value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line must be one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a unit of time, such as s, ms or us.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a length of time, such as 2s, nor “none”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a log. Logs are CSV, TSV, JSON Lines, XES or ULog files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one JSON array. Write it as JSON Lines, with an object on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log needs a header that names its columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 cells, and the header only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quoted cell is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer the log that was added as %2. Remove that log and add the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 (%2) is too large to travel within the project, and is not at %3. Put it beside the project, or add it again from where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound differently in two copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found by its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing in %1 of %2 logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 in %3 of %1 log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 in %3 of %1 logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not checked in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a binding. Write NAME = EXPRESSION.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The binding of %1 cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not JSON at character %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It nests deeper than %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a gzip file that is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a row of more than %2 MB, or a quoted cell that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 of %3 cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first violation is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is missing from the log leaves it undecided at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log ends while an obligation from %1 is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its condition is never met in this log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no violation in this log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the column %1, the comma of “%2” may mark decimals or thousands. Save the log without thousands separators, or with decimal points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 has both points and commas in its numbers. Save the log with one decimal mark, and without thousands separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (its binding needs %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not bound to anything in the log: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an activity, which has no value to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2, and the unit that it has in the log measures something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 holds text, such as “%2”, where a number or a truth value is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is true or false, where a number is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units in %1 do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never “%2” in this log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no unit, so it counts in base units such as metres and seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have units that cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a bound, so it must be one length of time throughout the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no timestamps, so each row counts as one step of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no timestamps, so bounds count rows. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a time like those above it. Times are numbers, or dates such as 2024-03-18 14:49:10.5. If that column holds none, name another or “none” (--time-column).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 names no case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log may have %1 rows and %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamps are out of order in %1, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 case has no events, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases have no events, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is filled in %2 of %3 rows, and holds its value between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no timestamps, so bounds count rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates in the column %1, such as %2, may have the day or the month first. Say which: dmy or mdy (--dates).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times from the column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times from the column %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 names no unit, and is read as seconds. If it counts another, say which (--time-unit ms, us or day).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time is missing in %1, the first being row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off within its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is cut off. Its last message is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses a newer feature of the ULog format, which cannot be skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The topic %1 has no layout with a timestamp, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than the limit of 100,000 signals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each topic with its own timestamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes are damaged, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logger lost messages once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logger lost messages %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML is not an XES event log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its end is cut off. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is encrypted. Open it with its password, and save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its pages cannot be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bounds or numbers are too large for the solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer may depend on a parameter that has no value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound falls between two steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound is not a length of time that can be counted in steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer may depend on a product or quotient of variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer may depend on a constant that has no value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is used as two different kinds of thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units of a comparison do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline does not fit the formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver&apos;s answer failed its own check. Please report this formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines were added to %1 or taken out of it. Ask for the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 was changed after it was written. Ask for the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off. Ask for the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its substitutions expand to many times the size of the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is nested more than %2 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be %L1 inputs and outputs at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 must start with “.inputs:” or “.outputs:”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparisons of %1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in .dot, .json or .txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the formula that the controller must bring about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each input may have %L1 characters at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The admissible sequences cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing plays cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unrealizable: whatever the controller does, the environment can keep every prefix from satisfying the formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unrealizable: every strategy loses on one of the admissible sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver won the game, but its strategy is too large to write down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver won the game, but had no time left to write its strategy down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is too large for the solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time ran out before the game was decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wins against every sequence of inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wins on the one admissible sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wins on all %1 admissible sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula, however it goes on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This play is not yet won, and the state %1 has no rule for the inputs of its last step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numbers give the outputs that the state %1 sets at the last step of this play:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not parse at character %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may nest %1 deep at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transducer needs at least one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transducer and the formula together are too large to verify.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time ran out before the transducer was verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the inputs, which the environment sets, or the outputs, which the controller sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the inputs (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the outputs (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the inputs and outputs (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bound has a parameter without a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may have %L1 temporal operators at most, and each step of a bound counts as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a name. List only the names of the inputs and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the formula. If that is right, list both the inputs and the outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is both an input and an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a value in single quotes, as in mode = &apos;RTL&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant %1 needs a value in the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither an input nor an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 compares an input with an output, so neither side can set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sequence goes on for ever, so it ends in a loop, as in {a}; loop({}; {a, b}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write at least one step, and those of a loop in round brackets, as in loop({a}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a step. A step lists what is true, as in {a, b}, and {}×3 is three with nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be %L1 steps in all at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numbers make just {%1} true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a rule. A rule reads: STATE -&gt; STATE if CONDITION {OUTPUTS}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transducer may have %L1 rules at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller moves first, so all rules of %1 must set the same outputs, without conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition is about this step&apos;s inputs, so it has no temporal operator. Let states remember.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set twice in one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verifier could not confirm the solver&apos;s strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numbers make just these inputs true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state %1 has no rule for these inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loses on admissible sequence %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under this controller, some prefix of every admissible play satisfies %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment sets %1. The controller sets %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller sees each step&apos;s inputs before it sets the outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller sets each step&apos;s outputs before it sees the inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may lose on any sequence but: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is promised about the steps after that prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs give %L1 propositions. Name from 1 to %L2, such as height &gt; 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proposition is a name or a comparison, and %1 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is what the examples were split by, and so explains nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark some logs or cases as good and some as bad, or split a log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example is good if %1 holds at some time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>good if %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 case marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 good and %L2 bad traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names %1 propositions, but a step has %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each proposition needs a name of its own: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third section lists the operators, and &quot;%1&quot; is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one value for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of %1 is neither 0 nor 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a list &quot;atomic_propositions&quot; of 1 to %L1 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>good %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning needs at least one good and one bad trace, and there are %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula to fix cannot be judged. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 and the %2 are the same trace: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of them are left out, because the same trace is on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 No formula over these propositions can hold on one and fail on the other. In all, %2 examples are on both sides; correct them, or leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… (%L1 steps in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the propositions, which are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula does not parse at character %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has size %1, and separates %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula this large may list the examples more than it explains them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not hold on the %1, and must: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fail on the %1, and must: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds on the good examples of %2 and fails on the bad ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evaluator checked it on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These traces end, while the card reads the formula over traces that go on for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other formulas separate the same traces, so it need not be the rule that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met no formula of a readable size that separates the traces. A larger one, or one with other propositions or operators, may exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the good traces, a line &quot;---&quot;, and then the bad ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;::&quot; must be followed by the step that the loop goes back to, from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither 0 nor 1. Commas part the values of a step, and semicolons the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step may have up to %L1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step has %1 values, where the first had %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the e&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add documents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;pasted text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import spreadsheets or records…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send to reviewer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Return my review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in s&amp;ource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;plit the sentence…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one sentence of this and the &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xclude or include sentences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a missed se&amp;ntence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;category…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join &amp;sentences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back my work on this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix this on &amp;every card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;letters into names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link names to the &amp;glossary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write from a &amp;pattern…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the &amp;model again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix this formula from my e&amp;xamples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the document&apos;s &amp;scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the scope on every card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with &amp;another proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yes, allow that timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No, forbid that timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;open or disputed card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-c&amp;heck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relea&amp;ses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Extract…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the &amp;prompts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the models&apos; &amp;replies…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finish this document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;another round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;witch reviewer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers, mode and &amp;guidelines…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What new &amp;versions changed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document&apos;s &amp;scope…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move this document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Countersign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking through the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enumeration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant, %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours, in one of two copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, before the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sentence suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says the same as %2 if its %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says the same as %2, in other names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says the same as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stricter than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows more than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 each allow something that the other forbids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2 by the solver. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numbers fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does it stand for?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the glossary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this card knows this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sentence is not marked. If it is a specification, mark it and write its formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter accepts · Shift+Enter adds a formula · Ctrl+. fixes · Esc leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix this on every card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timeline that tells them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside each run: in how many of its passes it marked this sentence. A digit or a click picks a proposal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a comment (M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Should this be allowed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked, with no formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 explains: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare %1 in the glossary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the project&apos;s step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver cannot tell. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this formula allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of accuracy and false positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, to be approved again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both use a name that is not known to mean the same in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on two timelines:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their names differ too: press N to match those that mean the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timeline that tells the versions apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only yours allows this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 allows this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its writer says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries of the ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This formula came with no sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth, likeliest first: %1 to %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>continued; the rest is not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filled cell is true at that step, and the underlined steps repeat for ever. Click a cell to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transducer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen round&apos;s transducer is drawn here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of %L1 states. More is drawn as you step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log not read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
