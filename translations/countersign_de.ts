<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote this translation, and no native speaker has checked it. -->
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Countersign</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The cards that would change</source>
        <translation>Die Karten, die sich ändern würden</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>The cards are still being looked through.</source>
        <translation>Die Karten werden noch durchsucht.</translation>
    </message>
    <message>
        <source>changing %1 card</source>
        <translation>Ändern von %1 Karte</translation>
    </message>
    <message>
        <source>changing %1 cards</source>
        <translation>Ändern von %1 Karten</translation>
    </message>
    <message>
        <source>It fits no open card. Cards that you have decided are left alone.</source>
        <translation>Es passt auf keine offene Karte. Entschiedene Karten bleiben unberührt.</translation>
    </message>
    <message>
        <source>It fits %1 open card.</source>
        <translation>Es passt auf %1 offene Karte.</translation>
    </message>
    <message>
        <source>It fits %1 open cards.</source>
        <translation>Es passt auf %1 offene Karten.</translation>
    </message>
    <message>
        <source>Space leaves one out. The cards stay open for you to accept.</source>
        <translation>Die Leertaste lässt eine aus. Die Karten bleiben offen, bis Sie sie annehmen.</translation>
    </message>
    <message>
        <source>Add to the glossary</source>
        <translation>Zum Glossar hinzufügen</translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation>Eintrag bearbeiten</translation>
    </message>
    <message>
        <source>A new name applies everywhere. A new kind, unit or value reopens the cards that use it.</source>
        <translation>Ein neuer Name gilt überall. Ändern sich Art, Einheit oder Wert, werden die betroffenen Karten wieder geöffnet.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>&amp;Bedeutung</translation>
    </message>
    <message>
        <source>the door is closed</source>
        <translation>die Tür ist geschlossen</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>Leave it empty if it is not known</source>
        <translation>Leer lassen, wenn unbekannt</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>m, s, kPa, …</source>
        <translation>m, s, kPa, …</translation>
    </message>
    <message>
        <source>V&amp;alues</source>
        <translation>We&amp;rte</translation>
    </message>
    <message>
        <source>IDLE, HEATING, DRYING</source>
        <translation>BEREIT, HEIZEN, TROCKNEN</translation>
    </message>
    <message>
        <source>&amp;Whole numbers only</source>
        <translation>Nur &amp;ganze Zahlen</translation>
    </message>
    <message>
        <source>Write from a pattern</source>
        <translation>Nach Muster schreiben</translation>
    </message>
    <message>
        <source>Fill each blank with a name or a comparison.</source>
        <translation>Füllen Sie jede Lücke mit einem Namen oder einem Vergleich.</translation>
    </message>
    <message>
        <source>Use this formula</source>
        <translation>Formel verwenden</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>&amp;Scope</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Keep the card&apos;s formulas, and add this one</source>
        <translation>Formeln der Karte be&amp;halten und diese hinzufügen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>first trigger %1</source>
        <translation>erster Auslöser %1</translation>
    </message>
    <message>
        <source>last deadline %1</source>
        <translation>letzte Frist %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>Frist %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 rejected it</source>
        <translation>%1 hat abgelehnt</translation>
    </message>
    <message>
        <source>%1 accepted it. %2</source>
        <translation>%1 hat angenommen. %2</translation>
    </message>
    <message>
        <source>%1 was unsure. %2</source>
        <translation>%1 war unsicher. %2</translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation>Bedeutung: %1</translation>
    </message>
    <message>
        <source>Bind %1</source>
        <translation>%1 zuordnen</translation>
    </message>
    <message>
        <source>Give a signal, a value, or an expression over signals. ↓ picks from the list.</source>
        <translation>Geben Sie ein Signal, einen Wert oder einen Ausdruck über Signale an. ↓ wählt aus der Liste.</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>&amp;In the logs</source>
        <translation>&amp;In den Logs</translation>
    </message>
    <message>
        <source>&amp;Unit in the logs</source>
        <translation>&amp;Einheit in den Logs</translation>
    </message>
    <message>
        <source>If the log does not say</source>
        <translation>Falls das Log sie nicht nennt</translation>
    </message>
    <message>
        <source>If not %1, and the log does not say</source>
        <translation>Falls nicht %1 und das Log sie nicht nennt</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>the binding of %1</source>
        <translation>Zuordnung von %1</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Leseoptionen für %1</translation>
    </message>
    <message>
        <source>What you leave empty is found from the file. “none” says that there is none.</source>
        <translation>Was Sie leer lassen, wird aus der Datei ermittelt. „none“ bedeutet, dass es das nicht gibt.</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>So lesen</translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation>&amp;Zeitspalte</translation>
    </message>
    <message>
        <source>Its &amp;unit</source>
        <translation>Deren Ein&amp;heit</translation>
    </message>
    <message>
        <source>s, ms, us or ns</source>
        <translation>s, ms, us oder ns</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Wie in der Datei erkennbar</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Ca&amp;se column</source>
        <translation>&amp;Fallspalte</translation>
    </message>
    <message>
        <source>In an event log</source>
        <translation>In einem Ereignislog</translation>
    </message>
    <message>
        <source>&amp;Activity column</source>
        <translation>&amp;Aktivitätsspalte</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>&amp;Leere Zellen</translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation>Behalten den letzten Wert</translation>
    </message>
    <message>
        <source>Are missing values</source>
        <translation>Sind fehlende Werte</translation>
    </message>
    <message>
        <source>A &amp;gap is longer than</source>
        <translation>Lü&amp;cke ab</translation>
    </message>
    <message>
        <source>Ten usual intervals; or 2s, or none</source>
        <translation>Zehn übliche Abstände; oder 2s oder none</translation>
    </message>
    <message>
        <source>It is &amp;finished: an open obligation is a violation</source>
        <translation>A&amp;bgeschlossen: Eine offene Verpflichtung ist eine Verletzung</translation>
    </message>
    <message>
        <source>Pick proposal %1</source>
        <translation>Vorschlag %1 wählen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Whose agreement</source>
        <translation>Wessen Übereinstimmung</translation>
    </message>
    <message>
        <source>Documents, with their kappas</source>
        <translation>Dokumente mit ihren Kappas</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>Nächstes Paar</translation>
    </message>
    <message>
        <source>Kappa by document</source>
        <translation>Kappa je Dokument</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Measuring agreement…</source>
        <translation>Übereinstimmung wird gemessen…</translation>
    </message>
    <message>
        <source>Leaving this page stops it.</source>
        <translation>Das Verlassen der Seite hält dies an.</translation>
    </message>
    <message>
        <source>A later version of the document changed that sentence.</source>
        <translation>Eine spätere Version des Dokuments hat diesen Satz geändert.</translation>
    </message>
    <message>
        <source>Measuring again…</source>
        <translation>Wird neu gemessen…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There are no figures yet</source>
        <translation>Es gibt noch keine Kennzahlen</translation>
    </message>
    <message>
        <source>They appear here once you and another reviewer have both finished a document.</source>
        <translation>Sie erscheinen hier, sobald Sie und ein anderer Reviewer dasselbe Dokument abgeschlossen haben.</translation>
    </message>
    <message>
        <source>All reviewers</source>
        <translation>Alle Reviewer</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Alle Dokumente</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>There are no figures for this document.</source>
        <translation>Für dieses Dokument gibt es keine Kennzahlen.</translation>
    </message>
    <message>
        <source>The blind passes of %1, as they were finished.</source>
        <translation>Die Blinddurchgänge von %1 im Stand ihres Abschlusses.</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Derzeit %1.</translation>
    </message>
    <message>
        <source>Follow the desktop&apos;s &amp;theme</source>
        <translation>&amp;Design des Desktops</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation>In den Logs</translation>
    </message>
    <message>
        <source>Bind…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>unbinding %1</source>
        <translation>Lösen von %1</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Take several…</source>
        <translation>Mehrere übernehmen…</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>vielleicht %1</translation>
    </message>
    <message>
        <source>The names in your formulas will be listed here.</source>
        <translation>Hier werden die Namen aus Ihren Formeln stehen.</translation>
    </message>
    <message>
        <source>Names that some log lacks: %1 of %2. With a suggestion: %3.</source>
        <translation>Namen, die in einem Log fehlen: %1 von %2. Mit Vorschlag: %3.</translation>
    </message>
    <message>
        <source>%1 was not bound</source>
        <translation>%1 wurde nicht zugeordnet</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Take suggestions</source>
        <translation>Vorschläge übernehmen</translation>
    </message>
    <message>
        <source>They rest on names alone. Space clears one that is wrong.</source>
        <translation>Sie beruhen allein auf den Namen. Die Leertaste wählt einen falschen ab.</translation>
    </message>
    <message>
        <source>the suggested bindings</source>
        <translation>Vorgeschlagene Zuordnungen</translation>
    </message>
    <message>
        <source>proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>%1&apos;s version</source>
        <translation>Fassung von %1</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>the new step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Then this formula is the better of the two.</source>
        <translation>Dann ist diese Formel die bessere der beiden.</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>picking proposal %1</source>
        <translation>Wahl von Vorschlag %1</translation>
    </message>
    <message>
        <source>accepting</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>rejecting</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>marking as unsure</source>
        <translation>Als unsicher markieren</translation>
    </message>
    <message>
        <source>clearing the card</source>
        <translation>Leeren der Karte</translation>
    </message>
    <message>
        <source>%1 rejected it. %2</source>
        <translation>%1 hat abgelehnt. %2</translation>
    </message>
    <message>
        <source>%1 must accept it again, since a name or time setting changed.</source>
        <translation>%1 muss erneut annehmen, da sich ein Name oder eine Zeiteinstellung geändert hat.</translation>
    </message>
    <message>
        <source>%1 is unsure.</source>
        <translation>%1 ist unsicher.</translation>
    </message>
    <message>
        <source>%1 accepted it.</source>
        <translation>%1 hat angenommen.</translation>
    </message>
    <message>
        <source>You rejected it. %1</source>
        <translation>Sie haben abgelehnt. %1</translation>
    </message>
    <message>
        <source>You are unsure.</source>
        <translation>Sie sind unsicher.</translation>
    </message>
    <message>
        <source>You have no decision on this card.</source>
        <translation>Sie haben diese Karte nicht entschieden.</translation>
    </message>
    <message>
        <source>You accepted it.</source>
        <translation>Sie haben angenommen.</translation>
    </message>
    <message>
        <source>A new version changed this sentence. Decide it again.</source>
        <translation>Eine neue Version hat diesen Satz geändert. Entscheiden Sie erneut.</translation>
    </message>
    <message>
        <source>You decided this card differently in two copies of the project. Decide it once more.</source>
        <translation>Sie haben diese Karte in zwei Kopien des Projekts verschieden entschieden. Entscheiden Sie noch einmal.</translation>
    </message>
    <message>
        <source>A name, time setting or version that this formula rests on has changed. Accept it again if it is still right.</source>
        <translation>Ein Name, eine Zeiteinstellung oder eine Version, auf der diese Formel beruht, hat sich geändert. Nehmen Sie sie erneut an, wenn sie noch stimmt.</translation>
    </message>
    <message>
        <source>Covered by your formula for: %1</source>
        <translation>Abgedeckt von Ihrer Formel für: %1</translation>
    </message>
    <message>
        <source>%1 has no decision on this card.</source>
        <translation>%1 hat diese Karte nicht entschieden.</translation>
    </message>
    <message>
        <source>joining sentences</source>
        <translation>Verbinden von Sätzen</translation>
    </message>
    <message>
        <source>A verified result cannot be edited here. Verify another on the Discover page.</source>
        <translation>Ein verifiziertes Ergebnis lässt sich hier nicht bearbeiten. Verifizieren Sie auf der Seite „Entdecken“ ein anderes.</translation>
    </message>
    <message>
        <source>the category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiv</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Falsch: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation>Was darüber bekannt ist</translation>
    </message>
    <message>
        <source>Positive individuals</source>
        <translation>Positive Individuen</translation>
    </message>
    <message>
        <source>Negative individuals</source>
        <translation>Negative Individuen</translation>
    </message>
    <message>
        <source>Names to use</source>
        <translation>Verwendbare Namen</translation>
    </message>
    <message>
        <source>Axioms left out</source>
        <translation>Ausgelassene Axiome</translation>
    </message>
    <message>
        <source>Ontologies (*.owl *.rdf *.ttl *.xml *.nt);;All files (*)</source>
        <translation>Ontologien (*.owl *.rdf *.ttl *.xml *.nt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>An OWL file in RDF/XML or Turtle</source>
        <translation>OWL-Datei in RDF/XML oder Turtle</translation>
    </message>
    <message>
        <source>By entailment</source>
        <translation>Durch Folgerung</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Closed world</source>
        <translation>Geschlossene Welt</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>By name, label or IRI, one a line</source>
        <translation>Name, Label oder IRI, eines je Zeile</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>The examples</source>
        <translation>Die Beispiele</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Choose an ontology first.</source>
        <translation>Wählen Sie zuerst eine Ontologie.</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>Ergebnis der Prüfung</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>What holds anyway, one formula a line, such as G ¬(heating ∧ drying) for two modes that exclude each other. Shift+Enter adds a line, and Enter checks again.</source>
        <translation>Was ohnehin gilt, eine Formel je Zeile, etwa G ¬(heizen ∧ trocknen) für zwei Modi, die einander ausschließen. Umschalt+Enter fügt eine Zeile hinzu, Enter prüft erneut.</translation>
    </message>
    <message>
        <source>the assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>An underlined assumption does not parse, and is left out.</source>
        <translation>Eine unterstrichene Annahme hat einen Syntaxfehler und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Checking your accepted rules against each other…</source>
        <translation>Ihre angenommenen Regeln werden gegeneinander geprüft…</translation>
    </message>
    <message>
        <source>Your assumption</source>
        <translation>Ihre Annahme</translation>
    </message>
    <message>
        <source>Not fully checked. %1</source>
        <translation>Nicht vollständig geprüft. %1</translation>
    </message>
    <message>
        <source>The check ended early, and may have missed more. %1</source>
        <translation>Die Prüfung endete vorzeitig und kann Weiteres übersehen haben. %1</translation>
    </message>
    <message>
        <source>Formulas that no log has triggered</source>
        <translation>Formeln, die kein Log ausgelöst hat</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Not bound: %1</source>
        <translation>Nicht zugeordnet: %1</translation>
    </message>
    <message>
        <source>Its condition is never met</source>
        <translation>Die Bedingung ist nie erfüllt</translation>
    </message>
    <message>
        <source>The logs trigger %1 of %2 formulas.</source>
        <translation>Die Logs lösen %1 von %2 Formeln aus.</translation>
    </message>
    <message>
        <source>They say nothing about these: add a log that meets the condition, or bind the names.</source>
        <translation>Über diese sagen sie nichts: Fügen Sie ein Log hinzu, das die Bedingung erfüllt, oder ordnen Sie die Namen zu.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Countersign</source>
        <translation>Gegenzeichnen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>keeping both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Write a third</source>
        <translation>Dritte schreiben</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>leaving it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Match names</source>
        <translation>Namen gleichsetzen</translation>
    </message>
    <message>
        <source>In the document</source>
        <translation>Im Dokument</translation>
    </message>
    <message>
        <source>Matched names</source>
        <translation>Gleichgesetzte Namen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>When all its reviewers have finished a document, what they disagree on is listed here.</source>
        <translation>Sobald alle Reviewer ein Dokument abgeschlossen haben, steht hier, worin sie uneins sind.</translation>
    </message>
    <message>
        <source>Nothing to cross-check yet</source>
        <translation>Noch nichts abzugleichen</translation>
    </message>
    <message>
        <source>Comparing the reviews…</source>
        <translation>Reviews werden verglichen…</translation>
    </message>
    <message>
        <source>%1 card is agreed.</source>
        <translation>%1 Karte ist einstimmig.</translation>
    </message>
    <message>
        <source>%1 cards are agreed.</source>
        <translation>%1 Karten sind einstimmig.</translation>
    </message>
    <message>
        <source>Nothing is disputed</source>
        <translation>Nichts ist strittig</translation>
    </message>
    <message>
        <source>%1 rules for version %2.</source>
        <translation>%1 entscheidet für Fassung %2.</translation>
    </message>
    <message>
        <source>%1 rules to leave it out (%2).</source>
        <translation>%1 entscheidet für Auslassen (%2).</translation>
    </message>
    <message>
        <source>Countersign, or rule otherwise.</source>
        <translation>Zeichnen Sie gegen oder entscheiden Sie anders.</translation>
    </message>
    <message>
        <source>You have ruled. It stays out of the ground truth until the others countersign.</source>
        <translation>Sie haben entschieden. Es bleibt außerhalb der Referenz, bis die anderen gegenzeichnen.</translation>
    </message>
    <message>
        <source>If these are two names for one thing, confirm it once, and it holds everywhere.</source>
        <translation>Sind dies zwei Namen für dasselbe, bestätigen Sie es einmal; es gilt dann überall.</translation>
    </message>
    <message>
        <source>the ruling</source>
        <translation>Entscheid</translation>
    </message>
    <message>
        <source>These versions have no two names to match.</source>
        <translation>Diese Fassungen haben keine zwei Namen zum Gleichsetzen.</translation>
    </message>
    <message>
        <source>matching names</source>
        <translation>Gleichsetzen von Namen</translation>
    </message>
    <message>
        <source>Formula from traces</source>
        <translation>Formel aus Traces</translation>
    </message>
    <message>
        <source>Concept from examples</source>
        <translation>Konzept aus Beispielen</translation>
    </message>
    <message>
        <source>Controller strategy</source>
        <translation>Steuerungsstrategie</translation>
    </message>
    <message>
        <source>The card&apos;s document has changed. Copy the formula to its card yourself.</source>
        <translation>Das Dokument der Karte hat sich geändert. Kopieren Sie die Formel selbst auf ihre Karte.</translation>
    </message>
    <message>
        <source>Waiting for a countersignature</source>
        <translation>Wartet auf Gegenzeichnung</translation>
    </message>
    <message>
        <source>For you to countersign</source>
        <translation>Von Ihnen gegenzuzeichnen</translation>
    </message>
    <message>
        <source>Is it a new version?</source>
        <translation>Ist es eine neue Version?</translation>
    </message>
    <message>
        <source>Add it &amp;as</source>
        <translation>Hinzufügen &amp;als</translation>
    </message>
    <message>
        <source>A new version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>A separate document</source>
        <translation>Eigenes Dokument</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 Dokumente</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>Hinzufügen von %1</translation>
    </message>
    <message>
        <source>The project already has %1, with the same text.</source>
        <translation>Das Projekt enthält %1 bereits, mit demselben Text.</translation>
    </message>
    <message>
        <source>Some text may be missing</source>
        <translation>Es kann Text fehlen</translation>
    </message>
    <message>
        <source>Some files were skipped</source>
        <translation>Einige Dateien wurden übersprungen</translation>
    </message>
    <message>
        <source>Added %1. These could not be read:</source>
        <translation>%1 hinzugefügt. Diese ließen sich nicht lesen:</translation>
    </message>
    <message>
        <source>splitting the sentence</source>
        <translation>Teilen des Satzes</translation>
    </message>
    <message>
        <source>joining the sentences</source>
        <translation>Vereinen der Sätze</translation>
    </message>
    <message>
        <source>excluding or including</source>
        <translation>Ausschließen oder Aufnehmen</translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed</source>
        <translation>%1 einstimmig, %2 strittig</translation>
    </message>
    <message>
        <source>Finished, waiting</source>
        <translation>Abgeschlossen, wartet</translation>
    </message>
    <message>
        <source>Independent, not begun</source>
        <translation>Unabhängig, nicht begonnen</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Noch keine Karten</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Einstimmig</translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation>Spezifikationen</translation>
    </message>
    <message>
        <source>The specification and its history</source>
        <translation>Die Spezifikation und ihr Verlauf</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Ganzes Log</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1, freigegeben</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>There is no plot, since the formula was not checked.</source>
        <translation>Es gibt kein Diagramm, da die Formel nicht geprüft wurde.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>No violation</source>
        <translation>Keine Verletzung</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Violation %1 of %2</source>
        <translation>Verletzung %1 von %2</translation>
    </message>
    <message>
        <source>Open obligation %1 of %2</source>
        <translation>Offene Verpflichtung %1 von %2</translation>
    </message>
    <message>
        <source>Undecided stretch %1 of %2</source>
        <translation>Unentschiedener Abschnitt %1 von %2</translation>
    </message>
    <message>
        <source>Logs and cases as examples</source>
        <translation>Logs und Fälle als Beispiele</translation>
    </message>
    <message>
        <source>Log or case</source>
        <translation>Log oder Fall</translation>
    </message>
    <message>
        <source>As an example</source>
        <translation>Als Beispiel</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Weder noch</translation>
    </message>
    <message>
        <source>It has no cases</source>
        <translation>Keine Fälle</translation>
    </message>
    <message>
        <source>Cases: %L1</source>
        <translation>Fälle: %L1</translation>
    </message>
    <message>
        <source>The first %L1 cases</source>
        <translation>Die ersten %L1 Fälle</translation>
    </message>
    <message>
        <source>marking examples</source>
        <translation>Markieren von Beispielen</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 aufteilen</translation>
    </message>
    <message>
        <source>A case is a good example if this condition on its attributes or activities holds at some time, and otherwise a bad one. The formula will not use its names.</source>
        <translation>Ein Fall ist ein gutes Beispiel, wenn diese Bedingung an seine Attribute oder Aktivitäten irgendwann gilt, sonst ein schlechtes. Die Formel verwendet ihre Namen nicht.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>&amp;Good if</source>
        <translation>&amp;Gut, wenn</translation>
    </message>
    <message>
        <source>splitting the log</source>
        <translation>Aufteilen des Logs</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Spreadsheets, records and replies (%1);;All files (*)</source>
        <translation>Tabellen, Datensätze und Antworten (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>Der Import wurde angehalten.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>the import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Imported, with remarks</source>
        <translation>Importiert, mit Anmerkungen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported to %1: %2.</source>
        <translation>Nach %1 exportiert: %2.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Ground truth: what every reviewer approved</source>
        <translation>Referenz: was alle Reviewer freigegeben haben</translation>
    </message>
    <message>
        <source>My own decisions, as one reviewer&apos;s</source>
        <translation>Meine Entscheidungen, als die einer Person</translation>
    </message>
    <message>
        <source>The release %1</source>
        <translation>Das Release %1</translation>
    </message>
    <message>
        <source>The proposals of %1</source>
        <translation>Die Vorschläge von %1</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>A&amp;us</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Extract specifications</source>
        <translation>Spezifikationen extrahieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Do this for &amp;each document that I add</source>
        <translation>Für &amp;jedes Dokument tun, das ich hinzufüge</translation>
    </message>
    <message>
        <source>Show the model my &amp;own decisions and names</source>
        <translation>Dem Modell meine &amp;eigenen Entscheidungen und Namen zeigen</translation>
    </message>
    <message>
        <source>More models of this server, with commas between. Their votes are pooled</source>
        <translation>Weitere Modelle dieses Servers, durch Kommas getrennt; Stimmen werden vereint</translation>
    </message>
    <message>
        <source>Al&amp;so ask</source>
        <translation>A&amp;uch fragen</translation>
    </message>
    <message>
        <source>&amp;1 Model</source>
        <translation>&amp;1 Modell</translation>
    </message>
    <message>
        <source>&amp;2 Method</source>
        <translation>&amp;2 Methode</translation>
    </message>
    <message>
        <source>&amp;3 Formulas</source>
        <translation>&amp;3 Formeln</translation>
    </message>
    <message>
        <source>All %1 documents</source>
        <translation>Alle %1 Dokumente</translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation>D&amp;okumente</translation>
    </message>
    <message>
        <source>Name of the &amp;run</source>
        <translation>Name des &amp;Laufs</translation>
    </message>
    <message>
        <source>Default: two stages, with a second look, the glossary and repairs</source>
        <translation>Standard: zwei Stufen, mit zweitem Blick, Glossar und Reparaturen</translation>
    </message>
    <message>
        <source>Plain: the two stages alone, as a baseline</source>
        <translation>Einfach: nur die zwei Stufen, als Baseline</translation>
    </message>
    <message>
        <source>End to end: one step, as a baseline</source>
        <translation>Ende-zu-Ende: ein Schritt, als Baseline</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>Met&amp;hode</translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation>Du&amp;rchgänge</translation>
    </message>
    <message>
        <source>Each pass that marks a sentence is a vote for it.</source>
        <translation>Jeder Durchgang, der einen Satz markiert, ist eine Stimme für ihn.</translation>
    </message>
    <message>
        <source>R&amp;epairs</source>
        <translation>Re&amp;paraturen</translation>
    </message>
    <message>
        <source>How often the checker&apos;s findings go back to the model.</source>
        <translation>Wie oft die Befunde der Prüfung an das Modell zurückgehen.</translation>
    </message>
    <message>
        <source>It then writes in your style. Other reviewers see such a run only once the blind pass is over.</source>
        <translation>Es schreibt dann in Ihrem Stil. Andere Reviewer sehen einen solchen Lauf erst nach dem Blinddurchgang.</translation>
    </message>
    <message>
        <source>The same model</source>
        <translation>Demselben Modell</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Einem anderen Modell</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Einem Befehl</translation>
    </message>
    <message>
        <source>A file of results</source>
        <translation>Einer Ergebnisdatei</translation>
    </message>
    <message>
        <source>Reads a sentence a line, and prints a formula a line</source>
        <translation>Liest einen Satz je Zeile und gibt eine Formel je Zeile aus</translation>
    </message>
    <message>
        <source>Sentences with their formulas, such as DeepSTL&apos;s output</source>
        <translation>Sätze mit ihren Formeln, etwa die Ausgabe von DeepSTL</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Written by</source>
        <translation>Geschrieben &amp;von</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>Be&amp;fehl</translation>
    </message>
    <message>
        <source>Under Formulas, name the command or the file that gives them.</source>
        <translation>Nennen Sie unter „Formeln“ den Befehl oder die Datei, die sie liefert.</translation>
    </message>
    <message>
        <source>end to end</source>
        <translation>Ende-zu-Ende</translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only once the blind pass is over (see Method).</source>
        <translation>Ihre eigene Arbeit fließt in die Prompts ein; andere Reviewer sehen diesen Lauf daher erst nach dem Blinddurchgang (siehe „Methode“).</translation>
    </message>
    <message>
        <source>Ask the model again</source>
        <translation>Modell erneut fragen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>What should change? Such as: it holds only while the door is closed</source>
        <translation>Was soll sich ändern? Etwa: Es gilt nur bei geschlossener Tür</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>It is this sentence with those around it, your hint, and some of your names and accepted pairs. Other reviewers see the answer only once the blind pass is over.</source>
        <translation>Er umfasst diesen Satz mit seiner Umgebung, Ihren Hinweis und einige Ihrer Namen und angenommenen Paare. Andere Reviewer sehen die Antwort erst nach dem Blinddurchgang.</translation>
    </message>
    <message>
        <source>Marking by the rules</source>
        <translation>Markieren nach den Regeln</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>Anfrage an %1</translation>
    </message>
    <message>
        <source>The model gave no answer. %1</source>
        <translation>Das Modell hat nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>Extraction failed. %1</source>
        <translation>Die Extraktion ist gescheitert. %1</translation>
    </message>
    <message>
        <source>Extraction stopped.</source>
        <translation>Extraktion angehalten.</translation>
    </message>
    <message>
        <source>What had arrived is kept; extract again to continue.</source>
        <translation>Das bereits Empfangene bleibt erhalten; extrahieren Sie erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>These highlights come from built-in rules, not from a model: %1. A model finds more.</source>
        <translation>Diese Markierungen stammen von eingebauten Regeln, nicht von einem Modell: %1. Ein Modell findet mehr.</translation>
    </message>
    <message>
        <source>The answer is on the card, as “%1”. Press its number to take it.</source>
        <translation>Die Antwort steht als „%1“ auf der Karte. Drücken Sie ihre Nummer, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>The model gave no formula. Its reply may say why.</source>
        <translation>Das Modell hat keine Formel geliefert. Seine Antwort sagt vielleicht, warum.</translation>
    </message>
    <message>
        <source>This run already has every reply. Give it another name to ask again.</source>
        <translation>Dieser Lauf hat bereits alle Antworten. Geben Sie ihm einen anderen Namen, um erneut zu fragen.</translation>
    </message>
    <message>
        <source>Extraction finished: %1.</source>
        <translation>Extraktion beendet: %1.</translation>
    </message>
    <message>
        <source>Count my judgements alone</source>
        <translation>Meine Urteile genügen</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Export figures…</source>
        <translation>Kennzahlen exportieren…</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Runs to score</source>
        <translation>Auszuwertende Läufe</translation>
    </message>
    <message>
        <source>Otherwise a judgement counts once two judges have made it.</source>
        <translation>Sonst zählt ein Urteil erst, wenn zwei Personen es gefällt haben.</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>By document</source>
        <translation>Je Dokument</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The ground truth</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>My own finished work</source>
        <translation>Meine abgeschlossene Arbeit</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>Release %1</translation>
    </message>
    <message>
        <source>Tick the runs to score, on the left.</source>
        <translation>Haken Sie links die auszuwertenden Läufe an.</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>An underlined figure opens what it counts.</source>
        <translation>Eine unterstrichene Zahl öffnet, was sie zählt.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Export figures</source>
        <translation>Kennzahlen exportieren</translation>
    </message>
    <message>
        <source>All tables as Markdown</source>
        <translation>Alle Tabellen als Markdown</translation>
    </message>
    <message>
        <source>All tables as LaTeX</source>
        <translation>Alle Tabellen als LaTeX</translation>
    </message>
    <message>
        <source>The chart as SVG</source>
        <translation>Diagramm als SVG</translation>
    </message>
    <message>
        <source>Sentences as CSV</source>
        <translation>Sätze als CSV</translation>
    </message>
    <message>
        <source>Formulas as CSV</source>
        <translation>Formeln als CSV</translation>
    </message>
    <message>
        <source>Formulas by document as CSV</source>
        <translation>Formeln je Dokument als CSV</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>A log of up to %1 MB is kept in the project. A larger one stays where it is.</source>
        <translation>Ein Log bis %1 MB wird im Projekt abgelegt. Ein größeres bleibt, wo es ist.</translation>
    </message>
    <message>
        <source>How to read it…</source>
        <translation>Leseoptionen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 remark</source>
        <translation>%1 Anmerkung</translation>
    </message>
    <message>
        <source>%1 remarks</source>
        <translation>%1 Anmerkungen</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>abgeschlossen</translation>
    </message>
    <message>
        <source>in the project</source>
        <translation>im Projekt</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>The signals in use have no missing values, gaps or timestamps out of order.</source>
        <translation>Die verwendeten Signale haben keine fehlenden Werte, Lücken oder Zeitstempel außer der Reihe.</translation>
    </message>
    <message>
        <source>how to read %1</source>
        <translation>Leseoptionen für %1</translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation>Entfernen von %1</translation>
    </message>
    <message>
        <source>Are these the same?</source>
        <translation>Ist das dasselbe?</translation>
    </message>
    <message>
        <source>On the left are %1&apos;s names, and on the right %2&apos;s. A match holds in every formula of the project.</source>
        <translation>Links stehen die Namen von %1, rechts die von %2. Eine Gleichsetzung gilt in jeder Formel des Projekts.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>%1&apos;s names</source>
        <translation>Namen von %1</translation>
    </message>
    <message>
        <source>A glossary name is kept before any other, and a descriptive name before a letter.</source>
        <translation>Ein Glossarname hat Vorrang vor jedem anderen, ein sprechender Name vor einem Buchstaben.</translation>
    </message>
    <message>
        <source>Two names of one formula cannot both stand for the same thing.</source>
        <translation>Zwei Namen einer Formel können nicht beide für dasselbe stehen.</translation>
    </message>
    <message>
        <source>Untick a match to take it back.</source>
        <translation>Entfernen Sie ein Häkchen, um die Gleichsetzung zurückzunehmen.</translation>
    </message>
    <message>
        <source>%1 is %2, says %3</source>
        <translation>%1 ist %2, laut %3</translation>
    </message>
    <message>
        <source>taking back matches</source>
        <translation>Zurücknehmen von Gleichsetzungen</translation>
    </message>
    <message>
        <source>Assisted: reviewers see the proposals</source>
        <translation>Unterstützt: Reviewer sehen die Vorschläge</translation>
    </message>
    <message>
        <source>Independent: no proposals until a reviewer has finished</source>
        <translation>Unabhängig: keine Vorschläge bis zum Abschluss</translation>
    </message>
    <message>
        <source>As for the project</source>
        <translation>Wie im Projekt</translation>
    </message>
    <message>
        <source>M&amp;ode</source>
        <translation>M&amp;odus</translation>
    </message>
    <message>
        <source>&amp;Reviewers</source>
        <translation>&amp;Reviewer</translation>
    </message>
    <message>
        <source>The cross-check waits for all of these, and for anyone else who begins. Take a name out to stop waiting for that person.</source>
        <translation>Der Abgleich wartet auf alle Genannten und auf alle, die sonst noch beginnen. Entfernen Sie einen Namen, um nicht mehr auf die Person zu warten.</translation>
    </message>
    <message>
        <source>The same reviewers for &amp;every document</source>
        <translation>Dieselben Reviewer für &amp;alle Dokumente</translation>
    </message>
    <message>
        <source>Reviewers, mode and guidelines</source>
        <translation>Reviewer, Modus und Richtlinien</translation>
    </message>
    <message>
        <source>These travel with the project, and hold for every reviewer.</source>
        <translation>Diese Angaben gehören zum Projekt und gelten für alle Reviewer.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>Shown on every card, and given to models. For instance: worked examples are not specifications.</source>
        <translation>Steht auf jeder Karte und geht an die Modelle. Zum Beispiel: Rechenbeispiele sind keine Spezifikationen.</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>Richt&amp;linien</translation>
    </message>
    <message>
        <source>the reviewers, mode and guidelines</source>
        <translation>Reviewer, Modus und Richtlinien</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Auf dieser Seite</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page.</source>
        <translation>Auf einer Karte wählen 1 bis 9 einen Vorschlag. Tab führt von der Formel zu den Bedeutungen, Esc zurück zur Seite.</translation>
    </message>
    <message>
        <source>Turns documents into temporal-logic specifications that two people have signed.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Macht aus Dokumenten temporallogische Spezifikationen, die zwei Personen unterzeichnet haben.

Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>Join sentences</source>
        <translation>Sätze verbinden</translation>
    </message>
    <message>
        <source>Tick, with Space, the other sentences that this formula covers. On the page, Ctrl+click does the same.</source>
        <translation>Haken Sie mit der Leertaste die weiteren Sätze an, die diese Formel abdeckt. Auf der Seite geht das auch mit Strg+Klick.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>Wer führt das Review durch?</translation>
    </message>
    <message>
        <source>Your decisions are signed with your name. You see another reviewer&apos;s only once you have both finished the document.</source>
        <translation>Ihre Entscheidungen tragen Ihren Namen. Die eines anderen Reviewers sehen Sie erst, wenn beide das Dokument abgeschlossen haben.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name</translation>
    </message>
    <message>
        <source>So far: %1. Type another name to join.</source>
        <translation>Bisher: %1. Geben Sie einen anderen Namen ein, um mitzuwirken.</translation>
    </message>
    <message>
        <source>The document&apos;s scope</source>
        <translation>Geltungsbereich des Dokuments</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>Be&amp;dingung</translation>
    </message>
    <message>
        <source>the device is in cleaning mode</source>
        <translation>das Gerät ist im Reinigungsmodus</translation>
    </message>
    <message>
        <source>Time settings</source>
        <translation>Zeiteinstellungen</translation>
    </message>
    <message>
        <source>These hold for every reviewer. A change reopens the accepted formulas that have a bound or a next step.</source>
        <translation>Sie gelten für alle Reviewer. Eine Änderung öffnet die angenommenen Formeln wieder, die eine Schranke oder einen nächsten Schritt enthalten.</translation>
    </message>
    <message>
        <source>Length of a &amp;step</source>
        <translation>&amp;Dauer eines Schritts</translation>
    </message>
    <message>
        <source>&amp;Unit of a bare bound</source>
        <translation>&amp;Einheit für Schranken</translation>
    </message>
    <message>
        <source>Which column holds the requirements?</source>
        <translation>Welche Spalte enthält die Anforderungen?</translation>
    </message>
    <message>
        <source>%1 is a table. The text of one column is reviewed, with each row&apos;s id beside it.</source>
        <translation>%1 ist eine Tabelle. Begutachtet wird der Text einer Spalte, mit der ID jeder Zeile daneben.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The column&apos;s first values</source>
        <translation>Die ersten Werte der Spalte</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>Add pasted text</source>
        <translation>Text einfügen</translation>
    </message>
    <message>
        <source>Plain text or Markdown. Ctrl+Enter adds it.</source>
        <translation>Reiner Text oder Markdown. Strg+Enter fügt ihn hinzu.</translation>
    </message>
    <message>
        <source>Paste or type the requirements here.</source>
        <translation>Anforderungen hier einfügen oder eingeben.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Split the sentence</source>
        <translation>Satz teilen</translation>
    </message>
    <message>
        <source>Put the cursor where the second sentence starts; Ctrl+Left and Ctrl+Right move it by words. Decisions are kept.</source>
        <translation>Setzen Sie den Cursor an den Anfang des zweiten Satzes; Strg+← und Strg+→ bewegen ihn wortweise. Entscheidungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>The sentence</source>
        <translation>Der Satz</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Exclude sentences</source>
        <translation>Sätze ausschließen</translation>
    </message>
    <message>
        <source>Ticked sentences are left out for every reviewer and model. Their decisions come back when you untick them. Space ticks or unticks, and Shift with an arrow selects several.</source>
        <translation>Angehakte Sätze entfallen für alle Reviewer und Modelle. Ohne Häkchen kehren ihre Entscheidungen zurück. Die Leertaste setzt oder entfernt das Häkchen; Umschalt mit einer Pfeiltaste wählt mehrere aus.</translation>
    </message>
    <message>
        <source>The project&apos;s prompts</source>
        <translation>Prompts des Projekts</translation>
    </message>
    <message>
        <source>They hold for every reviewer, and each run records those that it used. Countersign fills in what stands in double braces.</source>
        <translation>Sie gelten für alle Reviewer, und jeder Lauf vermerkt die verwendeten. Was in doppelten geschweiften Klammern steht, füllt Countersign aus.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>&amp;Prompt</translation>
    </message>
    <message>
        <source>&amp;Restore the built-in text</source>
        <translation>Eingebauten Text &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>The prompt&apos;s text</source>
        <translation>Text des Prompts</translation>
    </message>
    <message>
        <source>%1 (edited): %2</source>
        <translation>%1 (bearbeitet): %2</translation>
    </message>
    <message>
        <source>editing the prompts</source>
        <translation>Bearbeiten der Prompts</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>second look</source>
        <translation>zweiter Blick</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>This reply and its prompt may quote %1&apos;s work on other documents, so only they can read it.</source>
        <translation>Diese Antwort und ihr Prompt können die Arbeit von %1 an anderen Dokumenten zitieren; nur diese Person kann sie daher lesen.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Nothing in the document supports this formula of %1</source>
        <translation>Nichts im Dokument stützt diese Formel von %1</translation>
    </message>
    <message>
        <source>The model says</source>
        <translation>Das Modell sagt</translation>
    </message>
    <message>
        <source>The current sentence</source>
        <translation>Der aktuelle Satz</translation>
    </message>
    <message>
        <source>taking a formula</source>
        <translation>Übernehmen einer Formel</translation>
    </message>
    <message>
        <source>The models&apos; replies</source>
        <translation>Antworten der Modelle</translation>
    </message>
    <message>
        <source>There are none for this document yet. Extract, or import recorded replies.</source>
        <translation>Für dieses Dokument gibt es noch keine. Extrahieren Sie oder importieren Sie aufgezeichnete Antworten.</translation>
    </message>
    <message>
        <source>&amp;Put it on the current card</source>
        <translation>Auf die aktuelle &amp;Karte setzen</translation>
    </message>
    <message>
        <source>Unsupported: %1</source>
        <translation>Ohne Beleg: %1</translation>
    </message>
    <message>
        <source>%1 (its beginning)</source>
        <translation>%1 (Anfang)</translation>
    </message>
    <message>
        <source>Leave out traces that are both good and bad</source>
        <translation>Zugleich gute und schlechte Traces auslassen</translation>
    </message>
    <message>
        <source>Timelines that I draw</source>
        <translation>Selbst gezeichnete Zeitverläufe</translation>
    </message>
    <message>
        <source>Traces (*.trace *.json);;All files (*)</source>
        <translation>Traces (*.trace *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The path of a .trace file</source>
        <translation>Pfad einer .trace-Datei</translation>
    </message>
    <message>
        <source>Chosen from the logs, or: armed; height &gt; 30</source>
        <translation>Aus den Logs gewählt, oder: armed; height &gt; 30</translation>
    </message>
    <message>
        <source>Formula to fix</source>
        <translation>Zu korrigierende Formel</translation>
    </message>
    <message>
        <source>None, to learn a new one</source>
        <translation>Keine, um eine neue zu lernen</translation>
    </message>
    <message>
        <source>Such as: request; grant; height &gt; 30</source>
        <translation>Etwa: request; grant; height &gt; 30</translation>
    </message>
    <message>
        <source>Choose a file of traces first.</source>
        <translation>Wählen Sie zuerst eine Datei mit Traces.</translation>
    </message>
    <message>
        <source>%1 does not parse. %2</source>
        <translation>%1 hat einen Syntaxfehler. %2</translation>
    </message>
    <message>
        <source>Name the rows of the timelines first.</source>
        <translation>Benennen Sie zuerst die Zeilen der Zeitverläufe.</translation>
    </message>
    <message>
        <source>No letter here has a meaning to make a name from.</source>
        <translation>Kein Buchstabe hat hier eine Bedeutung, aus der sich ein Name bilden ließe.</translation>
    </message>
    <message>
        <source>naming the letters</source>
        <translation>Benennen der Buchstaben</translation>
    </message>
    <message>
        <source>Fix on every open card: %1</source>
        <translation>Auf allen offenen Karten korrigieren: %1</translation>
    </message>
    <message>
        <source>Which name?</source>
        <translation>Welcher Name?</translation>
    </message>
    <message>
        <source>Edit its entry…</source>
        <translation>Eintrag bearbeiten…</translation>
    </message>
    <message>
        <source>Add it to the glossary…</source>
        <translation>Zum Glossar hinzufügen…</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>%1 verwenden: %2</translation>
    </message>
    <message>
        <source>linking %1</source>
        <translation>Verknüpfen von %1</translation>
    </message>
    <message>
        <source>the entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>the scope</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>adding the scope</source>
        <translation>Ergänzen des Geltungsbereichs</translation>
    </message>
    <message>
        <source>Add the scope on every open card of this document</source>
        <translation>Geltungsbereich auf allen offenen Karten dieses Dokuments ergänzen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Ihre Karten</translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation>Neuer Eintrag…</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Zusammenführen mit…</translation>
    </message>
    <message>
        <source>The glossary is empty</source>
        <translation>Das Glossar ist leer</translation>
    </message>
    <message>
        <source>End the filter</source>
        <translation>Filter beenden</translation>
    </message>
    <message>
        <source>Looks like %1</source>
        <translation>Ähnelt %1</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>Every formula that uses it will use the other name instead.</source>
        <translation>Jede Formel, die ihn verwendet, verwendet dann den anderen Namen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>merging %1</source>
        <translation>Zusammenführen von %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>%1 Dateien importieren</translation>
    </message>
    <message>
        <source>%1. Each entry is matched to a sentence by its text.</source>
        <translation>%1. Jeder Eintrag wird anhand seines Texts einem Satz zugeordnet.</translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation>Importieren &amp;als</translation>
    </message>
    <message>
        <source>A run&apos;s proposals</source>
        <translation>Vorschläge eines Laufs</translation>
    </message>
    <message>
        <source>The finished pass of %1, in the place of their work so far</source>
        <translation>Abgeschlossener Durchgang von %1, anstelle der bisherigen Arbeit</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>The documents that the entries name</source>
        <translation>Die in den Einträgen genannten Dokumente</translation>
    </message>
    <message>
        <source>A new document, made of these sentences</source>
        <translation>Ein neues Dokument aus diesen Sätzen</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>W&amp;hose</source>
        <translation>Von &amp;wem</translation>
    </message>
    <message>
        <source>The project has a document %1 already. Open it, and import into it.</source>
        <translation>Das Projekt hat bereits ein Dokument %1. Öffnen Sie es und importieren Sie dorthin.</translation>
    </message>
    <message>
        <source>Sentences of the new document %1: %2.</source>
        <translation>Sätze des neuen Dokuments %1: %2.</translation>
    </message>
    <message>
        <source>%1 to import, %2 unmatched.</source>
        <translation>%1 zu importieren, %2 nicht zugeordnet.</translation>
    </message>
    <message>
        <source>The project has all of it already.</source>
        <translation>Das Projekt enthält bereits alles davon.</translation>
    </message>
    <message>
        <source>Matching…</source>
        <translation>Wird zugeordnet…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Checking the logs…</source>
        <translation>Logs werden geprüft…</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>Logs hinzufügen…</translation>
    </message>
    <message>
        <source>Add logs</source>
        <translation>Logs hinzufügen</translation>
    </message>
    <message>
        <source>Logs (%1);;All files (*)</source>
        <translation>Logs (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Check your formulas against real logs</source>
        <translation>Formeln an echten Logs prüfen</translation>
    </message>
    <message>
        <source>A log is the quickest way to find that a formula is wrong. Add CSV, TSV, JSON Lines, XES or PX4 ULog files, or drop them here.</source>
        <translation>Ein Log zeigt am schnellsten, dass eine Formel falsch ist. Fügen Sie CSV-, TSV-, JSON-Lines-, XES- oder PX4-ULog-Dateien hinzu oder ziehen Sie sie hierher.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Reading the logs: %1%</source>
        <translation>Logs werden gelesen: %1 %</translation>
    </message>
    <message>
        <source>%1 formula</source>
        <translation>%1 Formel</translation>
    </message>
    <message>
        <source>%1 formulas</source>
        <translation>%1 Formeln</translation>
    </message>
    <message>
        <source>%1 more log could not be read.</source>
        <translation>%1 weiteres Log ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 more logs could not be read.</source>
        <translation>%1 weitere Logs ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation>Lesen der Logs</translation>
    </message>
    <message>
        <source>adding logs</source>
        <translation>Hinzufügen von Logs</translation>
    </message>
    <message>
        <source>these logs</source>
        <translation>diese Logs</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>Es wurde nichts hinzugefügt. %1</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>Es wurde nichts hinzugefügt</translation>
    </message>
    <message>
        <source>Save the verdicts</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>JUnit XML (*.xml)</source>
        <translation>JUnit-XML (*.xml)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The verdicts are in %1.</source>
        <translation>Die Ergebnisse stehen in %1.</translation>
    </message>
    <message>
        <source>Save for review…</source>
        <translation>Zum Review speichern…</translation>
    </message>
    <message>
        <source>Go to the rounds</source>
        <translation>Zu den Runden</translation>
    </message>
    <message>
        <source>That one is not verified. The result that was found stands: %1</source>
        <translation>Dieser ist nicht verifiziert. Das gefundene Ergebnis bleibt bestehen: %1</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Wird verifiziert…</translation>
    </message>
    <message>
        <source>%1 The best candidate is that of round %2, with %3.</source>
        <translation>%1 Der beste Kandidat ist der aus Runde %2 (%3).</translation>
    </message>
    <message>
        <source>Save for review</source>
        <translation>Zum Review speichern</translation>
    </message>
    <message>
        <source>The result becomes a small document of its own, which every reviewer sees, decides on and countersigns.</source>
        <translation>Das Ergebnis wird ein eigenes kleines Dokument, das alle Reviewer sehen, entscheiden und gegenzeichnen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>saving the result</source>
        <translation>Speichern des Ergebnisses</translation>
    </message>
    <message>
        <source>Saved for review as “%1”.</source>
        <translation>Zum Review als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Countersign projects (*%1)</source>
        <translation>Countersign-Projekte (*%1)</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>Dokumente hinzufügen</translation>
    </message>
    <message>
        <source>Documents (*.%1);;All files (*)</source>
        <translation>Dokumente (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Open the project to merge this review into</source>
        <translation>Projekt öffnen, in das dieses Review gehört</translation>
    </message>
    <message>
        <source>What you typed could not be stored</source>
        <translation>Ihre Eingabe ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>If you go on, it is lost. Everything before it is safe.</source>
        <translation>Wenn Sie fortfahren, geht sie verloren. Alles davor ist sicher.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation>Laufende Arbeit anhalten?</translation>
    </message>
    <message>
        <source>An extraction keeps what has arrived, and can be continued later.</source>
        <translation>Eine Extraktion behält das bereits Empfangene und lässt sich später fortsetzen.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Keep &amp;in the keychain</source>
        <translation>Im S&amp;chlüsselbund ablegen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source> at a time</source>
        <translation> zugleich</translation>
    </message>
    <message>
        <source>The tokens that the model can hold</source>
        <translation>Wie viele Token das Modell fasst</translation>
    </message>
    <message>
        <source>Context </source>
        <translation>Kontext </translation>
    </message>
    <message>
        <source>Any context</source>
        <translation>Kontext frei</translation>
    </message>
    <message>
        <source>The tokens of the longest reply</source>
        <translation>Token der längsten Antwort</translation>
    </message>
    <message>
        <source>Reply </source>
        <translation>Antwort </translation>
    </message>
    <message>
        <source>Any reply</source>
        <translation>Antwort frei</translation>
    </message>
    <message>
        <source>How long to wait for one reply</source>
        <translation>Wartezeit für eine Antwort</translation>
    </message>
    <message>
        <source>Wait </source>
        <translation>Warten </translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>An&amp;bieter</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>&amp;Grenzen</translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation>Name der Bereitstellung</translation>
    </message>
    <message>
        <source>Its name, for the record. May be left out</source>
        <translation>Sein Name, fürs Protokoll. Darf fehlen</translation>
    </message>
    <message>
        <source>Countersign shows each prompt for you to copy, and takes the reply from the clipboard. No key is needed.</source>
        <translation>Countersign zeigt jeden Prompt zum Kopieren und übernimmt die Antwort aus der Zwischenablage. Ein Schlüssel ist nicht nötig.</translation>
    </message>
    <message>
        <source>Marks English sentences by their wording, and drafts formulas for regular forms such as “when …, it shall …”.</source>
        <translation>Markiert englische Sätze nach ihrem Wortlaut und entwirft Formeln für regelmäßige Formen wie „when …, it shall …“.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Or set %1. A local server needs none</source>
        <translation>Oder %1 setzen. Lokal nicht nötig</translation>
    </message>
    <message>
        <source>The keychain has not given the key yet. Unlock it, or type the key.</source>
        <translation>Der Schlüsselbund hat den Schlüssel noch nicht geliefert. Entsperren Sie ihn oder geben Sie den Schlüssel ein.</translation>
    </message>
    <message>
        <source>The keychain was not changed</source>
        <translation>Der Schlüsselbund wurde nicht geändert</translation>
    </message>
    <message>
        <source>A key that you typed is kept until you quit.</source>
        <translation>Ein eingegebener Schlüssel bleibt bis zum Beenden erhalten.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird gefragt…</translation>
    </message>
    <message>
        <source>Connected. Choose a model.</source>
        <translation>Verbunden. Wählen Sie ein Modell.</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>The project cannot be changed</source>
        <translation>Das Projekt lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>Open for reading</source>
        <translation>Zum Lesen öffnen</translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation>Das Projekt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
    <message>
        <source>Pairs and sentences</source>
        <translation>Paare und Sätze</translation>
    </message>
    <message>
        <source>Back to the figures</source>
        <translation>Zu den Kennzahlen</translation>
    </message>
    <message>
        <source>Right, as entry 1</source>
        <translation>Richtig, wie Eintrag 1</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>More entries</source>
        <translation>Weitere Einträge</translation>
    </message>
    <message>
        <source>None is left.</source>
        <translation>Es ist nichts mehr übrig.</translation>
    </message>
    <message>
        <source>If the formula says just what an entry says, press that entry&apos;s number.</source>
        <translation>Besagt die Formel genau dasselbe wie ein Eintrag, drücken Sie dessen Nummer.</translation>
    </message>
    <message>
        <source>the judgement</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>the time settings</source>
        <translation>Zeiteinstellungen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>It leaves the project for every reviewer. The work on it stays in the file, and returns if you undo this or add the document again.</source>
        <translation>Es verschwindet für alle Reviewer aus dem Projekt. Die Arbeit daran bleibt in der Datei und kehrt zurück, wenn Sie dies rückgängig machen oder das Dokument erneut hinzufügen.</translation>
    </message>
    <message>
        <source>removing the document</source>
        <translation>Entfernen des Dokuments</translation>
    </message>
    <message>
        <source>Proposer</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>A candidate of your own</source>
        <translation>Ein eigener Kandidat</translation>
    </message>
    <message>
        <source>Enter verifies a candidate such as %1</source>
        <translation>Enter verifiziert einen Kandidaten wie %1</translation>
    </message>
    <message>
        <source>Who proposes?</source>
        <translation>Wer schlägt vor?</translation>
    </message>
    <message>
        <source>The built-in search</source>
        <translation>Die eingebaute Suche</translation>
    </message>
    <message>
        <source>A model…</source>
        <translation>Ein Modell…</translation>
    </message>
    <message>
        <source>I type a candidate</source>
        <translation>Ich gebe einen Kandidaten ein</translation>
    </message>
    <message>
        <source>With %1, for up to %2 rounds, %3 s and %4 tokens</source>
        <translation>Mit %1, bis zu %2 Runden, %3 s und %4 Token</translation>
    </message>
    <message>
        <source>With the built-in search, for up to %L1 s</source>
        <translation>Mit der eingebauten Suche, bis zu %L1 s</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>A model as the proposer</source>
        <translation>Ein Modell als Quelle</translation>
    </message>
    <message>
        <source>When you start, the tab&apos;s inputs and each counterexample go to this model and nowhere else. What it offers is verified on this machine.</source>
        <translation>Nach dem Start gehen die Angaben dieses Reiters und jedes Gegenbeispiel an dieses Modell, sonst nirgendwohin. Was es anbietet, wird auf diesem Rechner verifiziert.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>The loop gives up on %1 at the first of these.</source>
        <translation>Die Schleife endet, sobald %1 eine dieser Grenzen erreicht.</translation>
    </message>
    <message>
        <source>&amp;Seconds</source>
        <translation>&amp;Sekunden</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Tokens</source>
        <translation>&amp;Token</translation>
    </message>
    <message>
        <source>A sentence that you have not accepted then counts as no specification. Once all reviewers have finished, each sees the others&apos; decisions. You can still change yours then.</source>
        <translation>Ein Satz, den Sie nicht angenommen haben, gilt dann nicht als Spezifikation. Haben alle Reviewer abgeschlossen, sehen sie die Entscheidungen der anderen. Ihre eigenen können Sie auch dann noch ändern.</translation>
    </message>
    <message>
        <source>%1 card is still open, and will be left out.</source>
        <translation>%1 Karte ist noch offen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 cards are still open, and will be left out.</source>
        <translation>%1 Karten sind noch offen und werden ausgelassen.</translation>
    </message>
    <message>
        <source>finishing</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Each reviewer reads it again for missed specifications, blind to what the others add, and finishes it again. What is agreed stays agreed, and the agreement figures stay those of the first round.</source>
        <translation>Alle Reviewer lesen es erneut auf übersehene Spezifikationen, ohne die Ergänzungen der anderen zu sehen, und schließen es wieder ab. Einstimmiges bleibt einstimmig, und die Kennzahlen bleiben die der ersten Runde.</translation>
    </message>
    <message>
        <source>Open the round</source>
        <translation>Runde eröffnen</translation>
    </message>
    <message>
        <source>opening the round</source>
        <translation>Eröffnen der Runde</translation>
    </message>
    <message>
        <source>What new versions changed</source>
        <translation>Änderungen neuer Versionen</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Since %1: %2.</source>
        <translation>Seit %1: %2.</translation>
    </message>
    <message>
        <source>%1. The review stands at %2.</source>
        <translation>%1. Stand des Reviews: %2.</translation>
    </message>
    <message>
        <source>Freeze it to keep a copy that never changes.</source>
        <translation>Frieren Sie sie ein, um eine unveränderliche Kopie zu behalten.</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Releases</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnahme…</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Älter</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuer</translation>
    </message>
    <message>
        <source>Filter the specifications</source>
        <translation>Spezifikationen filtern</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>No release to compare with</source>
        <translation>Kein Release zum Vergleich</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>It cannot be frozen yet</source>
        <translation>Einfrieren ist noch nicht möglich</translation>
    </message>
    <message>
        <source>Freeze the ground truth</source>
        <translation>Referenz einfrieren</translation>
    </message>
    <message>
        <source>The review stands at %2. The release will hold %1, the history and the agreement figures. Nothing that happens later changes it.</source>
        <translation>Stand des Reviews: %2. Das Release wird %1, den Verlauf und die Kennzahlen der Übereinstimmung enthalten. Nichts, was später geschieht, ändert es.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>N&amp;otiz</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Wofür es gedacht ist</translation>
    </message>
    <message>
        <source>Stopped. Nothing was frozen.</source>
        <translation>Angehalten. Es wurde nichts eingefroren.</translation>
    </message>
    <message>
        <source>Freezing</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>the release %1</source>
        <translation>Release %1</translation>
    </message>
    <message>
        <source>The release %1 is frozen.</source>
        <translation>Das Release %1 ist eingefroren.</translation>
    </message>
    <message>
        <source>Take the waiver back?</source>
        <translation>Ausnahme zurücknehmen?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>taking back the waiver</source>
        <translation>Zurücknehmen der Ausnahme</translation>
    </message>
    <message>
        <source>Waive this fault</source>
        <translation>Ausnahme für diesen Fehler</translation>
    </message>
    <message>
        <source>Your name and reason will stand beside it in every release.</source>
        <translation>Ihr Name und Ihre Begründung stehen in jedem Release daneben.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnahme erteilen</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>Why it belongs in the ground truth</source>
        <translation>Warum es in die Referenz gehört</translation>
    </message>
    <message>
        <source>the waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>The project no longer has that sentence as it was released.</source>
        <translation>Das Projekt enthält diesen Satz nicht mehr so wie im Release.</translation>
    </message>
    <message>
        <source>This project has no documents yet</source>
        <translation>Dieses Projekt hat noch keine Dokumente</translation>
    </message>
    <message>
        <source>Drop PDF, Word, HTML, Markdown, text, spreadsheet or ReqIF files here, or a whole folder.</source>
        <translation>Ziehen Sie PDF-, Word-, HTML-, Markdown-, Text-, Tabellen- oder ReqIF-Dateien hierher, oder einen ganzen Ordner.</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Search the sentences, formulas and comments</source>
        <translation>Sätze, Formeln und Kommentare durchsuchen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Nothing found; Esc ends the search</source>
        <translation>Nichts gefunden; Esc beendet die Suche</translation>
    </message>
    <message>
        <source>%1 left out by all</source>
        <translation>%1 von allen ausgelassen</translation>
    </message>
    <message>
        <source>This project is open for reading only.</source>
        <translation>Dieses Projekt ist nur zum Lesen geöffnet.</translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed.</source>
        <translation>%1 einstimmig, %2 strittig.</translation>
    </message>
    <message>
        <source>%1 agreed, and nothing is disputed.</source>
        <translation>%1 einstimmig, nichts strittig.</translation>
    </message>
    <message>
        <source>If you decide a card, their ground truth waits for you too.</source>
        <translation>Wenn Sie eine Karte entscheiden, wartet die Referenz auch auf Sie.</translation>
    </message>
    <message>
        <source>Every card is decided. Read for missed sentences, then finish.</source>
        <translation>Alle Karten sind entschieden. Suchen Sie nach übersehenen Sätzen und schließen Sie dann ab.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>The chosen round</source>
        <translation>Die gewählte Runde</translation>
    </message>
    <message>
        <source>Each round&apos;s candidate and counterexample appear here.</source>
        <translation>Hier erscheinen Kandidat und Gegenbeispiel jeder Runde.</translation>
    </message>
    <message>
        <source>The verifier says</source>
        <translation>Der Verifizierer sagt</translation>
    </message>
    <message>
        <source>%L1 of the %L2 examples that it gets wrong</source>
        <translation>%L1 der %L2 falsch eingeordneten Beispiele</translation>
    </message>
    <message>
        <source>It gets wrong</source>
        <translation>Falsch eingeordnet</translation>
    </message>
    <message>
        <source>The model wrote</source>
        <translation>Das Modell schrieb</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>The sentences of the cell</source>
        <translation>Die Sätze der Zelle</translation>
    </message>
    <message>
        <source>What each reviewer said</source>
        <translation>Was die Reviewer gesagt haben</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Back to the matrix</source>
        <translation>Zur Matrix</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Aspekt</translation>
    </message>
    <message>
        <source>Choose two reviewers to see their matrix.</source>
        <translation>Wählen Sie zwei Reviewer, um ihre Matrix zu sehen.</translation>
    </message>
    <message>
        <source>No sentence is in this cell. The arrow keys choose another.</source>
        <translation>In dieser Zelle ist kein Satz. Die Pfeiltasten wählen eine andere.</translation>
    </message>
    <message>
        <source>%1 sentence is in this cell. Enter goes to it, and again to its card.</source>
        <translation>In dieser Zelle ist %1 Satz. Enter führt zu ihm und dann zu seiner Karte.</translation>
    </message>
    <message>
        <source>%1 sentences are in this cell. Enter goes to them, and again to a card.</source>
        <translation>In dieser Zelle sind %1 Sätze. Enter führt zu ihnen und dann zu einer Karte.</translation>
    </message>
    <message>
        <source>%1 did not mark it</source>
        <translation>%1 hat ihn nicht markiert</translation>
    </message>
    <message>
        <source>Reviews and projects (*%1 *%2);;All files (*)</source>
        <translation>Reviews und Projekte (*%1 *%2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Send to a reviewer</source>
        <translation>An einen Reviewer senden</translation>
    </message>
    <message>
        <source>This writes a copy of the project for them to open, or to merge into the copy that they have. It holds nobody else&apos;s decisions on a document until all have finished it.</source>
        <translation>Dies schreibt eine Kopie des Projekts, die die Person öffnen oder mit ihrer eigenen zusammenführen kann. Entscheidungen anderer zu einem Dokument enthält sie erst, wenn alle es abgeschlossen haben.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Their &amp;name</source>
        <translation>&amp;Name der Person</translation>
    </message>
    <message>
        <source>Unfinished documents &amp;wait for their review</source>
        <translation>Nicht abgeschlossene Dokumente &amp;warten auf ihr Review</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>An %1 senden</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Return my review</source>
        <translation>Mein Review zurückgeben</translation>
    </message>
    <message>
        <source>Reviews (*%1)</source>
        <translation>Reviews (*%1)</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Es wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>Nothing was merged</source>
        <translation>Es wurde nichts zusammengeführt</translation>
    </message>
    <message>
        <source>The project already has everything in %1.</source>
        <translation>Das Projekt enthält bereits alles aus %1.</translation>
    </message>
    <message>
        <source>Merge %1?</source>
        <translation>%1 zusammenführen?</translation>
    </message>
    <message>
        <source>It adds only to the record, and changes nothing that you see.</source>
        <translation>Es ergänzt nur das Protokoll und ändert nichts, was Sie sehen.</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>%1 zusammengeführt.</translation>
    </message>
    <message>
        <source>Se&amp;ntences</source>
        <translation>&amp;Sätze</translation>
    </message>
    <message>
        <source>&amp;Categories</source>
        <translation>&amp;Kategorien</translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation>&amp;Formeln</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>Die Quelle</translation>
    </message>
    <message>
        <source>Page %1 of %2. Left and Right turn the pages.</source>
        <translation>Seite %1 von %2. ← und → blättern.</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Go to the next step&apos;s inputs</source>
        <translation>Zu den Eingängen des nächsten Schritts</translation>
    </message>
    <message>
        <source>Where the inputs come from</source>
        <translation>Herkunft der Eingänge</translation>
    </message>
    <message>
        <source>The next step&apos;s inputs</source>
        <translation>Eingänge des nächsten Schritts</translation>
    </message>
    <message>
        <source>Failure on sequence %1</source>
        <translation>Niederlage auf Folge %1</translation>
    </message>
    <message>
        <source>The failing play</source>
        <translation>Die verlorene Partie</translation>
    </message>
    <message>
        <source>Sequence %1</source>
        <translation>Folge %1</translation>
    </message>
    <message>
        <source>Inputs that I tick</source>
        <translation>Selbst angehakte Eingänge</translation>
    </message>
    <message>
        <source>Tick the inputs that are true, and step.</source>
        <translation>Haken Sie die wahren Eingänge an und gehen Sie einen Schritt weiter.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>It starts in %1.</source>
        <translation>Der Automat beginnt in %1.</translation>
    </message>
    <message>
        <source>At step %1 it sets %2 and goes to %3. %4</source>
        <translation>In Schritt %1 setzt er %2 und wechselt nach %3. %4</translation>
    </message>
    <message>
        <source>✓ Won at step %1.</source>
        <translation>✓ In Schritt %1 gewonnen.</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <translation>Noch nicht gewonnen.</translation>
    </message>
    <message>
        <source>Export the transducer</source>
        <translation>Automaten exportieren</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>DOT, for Graphviz</source>
        <translation>DOT, für Graphviz</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Rules as text</source>
        <translation>Regeln als Text</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>Wer zuerst zieht</translation>
    </message>
    <message>
        <source>The controller sees each step&apos;s inputs (Mealy)</source>
        <translation>Steuerung sieht die Eingänge (Mealy)</translation>
    </message>
    <message>
        <source>The controller moves first (Moore)</source>
        <translation>Steuerung zieht zuerst (Moore)</translation>
    </message>
    <message>
        <source>From the project…</source>
        <translation>Aus dem Projekt…</translation>
    </message>
    <message>
        <source>The controller wins once the play so far satisfies it.</source>
        <translation>Die Steuerung gewinnt, sobald die bisherige Partie sie erfüllt.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Names that the controller sets, or else all others</source>
        <translation>Von der Steuerung gesetzt; leer: alle übrigen</translation>
    </message>
    <message>
        <source>Admissible sequences</source>
        <translation>Zulässige Folgen</translation>
    </message>
    <message>
        <source>Known failing plays</source>
        <translation>Bekannte verlorene Partien</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a formula, its .part file, or both</source>
        <translation>Formel, ihre .part-Datei oder beide wählen</translation>
    </message>
    <message>
        <source>Formulas and their inputs and outputs (*.ltlf *.part);;All files (*)</source>
        <translation>Formeln mit Ein- und Ausgängen (*.ltlf *.part);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>No specification to choose</source>
        <translation>Keine Spezifikation zur Wahl</translation>
    </message>
    <message>
        <source>Accept some formulas on the Review page first, or type one here.</source>
        <translation>Nehmen Sie zuerst auf der Seite „Review“ Formeln an oder geben Sie hier eine ein.</translation>
    </message>
    <message>
        <source>Choose specifications</source>
        <translation>Spezifikationen wählen</translation>
    </message>
    <message>
        <source>These are the ones that you have approved. Space ticks one.</source>
        <translation>Diese haben Sie freigegeben. Die Leertaste hakt eine an.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Tick at least one specification.</source>
        <translation>Haken Sie mindestens eine Spezifikation an.</translation>
    </message>
    <message>
        <source>The chosen timeline</source>
        <translation>Der gewählte Zeitverlauf</translation>
    </message>
    <message>
        <source>How many columns it has</source>
        <translation>Anzahl der Spalten</translation>
    </message>
    <message>
        <source>The column that follows the last, for ever</source>
        <translation>Die Spalte, die endlos auf die letzte folgt</translation>
    </message>
    <message>
        <source>The column whose length is beside this</source>
        <translation>Die Spalte, deren Länge daneben steht</translation>
    </message>
    <message>
        <source>How many steps that column lasts</source>
        <translation>Wie viele Schritte diese Spalte dauert</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>Zeitverläufe</translation>
    </message>
    <message>
        <source>✓ Good</source>
        <translation>✓ Gut</translation>
    </message>
    <message>
        <source>× Bad</source>
        <translation>× Schlecht</translation>
    </message>
    <message>
        <source>Copy as good</source>
        <translation>Gute Kopie</translation>
    </message>
    <message>
        <source>Copy as bad</source>
        <translation>Schlechte Kopie</translation>
    </message>
    <message>
        <source>It must allow this</source>
        <translation>Sie muss dies erlauben</translation>
    </message>
    <message>
        <source>It must forbid this</source>
        <translation>Sie muss dies verbieten</translation>
    </message>
    <message>
        <source>Ask in a chat window</source>
        <translation>In einem Chatfenster fragen</translation>
    </message>
    <message>
        <source>Copy the prompt into a fresh chat, copy the whole answer, and paste it here. If you stop, extracting again goes on from there.</source>
        <translation>Kopieren Sie den Prompt in einen neuen Chat, kopieren Sie die ganze Antwort und fügen Sie sie hier ein. Wenn Sie anhalten, geht erneutes Extrahieren dort weiter.</translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>Prompt kopieren</translation>
    </message>
    <message>
        <source>Paste the reply</source>
        <translation>Antwort einfügen</translation>
    </message>
    <message>
        <source>%1 prompt is waiting.</source>
        <translation>%1 Prompt wartet.</translation>
    </message>
    <message>
        <source>%1 prompts are waiting.</source>
        <translation>%1 Prompts warten.</translation>
    </message>
    <message>
        <source>Preparing the next prompt…</source>
        <translation>Nächster Prompt wird vorbereitet…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a fresh chat.</source>
        <translation>Kopiert. Fügen Sie ihn in einen neuen Chat ein.</translation>
    </message>
    <message>
        <source>The clipboard holds no reply. Copy the chat&apos;s answer first.</source>
        <translation>Die Zwischenablage enthält keine Antwort. Kopieren Sie zuerst die Antwort des Chats.</translation>
    </message>
    <message>
        <source>Formulas by logs</source>
        <translation>Formeln nach Logs</translation>
    </message>
    <message>
        <source>There is no formula to check</source>
        <translation>Es gibt keine Formel zu prüfen</translation>
    </message>
    <message>
        <source>The formula on each card that you have not rejected is checked here. Write or approve some on the Review page.</source>
        <translation>Hier wird die Formel jeder Karte geprüft, die Sie nicht abgelehnt haben. Schreiben Sie auf der Seite „Review“ welche oder geben Sie welche frei.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Turn a document into temporal-logic specifications that two people have signed. A model proposes, a solver checks, and you decide.</source>
        <translation>Machen Sie aus einem Dokument temporallogische Spezifikationen, die zwei Personen unterzeichnet haben. Ein Modell schlägt vor, ein Solver prüft, und Sie entscheiden.</translation>
    </message>
    <message>
        <source>Open a document</source>
        <translation>Dokument öffnen</translation>
    </message>
    <message>
        <source>The example is a device manual with model-labelled proposals, and needs no key. You can also drop documents, a folder or a project here.</source>
        <translation>Das Beispiel ist ein Gerätehandbuch mit Vorschlägen, die ein Modell erstellt hat, und braucht keinen Schlüssel. Sie können auch Dokumente, einen Ordner oder ein Projekt hierher ziehen.</translation>
    </message>
    <message>
        <source>Choose --closed-world or --strong, not both.</source>
        <translation>Wählen Sie --closed-world oder --strong, nicht beides.</translation>
    </message>
    <message>
        <source>  --json lists them all.</source>
        <translation>  --json listet alle auf.</translation>
    </message>
    <message>
        <source>Choose one proposer: --provider, --candidate or --ask.</source>
        <translation>Wählen Sie eine Quelle: --provider, --candidate oder --ask.</translation>
    </message>
    <message>
        <source>Name the model&apos;s provider with --provider.</source>
        <translation>Nennen Sie den Anbieter des Modells mit --provider.</translation>
    </message>
    <message>
        <source>Name one model.</source>
        <translation>Nennen Sie genau ein Modell.</translation>
    </message>
    <message>
        <source>Saved for review as the document &quot;%1&quot;.</source>
        <translation>Zum Review als Dokument „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Round %1, %2: %3</source>
        <translation>Runde %1, %2: %3</translation>
    </message>
    <message>
        <source>The best candidate, with %1:</source>
        <translation>Der beste Kandidat (%1):</translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation>(ausgeschlossen)</translation>
    </message>
    <message>
        <source>Read the column &quot;%1&quot;. --column chooses another.</source>
        <translation>Die Spalte „%1“ wurde gelesen. --column wählt eine andere.</translation>
    </message>
    <message>
        <source>--name needs exactly one document.</source>
        <translation>--name braucht genau ein Dokument.</translation>
    </message>
    <message>
        <source>Standard input needs a --name.</source>
        <translation>Die Standardeingabe braucht einen Namen (--name).</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>%1 sentence</source>
        <translation>%1 Satz</translation>
    </message>
    <message>
        <source>%1 sentences</source>
        <translation>%1 Sätze</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>Reviewers: %1</source>
        <translation>Reviewer: %1</translation>
    </message>
    <message>
        <source>Give only one of --release and --own-work.</source>
        <translation>Geben Sie entweder --release oder --own-work an.</translation>
    </message>
    <message>
        <source>--own-work and --one-judge need --reviewer NAME.</source>
        <translation>--own-work und --one-judge brauchen --reviewer NAME.</translation>
    </message>
    <message>
        <source>Give only one of --json and --format.</source>
        <translation>Geben Sie entweder --json oder --format an.</translation>
    </message>
    <message>
        <source>There is no pair %1. Leave out --pair to list them.</source>
        <translation>Es gibt kein Paar %1. Ohne --pair werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>The pair has no entry %1. It has %2 to choose from.</source>
        <translation>Das Paar hat keinen Eintrag %1. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>Give --pair ID together with one of --right N and --wrong.</source>
        <translation>Geben Sie --pair ID zusammen mit --right N oder --wrong an.</translation>
    </message>
    <message>
        <source>Judged %1.</source>
        <translation>%1 beurteilt.</translation>
    </message>
    <message>
        <source>%1 of %2 requests</source>
        <translation>%1 von %2 Anfragen</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Verworfen: %1</translation>
    </message>
    <message>
        <source>The run %1 has %2. This time: %3.</source>
        <translation>Lauf %1: %2. Diesmal: %3.</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nichts Neues</translation>
    </message>
    <message>
        <source>Give each of these prompts to a fresh chat, save its answer as N.reply.txt beside it, and run this command again:</source>
        <translation>Geben Sie jeden dieser Prompts in einen neuen Chat, speichern Sie die Antwort daneben als N.reply.txt und führen Sie diesen Befehl erneut aus:</translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only when the blind pass is over. --no-examples leaves it out.</source>
        <translation>Ihre eigene Arbeit fließt in die Prompts ein; andere Reviewer sehen diesen Lauf daher erst nach dem Blinddurchgang. --no-examples lässt sie weg.</translation>
    </message>
    <message>
        <source>What was done is kept. Run the same command again to continue.</source>
        <translation>Das Erledigte bleibt erhalten. Führen Sie denselben Befehl erneut aus, um fortzufahren.</translation>
    </message>
    <message>
        <source>Name one prompt, and give either --set or --reset.</source>
        <translation>Nennen Sie einen Prompt und geben Sie entweder --set oder --reset an.</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>The formula to start from does not parse. %1</source>
        <translation>Die Ausgangsformel hat einen Syntaxfehler. %1</translation>
    </message>
    <message>
        <source>Name at least one log.</source>
        <translation>Nennen Sie mindestens ein Log.</translation>
    </message>
    <message>
        <source>Nothing was checked, since every formula has a name that is not bound.</source>
        <translation>Es wurde nichts geprüft, da jede Formel einen nicht zugeordneten Namen hat.</translation>
    </message>
    <message>
        <source>%1 check with an unbound name was skipped.</source>
        <translation>%1 Prüfung mit nicht zugeordnetem Namen wurde übersprungen.</translation>
    </message>
    <message>
        <source>%1 checks with an unbound name were skipped.</source>
        <translation>%1 Prüfungen mit nicht zugeordnetem Namen wurden übersprungen.</translation>
    </message>
    <message>
        <source>Name the folder for the prompts and replies with --dir.</source>
        <translation>Nennen Sie den Ordner für Prompts und Antworten mit --dir.</translation>
    </message>
    <message>
        <source>The provider %1 has no server.</source>
        <translation>Der Anbieter %1 hat keinen Server.</translation>
    </message>
    <message>
        <source>Give the key on standard input.</source>
        <translation>Übergeben Sie den Schlüssel auf der Standardeingabe.</translation>
    </message>
    <message>
        <source>The keychain has no key for %1 now.</source>
        <translation>Der Schlüsselbund hat nun keinen Schlüssel für %1 mehr.</translation>
    </message>
    <message>
        <source>The key for %1 is in the keychain.</source>
        <translation>Der Schlüssel für %1 liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, so leave out --model.</source>
        <translation>Die eingebauten Regeln sind kein Modell; lassen Sie --model weg.</translation>
    </message>
    <message>
        <source>Name a model with --model. %1</source>
        <translation>Nennen Sie ein Modell mit --model. %1</translation>
    </message>
    <message>
        <source>Guidelines: %1</source>
        <translation>Richtlinien: %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation>%1 strittig</translation>
    </message>
    <message>
        <source>Give one of --run RUN, --reviewer NAME and --ground-truth.</source>
        <translation>Geben Sie entweder --run LAUF, --reviewer NAME oder --ground-truth an.</translation>
    </message>
    <message>
        <source>Unmatched: %1</source>
        <translation>Nicht zugeordnet: %1</translation>
    </message>
    <message>
        <source>Give only one of --release, --run and --ground-truth.</source>
        <translation>Geben Sie entweder --release, --run oder --ground-truth an.</translation>
    </message>
    <message>
        <source>A workbook is not text. Name a file for it with -o.</source>
        <translation>Eine Arbeitsmappe ist kein Text. Nennen Sie mit -o eine Datei dafür.</translation>
    </message>
    <message>
        <source>%1, reviewed by %2. Now %3.</source>
        <translation>%1, begutachtet von %2. Derzeit %3.</translation>
    </message>
    <message>
        <source>The project has no reviewer &quot;%1&quot;.</source>
        <translation>Das Projekt hat keinen Reviewer „%1“.</translation>
    </message>
    <message>
        <source>Name at least two different reviewers, or none for all.</source>
        <translation>Nennen Sie mindestens zwei verschiedene Reviewer, oder keinen für alle.</translation>
    </message>
    <message>
        <source>No figures for %1. %2</source>
        <translation>Keine Kennzahlen für %1. %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3). %4.</source>
        <translation>%1: %2 (%3). %4.</translation>
    </message>
    <message>
        <source>To waive one: countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME</source>
        <translation>Ausnahme erteilen: countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME</translation>
    </message>
    <message>
        <source>There are no releases. Make one with: countersign-cli release PROJECT NAME</source>
        <translation>Es gibt keine Releases. So entsteht eines: countersign-cli release PROJECT NAME</translation>
    </message>
    <message>
        <source>The ground truth has no specification &quot;%1&quot; that needs a waiver.</source>
        <translation>Die Referenz hat keine Spezifikation „%1“, die eine Ausnahme braucht.</translation>
    </message>
    <message>
        <source>No longer waived: %1.</source>
        <translation>Ausnahme aufgehoben: %1.</translation>
    </message>
    <message>
        <source>Waived: %1.</source>
        <translation>Ausnahme erteilt: %1.</translation>
    </message>
    <message>
        <source>Merging would add %1 event.</source>
        <translation>Das Zusammenführen würde %1 Ereignis hinzufügen.</translation>
    </message>
    <message>
        <source>Merging would add %1 events.</source>
        <translation>Das Zusammenführen würde %1 Ereignisse hinzufügen.</translation>
    </message>
    <message>
        <source>Added %1 event.</source>
        <translation>%1 Ereignis hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1 events.</source>
        <translation>%1 Ereignisse hinzugefügt.</translation>
    </message>
    <message>
        <source>A line needs two formulas with a tab between them.</source>
        <translation>Eine Zeile braucht zwei Formeln mit einem Tabulator dazwischen.</translation>
    </message>
    <message>
        <source>On the right: %1</source>
        <translation>Rechts: %1</translation>
    </message>
    <message>
        <source>On the left: %1</source>
        <translation>Links: %1</translation>
    </message>
    <message>
        <source>only the left allows %1</source>
        <translation>nur die linke erlaubt %1</translation>
    </message>
    <message>
        <source>only the right allows %1</source>
        <translation>nur die rechte erlaubt %1</translation>
    </message>
    <message>
        <source>There is no sentence &quot;%1&quot; here. `sentences PROJECT` lists them, and which are excluded.</source>
        <translation>Hier gibt es keinen Satz „%1“. `sentences PROJECT` listet alle auf, auch die ausgeschlossenen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several sentences. Name one, as in 3.2.</source>
        <translation>„%1“ bezeichnet mehrere Sätze. Nennen Sie einen, etwa 3.2.</translation>
    </message>
    <message>
        <source>%1: %2, and %3 excluded</source>
        <translation>%1: %2, dazu %3 ausgeschlossen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must occur exactly once in the sentence: %2</source>
        <translation>„%1“ muss genau einmal im Satz vorkommen: %2</translation>
    </message>
    <message>
        <source>The project has %1 documents. Name one with --document.</source>
        <translation>Das Projekt hat %1 Dokumente. Nennen Sie eines mit --document.</translation>
    </message>
    <message>
        <source>This reviewer has approved no formula with the id %1.</source>
        <translation>Dieser Reviewer hat keine Formel mit der ID %1 freigegeben.</translation>
    </message>
    <message>
        <source>This reviewer has approved no formula. Name another with --reviewer.</source>
        <translation>Dieser Reviewer hat keine Formel freigegeben. Nennen Sie mit --reviewer einen anderen.</translation>
    </message>
    <message>
        <source>Give one of FILE, --formula and --from. --specification goes with --from.</source>
        <translation>Geben Sie entweder FILE, --formula oder --from an. --specification gehört zu --from.</translation>
    </message>
    <message>
        <source>Say who sets what, either with --part or with --inputs and --outputs.</source>
        <translation>Geben Sie an, wer was setzt: mit --part oder mit --inputs und --outputs.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Review as NAME, without being asked.</source>
        <translation>Ohne Nachfrage als NAME arbeiten.</translation>
    </message>
    <message>
        <source>A project, documents or folders.</source>
        <translation>Ein Projekt, Dokumente oder Ordner.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 ist größer als die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a JSON object has more than %1 members</source>
        <translation>ein JSON-Objekt hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Keine Kategorie</translation>
    </message>
    <message>
        <source>State transition requirement</source>
        <translation>Anforderung an Zustandsübergang</translation>
    </message>
    <message>
        <source>System constraint</source>
        <translation>Systembeschränkung</translation>
    </message>
    <message>
        <source>Expected post action</source>
        <translation>Erwartete Folgeaktion</translation>
    </message>
    <message>
        <source>Expected state change</source>
        <translation>Erwartete Zustandsänderung</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>It does not parse: %1</source>
        <translation>Syntaxfehler: %1</translation>
    </message>
    <message>
        <source>A step is %1, and a bound with no unit is in %2.</source>
        <translation>Ein Schritt dauert %1, und eine Schranke ohne Einheit zählt in %2.</translation>
    </message>
    <message>
        <source>1 for true, 0 for false</source>
        <translation>1 für wahr, 0 für falsch</translation>
    </message>
    <message>
        <source>Everything: RTAMT has no sampling period of %1.</source>
        <translation>Alles: RTAMT kennt keine Abtastperiode von %1.</translation>
    </message>
    <message>
        <source>Set RTAMT&apos;s sampling period to %1.</source>
        <translation>Stellen Sie die Abtastperiode von RTAMT auf %1.</translation>
    </message>
    <message>
        <source>Bounds count steps of %1.</source>
        <translation>Schranken zählen Schritte von %1.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a Word document: it has no main part.</source>
        <translation>Die Datei ist beschädigt oder kein Word-Dokument: Der Hauptteil fehlt.</translation>
    </message>
    <message>
        <source>It is scanned, or holds only pictures. Run text recognition (OCR) on it, and add the result.</source>
        <translation>Die Datei ist gescannt oder enthält nur Bilder. Führen Sie eine Texterkennung (OCR) aus und fügen Sie das Ergebnis hinzu.</translation>
    </message>
    <message>
        <source>The sentence cannot be found in %1.</source>
        <translation>Der Satz ist in %1 nicht zu finden.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Page %1 is damaged, and cannot be shown.</source>
        <translation>Seite %1 ist beschädigt und lässt sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Die Datei ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Its elements are nested more than %1 deep, or it has more than %L2 tags.</source>
        <translation>Die Elemente sind tiefer als %1 Ebenen verschachtelt, oder es gibt mehr als %L2 Tags.</translation>
    </message>
    <message>
        <source>It has more than %L1 pages or %L2 words. Add it in parts.</source>
        <translation>Die Datei hat mehr als %L1 Seiten oder %L2 Wörter. Fügen Sie sie in Teilen hinzu.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>It is scanned: its pages are pictures with no text. Run text recognition (OCR) on it, and add the result.</source>
        <translation>Die Datei ist gescannt: Ihre Seiten sind Bilder ohne Text. Führen Sie eine Texterkennung (OCR) aus und fügen Sie das Ergebnis hinzu.</translation>
    </message>
    <message>
        <source>It is damaged: the text of its pages cannot be unpacked.</source>
        <translation>Die Datei ist beschädigt: Der Text ihrer Seiten lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>These pages are damaged, and text may be missing from them: %1.</source>
        <translation>Diese Seiten sind beschädigt; auf ihnen kann Text fehlen: %1.</translation>
    </message>
    <message>
        <source>These pages are scanned or hold only pictures, and were not read: %1.</source>
        <translation>Diese Seiten sind gescannt oder enthalten nur Bilder und wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>Absatz %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Cannot read %1: a document&apos;s name must end in one of .%2. Save it as one of those.</source>
        <translation>%1 lässt sich nicht lesen: Der Name eines Dokuments muss eine der Endungen .%2 haben. Speichern Sie es in einem dieser Formate.</translation>
    </message>
    <message>
        <source>It has no sentences. Headings, code and pictures do not count.</source>
        <translation>Die Datei enthält keine Sätze. Überschriften, Code und Bilder zählen nicht.</translation>
    </message>
    <message>
        <source>No column holds sentences.</source>
        <translation>Keine Spalte enthält Sätze.</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>The archive holds no .reqif file.</source>
        <translation>Das Archiv enthält keine .reqif-Datei.</translation>
    </message>
    <message>
        <source>Choose a place inside the sentence, with words on either side.</source>
        <translation>Wählen Sie eine Stelle im Satz, mit Wörtern auf beiden Seiten.</translation>
    </message>
    <message>
        <source>This is the last sentence of its section.</source>
        <translation>Dies ist der letzte Satz seines Abschnitts.</translation>
    </message>
    <message>
        <source>The next sentence is excluded. Include it first.</source>
        <translation>Der nächste Satz ist ausgeschlossen. Nehmen Sie ihn zuerst wieder auf.</translation>
    </message>
    <message>
        <source>The next sentence belongs to another requirement.</source>
        <translation>Der nächste Satz gehört zu einer anderen Anforderung.</translation>
    </message>
    <message>
        <source>One sentence at least must stay. To exclude all, remove the document.</source>
        <translation>Mindestens ein Satz muss bleiben. Um alle auszuschließen, entfernen Sie das Dokument.</translation>
    </message>
    <message>
        <source>A document in JSON needs a list of &quot;sections&quot;, each with its &quot;sentences&quot;.</source>
        <translation>Ein Dokument in JSON braucht eine Liste „sections“, jeweils mit „sentences“.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; has no column &quot;%2&quot;, and was not read.</source>
        <translation>Das Blatt „%1“ hat keine Spalte „%2“ und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The export was stopped, and nothing was written.</source>
        <translation>Der Export wurde angehalten; es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>It is a concept or a strategy, and the format has only formulas.</source>
        <translation>Es ist ein Konzept oder eine Strategie, und das Format kennt nur Formeln.</translation>
    </message>
    <message>
        <source>Its sentence has changed.</source>
        <translation>Der Satz hat sich geändert.</translation>
    </message>
    <message>
        <source>It was not accepted.</source>
        <translation>Nicht angenommen.</translation>
    </message>
    <message>
        <source>It has no sentence.</source>
        <translation>Es gibt keinen Satz dazu.</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 ausgelassen</translation>
    </message>
    <message>
        <source>The workbook and the report of a release cover all its documents.</source>
        <translation>Arbeitsmappe und Bericht eines Releases umfassen alle seine Dokumente.</translation>
    </message>
    <message>
        <source>The release has no document &quot;%1&quot;.</source>
        <translation>Das Release hat kein Dokument „%1“.</translation>
    </message>
    <message>
        <source>%1 of the release&apos;s %2</source>
        <translation>%1 der %2 des Releases</translation>
    </message>
    <message>
        <source>Only the ground truth and releases can be written in this format.</source>
        <translation>Nur die Referenz und Releases lassen sich in diesem Format schreiben.</translation>
    </message>
    <message>
        <source>Records (JSON Lines)</source>
        <translation>Datensätze (JSON Lines)</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>Tabelle (CSV)</translation>
    </message>
    <message>
        <source>A workbook (xlsx)</source>
        <translation>Arbeitsmappe (xlsx)</translation>
    </message>
    <message>
        <source>A report with the agreement figures (HTML)</source>
        <translation>Bericht mit den Kennzahlen der Übereinstimmung (HTML)</translation>
    </message>
    <message>
        <source>Formulas for Spot</source>
        <translation>Formeln für Spot</translation>
    </message>
    <message>
        <source>Formulas for NuSMV</source>
        <translation>Formeln für NuSMV</translation>
    </message>
    <message>
        <source>Formulas for nuXmv</source>
        <translation>Formeln für nuXmv</translation>
    </message>
    <message>
        <source>Formulas for RTAMT (STL)</source>
        <translation>Formeln für RTAMT (STL)</translation>
    </message>
    <message>
        <source>Formulas for a paper (LaTeX)</source>
        <translation>Formeln für eine Veröffentlichung (LaTeX)</translation>
    </message>
    <message>
        <source>Requirements with their formulas (ReqIF)</source>
        <translation>Anforderungen mit ihren Formeln (ReqIF)</translation>
    </message>
    <message>
        <source>Requirements for FRET</source>
        <translation>Anforderungen für FRET</translation>
    </message>
    <message>
        <source>Tasks for Label Studio</source>
        <translation>Aufgaben für Label Studio</translation>
    </message>
    <message>
        <source>Pairs for nl2spec</source>
        <translation>Paare für nl2spec</translation>
    </message>
    <message>
        <source>Pairs in the study&apos;s JSON</source>
        <translation>Paare im JSON der Studie</translation>
    </message>
    <message>
        <source>Chat examples for fine-tuning</source>
        <translation>Chat-Beispiele für das Fine-Tuning</translation>
    </message>
    <message>
        <source>Marking “%1”, pass %2</source>
        <translation>Markieren von „%1“, Durchgang %2</translation>
    </message>
    <message>
        <source>A second look at “%1”</source>
        <translation>Zweiter Blick auf „%1“</translation>
    </message>
    <message>
        <source>Converting “%1”</source>
        <translation>Umwandeln von „%1“</translation>
    </message>
    <message>
        <source>Repairing “%1”, round %2</source>
        <translation>Reparieren von „%1“, Runde %2</translation>
    </message>
    <message>
        <source>Reading “%1” end to end, pass %2</source>
        <translation>Ende-zu-Ende-Lesen von „%1“, Durchgang %2</translation>
    </message>
    <message>
        <source>The text goes to %1, and nowhere else.</source>
        <translation>Der Text geht an %1, sonst nirgendwohin.</translation>
    </message>
    <message>
        <source>The converter was stopped: it took too long or printed too much.</source>
        <translation>Der Konverter wurde angehalten: Er brauchte zu lange oder gab zu viel aus.</translation>
    </message>
    <message>
        <source>The converter failed with status %1. %2</source>
        <translation>Der Konverter ist mit Status %1 gescheitert. %2</translation>
    </message>
    <message>
        <source>The converter printed %1 lines for %2 sentences. It must print one for each, blank where it has no formula.</source>
        <translation>Der Konverter hat %1 Zeilen für %2 Sätze ausgegeben. Er muss je Satz eine ausgeben, eine leere, wo er keine Formel hat.</translation>
    </message>
    <message>
        <source>%1 pairs no sentences with formulas. It needs JSON items, or a table&apos;s columns, called &quot;sentence&quot; and &quot;formula&quot; or &quot;tl&quot;.</source>
        <translation>%1 ordnet keinem Satz eine Formel zu. Nötig sind JSON-Felder oder Tabellenspalten namens „sentence“ und „formula“ oder „tl“.</translation>
    </message>
    <message>
        <source>The file has no formula for “%1”.</source>
        <translation>Die Datei hat keine Formel für „%1“.</translation>
    </message>
    <message>
        <source>Choose one thing to write the formulas: a model, a command or a file of results.</source>
        <translation>Wählen Sie genau eine Quelle für die Formeln: ein Modell, einen Befehl oder eine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>End to end is one step by one model. It cannot use the rules or a converter.</source>
        <translation>Ende-zu-Ende ist ein einziger Schritt eines Modells. Regeln oder ein Konverter sind dabei nicht möglich.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>The number of passes must be from 1 to %1.</source>
        <translation>Die Zahl der Durchgänge muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Asks which sentences are specifications.</source>
        <translation>Fragt, welche Sätze Spezifikationen sind.</translation>
    </message>
    <message>
        <source>Joins the marking prompt for the sentences that no pass marked.</source>
        <translation>Ergänzt den Markier-Prompt für die Sätze, die kein Durchgang markiert hat.</translation>
    </message>
    <message>
        <source>Asks for the formulas of the marked sentences.</source>
        <translation>Fragt nach den Formeln der markierten Sätze.</translation>
    </message>
    <message>
        <source>Joins the conversion prompt when the checker has found faults.</source>
        <translation>Ergänzt den Umwandlungs-Prompt, wenn die Prüfung Fehler gefunden hat.</translation>
    </message>
    <message>
        <source>Describes the formula language to the prompts that ask for formulas.</source>
        <translation>Beschreibt die Formelsprache für die Prompts, die nach Formeln fragen.</translation>
    </message>
    <message>
        <source>Stands in for the marking prompt in the plain baseline.</source>
        <translation>Ersetzt den Markier-Prompt in der einfachen Baseline.</translation>
    </message>
    <message>
        <source>Asks for formulas straight from the document, in the one-step baseline.</source>
        <translation>Fragt in der einstufigen Baseline direkt nach den Formeln des Dokuments.</translation>
    </message>
    <message>
        <source>A prompt must have from 1 to %L1 characters.</source>
        <translation>Ein Prompt muss 1 bis %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The %1 prompt needs {{%2}}, which Countersign fills in.</source>
        <translation>Der Prompt %1 braucht {{%2}}, das Countersign ausfüllt.</translation>
    </message>
    <message>
        <source>The %1 prompt has nothing to put in the place of {{%2}}.</source>
        <translation>Der Prompt %1 hat nichts, was an die Stelle von {{%2}} treten könnte.</translation>
    </message>
    <message>
        <source>This is a document, not a model&apos;s reply.</source>
        <translation>Dies ist ein Dokument, keine Antwort eines Modells.</translation>
    </message>
    <message>
        <source>The reply&apos;s formulas name no sentences to attach them to.</source>
        <translation>Die Formeln der Antwort nennen keine Sätze, denen sie zuzuordnen wären.</translation>
    </message>
    <message>
        <source>The reply lists sentences but no formulas.</source>
        <translation>Die Antwort nennt Sätze, aber keine Formeln.</translation>
    </message>
    <message>
        <source>The reply holds no list of sentence ids or formulas in JSON.</source>
        <translation>Die Antwort enthält keine JSON-Liste von Satz-IDs oder Formeln.</translation>
    </message>
    <message>
        <source>A malformed item: %1</source>
        <translation>Fehlerhaftes Element: %1</translation>
    </message>
    <message>
        <source>The reply&apos;s list is cut off or malformed. Its whole items were kept.</source>
        <translation>Die Liste der Antwort ist abgeschnitten oder fehlerhaft. Ihre vollständigen Elemente wurden übernommen.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Unmatched bracket</source>
        <translation>Klammer ohne Gegenstück</translation>
    </message>
    <message>
        <source>Never true</source>
        <translation>Nie wahr</translation>
    </message>
    <message>
        <source>Always true</source>
        <translation>Immer wahr</translation>
    </message>
    <message>
        <source>Kinds do not match</source>
        <translation>Arten passen nicht</translation>
    </message>
    <message>
        <source>Units do not match</source>
        <translation>Einheiten passen nicht</translation>
    </message>
    <message>
        <source>Impossible bound</source>
        <translation>Unmögliche Schranke</translation>
    </message>
    <message>
        <source>Never applies</source>
        <translation>Greift nie</translation>
    </message>
    <message>
        <source>Has no effect</source>
        <translation>Ohne Wirkung</translation>
    </message>
    <message>
        <source>Checked only at the start</source>
        <translation>Nur am Anfang geprüft</translation>
    </message>
    <message>
        <source>Too easy to meet</source>
        <translation>Zu leicht zu erfüllen</translation>
    </message>
    <message>
        <source>Holds for ever</source>
        <translation>Gilt für immer</translation>
    </message>
    <message>
        <source>Operator joined to a name</source>
        <translation>Operator klebt am Namen</translation>
    </message>
    <message>
        <source>One exact moment</source>
        <translation>Genau ein Zeitpunkt</translation>
    </message>
    <message>
        <source>Between two steps</source>
        <translation>Zwischen zwei Schritten</translation>
    </message>
    <message>
        <source>Parameter with no value</source>
        <translation>Parameter ohne Wert</translation>
    </message>
    <message>
        <source>Not in the document</source>
        <translation>Nicht im Dokument</translation>
    </message>
    <message>
        <source>Says less than the sentence</source>
        <translation>Sagt weniger als der Satz</translation>
    </message>
    <message>
        <source>Two readings</source>
        <translation>Zwei Lesarten</translation>
    </message>
    <message>
        <source>Undeclared value</source>
        <translation>Nicht deklarierter Wert</translation>
    </message>
    <message>
        <source>Operator used as a name</source>
        <translation>Operator als Name</translation>
    </message>
    <message>
        <source>%1 looks like a model&apos;s reply. Import it, or add it by itself.</source>
        <translation>%1 sieht aus wie die Antwort eines Modells. Importieren Sie die Datei oder fügen Sie sie einzeln hinzu.</translation>
    </message>
    <message>
        <source>There is no document that can be read in %1. %2</source>
        <translation>In %1 gibt es kein lesbares Dokument. %2</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB.</source>
        <translation>Der Text ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The project holds no copy of this document&apos;s file. Add the file again.</source>
        <translation>Das Projekt enthält keine Kopie der Datei dieses Dokuments. Fügen Sie die Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>%1 specification</source>
        <translation>%1 Spezifikation</translation>
    </message>
    <message>
        <source>%1 specifications</source>
        <translation>%1 Spezifikationen</translation>
    </message>
    <message>
        <source>%1 proposed by the run %2</source>
        <translation>%1 vom Lauf %2 vorgeschlagen</translation>
    </message>
    <message>
        <source>%1 reviewed by %2 alone, %3 accepted</source>
        <translation>%1 allein von %2 begutachtet, %3 angenommen</translation>
    </message>
    <message>
        <source>The project has no run &quot;%1&quot;.</source>
        <translation>Das Projekt hat keinen Lauf „%1“.</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>Es ist nichts vorhanden.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>The project has no document &quot;%1&quot;.</source>
        <translation>Das Projekt hat kein Dokument „%1“.</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Choose another for the export.</source>
        <translation>%1 ist der Name eines Projekts. Wählen Sie für den Export einen anderen.</translation>
    </message>
    <message>
        <source>requirement %1: %2</source>
        <translation>Anforderung %1: %2</translation>
    </message>
    <message>
        <source>Only in the comments: %1</source>
        <translation>Nur in den Kommentaren: %1</translation>
    </message>
    <message>
        <source>This does not parse, and is kept as written: %1</source>
        <translation>Dies hat einen Syntaxfehler und bleibt unverändert erhalten: %1</translation>
    </message>
    <message>
        <source>This replaces %1 earlier decision.</source>
        <translation>Dies ersetzt %1 frühere Entscheidung.</translation>
    </message>
    <message>
        <source>This replaces %1 earlier decisions.</source>
        <translation>Dies ersetzt %1 frühere Entscheidungen.</translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation>die Datei enthält keine Datensätze</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>ReqIF</source>
        <translation>ReqIF</translation>
    </message>
    <message>
        <source>FRET</source>
        <translation>FRET</translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation>Label Studio</translation>
    </message>
    <message>
        <source>nl2spec&apos;s lines</source>
        <translation>Zeilen von nl2spec</translation>
    </message>
    <message>
        <source>Chat examples</source>
        <translation>Chat-Beispiele</translation>
    </message>
    <message>
        <source>A model&apos;s reply</source>
        <translation>Antwort eines Modells</translation>
    </message>
    <message>
        <source>Cannot import %1: %2.</source>
        <translation>%1 lässt sich nicht importieren: %2.</translation>
    </message>
    <message>
        <source>%1 row has no formula, and so is not ground truth.</source>
        <translation>%1 Zeile hat keine Formel und gehört daher nicht zur Referenz.</translation>
    </message>
    <message>
        <source>%1 rows have no formula, and so are not ground truth.</source>
        <translation>%1 Zeilen haben keine Formel und gehören daher nicht zur Referenz.</translation>
    </message>
    <message>
        <source>it has no &quot;%2&quot;, only %1</source>
        <translation>„%2“ gibt es darin nicht, nur %1</translation>
    </message>
    <message>
        <source>No row has a sentence.</source>
        <translation>Keine Zeile enthält einen Satz.</translation>
    </message>
    <message>
        <source>The import was stopped, and nothing was changed.</source>
        <translation>Der Import wurde angehalten; es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The new document needs a name. %1</source>
        <translation>Das neue Dokument braucht einen Namen. %1</translation>
    </message>
    <message>
        <source>There are no sentences to make a document of.</source>
        <translation>Es gibt keine Sätze, aus denen ein Dokument entstehen könnte.</translation>
    </message>
    <message>
        <source>task %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>its tasks have no annotations or predictions</source>
        <translation>die Aufgaben haben weder Annotationen noch Vorhersagen</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Semicolons in sentences are written as commas.</source>
        <translation>Semikolons in Sätzen werden als Kommas geschrieben.</translation>
    </message>
    <message>
        <source>Names are written in lower-case ASCII.</source>
        <translation>Namen werden in ASCII-Kleinbuchstaben geschrieben.</translation>
    </message>
    <message>
        <source>Each X is a step of %1.</source>
        <translation>Jedes X ist ein Schritt von %1.</translation>
    </message>
    <message>
        <source>a line is a sentence, a semicolon and a formula</source>
        <translation>eine Zeile besteht aus einem Satz, einem Semikolon und einer Formel</translation>
    </message>
    <message>
        <source>It has no formula.</source>
        <translation>Es gibt keine Formel.</translation>
    </message>
    <message>
        <source>it has no &quot;messages&quot; of a user and then an assistant</source>
        <translation>es fehlen „messages“ von user und danach assistant</translation>
    </message>
    <message>
        <source>the record has no &quot;sentence&quot;</source>
        <translation>der Datensatz hat kein Feld „sentence“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>„%1“ muss Text sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verdict; use proposed, accepted, rejected or unsure</source>
        <translation>„%1“ ist kein Ergebnis; möglich sind proposed, accepted, rejected und unsure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the four categories</source>
        <translation>„%1“ ist keine der vier Kategorien</translation>
    </message>
    <message>
        <source>&quot;discovered_text&quot; goes with a &quot;discovered_kind&quot; of concept or strategy</source>
        <translation>zu „discovered_text“ gehört ein „discovered_kind“ mit dem Wert concept oder strategy</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>records are JSON objects, one a line</source>
        <translation>Datensätze sind JSON-Objekte, eines je Zeile</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>die Datei überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>no column seems to hold the sentences; choose it, or call it &quot;text&quot;</source>
        <translation>keine Spalte scheint die Sätze zu enthalten; wählen Sie eine oder nennen Sie sie „text“</translation>
    </message>
    <message>
        <source>Row %1 has a formula but no sentence, and is left out.</source>
        <translation>Zeile %1 hat eine Formel, aber keinen Satz, und wird ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, first in row %2, is none of the four categories. Such rows get no category.</source>
        <translation>„%1“, zuerst in Zeile %2, ist keine der vier Kategorien. Solche Zeilen erhalten keine Kategorie.</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The model refused.</source>
        <translation>Das Modell hat die Antwort verweigert.</translation>
    </message>
    <message>
        <source>The model refused: %1</source>
        <translation>Das Modell hat die Antwort verweigert: %1</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter stopped the reply.</source>
        <translation>Der Inhaltsfilter des Anbieters hat die Antwort gestoppt.</translation>
    </message>
    <message>
        <source>The reply was cut off at the limit. Allow the model more tokens.</source>
        <translation>Die Antwort wurde an der Grenze abgeschnitten. Erlauben Sie dem Modell mehr Token.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>Die Antwort des Modells war leer.</translation>
    </message>
    <message>
        <source>Name the deployment to use. Azure&apos;s portal lists them.</source>
        <translation>Nennen Sie die Bereitstellung. Das Azure-Portal listet sie auf.</translation>
    </message>
    <message>
        <source>Connected to %1, but got no usable reply. %2</source>
        <translation>Mit %1 verbunden, aber keine brauchbare Antwort erhalten. %2</translation>
    </message>
    <message>
        <source>Connected: %1 answered.</source>
        <translation>Verbunden: %1 hat geantwortet.</translation>
    </message>
    <message>
        <source>Give your resource&apos;s address, like https://NAME.openai.azure.com.</source>
        <translation>Geben Sie die Adresse Ihrer Ressource an, etwa https://NAME.openai.azure.com.</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with http:// or https://, like https://api.openai.com/v1.</source>
        <translation>Die Adresse des Servers muss mit http:// oder https:// beginnen, etwa https://api.openai.com/v1.</translation>
    </message>
    <message>
        <source>The key holds a space, a line break or another character that no key has. Copy it again.</source>
        <translation>Der Schlüssel enthält ein Leerzeichen, einen Zeilenumbruch oder ein anderes unzulässiges Zeichen. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Name the deployment to use.</source>
        <translation>Nennen Sie die Bereitstellung.</translation>
    </message>
    <message>
        <source>Name the model to use.</source>
        <translation>Nennen Sie das Modell.</translation>
    </message>
    <message>
        <source>The number of requests at once must be from 1 to %1.</source>
        <translation>Die Zahl gleichzeitiger Anfragen muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>the rules on this machine, which are not a model</source>
        <translation>die Regeln auf diesem Rechner, die kein Modell sind</translation>
    </message>
    <message>
        <source>this server</source>
        <translation>diesen Server</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). Check the address, and that the server is running.</source>
        <translation>Keine Verbindung zu %1 (%2). Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The proxy gives no way to %1 (%2). Check https_proxy, with its user name and password.</source>
        <translation>Über den Proxy ist %1 nicht erreichbar (%2). Prüfen Sie https_proxy samt Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1 (%2). Check its certificate. A local server may need http://.</source>
        <translation>Keine sichere Verbindung zu %1 (%2). Prüfen Sie das Zertifikat. Ein lokaler Server braucht vielleicht http://.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try fewer requests at once, or a faster model.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Versuchen Sie weniger gleichzeitige Anfragen oder ein schnelleres Modell.</translation>
    </message>
    <message>
        <source>%1 sent a reply too large to be a model&apos;s. Check the address.</source>
        <translation>Die Antwort von %1 ist zu groß, um von einem Modell zu stammen. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2). Try again.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen (%2). Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the address against your provider&apos;s documentation.</source>
        <translation>Vergleichen Sie die Adresse mit der Dokumentation Ihres Anbieters.</translation>
    </message>
    <message>
        <source>Check the address: it usually ends in /v1.</source>
        <translation>Prüfen Sie die Adresse: Sie endet meist auf /v1.</translation>
    </message>
    <message>
        <source>The account&apos;s quota or credit at %1 is spent. Add to it, then run again.</source>
        <translation>Kontingent oder Guthaben bei %1 ist aufgebraucht. Stocken Sie es auf und starten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 needs a key, and none was given.</source>
        <translation>%1 braucht einen Schlüssel, und es wurde keiner angegeben.</translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check that it is whole and current.</source>
        <translation>%1 hat den Schlüssel nicht akzeptiert. Prüfen Sie, ob er vollständig und gültig ist.</translation>
    </message>
    <message>
        <source>%1 has no model &quot;%2&quot; for you. Choose one from its list.</source>
        <translation>%1 bietet Ihnen kein Modell „%2“ an. Wählen Sie eines aus der Liste.</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password. Put them into http_proxy.</source>
        <translation>Der Proxy verlangt Benutzername und Passwort. Tragen Sie beides in http_proxy ein.</translation>
    </message>
    <message>
        <source>%1 denied access. Check that the key may use this model.</source>
        <translation>%1 hat den Zugriff verweigert. Prüfen Sie, ob der Schlüssel dieses Modell verwenden darf.</translation>
    </message>
    <message>
        <source>%1 has nothing at that address.</source>
        <translation>%1 hat unter dieser Adresse nichts.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which is not followed. Enter the final address.</source>
        <translation>%1 leitet auf eine andere Adresse um, der nicht gefolgt wird. Geben Sie die endgültige Adresse ein.</translation>
    </message>
    <message>
        <source>The text is too long for this model. Give it a larger context, or choose another.</source>
        <translation>Der Text ist zu lang für dieses Modell. Geben Sie ihm mehr Kontext oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests. Wait, or send fewer at once.</source>
        <translation>%1 drosselt die Anfragen. Warten Sie oder senden Sie weniger gleichzeitig.</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the text.</source>
        <translation>Der Inhaltsfilter von %1 hat den Text abgewiesen.</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded. Try again later.</source>
        <translation>%1 ist gestört oder überlastet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 rejected the request.</source>
        <translation>%1 hat die Anfrage abgewiesen.</translation>
    </message>
    <message>
        <source>%1 answered with a web page instead of JSON.</source>
        <translation>%1 hat mit einer Webseite statt mit JSON geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not answer as this provider&apos;s servers do.</source>
        <translation>%1 hat nicht so geantwortet wie die Server dieses Anbieters.</translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server (llama.cpp, vLLM, LM Studio)</source>
        <translation>OpenAI oder kompatibler Server (llama.cpp, vLLM, LM Studio)</translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation>Anthropic</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Azure OpenAI</source>
        <translation>Azure OpenAI</translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation>Gemini</translation>
    </message>
    <message>
        <source>Chat window: you copy the prompts and paste the replies</source>
        <translation>Chatfenster: Prompts kopieren, Antworten einfügen</translation>
    </message>
    <message>
        <source>Rules built in: offline, and not a model</source>
        <translation>Eingebaute Regeln: offline und kein Modell</translation>
    </message>
    <message>
        <source>That file belongs to another project. Only copies of one project can be merged: open the project that it was sent from, or export its records and import them here.</source>
        <translation>Diese Datei gehört zu einem anderen Projekt. Nur Kopien desselben Projekts lassen sich zusammenführen: Öffnen Sie das Projekt, aus dem sie stammt, oder exportieren Sie ihre Datensätze und importieren Sie sie hier.</translation>
    </message>
    <message>
        <source>That file and this project hold two forms of one event, so one of them was altered.</source>
        <translation>Diese Datei und das Projekt enthalten zwei Formen desselben Ereignisses; eine davon wurde also verändert.</translation>
    </message>
    <message>
        <source>%1 is in use, or holds work that the new file would not. Merge it first, or choose another name.</source>
        <translation>%1 wird verwendet oder enthält Arbeit, die der neuen Datei fehlen würde. Führen Sie sie zuerst zusammen oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is neither a Countersign project nor a returned review.</source>
        <translation>%1 ist weder ein Countersign-Projekt noch ein zurückgegebenes Review.</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Give the review one that ends in %2.</source>
        <translation>%1 ist der Name eines Projekts. Geben Sie dem Review einen, der auf %2 endet.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>Der Ordner %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Cannot write beside %1. Is the disk full?</source>
        <translation>Neben %1 lässt sich nicht schreiben. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>%1 is open in another copy of Countersign (process %2 on %3). Close it there first. If that program is gone, delete %1.lock.</source>
        <translation>%1 ist in einem anderen Countersign geöffnet (Prozess %2 auf %3). Schließen Sie es zuerst dort. Läuft jenes Programm nicht mehr, löschen Sie %1.lock.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Countersign (format %2; this one reads up to %3). Update Countersign to open it.</source>
        <translation>%1 stammt von einem neueren Countersign (Format %2; dieses liest bis %3). Aktualisieren Sie Countersign, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The project is damaged: a document&apos;s sentences do not fit its text.</source>
        <translation>Das Projekt ist beschädigt: Die Sätze eines Dokuments passen nicht zu seinem Text.</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 characters.</source>
        <translation>Ein Name muss eine Zeile mit 1 bis %1 Zeichen sein.</translation>
    </message>
    <message>
        <source>formula (the same meaning)</source>
        <translation>Formel (gleiche Bedeutung)</translation>
    </message>
    <message>
        <source>formula (now stricter)</source>
        <translation>Formel (jetzt strenger)</translation>
    </message>
    <message>
        <source>formula (now looser)</source>
        <translation>Formel (jetzt schwächer)</translation>
    </message>
    <message>
        <source>formula (another meaning)</source>
        <translation>Formel (andere Bedeutung)</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>units or values</source>
        <translation>Einheiten oder Werte</translation>
    </message>
    <message>
        <source>A note or reason may have at most %1 characters.</source>
        <translation>Eine Notiz oder Begründung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Gathering the ground truth was stopped.</source>
        <translation>Das Zusammenstellen der Referenz wurde angehalten.</translation>
    </message>
    <message>
        <source>The ground truth now</source>
        <translation>Aktuelle Referenz</translation>
    </message>
    <message>
        <source>The ground truth holds other people&apos;s work on %1. Finish your own pass of that document first.</source>
        <translation>Die Referenz enthält die Arbeit anderer an %1. Schließen Sie zuerst Ihren eigenen Durchgang dieses Dokuments ab.</translation>
    </message>
    <message>
        <source>There is a release %1 already, and it never changes. Choose another name.</source>
        <translation>Es gibt bereits ein Release %1, und es ändert sich nie. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is nothing to release: %1.</source>
        <translation>Es gibt nichts für ein Release: %1.</translation>
    </message>
    <message>
        <source>The specification %1 needs no waiver.</source>
        <translation>Die Spezifikation %1 braucht keine Ausnahme.</translation>
    </message>
    <message>
        <source>A waiver needs a reason, and a reviewer who answers for it.</source>
        <translation>Eine Ausnahme braucht eine Begründung und einen Reviewer, der sie verantwortet.</translation>
    </message>
    <message>
        <source>There are no sentences that two reviewers have finished.</source>
        <translation>Es gibt keine Sätze, die zwei Reviewer abgeschlossen haben.</translation>
    </message>
    <message>
        <source>There are no categories in common: no sentence got one from two reviewers.</source>
        <translation>Es gibt keine Kategorien zu vergleichen: Kein Satz hat von zwei Reviewern eine erhalten.</translation>
    </message>
    <message>
        <source>There are no formulas in common: no sentence got one from two reviewers.</source>
        <translation>Es gibt keine Formeln zu vergleichen: Kein Satz hat von zwei Reviewern eine erhalten.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Whether a sentence is a specification, over all sentences.</source>
        <translation>Ob ein Satz eine Spezifikation ist, über alle Sätze.</translation>
    </message>
    <message>
        <source>Its category, where at least two reviewers gave one.</source>
        <translation>Die Kategorie, wo mindestens zwei Reviewer eine vergeben haben.</translation>
    </message>
    <message>
        <source>What its formulas mean, where at least two reviewers wrote some.</source>
        <translation>Die Bedeutung der Formeln, wo mindestens zwei Reviewer welche geschrieben haben.</translation>
    </message>
    <message>
        <source>The same meaning</source>
        <translation>Gleiche Bedeutung</translation>
    </message>
    <message>
        <source>%1&apos;s is stricter</source>
        <translation>Bei %1 strenger</translation>
    </message>
    <message>
        <source>Neither is stricter</source>
        <translation>Keine ist strenger</translation>
    </message>
    <message>
        <source>Names not known to be the same</source>
        <translation>Namen nicht als gleich bekannt</translation>
    </message>
    <message>
        <source>The solver could not tell</source>
        <translation>Vom Solver nicht entschieden</translation>
    </message>
    <message>
        <source>Always or never true</source>
        <translation>Immer oder nie wahr</translation>
    </message>
    <message>
        <source>Does not parse</source>
        <translation>Syntaxfehler</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>Spezifikation</translation>
    </message>
    <message>
        <source>Not a specification</source>
        <translation>Keine Spezifikation</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>%1: how those of %2 and %3 relate.</source>
        <translation>%1: wie sich die von %2 und %3 zueinander verhalten.</translation>
    </message>
    <message>
        <source>%1: %2 in the rows, %3 in the columns.</source>
        <translation>%1: %2 in den Zeilen, %3 in den Spalten.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohens κ</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorffs α</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>%1 of %2 agree; kappa is %3.</source>
        <translation>%1 von %2 stimmen überein; Kappa ist %3.</translation>
    </message>
    <message>
        <source>Every answer is the same, so chance alone would agree as well, and neither kappa nor alpha exists.</source>
        <translation>Alle Antworten sind gleich; der Zufall allein stimmte also ebenso überein, und es gibt weder Kappa noch Alpha.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is for two reviewers. Alpha covers them all, and each pair has its own kappa.</source>
        <translation>Cohens Kappa gilt für zwei Reviewer. Alpha umfasst alle, und jedes Paar hat sein eigenes Kappa.</translation>
    </message>
    <message>
        <source>Kappa has no interval, since its standard error comes out as zero.</source>
        <translation>Kappa hat kein Intervall, da sein Standardfehler null ergibt.</translation>
    </message>
    <message>
        <source>Reviewed by %1. You may yet review it too, and so do not see their work.</source>
        <translation>Begutachtet von %1. Sie können es noch selbst begutachten und sehen diese Arbeit daher nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several releases. Give one of: %2.</source>
        <translation>„%1“ passt auf mehrere Releases. Nennen Sie eines davon: %2.</translation>
    </message>
    <message>
        <source>The project has no release &quot;%1&quot;.</source>
        <translation>Das Projekt hat kein Release „%1“.</translation>
    </message>
    <message>
        <source>The release %1 is damaged: it does not match its hash.</source>
        <translation>Das Release %1 ist beschädigt: Es passt nicht zu seinem Hash.</translation>
    </message>
    <message>
        <source>Reading the release was stopped.</source>
        <translation>Das Lesen des Releases wurde angehalten.</translation>
    </message>
    <message>
        <source>Proposed by the run %1</source>
        <translation>Vorgeschlagen vom Lauf %1</translation>
    </message>
    <message>
        <source>Imported as ground truth</source>
        <translation>Als Referenz importiert</translation>
    </message>
    <message>
        <source>Imported as ground truth by %1</source>
        <translation>Als Referenz importiert von %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Abgelehnt von %1</translation>
    </message>
    <message>
        <source>Marked unsure by %1</source>
        <translation>Als unsicher markiert von %1</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Accepted at first by %1</source>
        <translation>Zunächst angenommen von %1</translation>
    </message>
    <message>
        <source>Written and approved by %1</source>
        <translation>Geschrieben und freigegeben von %1</translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation>Bearbeitet und freigegeben von %1</translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation>Geschrieben von %1</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>Bearbeitet von %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>%1 in the cross-check</source>
        <translation>%1 im Abgleich</translation>
    </message>
    <message>
        <source>%1 in an imported pass</source>
        <translation>%1 in einem importierten Durchgang</translation>
    </message>
    <message>
        <source>The solver could not tell whether it is always or never true.</source>
        <translation>Der Solver konnte nicht entscheiden, ob die Formel immer oder nie wahr ist.</translation>
    </message>
    <message>
        <source>Always true.</source>
        <translation>Immer wahr.</translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation>Nie wahr.</translation>
    </message>
    <message>
        <source>Does not parse.</source>
        <translation>Syntaxfehler.</translation>
    </message>
    <message>
        <source>%1 Waived by %2, %3: %4</source>
        <translation>%1 Ausnahme von %2, %3: %4</translation>
    </message>
    <message>
        <source>%1 specification blocks a release, since a formula is always true, never true or malformed. Fix it, or waive it with a reason.</source>
        <translation>%1 Spezifikation blockiert ein Release, weil eine Formel immer wahr, nie wahr oder fehlerhaft ist. Korrigieren Sie sie oder begründen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>%1 specifications block a release, since a formula is always true, never true or malformed. Fix them, or waive them with a reason.</source>
        <translation>%1 Spezifikationen blockieren ein Release, weil eine Formel immer wahr, nie wahr oder fehlerhaft ist. Korrigieren Sie sie oder begründen Sie Ausnahmen.</translation>
    </message>
    <message>
        <source>Not frozen</source>
        <translation>Nicht eingefroren</translation>
    </message>
    <message>
        <source>Frozen %1</source>
        <translation>Eingefroren am %1</translation>
    </message>
    <message>
        <source>Frozen by %1, %2</source>
        <translation>Eingefroren von %1, %2</translation>
    </message>
    <message>
        <source>a step is %1, and a bound without a unit is in %2</source>
        <translation>ein Schritt dauert %1, und eine Schranke ohne Einheit zählt in %2</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1 from %2 in %3</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>%1 document</source>
        <translation>%1 Dokument</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Discrete; %1</source>
        <translation>Diskret; %1</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>No document was finished by two reviewers, so there are no figures.</source>
        <translation>Kein Dokument wurde von zwei Reviewern abgeschlossen; es gibt daher keine Kennzahlen.</translation>
    </message>
    <message>
        <source>The figures come from each reviewer&apos;s blind pass as it was finished, before the cross-check. Selection asks whether a sentence is a specification, and counts all sentences. Category and formula count the sentences for which at least two reviewers gave one. Formulas agree if they are identical or proved equivalent over the same names, and are neither always nor never true. Each meaning given to a sentence is a label of its own, so their agreement by chance is small. The interval of κ uses the large-sample variance of Fleiss, Cohen and Everitt (1969); α is nominal.</source>
        <translation>Die Kennzahlen stammen aus den Blinddurchgängen im Stand ihres Abschlusses, vor dem Abgleich. Die Auswahl fragt, ob ein Satz eine Spezifikation ist, und zählt alle Sätze. Kategorie und Formel zählen die Sätze, für die mindestens zwei Reviewer eine angegeben haben. Formeln stimmen überein, wenn sie identisch oder über denselben Namen nachweislich äquivalent und weder immer noch nie wahr sind. Jede Bedeutung, die einem Satz gegeben wurde, ist eine eigene Klasse; ihre zufällige Übereinstimmung ist daher gering. Das Intervall von κ verwendet die asymptotische Varianz nach Fleiss, Cohen und Everitt (1969); α ist nominal.</translation>
    </message>
    <message>
        <source>Agreement of %1 over all documents.</source>
        <translation>Übereinstimmung von %1 über alle Dokumente.</translation>
    </message>
    <message>
        <source>%1, for each pair of reviewers.</source>
        <translation>%1, je Reviewer-Paar.</translation>
    </message>
    <message>
        <source>%1, for each document.</source>
        <translation>%1, je Dokument.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Specifications by category.</source>
        <translation>Spezifikationen nach Kategorie.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>S%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Ground truth: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>There are none: %1.</source>
        <translation>Es gibt keine: %1.</translation>
    </message>
    <message>
        <source>Each entry gives the sentence, its formulas, their reading by rule, and its history. A step of the history shows a formula or category only where that differs from the final one.</source>
        <translation>Jeder Eintrag nennt den Satz, seine Formeln, deren regelbasierte Lesung und seinen Verlauf. Ein Schritt des Verlaufs zeigt Formel oder Kategorie nur, wo sie von der endgültigen abweicht.</translation>
    </message>
    <message>
        <source>In the ground truth.</source>
        <translation>In der Referenz.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Ausgelassen.</translation>
    </message>
    <message>
        <source>Marked by %1.</source>
        <translation>Markiert von %1.</translation>
    </message>
    <message>
        <source>These cannot all hold.</source>
        <translation>Diese können nicht alle gelten.</translation>
    </message>
    <message>
        <source>These two rules say the same.</source>
        <translation>Diese beiden Regeln besagen dasselbe.</translation>
    </message>
    <message>
        <source>This rule is always true.</source>
        <translation>Diese Regel ist immer wahr.</translation>
    </message>
    <message>
        <source>The first rule follows from the rest.</source>
        <translation>Die erste Regel folgt aus den übrigen.</translation>
    </message>
    <message>
        <source>This rule&apos;s trigger, %1, can never fire.</source>
        <translation>Der Auslöser dieser Regel, %1, kann nie eintreten.</translation>
    </message>
    <message>
        <source>The first rule&apos;s trigger, %1, can never fire while the rest hold.</source>
        <translation>Der Auslöser der ersten Regel, %1, kann nie eintreten, solange die übrigen gelten.</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Advice to the reader</source>
        <translation>Ein Rat an die Leser</translation>
    </message>
    <message>
        <source>Only a description</source>
        <translation>Nur eine Beschreibung</translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation>Ein Duplikat</translation>
    </message>
    <message>
        <source>Too vague</source>
        <translation>Zu vage</translation>
    </message>
    <message>
        <source>A specification, but not expressible</source>
        <translation>Eine Spezifikation, aber nicht ausdrückbar</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Anderer Grund</translation>
    </message>
    <message>
        <source>A concept or a strategy cannot have formulas as well.</source>
        <translation>Ein Konzept oder eine Strategie kann nicht zusätzlich Formeln haben.</translation>
    </message>
    <message>
        <source>Write a formula first, or reject the sentence as not expressible.</source>
        <translation>Schreiben Sie zuerst eine Formel oder lehnen Sie den Satz als nicht ausdrückbar ab.</translation>
    </message>
    <message>
        <source>The formula cannot be accepted until it parses. %1</source>
        <translation>Die Formel lässt sich erst annehmen, wenn ihre Syntax stimmt. %1</translation>
    </message>
    <message>
        <source>It says the same as yours.</source>
        <translation>Sie besagt dasselbe wie Ihre.</translation>
    </message>
    <message>
        <source>Its sentences differ from yours.</source>
        <translation>Die Sätze weichen von Ihren ab.</translation>
    </message>
    <message>
        <source>Its category differs from yours.</source>
        <translation>Die Kategorie weicht von Ihrer ab.</translation>
    </message>
    <message>
        <source>Its names are not known to mean the same as yours.</source>
        <translation>Es ist nicht bekannt, ob die Namen dasselbe bedeuten wie Ihre.</translation>
    </message>
    <message>
        <source>Its formula or its names differ from yours.</source>
        <translation>Die Formel oder die Namen weichen von Ihren ab.</translation>
    </message>
    <message>
        <source>The solver could not prove that it says the same as yours.</source>
        <translation>Der Solver konnte nicht beweisen, dass sie dasselbe besagt wie Ihre.</translation>
    </message>
    <message>
        <source>A formula that does not parse cannot be agreed.</source>
        <translation>Über eine Formel mit Syntaxfehler ist keine Einigung möglich.</translation>
    </message>
    <message>
        <source>A formula that is always or never true is agreed only if it is countersigned.</source>
        <translation>Eine Formel, die immer oder nie wahr ist, gilt nur gegengezeichnet als einstimmig.</translation>
    </message>
    <message>
        <source>Not marked by all</source>
        <translation>Nicht von allen markiert</translation>
    </message>
    <message>
        <source>Sentences differ</source>
        <translation>Sätze weichen ab</translation>
    </message>
    <message>
        <source>Categories differ</source>
        <translation>Kategorien weichen ab</translation>
    </message>
    <message>
        <source>Names differ</source>
        <translation>Namen weichen ab</translation>
    </message>
    <message>
        <source>Formulas differ</source>
        <translation>Formeln weichen ab</translation>
    </message>
    <message>
        <source>Needs another look</source>
        <translation>Erneut anzusehen</translation>
    </message>
    <message>
        <source>%1 is also an operator. Choose a name that says what it stands for.</source>
        <translation>%1 ist auch ein Operator. Wählen Sie einen Namen, der sagt, wofür er steht.</translation>
    </message>
    <message>
        <source>A new document.</source>
        <translation>Ein neues Dokument.</translation>
    </message>
    <message>
        <source>A new version.</source>
        <translation>Eine neue Version.</translation>
    </message>
    <message>
        <source>Its sentences are split differently.</source>
        <translation>Die Sätze sind anders aufgeteilt.</translation>
    </message>
    <message>
        <source>It is reviewed independently.</source>
        <translation>Das Review erfolgt unabhängig.</translation>
    </message>
    <message>
        <source>It is reviewed with proposals.</source>
        <translation>Das Review erfolgt mit Vorschlägen.</translation>
    </message>
    <message>
        <source>The cross-check opens.</source>
        <translation>Der Abgleich beginnt.</translation>
    </message>
    <message>
        <source>%1 run.</source>
        <translation>%1 Lauf.</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 Läufe.</translation>
    </message>
    <message>
        <source>%1 change to the glossary.</source>
        <translation>%1 Änderung am Glossar.</translation>
    </message>
    <message>
        <source>%1 changes to the glossary.</source>
        <translation>%1 Änderungen am Glossar.</translation>
    </message>
    <message>
        <source>%1 matched name.</source>
        <translation>%1 gleichgesetzter Name.</translation>
    </message>
    <message>
        <source>%1 matched names.</source>
        <translation>%1 gleichgesetzte Namen.</translation>
    </message>
    <message>
        <source>%1 release.</source>
        <translation>%1 Release.</translation>
    </message>
    <message>
        <source>%1 releases.</source>
        <translation>%1 Releases.</translation>
    </message>
    <message>
        <source>%1 judgement of a run.</source>
        <translation>%1 Urteil über einen Lauf.</translation>
    </message>
    <message>
        <source>%1 judgements of runs.</source>
        <translation>%1 Urteile über Läufe.</translation>
    </message>
    <message>
        <source>%1 log.</source>
        <translation>%1 Log.</translation>
    </message>
    <message>
        <source>%1 logs.</source>
        <translation>%1 Logs.</translation>
    </message>
    <message>
        <source>The guidelines change.</source>
        <translation>Die Richtlinien ändern sich.</translation>
    </message>
    <message>
        <source>The time settings change, which reopens the formulas that depend on them.</source>
        <translation>Die Zeiteinstellungen ändern sich; davon abhängige Formeln werden wieder geöffnet.</translation>
    </message>
    <message>
        <source>Both copies changed the document %1. One version is now current, and decisions on sentences that it lacks are kept as outdated.</source>
        <translation>Beide Kopien haben das Dokument %1 geändert. Eine Version ist nun aktuell; Entscheidungen zu Sätzen, die ihr fehlen, bleiben als veraltet erhalten.</translation>
    </message>
    <message>
        <source>Both copies changed the glossary entry %1. One change is shown; save the entry to settle it.</source>
        <translation>Beide Kopien haben den Glossareintrag %1 geändert. Eine Änderung wird angezeigt; speichern Sie den Eintrag, um ihn festzulegen.</translation>
    </message>
    <message>
        <source>Both copies changed the time settings. One change holds; set them again to settle it.</source>
        <translation>Beide Kopien haben die Zeiteinstellungen geändert. Eine Änderung gilt; legen Sie sie erneut fest, um das zu klären.</translation>
    </message>
    <message>
        <source>Both copies changed the reviewers, mode or guidelines. Both texts are kept, and the stricter choice holds until they are set again.</source>
        <translation>Beide Kopien haben Reviewer, Modus oder Richtlinien geändert. Beide Texte bleiben erhalten, und bis zur erneuten Festlegung gilt die strengere Wahl.</translation>
    </message>
    <message>
        <source>%1 was removed from the project. The work on it stays in the file.</source>
        <translation>%1 wurde aus dem Projekt entfernt. Die Arbeit daran bleibt in der Datei.</translation>
    </message>
    <message>
        <source>Work by %1, which stays hidden until all have finished.</source>
        <translation>Arbeit von %1, die verborgen bleibt, bis alle abgeschlossen haben.</translation>
    </message>
    <message>
        <source>The glossary now has two entries named %1. Merge them on the Glossary page if they are the same.</source>
        <translation>Das Glossar hat nun zwei Einträge namens %1. Führen Sie sie auf der Seite „Glossar“ zusammen, wenn sie dasselbe meinen.</translation>
    </message>
    <message>
        <source>%2 decided %1 card differently in two copies.</source>
        <translation>%2 hat %1 Karte in zwei Kopien verschieden entschieden.</translation>
    </message>
    <message>
        <source>%2 decided %1 cards differently in two copies.</source>
        <translation>%2 hat %1 Karten in zwei Kopien verschieden entschieden.</translation>
    </message>
    <message>
        <source>Both versions are kept, and %1 is asked to choose.</source>
        <translation>Beide Fassungen bleiben erhalten, und %1 wird um eine Wahl gebeten.</translation>
    </message>
    <message>
        <source>%2 finished %1 document in two copies.</source>
        <translation>%2 hat %1 Dokument in zwei Kopien abgeschlossen.</translation>
    </message>
    <message>
        <source>%2 finished %1 documents in two copies.</source>
        <translation>%2 hat %1 Dokumente in zwei Kopien abgeschlossen.</translation>
    </message>
    <message>
        <source>The decisions of both count, in the agreement figures too.</source>
        <translation>Die Entscheidungen aus beiden zählen, auch in den Kennzahlen der Übereinstimmung.</translation>
    </message>
    <message>
        <source>The guidelines may have up to %L1 characters.</source>
        <translation>Die Richtlinien dürfen bis zu %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Another round can be opened once all have finished %1.</source>
        <translation>Eine weitere Runde lässt sich eröffnen, sobald alle %1 abgeschlossen haben.</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Sentence changed</source>
        <translation>Satz geändert</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Accepted with edits</source>
        <translation>Bearbeitet angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Part of another card</source>
        <translation>Teil einer anderen Karte</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Sentences: %1 unchanged, %2 changed, %3 new and %4 removed.</source>
        <translation>Sätze: %1 unverändert, %2 geändert, %3 neu und %4 entfernt.</translation>
    </message>
    <message>
        <source>%1 card is back in the queue.</source>
        <translation>%1 Karte ist wieder offen.</translation>
    </message>
    <message>
        <source>%1 cards are back in the queue.</source>
        <translation>%1 Karten sind wieder offen.</translation>
    </message>
    <message>
        <source>That version has no formula that parses. Write one, or leave it out.</source>
        <translation>Diese Fassung hat keine Formel mit gültiger Syntax. Schreiben Sie eine oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>%1 decided this differently in two copies, and must first choose on the card.</source>
        <translation>%1 hat dies in zwei Kopien verschieden entschieden und muss zuerst auf der Karte wählen.</translation>
    </message>
    <message>
        <source>A concept or a strategy cannot be joined with another. Choose one.</source>
        <translation>Ein Konzept oder eine Strategie lässt sich nicht mit anderen verbinden. Wählen Sie eine Fassung.</translation>
    </message>
    <message>
        <source>%1 is reviewed independently, so you would see no proposals until you have finished it. Finish it first, or have someone who does not review it extract.</source>
        <translation>%1 wird unabhängig begutachtet; Sie sähen also bis zu Ihrem Abschluss keine Vorschläge. Schließen Sie es zuerst ab oder lassen Sie jemanden extrahieren, der es nicht begutachtet.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; was made by %2 (%3). Continue it in that way, or give this one another name.</source>
        <translation>Der Lauf „%1“ entstand mit %2 (%3). Setzen Sie ihn ebenso fort oder geben Sie diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1, line %2: a quoted cell is not closed, or a quotation mark within it is not doubled.</source>
        <translation>%1, Zeile %2: Das Anführungszeichen einer Zelle wird nicht geschlossen, oder eines darin ist nicht verdoppelt.</translation>
    </message>
    <message>
        <source>%1 is not a workbook: it has no sheets.</source>
        <translation>%1 ist keine Arbeitsmappe: Es gibt keine Blätter.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 cells.</source>
        <translation>%1 überschreitet die Grenze von %2 Zellen.</translation>
    </message>
    <message>
        <source>A sheet cannot be named “%1”.</source>
        <translation>Ein Blatt darf nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Cell %1%2 of sheet “%3” does not fit a workbook: %4</source>
        <translation>Zelle %1%2 von Blatt „%3“ passt nicht in eine Arbeitsmappe: %4</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1.</source>
        <translation>Die Arbeitsmappe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>Die Arbeitsmappe lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password and try again.</source>
        <translation>%1 ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>%1 is in the format of Office 97 to 2003. Save it as .xlsx or .docx and try again.</source>
        <translation>%1 liegt im Format von Office 97 bis 2003 vor. Speichern Sie die Datei als .xlsx oder .docx und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No sentence is named.</source>
        <translation>Es ist kein Satz genannt.</translation>
    </message>
    <message>
        <source>No sentence fits “%1”.</source>
        <translation>Kein Satz passt zu „%1“.</translation>
    </message>
    <message>
        <source>There is no sentence %1 in section %2.</source>
        <translation>In Abschnitt %2 gibt es keinen Satz %1.</translation>
    </message>
    <message>
        <source>Formula: %1</source>
        <translation>Formel: %1</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and cannot be asked. Choose another provider.</source>
        <translation>Die eingebauten Regeln sind kein Modell und lassen sich nicht befragen. Wählen Sie einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s reviewers: %1.</source>
        <translation>Nennen Sie einen der Reviewer des Projekts: %1.</translation>
    </message>
    <message>
        <source>That file lacks the text of one of its documents.</source>
        <translation>Dieser Datei fehlt der Text eines ihrer Dokumente.</translation>
    </message>
    <message>
        <source>%1 was moved, replaced or deleted while open. Open it again.</source>
        <translation>%1 wurde im geöffneten Zustand verschoben, ersetzt oder gelöscht. Öffnen Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Earlier work is safe; free some space and try again.</source>
        <translation>Der Datenträger mit %1 ist voll. Die bisherige Arbeit ist sicher; schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 oder der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Another program is changing %1. Close it, then open the project again.</source>
        <translation>Ein anderes Programm ändert gerade %1. Schließen Sie es und öffnen Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>%1 is not a Countersign project, or its beginning is damaged.</source>
        <translation>%1 ist kein Countersign-Projekt, oder der Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Earlier work is safe.</source>
        <translation>%1 ist nicht nutzbar: %2. Die bisherige Arbeit ist sicher.</translation>
    </message>
    <message>
        <source>The project has no documents yet. Add one first.</source>
        <translation>Das Projekt hat noch keine Dokumente. Fügen Sie zuerst eines hinzu.</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and take no hint. Choose another provider.</source>
        <translation>Die eingebauten Regeln sind kein Modell und nehmen keinen Hinweis an. Wählen Sie einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>Say what should change, in up to %L1 characters.</source>
        <translation>Beschreiben Sie in bis zu %L1 Zeichen, was sich ändern soll.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a field and a column, as sentence=D does</source>
        <translation>„%1“ nennt nicht Feld und Spalte, wie es sentence=D tut</translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot;</source>
        <translation>es gibt keine Spalte „%1“</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>files in %1</source>
        <translation>Dateien in %1</translation>
    </message>
    <message>
        <source>%1 agreed</source>
        <translation>%1 einstimmig</translation>
    </message>
    <message>
        <source>%1 imported</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>%1 outdated</source>
        <translation>%1 veraltet</translation>
    </message>
    <message>
        <source>%1 waiting for %2</source>
        <translation>%1 in Erwartung von %2</translation>
    </message>
    <message>
        <source>%1 document not reviewed</source>
        <translation>%1 Dokument ohne Review</translation>
    </message>
    <message>
        <source>%1 documents not reviewed</source>
        <translation>%1 Dokumente ohne Review</translation>
    </message>
    <message>
        <source>%1 imported, %2 unmatched.</source>
        <translation>%1 importiert, %2 nicht zugeordnet.</translation>
    </message>
    <message>
        <source>it does not say which document it is about, so name one</source>
        <translation>die Datei sagt nicht, welches Dokument sie betrifft; nennen Sie eines</translation>
    </message>
    <message>
        <source>Bare ids are read by Countersign&apos;s own numbering of this document. If the model was shown another split, add that split&apos;s JSON as the document instead.</source>
        <translation>Bloße IDs werden nach Countersigns eigener Nummerierung dieses Dokuments gelesen. Hat das Modell eine andere Aufteilung gesehen, fügen Sie stattdessen deren JSON als Dokument hinzu.</translation>
    </message>
    <message>
        <source>it belongs to the document %1</source>
        <translation>gehört zum Dokument %1</translation>
    </message>
    <message>
        <source>it is outdated</source>
        <translation>ist veraltet</translation>
    </message>
    <message>
        <source>it was not accepted</source>
        <translation>wurde nicht angenommen</translation>
    </message>
    <message>
        <source>it has no sentence</source>
        <translation>hat keinen Satz</translation>
    </message>
    <message>
        <source>The file is empty, so the pass is finished with no specification.</source>
        <translation>Die Datei ist leer; der Durchgang wird daher ohne Spezifikation abgeschlossen.</translation>
    </message>
    <message>
        <source>Nothing fits the document, so nothing is changed.</source>
        <translation>Nichts passt zum Dokument; es wird daher nichts geändert.</translation>
    </message>
    <message>
        <source>No sentence supports %1 formula. It is kept without one.</source>
        <translation>Kein Satz stützt %1 Formel. Sie bleibt ohne Satz erhalten.</translation>
    </message>
    <message>
        <source>No sentence supports %1 formulas. They are kept without one.</source>
        <translation>Kein Satz stützt %1 Formeln. Sie bleiben ohne Satz erhalten.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Zum Lesen reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Its XML has a DOCTYPE, which could name other files. Remove that line.</source>
        <translation>Das XML hat einen DOCTYPE, der auf andere Dateien verweisen könnte. Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 of its XML is wrong (%2).</source>
        <translation>Die Datei ist beschädigt: Zeile %1 ihres XML ist fehlerhaft (%2).</translation>
    </message>
    <message>
        <source>Its XML is nested more than %1 deep, or has a part with more than %L2 elements.</source>
        <translation>Das XML ist tiefer als %1 Ebenen verschachtelt oder hat einen Teil mit mehr als %L2 Elementen.</translation>
    </message>
    <message>
        <source>%1 of %2 requests gave no complete reply. The rest is kept, and running again asks only for what is missing.</source>
        <translation>%1 von %2 Anfragen ergaben keine vollständige Antwort. Der Rest bleibt erhalten; ein erneuter Lauf fragt nur das Fehlende ab.</translation>
    </message>
    <message>
        <source>no sentence matches</source>
        <translation>kein Satz passt</translation>
    </message>
    <message>
        <source>an earlier record with its id has another verdict</source>
        <translation>ein früherer Datensatz mit derselben ID hat ein anderes Ergebnis</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed, %4 unchanged</source>
        <translation>%1 neu, %2 entfernt, %3 geändert, %4 unverändert</translation>
    </message>
    <message>
        <source>It is not ReqIF: its XML starts with &lt;%1&gt;.</source>
        <translation>Die Datei ist kein ReqIF: Ihr XML beginnt mit &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>It asks for a wait of %1 min.</source>
        <translation>Verlangt wird eine Wartezeit von %1 min.</translation>
    </message>
    <message>
        <source>a second reviewer</source>
        <translation>einen zweiten Reviewer</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Runde %1.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>Nicht begonnen.</translation>
    </message>
    <message>
        <source>Under review by %1.</source>
        <translation>Im Review bei %1.</translation>
    </message>
    <message>
        <source>Finished by %1.</source>
        <translation>Abgeschlossen von %1.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Wartet auf %1.</translation>
    </message>
    <message>
        <source>The review of %1 is not in this copy yet.</source>
        <translation>Das Review von %1 ist noch nicht in dieser Kopie.</translation>
    </message>
    <message>
        <source>%1 sentence marked</source>
        <translation>%1 Satz markiert</translation>
    </message>
    <message>
        <source>%1 sentences marked</source>
        <translation>%1 Sätze markiert</translation>
    </message>
    <message>
        <source>%1 repaired</source>
        <translation>%1 repariert</translation>
    </message>
    <message>
        <source>%1 that nothing in the text supports</source>
        <translation>%1 ohne Beleg im Text</translation>
    </message>
    <message>
        <source>%1 unknown id dropped</source>
        <translation>%1 unbekannte ID verworfen</translation>
    </message>
    <message>
        <source>%1 unknown ids dropped</source>
        <translation>%1 unbekannte IDs verworfen</translation>
    </message>
    <message>
        <source>%1 item that fits no sentence</source>
        <translation>%1 Element ohne passenden Satz</translation>
    </message>
    <message>
        <source>%1 items that fit no sentence</source>
        <translation>%1 Elemente ohne passenden Satz</translation>
    </message>
    <message>
        <source>%L1 tokens in and %L2 out</source>
        <translation>%L1 Token Eingabe und %L2 Ausgabe</translation>
    </message>
    <message>
        <source>There is no project file %1.</source>
        <translation>Es gibt keine Projektdatei %1.</translation>
    </message>
    <message>
        <source>%1 is not a Countersign project.</source>
        <translation>%1 ist kein Countersign-Projekt.</translation>
    </message>
    <message>
        <source>This copy of the project lacks a stored text or file. Merge a copy that has it.</source>
        <translation>Dieser Kopie des Projekts fehlt ein gespeicherter Text oder eine Datei. Führen Sie sie mit einer vollständigen Kopie zusammen.</translation>
    </message>
    <message>
        <source>%1 is open for reading only.</source>
        <translation>%1 ist nur zum Lesen geöffnet.</translation>
    </message>
    <message>
        <source>Section %1 in the list needs a whole number as its &quot;section-id&quot;, and a list of &quot;sentences&quot;.</source>
        <translation>Abschnitt %1 der Liste braucht eine ganze Zahl als „section-id“ und eine Liste „sentences“.</translation>
    </message>
    <message>
        <source>Two sections have the id %1.</source>
        <translation>Zwei Abschnitte haben die ID %1.</translation>
    </message>
    <message>
        <source>Sentence %1 in the list of section %2 needs a whole number as its &quot;sentence-id&quot;.</source>
        <translation>Satz %1 in der Liste von Abschnitt %2 braucht eine ganze Zahl als „sentence-id“.</translation>
    </message>
    <message>
        <source>Two sentences of section %1 have the id %2.</source>
        <translation>Zwei Sätze von Abschnitt %1 haben die ID %2.</translation>
    </message>
    <message>
        <source>Sentence %1 of section %2 has no &quot;text&quot;.</source>
        <translation>Satz %1 von Abschnitt %2 hat kein Feld „text“.</translation>
    </message>
    <message>
        <source>Table %1.</source>
        <translation>Tabelle %1.</translation>
    </message>
    <message>
        <source>the chat window that you paste it into</source>
        <translation>das Chatfenster, in das Sie ihn einfügen</translation>
    </message>
    <message>
        <source>A cell lies beyond the last column.</source>
        <translation>Eine Zelle liegt hinter der letzten Spalte.</translation>
    </message>
    <message>
        <source>You are reviewing this document in independent mode. Finish your pass before you add proposals to it.</source>
        <translation>Sie begutachten dieses Dokument im unabhängigen Modus. Schließen Sie Ihren Durchgang ab, bevor Sie Vorschläge hinzufügen.</translation>
    </message>
    <message>
        <source>Finishing cannot be undone now that the reviews are open to each other. You can still change any decision.</source>
        <translation>Das Abschließen lässt sich nicht mehr zurücknehmen, da die Reviews nun offenliegen. Sie können weiterhin jede Entscheidung ändern.</translation>
    </message>
    <message>
        <source>This cannot be undone, since %1 has worked on the document since.</source>
        <translation>Dies lässt sich nicht rückgängig machen, da %1 seither am Dokument gearbeitet hat.</translation>
    </message>
    <message>
        <source>This copy of the project lacks that version of the document.</source>
        <translation>Dieser Kopie des Projekts fehlt diese Version des Dokuments.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>it is cut off, or not the kind of file that its name says</source>
        <translation>die Datei ist abgeschnitten oder nicht von der Art, die ihr Name angibt</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>der Teil %1 fehlt</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation>%1 überschreitet entpackt die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>its part %1 cannot be unpacked</source>
        <translation>der Teil %1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>%1 is damaged, at line %2 of its part %3: %4</source>
        <translation>%1 ist beschädigt, in Zeile %2 des Teils %3: %4</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>gilt</translation>
    </message>
    <message>
        <source>does not hold</source>
        <translation>gilt nicht</translation>
    </message>
    <message>
        <source>neither entailed nor refuted</source>
        <translation>weder gefolgert noch widerlegt</translation>
    </message>
    <message>
        <source>not entailed</source>
        <translation>nicht gefolgert</translation>
    </message>
    <message>
        <source>entailed</source>
        <translation>gefolgert</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>widerlegt</translation>
    </message>
    <message>
        <source>%1 is positive, but the concept does not hold of it.</source>
        <translation>%1 ist positiv, aber das Konzept trifft nicht darauf zu.</translation>
    </message>
    <message>
        <source>%1 is positive, but the ontology does not entail the concept for it.</source>
        <translation>%1 ist positiv, aber das Konzept folgt dafür nicht aus der Ontologie.</translation>
    </message>
    <message>
        <source>%1 is negative, but the concept holds of it.</source>
        <translation>%1 ist negativ, aber das Konzept trifft darauf zu.</translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology entails the concept for it.</source>
        <translation>%1 ist negativ, aber das Konzept folgt dafür aus der Ontologie.</translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology does not entail the concept&apos;s negation for it.</source>
        <translation>%1 ist negativ, aber die Negation des Konzepts folgt dafür nicht aus der Ontologie.</translation>
    </message>
    <message>
        <source>Classes: %1
Object properties: %2
Data properties: %3</source>
        <translation>Klassen: %1
Objekteigenschaften: %2
Dateneigenschaften: %3</translation>
    </message>
    <message>
        <source>The ontology implies more than %1 links between individuals.</source>
        <translation>Aus der Ontologie folgen mehr als %1 Verbindungen zwischen Individuen.</translation>
    </message>
    <message>
        <source>%1 is transitive or implied by a chain, so OWL 2 forbids this use of it</source>
        <translation>%1 ist transitiv oder folgt aus einer Kette; OWL 2 verbietet daher diese Verwendung</translation>
    </message>
    <message>
        <source>the reasoner takes no such axiom</source>
        <translation>der Reasoner nimmt solche Axiome nicht an</translation>
    </message>
    <message>
        <source>%1 names no individuals, so it has none to separate.</source>
        <translation>%1 nennt keine Individuen; es gibt also nichts zu trennen.</translation>
    </message>
    <message>
        <source>the reasoner lacks the datatype %1</source>
        <translation>dem Reasoner fehlt der Datentyp %1</translation>
    </message>
    <message>
        <source>The concept is longer than %1 characters.</source>
        <translation>Das Konzept ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Separation by entailment: the ontology entails the concept for every positive individual, and for no negative one.</source>
        <translation>Trennung durch Folgerung: Das Konzept folgt aus der Ontologie für jedes positive Individuum und für kein negatives.</translation>
    </message>
    <message>
        <source>Strong separation: the ontology entails the concept for every positive individual, and its negation for every negative one.</source>
        <translation>Starke Trennung: Das Konzept folgt aus der Ontologie für jedes positive Individuum, seine Negation für jedes negative.</translation>
    </message>
    <message>
        <source>Closed world: what is not known counts as false, and different names as different things. The ontology need not entail the result.</source>
        <translation>Geschlossene Welt: Was nicht bekannt ist, gilt als falsch, und verschiedene Namen bezeichnen Verschiedenes. Das Ergebnis muss nicht aus der Ontologie folgen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: no individual is listed. Name at least one.</source>
        <translation>%1: Es ist kein Individuum aufgeführt. Nennen Sie mindestens eines.</translation>
    </message>
    <message>
        <source>The reasoner FaCT++ could not be started. Debian&apos;s package fact++ installs it.</source>
        <translation>Der Reasoner FaCT++ ließ sich nicht starten. Das Debian-Paket fact++ installiert ihn.</translation>
    </message>
    <message>
        <source>The reasoner has no folder to work in: %1</source>
        <translation>Der Reasoner hat keinen Arbeitsordner: %1</translation>
    </message>
    <message>
        <source>The reasoner&apos;s input could not be written: %1</source>
        <translation>Die Eingabe für den Reasoner ließ sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>The ontology is inconsistent. It entails every concept for every individual, so none separates them.</source>
        <translation>Die Ontologie ist inkonsistent. Aus ihr folgt jedes Konzept für jedes Individuum; keines kann sie also trennen.</translation>
    </message>
    <message>
        <source>The reasoner FaCT++ failed: %1</source>
        <translation>Der Reasoner FaCT++ ist gescheitert: %1</translation>
    </message>
    <message>
        <source>%1 is in a syntax that is not read here. Save it as RDF/XML or Turtle.</source>
        <translation>Die Syntax von %1 wird hier nicht gelesen. Speichern Sie die Datei als RDF/XML oder Turtle.</translation>
    </message>
    <message>
        <source>The built-in search found no concept that separates the examples. One may still exist.</source>
        <translation>Die eingebaute Suche hat kein Konzept gefunden, das die Beispiele trennt. Es kann trotzdem eines geben.</translation>
    </message>
    <message>
        <source>No axiom of this ontology says that classes are disjoint or that anything is not so. If its facts are complete, try a closed world.</source>
        <translation>Kein Axiom dieser Ontologie besagt, dass Klassen disjunkt sind oder dass etwas nicht gilt. Sind ihre Fakten vollständig, versuchen Sie eine geschlossene Welt.</translation>
    </message>
    <message>
        <source>The reasoner did not get through %1 within the limit of %2 s.</source>
        <translation>Der Reasoner hat %1 nicht innerhalb der Grenze von %2 s bewältigt.</translation>
    </message>
    <message>
        <source>%1 axiom could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation>%1 Axiom ließ sich nicht an den Reasoner übergeben; das Ergebnis beruht daher auf einem Teil der Ontologie.</translation>
    </message>
    <message>
        <source>%1 axioms could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation>%1 Axiome ließen sich nicht an den Reasoner übergeben; das Ergebnis beruht daher auf einem Teil der Ontologie.</translation>
    </message>
    <message>
        <source>%1 is both positive and negative.</source>
        <translation>%1 ist zugleich positiv und negativ.</translation>
    </message>
    <message>
        <source>The positive %1 and the negative %2 are the same individual.</source>
        <translation>%1 (positiv) und %2 (negativ) sind dasselbe Individuum.</translation>
    </message>
    <message>
        <source>The reasoner ran out of time on this concept. A simpler one may do.</source>
        <translation>Dem Reasoner ist bei diesem Konzept die Zeit ausgegangen. Vielleicht genügt ein einfacheres.</translation>
    </message>
    <message>
        <source>%1, positive: %2</source>
        <translation>%1, positiv: %2</translation>
    </message>
    <message>
        <source>%1, negative: %2</source>
        <translation>%1, negativ: %2</translation>
    </message>
    <message>
        <source>the reasoner counts the values of %1 rightly only in a whole datatype of numbers or strings</source>
        <translation>der Reasoner zählt die Werte von %1 nur in einem ganzen Zahlen- oder Zeichenkettentyp richtig</translation>
    </message>
    <message>
        <source>%1 is not a property that the reasoner takes</source>
        <translation>%1 ist keine Eigenschaft, die der Reasoner annimmt</translation>
    </message>
    <message>
        <source>a value stands where an individual is due</source>
        <translation>ein Wert steht, wo ein Individuum erwartet wird</translation>
    </message>
    <message>
        <source>an individual stands where a value is due</source>
        <translation>ein Individuum steht, wo ein Wert erwartet wird</translation>
    </message>
    <message>
        <source>it is not a value of %1 that the reasoner can hold</source>
        <translation>es ist kein Wert von %1, den der Reasoner darstellen kann</translation>
    </message>
    <message>
        <source>a list in it is broken</source>
        <translation>eine Liste darin ist fehlerhaft</translation>
    </message>
    <message>
        <source>it contains itself, or is nested more than %1 deep</source>
        <translation>es enthält sich selbst oder ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the expressions are too large once their shared parts are written out</source>
        <translation>die Ausdrücke werden zu groß, wenn ihre gemeinsamen Teile ausgeschrieben sind</translation>
    </message>
    <message>
        <source>%1 is not a class</source>
        <translation>%1 ist keine Klasse</translation>
    </message>
    <message>
        <source>an expression in it is incomplete</source>
        <translation>ein Ausdruck darin ist unvollständig</translation>
    </message>
    <message>
        <source>a count must be a whole number up to %1</source>
        <translation>eine Anzahl muss eine ganze Zahl bis %1 sein</translation>
    </message>
    <message>
        <source>a restriction in it is incomplete</source>
        <translation>eine Restriktion darin ist unvollständig</translation>
    </message>
    <message>
        <source>the reasoner lacks the facet %1 on %2</source>
        <translation>dem Reasoner fehlt die Facette %1 für %2</translation>
    </message>
    <message>
        <source>“and”, “or” or the end</source>
        <translation>„and“, „or“ oder das Ende</translation>
    </message>
    <message>
        <source>The concept cannot be checked: %1.</source>
        <translation>Das Konzept lässt sich nicht prüfen: %1.</translation>
    </message>
    <message>
        <source>The concept ends where %1 is due.</source>
        <translation>Das Konzept endet, wo %1 erwartet wird.</translation>
    </message>
    <message>
        <source>“%1” stands at character %2, where %3 is due.</source>
        <translation>„%1“ steht bei Zeichen %2, wo %3 erwartet wird.</translation>
    </message>
    <message>
        <source>The concept is nested more than %1 deep.</source>
        <translation>Das Konzept ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>a class or a restriction</source>
        <translation>eine Klasse oder eine Restriktion</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>eine Eigenschaft</translation>
    </message>
    <message>
        <source>“some”, “only”, “value”, “min”, “max” or “exactly”</source>
        <translation>„some“, „only“, „value“, „min“, „max“ oder „exactly“</translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation>eine ganze Zahl bis %1</translation>
    </message>
    <message>
        <source>an individual</source>
        <translation>ein Individuum</translation>
    </message>
    <message>
        <source>a datatype such as xsd:integer</source>
        <translation>ein Datentyp wie xsd:integer</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>one of &lt;, &lt;=, &gt; and &gt;=</source>
        <translation>&lt;, &lt;=, &gt; oder &gt;=</translation>
    </message>
    <message>
        <source>The limit %1 is no value of xsd:%2.</source>
        <translation>Die Grenze %1 ist kein Wert von xsd:%2.</translation>
    </message>
    <message>
        <source>imports are never fetched</source>
        <translation>Importe werden nie abgerufen</translation>
    </message>
    <message>
        <source>the reasoner takes no rules</source>
        <translation>der Reasoner nimmt keine Regeln an</translation>
    </message>
    <message>
        <source>it mixes object and data properties</source>
        <translation>es vermischt Objekt- und Dateneigenschaften</translation>
    </message>
    <message>
        <source>%1 takes the entity “%2” from elsewhere, and nothing is ever fetched. Put its text in the file.</source>
        <translation>%1 bezieht die Entität „%2“ von außen, und es wird nie etwas abgerufen. Schreiben Sie ihren Text in die Datei.</translation>
    </message>
    <message>
        <source>%1 has more than %2 triples.</source>
        <translation>%1 hat mehr als %2 Tripel.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is neither RDF/XML nor Turtle.</source>
        <translation>%1 ist weder RDF/XML noch Turtle.</translation>
    </message>
    <message>
        <source>Written by Countersign.</source>
        <translation>Geschrieben von Countersign.</translation>
    </message>
    <message>
        <source>One step is %1.</source>
        <translation>Ein Schritt dauert %1.</translation>
    </message>
    <message>
        <source>%1 has no comparisons.</source>
        <translation>%1 kennt keine Vergleiche.</translation>
    </message>
    <message>
        <source>The glossary does not list the values of an enumeration in it.</source>
        <translation>Das Glossar nennt die Werte einer verwendeten Aufzählung nicht.</translation>
    </message>
    <message>
        <source>in base units</source>
        <translation>in Basiseinheiten</translation>
    </message>
    <message>
        <source>Its step is %1, and that of the others is %2.</source>
        <translation>Ihr Schritt dauert %1, der der übrigen %2.</translation>
    </message>
    <message>
        <source>In %1 formula, comparisons are written as propositions.</source>
        <translation>In %1 Formel werden Vergleiche als Aussagen geschrieben.</translation>
    </message>
    <message>
        <source>In %1 formulas, comparisons are written as propositions.</source>
        <translation>In %1 Formeln werden Vergleiche als Aussagen geschrieben.</translation>
    </message>
    <message>
        <source>%1 does not know how they relate, as that x &lt; 1 implies x &lt; 2.</source>
        <translation>%1 kennt ihre Zusammenhänge nicht, etwa dass aus x &lt; 1 auch x &lt; 2 folgt.</translation>
    </message>
    <message>
        <source>A number is too large to convert exactly.</source>
        <translation>Eine Zahl ist zu groß, um sie exakt umzurechnen.</translation>
    </message>
    <message>
        <source>A bare number is added to a variable that has no unit. Give either one a unit.</source>
        <translation>Eine Zahl ohne Einheit wird zu einer Variablen ohne Einheit addiert. Geben Sie einer von beiden eine Einheit.</translation>
    </message>
    <message>
        <source>It would be too long.</source>
        <translation>Die Formel würde zu lang.</translation>
    </message>
    <message>
        <source>%1 has no operators of the past.</source>
        <translation>%1 kennt keine Vergangenheitsoperatoren.</translation>
    </message>
    <message>
        <source>A bound of %1 steps is more than the %2 that are written for %3.</source>
        <translation>Eine Schranke von %1 Schritten übersteigt die %2, die für %3 ausgeschrieben werden.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>Unproved: %1 claims that there is no answer. %2</source>
        <translation>Unbewiesen: %1 behauptet, es gebe keine Lösung. %2</translation>
    </message>
    <message>
        <source>The verifier confirmed it.</source>
        <translation>Der Verifizierer hat es bestätigt.</translation>
    </message>
    <message>
        <source>The proposer kept repeating earlier candidates.</source>
        <translation>Die Quelle hat nur noch frühere Kandidaten wiederholt.</translation>
    </message>
    <message>
        <source>The limit of %1 round was reached.</source>
        <translation>Die Grenze von %1 Runde ist erreicht.</translation>
    </message>
    <message>
        <source>The limit of %1 rounds was reached.</source>
        <translation>Die Grenze von %1 Runden ist erreicht.</translation>
    </message>
    <message>
        <source>The limit of %L1 tokens was reached.</source>
        <translation>Die Grenze von %L1 Token ist erreicht.</translation>
    </message>
    <message>
        <source>The limit of %1 s was reached.</source>
        <translation>Die Grenze von %1 s ist erreicht.</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>%L1 wrong</source>
        <translation>%L1 falsch</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>not decided</source>
        <translation>nicht entschieden</translation>
    </message>
    <message>
        <source>%1, a repeat</source>
        <translation>%1, wiederholt</translation>
    </message>
    <message>
        <source>Found. %1</source>
        <translation>Gefunden. %1</translation>
    </message>
    <message>
        <source>There is no answer. %1</source>
        <translation>Es gibt keine Lösung. %1</translation>
    </message>
    <message>
        <source>Not found. %1</source>
        <translation>Nicht gefunden. %1</translation>
    </message>
    <message>
        <source>the built-in search</source>
        <translation>die eingebaute Suche</translation>
    </message>
    <message>
        <source>a model in a chat window</source>
        <translation>ein Modell im Chatfenster</translation>
    </message>
    <message>
        <source>This draws on your blind pass of %1. Save it once all have finished that document.</source>
        <translation>Dies beruht auf Ihrem Blinddurchgang von %1. Speichern Sie es, sobald alle das Dokument abgeschlossen haben.</translation>
    </message>
    <message>
        <source>Only a verified result can be saved.</source>
        <translation>Nur ein verifiziertes Ergebnis lässt sich speichern.</translation>
    </message>
    <message>
        <source>Discover: %1</source>
        <translation>Entdecken: %1</translation>
    </message>
    <message>
        <source>A prompt waits for its reply in %1. Start again once that is there.</source>
        <translation>In %1 wartet ein Prompt auf seine Antwort. Starten Sie erneut, sobald sie vorliegt.</translation>
    </message>
    <message>
        <source>The reply holds no candidate.</source>
        <translation>Die Antwort enthält keinen Kandidaten.</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>eine Person</translation>
    </message>
    <message>
        <source>Try another candidate.</source>
        <translation>Versuchen Sie einen anderen Kandidaten.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsch-Positive</translation>
    </message>
    <message>
        <source>Solid: certain. Dashed: depends on pairs that are not judged yet.</source>
        <translation>Durchgezogen: sicher. Gestrichelt: hängt von noch nicht beurteilten Paaren ab.</translation>
    </message>
    <message>
        <source>The project has no run. Extract or import one first.</source>
        <translation>Das Projekt hat keinen Lauf. Extrahieren oder importieren Sie zuerst einen.</translation>
    </message>
    <message>
        <source>There is no run “%1”. The project has %2.</source>
        <translation>Es gibt keinen Lauf „%1“. Das Projekt hat %2.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Zu viel</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>False marks</source>
        <translation>Fehlmarkierungen</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>All runs pooled</source>
        <translation>Alle Läufe vereint</translation>
    </message>
    <message>
        <source>Marking everything</source>
        <translation>Alles markieren</translation>
    </message>
    <message>
        <source>Truth from this run</source>
        <translation>Referenz aus dem Lauf</translation>
    </message>
    <message>
        <source>Formulas by document</source>
        <translation>Formeln je Dokument</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Where %1 gave a formula with no sentence, the likeliest sentence counts as marked.</source>
        <translation>Wo %1 eine Formel ohne Satz geliefert hat, gilt der wahrscheinlichste Satz als markiert.</translation>
    </message>
    <message>
        <source>The judgements are those of %1 alone.</source>
        <translation>Die Urteile stammen allein von %1.</translation>
    </message>
    <message>
        <source>A range runs from all open pairs being wrong to all being right.</source>
        <translation>Ein Bereich reicht von „alle offenen Paare falsch“ bis „alle richtig“.</translation>
    </message>
    <message>
        <source>A judgement needs the name of its judge.</source>
        <translation>Ein Urteil braucht den Namen der urteilenden Person.</translation>
    </message>
    <message>
        <source>There is nothing to judge: the pair is a repeat, or no entry is about its sentence.</source>
        <translation>Es gibt nichts zu beurteilen: Das Paar ist eine Wiederholung, oder kein Eintrag betrifft seinen Satz.</translation>
    </message>
    <message>
        <source>the ground truth</source>
        <translation>der Referenz</translation>
    </message>
    <message>
        <source>Ground truth: %1.</source>
        <translation>Referenz: %1.</translation>
    </message>
    <message>
        <source>Imported entries do not record which run they came from.</source>
        <translation>Importierte Einträge vermerken nicht, aus welchem Lauf sie stammen.</translation>
    </message>
    <message>
        <source>Release %1: %2.</source>
        <translation>Release %1: %2.</translation>
    </message>
    <message>
        <source>Changed since the release: %1. New sentences count as no specification. Entries left out because their sentences changed: %2.</source>
        <translation>Seit dem Release geändert: %1. Neue Sätze gelten nicht als Spezifikation. Wegen geänderter Sätze ausgelassene Einträge: %2.</translation>
    </message>
    <message>
        <source>the work of %1 alone</source>
        <translation>der alleinigen Arbeit von %1</translation>
    </message>
    <message>
        <source>These are one reviewer&apos;s approvals in the documents that they have finished, not ground truth.</source>
        <translation>Dies sind die Freigaben einer einzelnen Person in den von ihr abgeschlossenen Dokumenten, keine Referenz.</translation>
    </message>
    <message>
        <source>The name %1 does not say which format to write. End it with one of .%2.</source>
        <translation>Der Name %1 verrät nicht, welches Format zu schreiben ist. Geben Sie ihm eine der Endungen .%2.</translation>
    </message>
    <message>
        <source>There is nothing to score against until you have finished a document.</source>
        <translation>Es gibt keinen Maßstab, solange Sie kein Dokument abgeschlossen haben.</translation>
    </message>
    <message>
        <source>There is nothing to score against. Have two reviewers finish a document, import ground truth, or score against your own work.</source>
        <translation>Es gibt keinen Maßstab. Lassen Sie zwei Reviewer ein Dokument abschließen, importieren Sie eine Referenz oder messen Sie an Ihrer eigenen Arbeit.</translation>
    </message>
    <message>
        <source>No chosen run covers a document of %1. Extract from one of those.</source>
        <translation>Kein gewählter Lauf deckt ein Dokument aus %1 ab. Extrahieren Sie aus einem dieser Dokumente.</translation>
    </message>
    <message>
        <source>The solver proved it equivalent to an entry, over the same atoms.</source>
        <translation>Der Solver hat bewiesen, dass die Formel über denselben Atomen zu einem Eintrag äquivalent ist.</translation>
    </message>
    <message>
        <source>The run has the same pair already.</source>
        <translation>Der Lauf enthält dasselbe Paar bereits.</translation>
    </message>
    <message>
        <source>The ground truth has no formula for its sentence.</source>
        <translation>Die Referenz hat keine Formel für diesen Satz.</translation>
    </message>
    <message>
        <source>It does not parse.</source>
        <translation>Die Formel hat einen Syntaxfehler.</translation>
    </message>
    <message>
        <source>The solver proved it always true or never true.</source>
        <translation>Der Solver hat bewiesen, dass die Formel immer oder nie wahr ist.</translation>
    </message>
    <message>
        <source>It has the entry&apos;s atoms, and the solver proved that it says something else.</source>
        <translation>Die Formel hat die Atome des Eintrags, und der Solver hat bewiesen, dass sie etwas anderes besagt.</translation>
    </message>
    <message>
        <source>Pairs to judge</source>
        <translation>Zu beurteilende Paare</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Right pairs</source>
        <translation>Richtige Paare</translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Falsche Paare</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation>Offene Paare</translation>
    </message>
    <message>
        <source>Marked sentences</source>
        <translation>Markierte Sätze</translation>
    </message>
    <message>
        <source>Missed sentences</source>
        <translation>Übersehene Sätze</translation>
    </message>
    <message>
        <source>Nothing is left for you to judge.</source>
        <translation>Für Sie ist nichts mehr zu beurteilen.</translation>
    </message>
    <message>
        <source>%1 pair for you to judge.</source>
        <translation>%1 Paar wartet auf Ihr Urteil.</translation>
    </message>
    <message>
        <source>%1 pairs for you to judge.</source>
        <translation>%1 Paare warten auf Ihr Urteil.</translation>
    </message>
    <message>
        <source>%1 waits for a second judge.</source>
        <translation>%1 wartet auf ein zweites Urteil.</translation>
    </message>
    <message>
        <source>%1 wait for a second judge.</source>
        <translation>%1 warten auf ein zweites Urteil.</translation>
    </message>
    <message>
        <source>%1 is disputed.</source>
        <translation>%1 ist strittig.</translation>
    </message>
    <message>
        <source>%1 are disputed.</source>
        <translation>%1 sind strittig.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>To judge</source>
        <translation>Zu beurteilen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Another pair of the run has that entry already.</source>
        <translation>Ein anderes Paar des Laufs hat diesen Eintrag bereits.</translation>
    </message>
    <message>
        <source>%1: right, as entry %2.</source>
        <translation>%1: richtig, wie Eintrag %2.</translation>
    </message>
    <message>
        <source>%1: wrong.</source>
        <translation>%1: falsch.</translation>
    </message>
    <message>
        <source>Settled by %1.</source>
        <translation>Entschieden von %1.</translation>
    </message>
    <message>
        <source>Judged by %1. You see how once you have judged it.</source>
        <translation>Beurteilt von %1. Wie, sehen Sie nach Ihrem eigenen Urteil.</translation>
    </message>
    <message>
        <source>A judgement counts once all its judges agree.</source>
        <translation>Ein Urteil zählt, sobald alle Urteilenden einig sind.</translation>
    </message>
    <message>
        <source>It waits for a second judge.</source>
        <translation>Es wartet auf ein zweites Urteil.</translation>
    </message>
    <message>
        <source>Accuracy and false positives of each run</source>
        <translation>Genauigkeit und Falsch-Positive jedes Laufs</translation>
    </message>
    <message>
        <source>No step lies within %1.</source>
        <translation>In %1 liegt kein Schritt.</translation>
    </message>
    <message>
        <source>[%1] means at exactly %1, not within %1. If that is meant, write [%1,%1].</source>
        <translation>[%1] bedeutet „nach genau %1“, nicht „innerhalb von %1“. Ist „genau“ gemeint, schreiben Sie [%1,%1].</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>An enumeration needs at least one value.</source>
        <translation>Eine Aufzählung braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>A value cannot be empty.</source>
        <translation>Ein Wert darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The value %1 is listed twice.</source>
        <translation>Der Wert %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>“%1” is not a known unit. Try one such as m, cm/s, ms, deg or %.</source>
        <translation>„%1“ ist keine bekannte Einheit. Möglich sind etwa m, cm/s, ms, deg oder %.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 15 or 2.5s.</source>
        <translation>„%1“ ist keine Zahl wie 15 oder 2.5s.</translation>
    </message>
    <message>
        <source>%1 cannot be measured in %2.</source>
        <translation>%1 lässt sich nicht in %2 messen.</translation>
    </message>
    <message>
        <source>The entry needs a name.</source>
        <translation>Der Eintrag braucht einen Namen.</translation>
    </message>
    <message>
        <source>A name cannot start or end with a space, or hold tabs, line breaks or double spaces.</source>
        <translation>Ein Name darf nicht mit einem Leerzeichen beginnen oder enden und keine Tabulatoren, Zeilenumbrüche oder doppelten Leerzeichen enthalten.</translation>
    </message>
    <message>
        <source>The glossary already has %1.</source>
        <translation>%1 steht bereits im Glossar.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>wahr oder falsch</translation>
    </message>
    <message>
        <source>%1 is %2, so it cannot equal %3, which is %4.</source>
        <translation>%1 ist %2 und kann daher nicht gleich %3 sein, denn das ist %4.</translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but in the glossary it is %3.</source>
        <translation>%1 wird hier als %2 verwendet, ist im Glossar aber %3.</translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but earlier as %3.</source>
        <translation>%1 wird hier als %2 verwendet, zuvor aber als %3.</translation>
    </message>
    <message>
        <source>%1 is not among the values of %2: %3.</source>
        <translation>%1 gehört nicht zu den Werten von %2: %3.</translation>
    </message>
    <message>
        <source>Until %1 is declared as an enumeration, its values (%2) are read as variables that may change or be equal.</source>
        <translation>Solange %1 nicht als Aufzählung deklariert ist, gelten die Werte (%2) als Variablen, die sich ändern oder gleich sein können.</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>Füllen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>%1: give a time such as 5s, or the name of a parameter.</source>
        <translation>%1: Geben Sie eine Zeit wie 5s oder den Namen eines Parameters an.</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>Immer wenn</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>One thing is always followed by another, sooner or later.</source>
        <translation>Auf das eine folgt immer das andere, früher oder später.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>One thing is always followed by another in time.</source>
        <translation>Auf das eine folgt immer rechtzeitig das andere.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation>Invariante</translation>
    </message>
    <message>
        <source>Something holds all the time.</source>
        <translation>Etwas gilt die ganze Zeit.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>One thing does not happen until another has.</source>
        <translation>Das eine geschieht erst, wenn das andere geschehen ist.</translation>
    </message>
    <message>
        <source>This waits</source>
        <translation>Dies wartet</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Something never happens.</source>
        <translation>Etwas geschieht nie.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis zu</translation>
    </message>
    <message>
        <source>Globally</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>At every step.</source>
        <translation>In jedem Schritt.</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>At the steps where a condition holds. A response may come after it ends.</source>
        <translation>In den Schritten, in denen eine Bedingung gilt. Eine Reaktion darf nach deren Ende kommen.</translation>
    </message>
    <message>
        <source>From the first time that something happens.</source>
        <translation>Ab dem ersten Mal, dass etwas geschieht.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Up to the first time that something happens, if it does. A response must come before that.</source>
        <translation>Bis zum ersten Mal, dass etwas geschieht, falls überhaupt. Eine Reaktion muss vorher kommen.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Dazwischen</translation>
    </message>
    <message>
        <source>From each start up to the next end, if one comes. A response must come before the end.</source>
        <translation>Von jedem Beginn bis zum nächsten Ende, falls eines kommt. Eine Reaktion muss vor dem Ende kommen.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>With no G around it, this is checked at the very first step only, and says nothing about later ones.</source>
        <translation>Ohne umschließendes G wird dies nur im allerersten Schritt geprüft und sagt nichts über spätere.</translation>
    </message>
    <message>
        <source>Check it at every step</source>
        <translation>In jedem Schritt prüfen</translation>
    </message>
    <message>
        <source>After %1 has held once, %2 must hold for ever, even when %1 no longer does. If something ends it, use W.</source>
        <translation>Sobald %1 einmal galt, muss %2 für immer gelten, auch wenn %1 nicht mehr gilt. Wenn etwas dies beendet, verwenden Sie W.</translation>
    </message>
    <message>
        <source>Ask for it only when %1 holds</source>
        <translation>Nur fordern, wenn %1 gilt</translation>
    </message>
    <message>
        <source>One step at which %1 is false is enough to meet this, and then %2 never has to hold.</source>
        <translation>Schon ein Schritt, in dem %1 falsch ist, erfüllt dies; %2 muss dann nie gelten.</translation>
    </message>
    <message>
        <source>Make it a response to every occurrence</source>
        <translation>Zur Reaktion auf jedes Auftreten machen</translation>
    </message>
    <message>
        <source>Ask for both to happen</source>
        <translation>Fordern, dass beides eintritt</translation>
    </message>
    <message>
        <source>The document does not give %1 here.</source>
        <translation>Das Dokument nennt %1 hier nicht.</translation>
    </message>
    <message>
        <source>The document has no parameter %1 here.</source>
        <translation>Das Dokument nennt hier keinen Parameter %1.</translation>
    </message>
    <message>
        <source>The sentence speaks of no time limit, but the formula has %1.</source>
        <translation>Der Satz spricht von keiner Frist, aber die Formel enthält %1.</translation>
    </message>
    <message>
        <source>The sentence has %1, but neither the formula nor the meanings of its names do.</source>
        <translation>Der Satz enthält %1, aber weder die Formel noch die Bedeutungen ihrer Namen.</translation>
    </message>
    <message>
        <source>The sentence is cut into %1 simple bounds that share a quantity or a limit. One formula may say it better.</source>
        <translation>Der Satz ist in %1 einfache Vergleiche mit gemeinsamer Größe oder Grenze zerlegt. Eine einzige Formel sagt es vielleicht besser.</translation>
    </message>
    <message>
        <source>%1 is read as a name here, but it looks like the operator.</source>
        <translation>%1 wird hier als Name gelesen, sieht aber aus wie der Operator.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>%1 is read as one name. It may be meant as %2.</source>
        <translation>%1 wird als ein Name gelesen. Vielleicht ist %2 gemeint.</translation>
    </message>
    <message>
        <source>%1 is read as a name and %2 as the operator, not %1 as the operator and %2(%3) as a name.</source>
        <translation>%1 wird als Name und %2 als Operator gelesen, nicht %1 als Operator und %2(%3) als Name.</translation>
    </message>
    <message>
        <source>Keep this reading</source>
        <translation>Diese Lesart beibehalten</translation>
    </message>
    <message>
        <source>%1 and %2 are in units that cannot be converted into each other.</source>
        <translation>Die Einheiten von %1 und %2 lassen sich nicht ineinander umrechnen.</translation>
    </message>
    <message>
        <source>This is true whatever happens, so it demands nothing.</source>
        <translation>Dies ist wahr, was auch geschieht, und fordert daher nichts.</translation>
    </message>
    <message>
        <source>This contradicts itself: no behaviour can meet it.</source>
        <translation>Dies widerspricht sich selbst: Kein Verhalten kann es erfüllen.</translation>
    </message>
    <message>
        <source>The formulas on this card contradict each other: no behaviour can meet them all.</source>
        <translation>Die Formeln dieser Karte widersprechen einander: Kein Verhalten kann alle erfüllen.</translation>
    </message>
    <message>
        <source>%1 can never happen while this formula holds, so what follows it never applies.</source>
        <translation>%1 kann nie eintreten, solange diese Formel gilt; was darauf folgt, greift also nie.</translation>
    </message>
    <message>
        <source>%1 can never happen while the formulas on this card hold, so what follows it never applies.</source>
        <translation>%1 kann nie eintreten, solange die Formeln dieser Karte gelten; was darauf folgt, greift also nie.</translation>
    </message>
    <message>
        <source>%1 has no effect: the formula means the same whether or not it holds.</source>
        <translation>%1 ist ohne Wirkung: Die Formel bedeutet dasselbe, ob es gilt oder nicht.</translation>
    </message>
    <message>
        <source>%1 if and only if %2</source>
        <extracomment>%1 is a main clause, and %2 a subordinate one.</extracomment>
        <translation>%1 genau dann, wenn %2</translation>
    </message>
    <message>
        <source>at some step %1</source>
        <translation>irgendwann %1</translation>
    </message>
    <message>
        <source>at every step so far</source>
        <translation>in jedem bisherigen Schritt</translation>
    </message>
    <message>
        <source>at some step so far</source>
        <translation>in irgendeinem bisherigen Schritt</translation>
    </message>
    <message>
        <source>from then on</source>
        <translation>von da an</translation>
    </message>
    <message>
        <source>eventually</source>
        <translation>irgendwann</translation>
    </message>
    <message>
        <source>at the previous step</source>
        <translation>im vorigen Schritt</translation>
    </message>
    <message>
        <source>at the next step</source>
        <translation>im nächsten Schritt</translation>
    </message>
    <message>
        <source>%1, if there was one</source>
        <translation>%1 (falls es ihn gab)</translation>
    </message>
    <message>
        <source>%1, which must exist</source>
        <translation>%1 (den es geben muss)</translation>
    </message>
    <message>
        <source>%1 until %2, which must happen %3</source>
        <translation>%1, bis %2, was %3 eintreten muss</translation>
    </message>
    <message>
        <source>%1 until %2 %3, or else up to the end of that time</source>
        <translation>%1, bis %3 %2, sonst bis zum Ende dieser Zeit</translation>
    </message>
    <message>
        <source>%1 until %2, or for ever if that never happens</source>
        <translation>%1, bis %2, oder für immer, falls das nie eintritt</translation>
    </message>
    <message>
        <source>%1 up to and including the first step at which %2, or for ever if there is none</source>
        <translation>%1 bis einschließlich zum ersten Schritt, in dem %2, oder für immer, falls es keinen gibt</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>within the last %1</source>
        <translation>innerhalb der letzten %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>innerhalb von %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>%1 but less than %2</source>
        <translation>%1, aber weniger als %2</translation>
    </message>
    <message>
        <source>%1 but at most %2</source>
        <translation>%1, aber höchstens %2</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1 früher</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 später</translation>
    </message>
    <message>
        <source>for the last %1</source>
        <translation>während der letzten %1</translation>
    </message>
    <message>
        <source>for the next %1</source>
        <translation>während der nächsten %1</translation>
    </message>
    <message>
        <source>at every step %1</source>
        <translation>in jedem Schritt %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2</translation>
    </message>
    <message>
        <source>the gap between %1 and %2</source>
        <translation>der Abstand zwischen %1 und %2</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>der Betrag von %1</translation>
    </message>
    <message>
        <source>the least of (%1)</source>
        <translation>min(%1)</translation>
    </message>
    <message>
        <source>the greatest of (%1)</source>
        <translation>max(%1)</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Start GNOME Keyring or KWallet, or put the key into the environment.</source>
        <translation>Der Schlüsselbund des Systems ist nicht nutzbar (%1). Starten Sie GNOME Keyring oder KWallet, oder setzen Sie den Schlüssel als Umgebungsvariable.</translation>
    </message>
    <message>
        <source>The file gives %1 another kind, unit or value than the glossary, which is used instead.</source>
        <translation>Die Datei gibt %1 eine andere Art, Einheit oder einen anderen Wert als das Glossar. Es gilt das Glossar.</translation>
    </message>
    <message>
        <source>The file has a step of %1 and bare bounds in %2, unlike the project. Its timed formulas keep those settings, and a reviewer must approve them again.</source>
        <translation>Anders als das Projekt hat die Datei einen Schritt von %1 und einheitenlose Schranken in %2. Ihre zeitabhängigen Formeln behalten diese Einstellungen und müssen erneut freigegeben werden.</translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation>%1 ist keine Zeitdauer.</translation>
    </message>
    <message>
        <source>%1 is too large, or divides by zero.</source>
        <translation>%1 ist zu groß oder teilt durch null.</translation>
    </message>
    <message>
        <source>The step “%1” is not a length of time above zero.</source>
        <translation>Der Schritt „%1“ ist keine Zeitdauer größer als null.</translation>
    </message>
    <message>
        <source>%1 is too many steps.</source>
        <translation>%1 sind zu viele Schritte.</translation>
    </message>
    <message>
        <source>%1 falls between two steps of %2.</source>
        <translation>%1 fällt zwischen zwei Schritte von %2.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time.</source>
        <translation>„%1“ ist keine Zeiteinheit.</translation>
    </message>
    <message>
        <source>%1 is below zero, which a bound cannot be.</source>
        <translation>%1 ist negativ, was eine Schranke nicht sein darf.</translation>
    </message>
    <message>
        <source>This bound ends before it starts.</source>
        <translation>Diese Schranke endet, bevor sie beginnt.</translation>
    </message>
    <message>
        <source>Say how close the values must be, as in |x - y| ≤ 0.1.</source>
        <translation>Geben Sie an, wie nah die Werte sein müssen, wie in |x - y| ≤ 0.1.</translation>
    </message>
    <message>
        <source>There are no quantifiers: give the whole statement a name, or list the cases.</source>
        <translation>Es gibt keine Quantoren: Geben Sie der ganzen Aussage einen Namen oder zählen Sie die Fälle auf.</translation>
    </message>
    <message>
        <source>Write ∧ for “and”, x * x for a square, and X[3] for a delay.</source>
        <translation>Schreiben Sie ∧ für „und“, x * x für ein Quadrat und X[3] für eine Verzögerung.</translation>
    </message>
    <message>
        <source>Write each case as an implication: (c → x = a) ∧ (¬c → x = b).</source>
        <translation>Schreiben Sie jeden Fall als Implikation: (c → x = a) ∧ (¬c → x = b).</translation>
    </message>
    <message>
        <source>Use a name such as speed_rises.</source>
        <translation>Verwenden Sie einen Namen wie tempo_steigt.</translation>
    </message>
    <message>
        <source>Write everything out, with no full stop at the end.</source>
        <translation>Schreiben Sie alles aus, ohne Punkt am Ende.</translation>
    </message>
    <message>
        <source>A name may hold any character if it is in double quotes.</source>
        <translation>In doppelten Anführungszeichen darf ein Name beliebige Zeichen enthalten.</translation>
    </message>
    <message>
        <source>A formula may have %1 characters at most. Split it into several.</source>
        <translation>Eine Formel darf höchstens %1 Zeichen haben. Teilen Sie sie in mehrere auf.</translation>
    </message>
    <message>
        <source>abs takes one value; min and max take two or more.</source>
        <translation>abs nimmt einen Wert, min und max nehmen zwei oder mehr.</translation>
    </message>
    <message>
        <source>A bound cannot be below zero. O and H look into the past.</source>
        <translation>Eine Schranke darf nicht negativ sein. O und H blicken in die Vergangenheit.</translation>
    </message>
    <message>
        <source>A formula may be nested %1 levels deep at most.</source>
        <translation>Eine Formel darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Remove the “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Die Formel ist leer.</translation>
    </message>
    <message>
        <source>∞ can only be the upper end of a bound or range.</source>
        <translation>∞ kann nur das obere Ende einer Schranke oder eines Bereichs sein.</translation>
    </message>
    <message>
        <source>Use round brackets to group. A bound in [ ] goes directly after a temporal operator.</source>
        <translation>Gruppieren Sie mit runden Klammern. Eine Schranke in [ ] steht direkt hinter einem temporalen Operator.</translation>
    </message>
    <message>
        <source>Something is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>“At most” is written &lt;= or ≤.</source>
        <translation>„Höchstens“ schreibt man &lt;= oder ≤.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. Join conditions with ∧ or ∨.</source>
        <translation>„%1“ kann hier nicht stehen. Verbinden Sie Bedingungen mit ∧ oder ∨.</translation>
    </message>
    <message>
        <source>Join them with ∧</source>
        <translation>Mit ∧ verbinden</translation>
    </message>
    <message>
        <source>This “%1” is not closed before “%2”.</source>
        <translation>Dieses „%1“ wird vor „%2“ nicht geschlossen.</translation>
    </message>
    <message>
        <source>&lt;&gt; means “eventually”. “Not equal” is written != or ≠.</source>
        <translation>&lt;&gt; bedeutet „irgendwann“. „Ungleich“ schreibt man != oder ≠.</translation>
    </message>
    <message>
        <source>An operator such as ∧ or → is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt ein Operator wie ∧ oder →.</translation>
    </message>
    <message>
        <source>Add the missing “%1”</source>
        <translation>Fehlendes „%1“ ergänzen</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Dieses „%1“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This “%1” closes nothing.</source>
        <translation>Dieses „%1“ schließt nichts.</translation>
    </message>
    <message>
        <source>“%1” is due here, to close “%2”.</source>
        <translation>Hier wird „%1“ erwartet, um „%2“ zu schließen.</translation>
    </message>
    <message>
        <source>%1 goes between two formulas, as in a %1 b.</source>
        <translation>%1 steht zwischen zwei Formeln, wie in a %1 b.</translation>
    </message>
    <message>
        <source>%1 is a name, and only a temporal operator such as F or G takes a bound.</source>
        <translation>%1 ist ein Name; nur ein temporaler Operator wie F oder G nimmt eine Schranke.</translation>
    </message>
    <message>
        <source>%1 is a name, not an operator. Its arguments can only be values, in brackets that follow it with no space.</source>
        <translation>%1 ist ein Name, kein Operator. Seine Argumente können nur Werte sein, in Klammern ohne Leerzeichen davor.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>A name cannot hold spaces. Join the words, or put an operator between them.</source>
        <translation>Ein Name darf keine Leerzeichen enthalten. Verbinden Sie die Wörter oder setzen Sie einen Operator dazwischen.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a formula. %2</source>
        <translation>„%1“ hat in einer Formel keine Bedeutung. %2</translation>
    </message>
    <message>
        <source>“%1” is markup, not part of a formula.</source>
        <translation>„%1“ ist eine Textauszeichnung, kein Teil einer Formel.</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Hier steht ein unsichtbares Zeichen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 is a value, but something true or false is due here. Compare it with another.</source>
        <translation>%1 ist ein Wert, hier wird aber etwas Wahres oder Falsches erwartet. Vergleichen Sie ihn mit einem anderen.</translation>
    </message>
    <message>
        <source>%1 is true or false, but a value is due here.</source>
        <translation>%1 ist wahr oder falsch, hier wird aber ein Wert erwartet.</translation>
    </message>
    <message>
        <source>After ∈ comes a list such as {a, b} or a range such as [0, 5].</source>
        <translation>Auf ∈ folgt eine Liste wie {a, b} oder ein Bereich wie [0, 5].</translation>
    </message>
    <message>
        <source>%1 looks at one moment. Use %2 for some moment of a window, or %3 for all of it.</source>
        <translation>%1 betrachtet einen Zeitpunkt. Verwenden Sie %2 für irgendeinen Zeitpunkt eines Fensters oder %3 für das ganze.</translation>
    </message>
    <message>
        <source>The parameter %1 has no value. Give it one in the glossary.</source>
        <translation>Der Parameter %1 hat keinen Wert. Geben Sie ihm im Glossar einen.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>There is nothing between these quotation marks.</source>
        <translation>Zwischen diesen Anführungszeichen steht nichts.</translation>
    </message>
    <message>
        <source>“%1” is not a known unit, and a name cannot start with a digit.</source>
        <translation>„%1“ ist keine bekannte Einheit, und ein Name darf nicht mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>This number has more digits than can be held exactly (18).</source>
        <translation>Diese Zahl hat mehr Stellen, als sich exakt darstellen lassen (18).</translation>
    </message>
    <message>
        <source>%1 holds no formula.</source>
        <translation>%1 enthält keine Formel.</translation>
    </message>
    <message>
        <source>There is no formula to check: %1. The ground truth is checked by default, a reviewer&apos;s approvals with --reviewer NAME, and a run&apos;s proposals with --run RUN.</source>
        <translation>Es gibt keine Formel zu prüfen: %1. Standardmäßig wird die Referenz geprüft, mit --reviewer NAME die Freigaben eines Reviewers und mit --run LAUF die Vorschläge eines Laufs.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 has %2, in which values are unknown. The first lasts %3 and follows row %4.</source>
        <translation>%1 hat %2 mit unbekannten Werten. Die erste dauert %3 und folgt auf Zeile %4.</translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation>%1 Lücke</translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation>%1 Lücken</translation>
    </message>
    <message>
        <source>%1 has %2 out of order, the first in row %3. The rows are taken in order of time.</source>
        <translation>%1 hat %2 außer der Reihe, zuerst in Zeile %3. Die Zeilen werden in zeitlicher Reihenfolge gelesen.</translation>
    </message>
    <message>
        <source>%1 timestamp</source>
        <translation>%1 Zeitstempel</translation>
    </message>
    <message>
        <source>%1 timestamps</source>
        <translation>%1 Zeitstempel</translation>
    </message>
    <message>
        <source>Violated</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Never triggered</source>
        <translation>Nie ausgelöst</translation>
    </message>
    <message>
        <source>Satisfied</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>%1 has %2, the first in row %3.</source>
        <translation>%1 hat %2, zuerst in Zeile %3.</translation>
    </message>
    <message>
        <source>%1 missing value</source>
        <translation>%1 fehlenden Wert</translation>
    </message>
    <message>
        <source>%1 missing values</source>
        <translation>%1 fehlende Werte</translation>
    </message>
    <message>
        <source>%1 has text in %2, such as “%3” in row %4. As a number, that is a missing value.</source>
        <translation>%1 enthält Text (%2), etwa „%3“ in Zeile %4. Als Zahl ist das ein fehlender Wert.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Each line must be one JSON object.</source>
        <translation>Jede Zeile muss genau ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time, such as s, ms or us.</source>
        <translation>„%1“ ist keine Zeiteinheit wie s, ms oder us.</translation>
    </message>
    <message>
        <source>“%1” is neither a length of time, such as 2s, nor “none”.</source>
        <translation>„%1“ ist weder eine Zeitdauer wie 2s noch „none“.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is not a log. Logs are CSV, TSV, JSON Lines, XES or ULog files.</source>
        <translation>%1 ist kein Log. Logs sind CSV-, TSV-, JSON-Lines-, XES- oder ULog-Dateien.</translation>
    </message>
    <message>
        <source>%1 is one JSON array. Write it as JSON Lines, with an object on each line.</source>
        <translation>%1 ist ein einziges JSON-Array. Schreiben Sie es als JSON Lines, mit einem Objekt je Zeile.</translation>
    </message>
    <message>
        <source>A log needs a header that names its columns.</source>
        <translation>Ein Log braucht eine Kopfzeile, die seine Spalten benennt.</translation>
    </message>
    <message>
        <source>The row has %1 cells, and the header only %2.</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile nur %2.</translation>
    </message>
    <message>
        <source>A quoted cell is not closed.</source>
        <translation>Das Anführungszeichen einer Zelle wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>%1 Messpunkt</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Messpunkte</translation>
    </message>
    <message>
        <source>%1 event</source>
        <translation>%1 Ereignis</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 Ereignisse</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 Fall</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>“%1” is not a known unit.</source>
        <translation>„%1“ ist keine bekannte Einheit.</translation>
    </message>
    <message>
        <source>%1 is no longer the log that was added as %2. Remove that log and add the file again.</source>
        <translation>%1 ist nicht mehr das Log, das als %2 hinzugefügt wurde. Entfernen Sie dieses Log und fügen Sie die Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>The log %1 (%2) is too large to travel within the project, and is not at %3. Put it beside the project, or add it again from where it is.</source>
        <translation>Das Log %1 (%2) ist zu groß, um im Projekt zu liegen, und befindet sich nicht unter %3. Legen Sie es neben das Projekt oder fügen Sie es von seinem Ort aus erneut hinzu.</translation>
    </message>
    <message>
        <source>bound differently in two copies</source>
        <translation>in zwei Kopien verschieden zugeordnet</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>zugeordnet</translation>
    </message>
    <message>
        <source>found by its name</source>
        <translation>am Namen erkannt</translation>
    </message>
    <message>
        <source>not bound</source>
        <translation>nicht zugeordnet</translation>
    </message>
    <message>
        <source>missing in %1 of %2 logs</source>
        <translation>fehlt in %1 von %2 Logs</translation>
    </message>
    <message>
        <source>%2 in %3 of %1 log</source>
        <translation>%2 in %3 von %1 Log</translation>
    </message>
    <message>
        <source>%2 in %3 of %1 logs</source>
        <translation>%2 in %3 von %1 Logs</translation>
    </message>
    <message>
        <source>%1, not checked in %2</source>
        <translation>%1, in %2 nicht geprüft</translation>
    </message>
    <message>
        <source>“%1” is not a binding. Write NAME = EXPRESSION.</source>
        <translation>„%1“ ist keine Zuordnung. Schreiben Sie NAME = AUSDRUCK.</translation>
    </message>
    <message>
        <source>The binding of %1 cannot be read. %2</source>
        <translation>Die Zuordnung von %1 lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>It is not JSON at character %1.</source>
        <translation>Bei Zeichen %1 ist es kein JSON.</translation>
    </message>
    <message>
        <source>It nests deeper than %1 levels.</source>
        <translation>Es ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>%1 is a gzip file that is damaged or cut off.</source>
        <translation>%1 ist eine beschädigte oder abgeschnittene gzip-Datei.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it first.</source>
        <translation>%1 wächst beim Entpacken auf mehr als das %2-Fache. Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>%1 has a row of more than %2 MB, or a quoted cell that is never closed.</source>
        <translation>%1 hat eine Zeile von mehr als %2 MB oder eine Zelle, deren Anführungszeichen nie geschlossen wird.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The formula cannot be read. %1</source>
        <translation>Die Formel lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>Messpunkt %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <translation>%1 in Fall %2</translation>
    </message>
    <message>
        <source>%1 in %2 of %3 cases.</source>
        <translation>%1 in %2 von %3 Fällen.</translation>
    </message>
    <message>
        <source>The first violation is at %1.</source>
        <translation>Die erste Verletzung liegt bei %1.</translation>
    </message>
    <message>
        <source>What is missing from the log leaves it undecided at %1.</source>
        <translation>Wegen fehlender Daten im Log bleibt es bei %1 unentschieden.</translation>
    </message>
    <message>
        <source>The log ends while an obligation from %1 is still open.</source>
        <translation>Das Log endet, während eine Verpflichtung von %1 noch offen ist.</translation>
    </message>
    <message>
        <source>Its condition is never met in this log.</source>
        <translation>Die Bedingung ist in diesem Log nie erfüllt.</translation>
    </message>
    <message>
        <source>There is no violation in this log.</source>
        <translation>In diesem Log gibt es keine Verletzung.</translation>
    </message>
    <message>
        <source>In the column %1, the comma of “%2” may mark decimals or thousands. Save the log without thousands separators, or with decimal points.</source>
        <translation>In der Spalte %1 kann das Komma in „%2“ Dezimal- oder Tausendertrennzeichen sein. Speichern Sie das Log ohne Tausendertrennzeichen oder mit Dezimalpunkten.</translation>
    </message>
    <message>
        <source>The column %1 has both points and commas in its numbers. Save the log with one decimal mark, and without thousands separators.</source>
        <translation>Die Zahlen der Spalte %1 enthalten sowohl Punkte als auch Kommas. Speichern Sie das Log mit einem Dezimalzeichen und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>%1 (its binding needs %2)</source>
        <translation>%1 (die Zuordnung braucht %2)</translation>
    </message>
    <message>
        <source>Not bound to anything in the log: %1.</source>
        <translation>Im Log nicht zugeordnet: %1.</translation>
    </message>
    <message>
        <source>%1 is an activity, which has no value to compare.</source>
        <translation>%1 ist eine Aktivität und hat keinen Wert zum Vergleichen.</translation>
    </message>
    <message>
        <source>%1 is in %2, and the unit that it has in the log measures something else.</source>
        <translation>%1 ist in %2 angegeben, aber seine Einheit im Log misst etwas anderes.</translation>
    </message>
    <message>
        <source>The column %1 holds text, such as “%2”, where a number or a truth value is needed.</source>
        <translation>Die Spalte %1 enthält Text wie „%2“, wo eine Zahl oder ein Wahrheitswert nötig ist.</translation>
    </message>
    <message>
        <source>%1 is true or false, where a number is needed.</source>
        <translation>%1 ist wahr oder falsch, wo eine Zahl nötig ist.</translation>
    </message>
    <message>
        <source>The units in %1 do not fit together.</source>
        <translation>Die Einheiten in %1 passen nicht zusammen.</translation>
    </message>
    <message>
        <source>%1 is never “%2” in this log.</source>
        <translation>%1 ist in diesem Log nie „%2“.</translation>
    </message>
    <message>
        <source>%1 and %2 have units that cannot be compared.</source>
        <translation>Die Einheiten von %1 und %2 sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%1 is in a bound, so it must be one length of time throughout the log.</source>
        <translation>%1 steht in einer Schranke und muss daher im ganzen Log dieselbe Zeitdauer sein.</translation>
    </message>
    <message>
        <source>The log has no timestamps, so each row counts as one step of %1.</source>
        <translation>Das Log hat keine Zeitstempel; jede Zeile zählt daher als ein Schritt von %1.</translation>
    </message>
    <message>
        <source>The log has no timestamps, so bounds count rows. %1</source>
        <translation>Das Log hat keine Zeitstempel; Schranken zählen daher Zeilen. %1</translation>
    </message>
    <message>
        <source>A bound ends before it starts.</source>
        <translation>Eine Schranke endet, bevor sie beginnt.</translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a time like those above it. Times are numbers, or dates such as 2024-03-18 14:49:10.5. If that column holds none, name another or “none” (--time-column).</source>
        <translation>„%1“ in der Spalte %2 ist keine Zeitangabe wie die darüber. Zeiten sind Zahlen oder Datumsangaben wie 2024-03-18 14:49:10.5. Enthält die Spalte keine, nennen Sie eine andere oder „none“ (--time-column).</translation>
    </message>
    <message>
        <source>The column %1 names no case.</source>
        <translation>Die Spalte %1 nennt keinen Fall.</translation>
    </message>
    <message>
        <source>Timestamps are out of order in %1, such as %2.</source>
        <translation>Zeitstempel sind außer der Reihe (%1), etwa in %2.</translation>
    </message>
    <message>
        <source>%1 case has no events, and is left out.</source>
        <translation>%1 Fall hat keine Ereignisse und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 cases have no events, and are left out.</source>
        <translation>%1 Fälle haben keine Ereignisse und werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is filled in %2 of %3 rows, and holds its value between them.</source>
        <translation>%1 ist in %2 von %3 Zeilen gefüllt und behält dazwischen seinen Wert.</translation>
    </message>
    <message>
        <source>The log has no rows.</source>
        <translation>Das Log hat keine Zeilen.</translation>
    </message>
    <message>
        <source>no timestamps, so bounds count rows</source>
        <translation>keine Zeitstempel, Schranken zählen daher Zeilen</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Das Log</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>Zwei Spalten heißen %1.</translation>
    </message>
    <message>
        <source>The dates in the column %1, such as %2, may have the day or the month first. Say which: dmy or mdy (--dates).</source>
        <translation>Bei den Daten in der Spalte %1, etwa %2, kann der Tag oder der Monat vorn stehen. Geben Sie dmy oder mdy an (--dates).</translation>
    </message>
    <message>
        <source>times from the column %1</source>
        <translation>Zeiten aus der Spalte %1</translation>
    </message>
    <message>
        <source>times from the column %1, in %2</source>
        <translation>Zeiten aus der Spalte %1, in %2</translation>
    </message>
    <message>
        <source>The column %1 names no unit, and is read as seconds. If it counts another, say which (--time-unit ms, us or day).</source>
        <translation>Die Spalte %1 nennt keine Einheit und wird als Sekunden gelesen. Geben Sie andernfalls die Einheit an (--time-unit ms, us oder day).</translation>
    </message>
    <message>
        <source>The time is missing in %1, the first being row %2.</source>
        <translation>Die Zeit fehlt in %1, zuerst in Zeile %2.</translation>
    </message>
    <message>
        <source>%1 is cut off within its header.</source>
        <translation>%1 bricht schon im Dateikopf ab.</translation>
    </message>
    <message>
        <source>The log is cut off. Its last message is left out.</source>
        <translation>Das Log ist abgeschnitten. Seine letzte Nachricht wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 uses a newer feature of the ULog format, which cannot be skipped.</source>
        <translation>%1 nutzt ein neueres Merkmal des ULog-Formats, das sich nicht überspringen lässt.</translation>
    </message>
    <message>
        <source>The topic %1 has no layout with a timestamp, and is left out.</source>
        <translation>Das Topic %1 hat keinen Aufbau mit Zeitstempel und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of 100,000 signals.</source>
        <translation>%1 überschreitet die Grenze von 100.000 Signalen.</translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation>%1 enthält keine Messpunkte.</translation>
    </message>
    <message>
        <source>each topic with its own timestamps</source>
        <translation>jedes Topic mit eigenen Zeitstempeln</translation>
    </message>
    <message>
        <source>%1 bytes are damaged, and are left out.</source>
        <translation>%1 Bytes sind beschädigt und werden ausgelassen.</translation>
    </message>
    <message>
        <source>The logger lost messages once.</source>
        <translation>Der Logger hat einmal Nachrichten verloren.</translation>
    </message>
    <message>
        <source>The logger lost messages %1 times.</source>
        <translation>Der Logger hat %1-mal Nachrichten verloren.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This XML is not an XES event log.</source>
        <translation>Dieses XML ist kein XES-Ereignislog.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF.</source>
        <translation>Die Datei ist beschädigt oder kein PDF.</translation>
    </message>
    <message>
        <source>It is damaged: its end is cut off. Copy or download it again.</source>
        <translation>Die Datei ist beschädigt: Ihr Ende fehlt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>It is encrypted. Open it with its password, and save a copy without one.</source>
        <translation>Die Datei ist verschlüsselt. Öffnen Sie sie mit ihrem Passwort und speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>It is damaged: its pages cannot be found.</source>
        <translation>Die Datei ist beschädigt: Ihre Seiten sind nicht zu finden.</translation>
    </message>
    <message>
        <source>The solver ran out of time.</source>
        <translation>Dem Solver ist die Zeit ausgegangen.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The bounds or numbers are too large for the solver.</source>
        <translation>Die Schranken oder Zahlen sind zu groß für den Solver.</translation>
    </message>
    <message>
        <source>The answer may depend on a parameter that has no value yet.</source>
        <translation>Die Antwort kann von einem Parameter abhängen, der noch keinen Wert hat.</translation>
    </message>
    <message>
        <source>A bound falls between two steps.</source>
        <translation>Eine Schranke fällt zwischen zwei Schritte.</translation>
    </message>
    <message>
        <source>A bound is not a length of time that can be counted in steps.</source>
        <translation>Eine Schranke ist keine Zeitdauer, die sich in Schritten zählen lässt.</translation>
    </message>
    <message>
        <source>The answer may depend on a product or quotient of variables.</source>
        <translation>Die Antwort kann von einem Produkt oder Quotienten von Variablen abhängen.</translation>
    </message>
    <message>
        <source>The answer may depend on a constant that has no value yet.</source>
        <translation>Die Antwort kann von einer Konstanten abhängen, die noch keinen Wert hat.</translation>
    </message>
    <message>
        <source>A name is used as two different kinds of thing.</source>
        <translation>Ein Name wird für zwei verschiedene Arten von Dingen verwendet.</translation>
    </message>
    <message>
        <source>The units of a comparison do not fit together.</source>
        <translation>Die Einheiten eines Vergleichs passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The timeline does not fit the formula.</source>
        <translation>Der Zeitverlauf passt nicht zur Formel.</translation>
    </message>
    <message>
        <source>The solver&apos;s answer failed its own check. Please report this formula.</source>
        <translation>Die Antwort des Solvers hat seine eigene Gegenprobe nicht bestanden. Bitte melden Sie diese Formel.</translation>
    </message>
    <message>
        <source>Lines were added to %1 or taken out of it. Ask for the file again.</source>
        <translation>In %1 wurden Zeilen eingefügt oder entfernt. Bitten Sie erneut um die Datei.</translation>
    </message>
    <message>
        <source>Line %1 of %2 was changed after it was written. Ask for the file again.</source>
        <translation>Zeile %1 von %2 wurde nachträglich geändert. Bitten Sie erneut um die Datei.</translation>
    </message>
    <message>
        <source>%1 is cut off. Ask for the file again.</source>
        <translation>%1 ist abgeschnitten. Bitten Sie erneut um die Datei.</translation>
    </message>
    <message>
        <source>Its substitutions expand to many times the size of the document.</source>
        <translation>Die Ersetzungen blähen das Dokument auf ein Vielfaches seiner Größe auf.</translation>
    </message>
    <message>
        <source>Line %1 is nested more than %2 levels deep.</source>
        <translation>Zeile %1 ist tiefer als %2 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>There may be %L1 inputs and outputs at most.</source>
        <translation>Es darf höchstens %L1 Ein- und Ausgänge geben.</translation>
    </message>
    <message>
        <source>Line %1 of %2 must start with “.inputs:” or “.outputs:”.</source>
        <translation>Zeile %1 von %2 muss mit „.inputs:“ oder „.outputs:“ beginnen.</translation>
    </message>
    <message>
        <source>The comparisons of %1 cannot be used. %2</source>
        <translation>Die Vergleiche von %1 sind nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The name %1 must end in .dot, .json or .txt.</source>
        <translation>Der Name %1 muss auf .dot, .json oder .txt enden.</translation>
    </message>
    <message>
        <source>Give the formula that the controller must bring about.</source>
        <translation>Geben Sie die Formel an, die die Steuerung erfüllen muss.</translation>
    </message>
    <message>
        <source>Each input may have %L1 characters at most.</source>
        <translation>Jede Eingabe darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The admissible sequences cannot be read.</source>
        <translation>Die zulässigen Folgen lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The failing plays cannot be read.</source>
        <translation>Die verlorenen Partien lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is unrealizable: whatever the controller does, the environment can keep every prefix from satisfying the formula.</source>
        <translation>Nicht realisierbar: Was die Steuerung auch tut, die Umgebung kann verhindern, dass ein Präfix die Formel erfüllt.</translation>
    </message>
    <message>
        <source>It is unrealizable: every strategy loses on one of the admissible sequences.</source>
        <translation>Nicht realisierbar: Jede Strategie verliert auf einer der zulässigen Folgen.</translation>
    </message>
    <message>
        <source>The solver won the game, but its strategy is too large to write down.</source>
        <translation>Der Solver hat das Spiel gewonnen, aber seine Strategie ist zu groß zum Aufschreiben.</translation>
    </message>
    <message>
        <source>The solver won the game, but had no time left to write its strategy down.</source>
        <translation>Der Solver hat das Spiel gewonnen, hatte aber keine Zeit mehr, seine Strategie aufzuschreiben.</translation>
    </message>
    <message>
        <source>The game is too large for the solver.</source>
        <translation>Das Spiel ist zu groß für den Solver.</translation>
    </message>
    <message>
        <source>The time ran out before the game was decided.</source>
        <translation>Die Zeit lief ab, bevor das Spiel entschieden war.</translation>
    </message>
    <message>
        <source>It wins against every sequence of inputs.</source>
        <translation>Sie gewinnt gegen jede Folge von Eingaben.</translation>
    </message>
    <message>
        <source>It wins on the one admissible sequence.</source>
        <translation>Sie gewinnt auf der einen zulässigen Folge.</translation>
    </message>
    <message>
        <source>It wins on all %1 admissible sequences.</source>
        <translation>Sie gewinnt auf allen %1 zulässigen Folgen.</translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula:</source>
        <translation>Kein Präfix dieser Partie erfüllt die Formel:</translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula, however it goes on:</source>
        <translation>Kein Präfix dieser Partie erfüllt die Formel, wie sie auch weitergeht:</translation>
    </message>
    <message>
        <source>This play is not yet won, and the state %1 has no rule for the inputs of its last step:</source>
        <translation>Diese Partie ist noch nicht gewonnen, und der Zustand %1 hat keine Regel für die Eingänge ihres letzten Schritts:</translation>
    </message>
    <message>
        <source>No numbers give the outputs that the state %1 sets at the last step of this play:</source>
        <translation>Keine Zahlen ergeben die Ausgänge, die der Zustand %1 im letzten Schritt dieser Partie setzt:</translation>
    </message>
    <message>
        <source>“%1” does not parse at character %2. %3</source>
        <translation>„%1“ hat einen Syntaxfehler bei Zeichen %2. %3</translation>
    </message>
    <message>
        <source>A formula may nest %1 deep at most.</source>
        <translation>Eine Formel darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A transducer needs at least one rule.</source>
        <translation>Ein Automat braucht mindestens eine Regel.</translation>
    </message>
    <message>
        <source>The transducer and the formula together are too large to verify.</source>
        <translation>Automat und Formel sind zusammen zu groß zum Verifizieren.</translation>
    </message>
    <message>
        <source>The time ran out before the transducer was verified.</source>
        <translation>Die Zeit lief ab, bevor der Automat verifiziert war.</translation>
    </message>
    <message>
        <source>Name the inputs, which the environment sets, or the outputs, which the controller sets.</source>
        <translation>Nennen Sie die Eingänge, die die Umgebung setzt, oder die Ausgänge, die die Steuerung setzt.</translation>
    </message>
    <message>
        <source>%1 is not one of the inputs (%2).</source>
        <translation>%1 gehört nicht zu den Eingängen (%2).</translation>
    </message>
    <message>
        <source>%1 is not one of the outputs (%2).</source>
        <translation>%1 gehört nicht zu den Ausgängen (%2).</translation>
    </message>
    <message>
        <source>%1 is not one of the inputs and outputs (%2).</source>
        <translation>%1 gehört nicht zu den Ein- und Ausgängen (%2).</translation>
    </message>
    <message>
        <source>A bound has a parameter without a value.</source>
        <translation>Eine Schranke hat einen Parameter ohne Wert.</translation>
    </message>
    <message>
        <source>A formula may have %L1 temporal operators at most, and each step of a bound counts as one.</source>
        <translation>Eine Formel darf höchstens %L1 temporale Operatoren haben; jeder Schritt einer Schranke zählt als einer.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not a name. List only the names of the inputs and outputs.</source>
        <translation>„%1“ ist kein Name. Nennen Sie nur die Namen der Ein- und Ausgänge.</translation>
    </message>
    <message>
        <source>%1 is not in the formula. If that is right, list both the inputs and the outputs.</source>
        <translation>%1 kommt in der Formel nicht vor. Wenn das stimmt, nennen Sie sowohl die Eingänge als auch die Ausgänge.</translation>
    </message>
    <message>
        <source>%1 is both an input and an output.</source>
        <translation>%1 ist zugleich Eingang und Ausgang.</translation>
    </message>
    <message>
        <source>Write a value in single quotes, as in mode = &apos;RTL&apos;.</source>
        <translation>Schreiben Sie einen Wert in einfache Anführungszeichen, wie in mode = &apos;RTL&apos;.</translation>
    </message>
    <message>
        <source>The constant %1 needs a value in the glossary.</source>
        <translation>Die Konstante %1 braucht einen Wert im Glossar.</translation>
    </message>
    <message>
        <source>%1 is neither an input nor an output.</source>
        <translation>%1 ist weder Eingang noch Ausgang.</translation>
    </message>
    <message>
        <source>%1 compares an input with an output, so neither side can set it.</source>
        <translation>%1 vergleicht einen Eingang mit einem Ausgang; keine Seite kann es also setzen.</translation>
    </message>
    <message>
        <source>A sequence goes on for ever, so it ends in a loop, as in {a}; loop({}; {a, b}).</source>
        <translation>Eine Folge läuft endlos und endet daher in einer Schleife, wie in {a}; loop({}; {a, b}).</translation>
    </message>
    <message>
        <source>Write at least one step, and those of a loop in round brackets, as in loop({a}).</source>
        <translation>Schreiben Sie mindestens einen Schritt, die einer Schleife in runden Klammern, wie in loop({a}).</translation>
    </message>
    <message>
        <source>“%1” is not a step. A step lists what is true, as in {a, b}, and {}×3 is three with nothing.</source>
        <translation>„%1“ ist kein Schritt. Ein Schritt nennt, was wahr ist, wie in {a, b}; {}×3 sind drei leere Schritte.</translation>
    </message>
    <message>
        <source>There may be %L1 steps in all at most.</source>
        <translation>Insgesamt sind höchstens %L1 Schritte erlaubt.</translation>
    </message>
    <message>
        <source>No numbers make just {%1} true.</source>
        <translation>Keine Zahlen machen genau {%1} wahr.</translation>
    </message>
    <message>
        <source>“%1” is not a rule. A rule reads: STATE -&gt; STATE if CONDITION {OUTPUTS}</source>
        <translation>„%1“ ist keine Regel. Eine Regel lautet: ZUSTAND -&gt; ZUSTAND if BEDINGUNG {AUSGÄNGE}</translation>
    </message>
    <message>
        <source>A transducer may have %L1 rules at most.</source>
        <translation>Ein Automat darf höchstens %L1 Regeln haben.</translation>
    </message>
    <message>
        <source>The controller moves first, so all rules of %1 must set the same outputs, without conditions.</source>
        <translation>Die Steuerung zieht zuerst; alle Regeln von %1 müssen daher dieselben Ausgänge setzen, ohne Bedingungen.</translation>
    </message>
    <message>
        <source>A condition is about this step&apos;s inputs, so it has no temporal operator. Let states remember.</source>
        <translation>Eine Bedingung betrifft die Eingänge dieses Schritts und hat daher keinen temporalen Operator. Zum Merken dienen die Zustände.</translation>
    </message>
    <message>
        <source>%1 is set twice in one rule.</source>
        <translation>%1 wird in einer Regel zweimal gesetzt.</translation>
    </message>
    <message>
        <source>The verifier could not confirm the solver&apos;s strategy.</source>
        <translation>Der Verifizierer konnte die Strategie des Solvers nicht bestätigen.</translation>
    </message>
    <message>
        <source>No numbers make just these inputs true.</source>
        <translation>Keine Zahlen machen genau diese Eingänge wahr.</translation>
    </message>
    <message>
        <source>The state %1 has no rule for these inputs.</source>
        <translation>Der Zustand %1 hat keine Regel für diese Eingänge.</translation>
    </message>
    <message>
        <source>It loses on admissible sequence %1.</source>
        <translation>Sie verliert auf der zulässigen Folge %1.</translation>
    </message>
    <message>
        <source>Sequence %1: %2</source>
        <translation>Folge %1: %2</translation>
    </message>
    <message>
        <source>The logs give %L1 propositions. Name from 1 to %L2, such as height &gt; 30.</source>
        <translation>Die Logs ergeben %L1 Aussagen. Nennen Sie 1 bis %L2, etwa height &gt; 30.</translation>
    </message>
    <message>
        <source>A proposition is a name or a comparison, and %1 is neither.</source>
        <translation>Eine Aussage ist ein Name oder ein Vergleich, und %1 ist keines von beiden.</translation>
    </message>
    <message>
        <source>%1 is what the examples were split by, and so explains nothing.</source>
        <translation>Nach %1 wurden die Beispiele aufgeteilt; es erklärt daher nichts.</translation>
    </message>
    <message>
        <source>Mark some logs or cases as good and some as bad, or split a log.</source>
        <translation>Markieren Sie einige Logs oder Fälle als gut und einige als schlecht, oder teilen Sie ein Log auf.</translation>
    </message>
    <message>
        <source>An example is good if %1 holds at some time.</source>
        <translation>Ein Beispiel ist gut, wenn %1 irgendwann gilt.</translation>
    </message>
    <message>
        <source>The logs are %1.</source>
        <translation>Die Logs sind %1.</translation>
    </message>
    <message>
        <source>✓ good</source>
        <translation>✓ gut</translation>
    </message>
    <message>
        <source>× bad</source>
        <translation>× schlecht</translation>
    </message>
    <message>
        <source>good if %1</source>
        <translation>gut, wenn %1</translation>
    </message>
    <message>
        <source>%1 case marked</source>
        <translation>%1 Fall markiert</translation>
    </message>
    <message>
        <source>%1 cases marked</source>
        <translation>%1 Fälle markiert</translation>
    </message>
    <message>
        <source>%L1 good and %L2 bad traces</source>
        <translation>%L1 gute und %L2 schlechte Traces</translation>
    </message>
    <message>
        <source>It names %1 propositions, but a step has %2 values.</source>
        <translation>Es sind %1 Aussagen genannt, aber ein Schritt hat %2 Werte.</translation>
    </message>
    <message>
        <source>Each proposition needs a name of its own: %1</source>
        <translation>Jede Aussage braucht einen eigenen Namen: %1</translation>
    </message>
    <message>
        <source>The third section lists the operators, and &quot;%1&quot; is none.</source>
        <translation>Der dritte Abschnitt nennt die Operatoren, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>%1 needs one value for each step.</source>
        <translation>%1 braucht für jeden Schritt einen Wert.</translation>
    </message>
    <message>
        <source>A value of %1 is neither 0 nor 1.</source>
        <translation>Ein Wert von %1 ist weder 0 noch 1.</translation>
    </message>
    <message>
        <source>It needs a list &quot;atomic_propositions&quot; of 1 to %L1 names.</source>
        <translation>Nötig ist eine Liste „atomic_propositions“ mit 1 bis %L1 Namen.</translation>
    </message>
    <message>
        <source>Learning needs at least one good and one bad trace, and there are %1. %2</source>
        <translation>Zum Lernen braucht es mindestens einen guten und einen schlechten Trace; vorhanden sind %1. %2</translation>
    </message>
    <message>
        <source>The formula to fix cannot be judged. %1</source>
        <translation>Die zu korrigierende Formel lässt sich nicht beurteilen. %1</translation>
    </message>
    <message>
        <source>The %1 and the %2 are the same trace: %3.</source>
        <translation>%1 und %2 sind derselbe Trace: %3.</translation>
    </message>
    <message>
        <source>%L1 of them are left out, because the same trace is on both sides.</source>
        <translation>%L1 davon bleiben außen vor, weil derselbe Trace auf beiden Seiten steht.</translation>
    </message>
    <message>
        <source>%1 No formula over these propositions can hold on one and fail on the other. In all, %2 examples are on both sides; correct them, or leave them out.</source>
        <translation>%1 Keine Formel über diesen Aussagen kann auf dem einen gelten und auf dem anderen nicht. Insgesamt stehen %2 Beispiele auf beiden Seiten; korrigieren Sie sie oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>… (%L1 steps in all)</source>
        <translation>… (insgesamt %L1 Schritte)</translation>
    </message>
    <message>
        <source>%1 is not one of the propositions, which are: %2.</source>
        <translation>%1 gehört nicht zu den Aussagen. Diese sind: %2.</translation>
    </message>
    <message>
        <source>The formula does not parse at character %1. %2</source>
        <translation>Die Formel hat einen Syntaxfehler bei Zeichen %1. %2</translation>
    </message>
    <message>
        <source>It has size %1, and separates %2.</source>
        <translation>Sie hat die Größe %1 und trennt: %2.</translation>
    </message>
    <message>
        <source>A formula this large may list the examples more than it explains them.</source>
        <translation>Eine so große Formel zählt die Beispiele womöglich eher auf, als dass sie sie erklärt.</translation>
    </message>
    <message>
        <source>It does not hold on the %1, and must: %2</source>
        <translation>Sie muss hier gelten, tut es aber nicht (%1): %2</translation>
    </message>
    <message>
        <source>It does not fail on the %1, and must: %2</source>
        <translation>Sie darf hier nicht gelten, tut es aber (%1): %2</translation>
    </message>
    <message>
        <source>This formula</source>
        <translation>Diese Formel</translation>
    </message>
    <message>
        <source>The search met no formula of a readable size that separates the traces. A larger one, or one with other propositions or operators, may exist.</source>
        <translation>Die Suche fand keine Formel lesbarer Größe, die die Traces trennt. Es kann eine größere geben oder eine mit anderen Aussagen oder Operatoren.</translation>
    </message>
    <message>
        <source>It needs the good traces, a line &quot;---&quot;, and then the bad ones.</source>
        <translation>Nötig sind die guten Traces, eine Zeile „---“ und dann die schlechten.</translation>
    </message>
    <message>
        <source>&quot;::&quot; must be followed by the step that the loop goes back to, from 0 to %1.</source>
        <translation>Auf „::“ muss der Schritt folgen, zu dem die Schleife zurückkehrt, von 0 bis %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither 0 nor 1. Commas part the values of a step, and semicolons the steps.</source>
        <translation>„%1“ ist weder 0 noch 1. Kommas trennen die Werte eines Schritts, Semikolons die Schritte.</translation>
    </message>
    <message>
        <source>A step may have up to %L1 values.</source>
        <translation>Ein Schritt darf bis zu %L1 Werte haben.</translation>
    </message>
    <message>
        <source>A step has %1 values, where the first had %2.</source>
        <translation>Ein Schritt hat %1 Werte, der erste hatte %2.</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Try the e&amp;xample</source>
        <translation>Beis&amp;piel ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Add documents…</source>
        <translation>&amp;Dokumente hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;pasted text…</source>
        <translation>&amp;Text einfügen…</translation>
    </message>
    <message>
        <source>&amp;Import spreadsheets or records…</source>
        <translation>Tabellen oder Datensätze &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Send to reviewer…</source>
        <translation>An Reviewer &amp;senden…</translation>
    </message>
    <message>
        <source>&amp;Return my review…</source>
        <translation>Mein &amp;Review zurückgeben…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Copy the sentence</source>
        <translation>Satz &amp;kopieren</translation>
    </message>
    <message>
        <source>Show in s&amp;ource</source>
        <translation>In der &amp;Quelle zeigen</translation>
    </message>
    <message>
        <source>S&amp;plit the sentence…</source>
        <translation>Satz &amp;teilen…</translation>
    </message>
    <message>
        <source>Make one sentence of this and the &amp;next</source>
        <translation>Mit dem &amp;nächsten zu einem Satz vereinen</translation>
    </message>
    <message>
        <source>E&amp;xclude or include sentences…</source>
        <translation>Sätze &amp;ausschließen oder aufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation>Ab&amp;lehnen…</translation>
    </message>
    <message>
        <source>&amp;Unsure</source>
        <translation>&amp;Unsicher</translation>
    </message>
    <message>
        <source>Mark a missed se&amp;ntence</source>
        <translation>Übersehenen Satz &amp;markieren</translation>
    </message>
    <message>
        <source>Change the &amp;category…</source>
        <translation>&amp;Kategorie ändern…</translation>
    </message>
    <message>
        <source>Join &amp;sentences…</source>
        <translation>Sätze &amp;verbinden…</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>K&amp;ommentieren</translation>
    </message>
    <message>
        <source>Take back my work on this card</source>
        <translation>Meine Arbeit an der Karte zurücknehmen</translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation>Erste &amp;Korrektur anwenden</translation>
    </message>
    <message>
        <source>F&amp;ormula</source>
        <translation>&amp;Formel</translation>
    </message>
    <message>
        <source>Fix this on &amp;every card…</source>
        <translation>Auf &amp;allen Karten korrigieren…</translation>
    </message>
    <message>
        <source>Turn &amp;letters into names</source>
        <translation>&amp;Buchstaben durch Namen ersetzen</translation>
    </message>
    <message>
        <source>Link names to the &amp;glossary…</source>
        <translation>Namen mit dem &amp;Glossar verknüpfen…</translation>
    </message>
    <message>
        <source>Write from a &amp;pattern…</source>
        <translation>Nach &amp;Muster schreiben…</translation>
    </message>
    <message>
        <source>Ask the &amp;model again…</source>
        <translation>Modell &amp;erneut fragen…</translation>
    </message>
    <message>
        <source>Fix this formula from my e&amp;xamples…</source>
        <translation>Formel anhand meiner Beis&amp;piele korrigieren…</translation>
    </message>
    <message>
        <source>Add the document&apos;s &amp;scope</source>
        <translation>Geltungsbe&amp;reich des Dokuments ergänzen</translation>
    </message>
    <message>
        <source>Add the scope on every card…</source>
        <translation>Geltungsbereich auf allen Karten ergänzen…</translation>
    </message>
    <message>
        <source>Compare with &amp;another proposal</source>
        <translation>Mit anderem &amp;Vorschlag vergleichen</translation>
    </message>
    <message>
        <source>&amp;Yes, allow that timeline</source>
        <translation>&amp;Ja, diesen Zeitverlauf erlauben</translation>
    </message>
    <message>
        <source>&amp;No, forbid that timeline</source>
        <translation>&amp;Nein, diesen Zeitverlauf verbieten</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <translation>&amp;Nächste Karte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <translation>&amp;Vorige Karte</translation>
    </message>
    <message>
        <source>Next &amp;open or disputed card</source>
        <translation>Nächste &amp;offene oder strittige Karte</translation>
    </message>
    <message>
        <source>Next sentence</source>
        <translation>Nächster Satz</translation>
    </message>
    <message>
        <source>Previous sentence</source>
        <translation>Voriger Satz</translation>
    </message>
    <message>
        <source>Next document</source>
        <translation>Nächstes Dokument</translation>
    </message>
    <message>
        <source>Previous document</source>
        <translation>Voriges Dokument</translation>
    </message>
    <message>
        <source>&amp;Filter the cards…</source>
        <translation>Karten &amp;filtern…</translation>
    </message>
    <message>
        <source>Scroll the card</source>
        <translation>In der Karte blättern</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Review</translation>
    </message>
    <message>
        <source>Cross-c&amp;heck</source>
        <translation>A&amp;bgleich</translation>
    </message>
    <message>
        <source>&amp;Agreement</source>
        <translation>Über&amp;einstimmung</translation>
    </message>
    <message>
        <source>Relea&amp;ses</source>
        <translation>Re&amp;leases</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Conflicts</source>
        <translation>&amp;Konflikte</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>&amp;Logs</source>
        <translation>Log&amp;s</translation>
    </message>
    <message>
        <source>&amp;Discover</source>
        <translation>En&amp;tdecken</translation>
    </message>
    <message>
        <source>&amp;Extract…</source>
        <translation>&amp;Extrahieren…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Edit the &amp;prompts…</source>
        <translation>&amp;Prompts bearbeiten…</translation>
    </message>
    <message>
        <source>Show the models&apos; &amp;replies…</source>
        <translation>&amp;Antworten der Modelle zeigen…</translation>
    </message>
    <message>
        <source>&amp;Finish this document…</source>
        <translation>Dokument ab&amp;schließen…</translation>
    </message>
    <message>
        <source>Open &amp;another round…</source>
        <translation>&amp;Weitere Runde eröffnen…</translation>
    </message>
    <message>
        <source>S&amp;witch reviewer…</source>
        <translation>&amp;Reviewer wechseln…</translation>
    </message>
    <message>
        <source>Reviewers, mode and &amp;guidelines…</source>
        <translation>Reviewer, &amp;Modus und Richtlinien…</translation>
    </message>
    <message>
        <source>What new &amp;versions changed…</source>
        <translation>Änderungen neuer &amp;Versionen…</translation>
    </message>
    <message>
        <source>The document&apos;s &amp;scope…</source>
        <translation>&amp;Geltungsbereich des Dokuments…</translation>
    </message>
    <message>
        <source>&amp;Time settings…</source>
        <translation>&amp;Zeiteinstellungen…</translation>
    </message>
    <message>
        <source>Re&amp;move this document…</source>
        <translation>Dokument en&amp;tfernen…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Countersign</source>
        <translation>Über &amp;Countersign</translation>
    </message>
    <message>
        <source>Looking through the cards…</source>
        <translation>Karten werden durchsucht…</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>enumeration</source>
        <translation>Aufzählung</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>constant, %1 %2</source>
        <translation>Konstante, %1 %2</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>ganze Zahl</translation>
    </message>
    <message>
        <source>Yours, in one of two copies</source>
        <translation>Ihre, in einer von zwei Kopien</translation>
    </message>
    <message>
        <source>%1, before the change</source>
        <translation>%1, vor der Änderung</translation>
    </message>
    <message>
        <source>%1 runs: %2</source>
        <translation>%1 Läufe: %2</translation>
    </message>
    <message>
        <source>%1, sentence suggested</source>
        <translation>%1, Satz vermutet</translation>
    </message>
    <message>
        <source>%1 says the same as %2 if its %3.</source>
        <translation>%1 besagt dasselbe wie %2, falls gilt: %3.</translation>
    </message>
    <message>
        <source>%1 says the same as %2, in other names.</source>
        <translation>%1 besagt dasselbe wie %2, mit anderen Namen.</translation>
    </message>
    <message>
        <source>%1 says the same as %2.</source>
        <translation>%1 besagt dasselbe wie %2.</translation>
    </message>
    <message>
        <source>%1 is stricter than %2.</source>
        <translation>%1 ist strenger als %2.</translation>
    </message>
    <message>
        <source>%1 allows more than %2.</source>
        <translation>%1 erlaubt mehr als %2.</translation>
    </message>
    <message>
        <source>%1 and %2 each allow something that the other forbids.</source>
        <translation>%1 und %2 erlauben jeweils etwas, das die andere Seite verbietet.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2 by the solver. %3</source>
        <translation>Der Solver kann beide nicht vergleichen (%1 und %2). %3</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ Erfüllt</translation>
    </message>
    <message>
        <source>✗ Fails</source>
        <translation>✗ Verletzt</translation>
    </message>
    <message>
        <source>No numbers fit</source>
        <translation>Keine Zahlen passen</translation>
    </message>
    <message>
        <source>What does it stand for?</source>
        <translation>Wofür steht der Name?</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Bedeutung von %1</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verknüpft</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>In the glossary: %1</source>
        <translation>Im Glossar: %1</translation>
    </message>
    <message>
        <source>Only this card knows this name</source>
        <translation>Nur diese Karte kennt diesen Namen</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>This sentence is not marked. If it is a specification, mark it and write its formula.</source>
        <translation>Dieser Satz ist nicht markiert. Ist er eine Spezifikation, markieren Sie ihn und schreiben Sie seine Formel.</translation>
    </message>
    <message>
        <source>Mark this sentence</source>
        <translation>Satz markieren</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>Zu dieser Karte</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fix this on every card…</source>
        <translation>Auf allen Karten korrigieren…</translation>
    </message>
    <message>
        <source>Name the letters</source>
        <translation>Buchstaben benennen</translation>
    </message>
    <message>
        <source>Example timelines</source>
        <translation>Beispielverläufe</translation>
    </message>
    <message>
        <source>A timeline that tells them apart</source>
        <translation>Ein Zeitverlauf, der sie unterscheidet</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Beside each run: in how many of its passes it marked this sentence. A digit or a click picks a proposal.</source>
        <translation>Neben jedem Lauf steht, in wie vielen seiner Durchgänge er diesen Satz markiert hat. Eine Ziffer oder ein Klick wählt einen Vorschlag.</translation>
    </message>
    <message>
        <source>Add a comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Should this be allowed?</source>
        <translation>Soll dies erlaubt sein?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>With another</source>
        <translation>Mit anderem</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Marked, with no formula</source>
        <translation>Markiert, ohne Formel</translation>
    </message>
    <message>
        <source>Declare %1 in the glossary…</source>
        <translation>%1 im Glossar deklarieren…</translation>
    </message>
    <message>
        <source>Make the project&apos;s step %1</source>
        <translation>Schritt des Projekts auf %1 setzen</translation>
    </message>
    <message>
        <source>Click: %1</source>
        <translation>Klick: %1</translation>
    </message>
    <message>
        <source>The solver cannot tell. %1</source>
        <translation>Der Solver kann es nicht entscheiden. %1</translation>
    </message>
    <message>
        <source>Only this formula allows</source>
        <translation>Nur diese Formel erlaubt</translation>
    </message>
    <message>
        <source>Only %1 allows</source>
        <translation>Nur %1 erlaubt</translation>
    </message>
    <message>
        <source>Chart of accuracy and false positives</source>
        <translation>Diagramm der Genauigkeit und der Falsch-Positiven</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>%1, to be approved again</source>
        <translation>%1, erneut freizugeben</translation>
    </message>
    <message>
        <source>%1, unsure</source>
        <translation>%1, unsicher</translation>
    </message>
    <message>
        <source>%1, a draft</source>
        <translation>%1, Entwurf</translation>
    </message>
    <message>
        <source>%1, on two timelines:</source>
        <translation>%1, auf zwei Zeitverläufen:</translation>
    </message>
    <message>
        <source>A timeline that tells the versions apart</source>
        <translation>Ein Zeitverlauf, der die Fassungen unterscheidet</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre Fassung</translation>
    </message>
    <message>
        <source>%1&apos;s</source>
        <translation>Fassung von %1</translation>
    </message>
    <message>
        <source>Only for: %1</source>
        <translation>Nur für: %1</translation>
    </message>
    <message>
        <source>Only yours allows this</source>
        <translation>Nur Ihre Fassung erlaubt dies</translation>
    </message>
    <message>
        <source>Only %1 allows this</source>
        <translation>Nur %1 erlaubt dies</translation>
    </message>
    <message>
        <source>Formulas, one a line</source>
        <translation>Formeln, eine je Zeile</translation>
    </message>
    <message>
        <source>Its writer says: %1</source>
        <translation>Erklärung dazu: %1</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>Das Paar</translation>
    </message>
    <message>
        <source>Entries of the ground truth</source>
        <translation>Einträge der Referenz</translation>
    </message>
    <message>
        <source>This formula came with no sentence.</source>
        <translation>Diese Formel kam ohne Satz.</translation>
    </message>
    <message>
        <source>The same sentence</source>
        <translation>Derselbe Satz</translation>
    </message>
    <message>
        <source>Ground truth, likeliest first: %1 to %2 of %3</source>
        <translation>Referenz, wahrscheinlichste zuerst: %1 bis %2 von %3</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>continued; the rest is not shown</source>
        <translation>Fortsetzung; der Rest wird nicht gezeigt</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>A filled cell is true at that step, and the underlined steps repeat for ever. Click a cell to change it.</source>
        <translation>Eine gefüllte Zelle ist in diesem Schritt wahr, und die unterstrichenen Schritte wiederholen sich endlos. Ein Klick ändert eine Zelle.</translation>
    </message>
    <message>
        <source>The transducer</source>
        <translation>Der Automat</translation>
    </message>
    <message>
        <source>The chosen round&apos;s transducer is drawn here.</source>
        <translation>Hier wird der Automat der gewählten Runde gezeichnet.</translation>
    </message>
    <message>
        <source>A part of %L1 states. More is drawn as you step.</source>
        <translation>Ein Ausschnitt aus %L1 Zuständen. Mit jedem Schritt wird mehr gezeichnet.</translation>
    </message>
    <message>
        <source>Log not read</source>
        <translation>Log nicht gelesen</translation>
    </message>
    <message>
        <source>List, print or change a project&apos;s prompts</source>
        <translation>Prompts eines Projekts auflisten, ausgeben oder ändern</translation>
    </message>
    <message>
        <source>The prompt to print or change</source>
        <translation>Der auszugebende oder zu ändernde Prompt</translation>
    </message>
    <message>
        <source>Take its text from this file</source>
        <translation>Den Text aus dieser Datei übernehmen</translation>
    </message>
    <message>
        <source>Go back to the built-in text</source>
        <translation>Zum eingebauten Text zurückkehren</translation>
    </message>
    <message>
        <source>Have a model mark sentences and write their formulas</source>
        <translation>Ein Modell Sätze markieren und ihre Formeln schreiben lassen</translation>
    </message>
    <message>
        <source>The run&apos;s name; an existing run is continued. Several --model make a run each, NAME/MODEL</source>
        <translation>Name des Laufs; ein vorhandener wird fortgesetzt. Mehrere --model ergeben je einen Lauf, NAME/MODELL</translation>
    </message>
    <message>
        <source>Marking and then conversion, or the one-step baseline</source>
        <translation>Markieren und dann Umwandeln, oder die einstufige Baseline</translation>
    </message>
    <message>
        <source>The two stages alone, with no further passes or repairs</source>
        <translation>Nur die zwei Stufen, ohne weitere Durchgänge oder Reparaturen</translation>
    </message>
    <message>
        <source>Passes over each sentence</source>
        <translation>Durchgänge über jeden Satz</translation>
    </message>
    <message>
        <source>Rounds in which the checker&apos;s findings go back to the model</source>
        <translation>Runden, in denen die Befunde der Prüfung an das Modell zurückgehen</translation>
    </message>
    <message>
        <source>Keep the reviewer&apos;s decisions and private names out of the prompts</source>
        <translation>Entscheidungen und private Namen des Reviewers aus den Prompts heraushalten</translation>
    </message>
    <message>
        <source>Another provider for the formulas</source>
        <translation>Ein anderer Anbieter für die Formeln</translation>
    </message>
    <message>
        <source>Another server for the formulas</source>
        <translation>Ein anderer Server für die Formeln</translation>
    </message>
    <message>
        <source>Another model for the formulas</source>
        <translation>Ein anderes Modell für die Formeln</translation>
    </message>
    <message>
        <source>A shell command that reads a sentence a line and prints a formula a line</source>
        <translation>Ein Shell-Befehl, der einen Satz je Zeile liest und eine Formel je Zeile ausgibt</translation>
    </message>
    <message>
        <source>A file of sentences with their formulas, such as DeepSTL&apos;s</source>
        <translation>Eine Datei mit Sätzen und ihren Formeln, etwa von DeepSTL</translation>
    </message>
    <message>
        <source>Only this document; may be repeated</source>
        <translation>Nur dieses Dokument; mehrfach möglich</translation>
    </message>
    <message>
        <source>Only say where the text would go, and about how many tokens</source>
        <translation>Nur angeben, wohin der Text ginge und wie viele Token es etwa wären</translation>
    </message>
    <message>
        <source>openai is also for llama.cpp, vLLM and LM Studio; rules is not a model</source>
        <translation>openai gilt auch für llama.cpp, vLLM und LM Studio; rules ist kein Modell</translation>
    </message>
    <message>
        <source>As in the provider&apos;s SDK, such as http://localhost:8080/v1</source>
        <translation>Wie im SDK des Anbieters, etwa http://localhost:8080/v1</translation>
    </message>
    <message>
        <source>May be left out if the server has just one</source>
        <translation>Darf fehlen, wenn der Server nur eines hat</translation>
    </message>
    <message>
        <source>For files: where N.prompt.txt is written and N.reply.txt is read</source>
        <translation>Für files: wo N.prompt.txt geschrieben und N.reply.txt gelesen wird</translation>
    </message>
    <message>
        <source>Tokens that the model can hold; 0 if unknown</source>
        <translation>Token, die das Modell fasst; 0, wenn unbekannt</translation>
    </message>
    <message>
        <source>The longest reply; 0 leaves it to the server</source>
        <translation>Die längste Antwort; 0 überlässt es dem Server</translation>
    </message>
    <message>
        <source>Seconds to wait for one reply</source>
        <translation>Wartezeit für eine Antwort in Sekunden</translation>
    </message>
    <message>
        <source>Keys come from OPENAI_API_KEY, ANTHROPIC_API_KEY, OLLAMA_API_KEY, AZURE_OPENAI_API_KEY or GEMINI_API_KEY, or else from the system&apos;s keychain (see the command key).</source>
        <translation>Schlüssel kommen aus OPENAI_API_KEY, ANTHROPIC_API_KEY, OLLAMA_API_KEY, AZURE_OPENAI_API_KEY oder GEMINI_API_KEY, sonst aus dem Schlüsselbund des Systems (siehe den Befehl key).</translation>
    </message>
    <message>
        <source>List a server&apos;s models</source>
        <translation>Die Modelle eines Servers auflisten</translation>
    </message>
    <message>
        <source>Put a server&apos;s key, from standard input, into the system&apos;s keychain</source>
        <translation>Den Schlüssel eines Servers von der Standardeingabe im Schlüsselbund ablegen</translation>
    </message>
    <message>
        <source>Take it out again</source>
        <translation>Ihn wieder entfernen</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language of these texts</comment>
        <extracomment>Give the code of your language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>true or false</source>
        <comment>as in: x is used as …</comment>
        <translation>ein Wahrheitswert</translation>
    </message>
    <message>
        <source>an enumeration</source>
        <comment>as in: x is used as …</comment>
        <translation>eine Aufzählung</translation>
    </message>
    <message>
        <source>a number</source>
        <comment>as in: x is used as …</comment>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>main clause</comment>
        <extracomment>A main clause. %2 is a predicate such as &quot;true&quot; or &quot;below 5 m&quot;.</extracomment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>subordinate clause</comment>
        <extracomment>The same after &quot;if&quot;, &quot;whenever&quot; or &quot;until&quot;.</extracomment>
        <translation>%1 %2 ist</translation>
    </message>
    <message>
        <source>true</source>
        <comment>predicate</comment>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>not true</source>
        <comment>predicate</comment>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <comment>predicate</comment>
        <translation>gleich %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <comment>predicate</comment>
        <translation>ungleich %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <comment>predicate</comment>
        <translation>kleiner als %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <comment>predicate</comment>
        <translation>größer als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <comment>predicate</comment>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <comment>predicate</comment>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>one of (%1)</source>
        <comment>predicate</comment>
        <translation>einer der Werte (%1)</translation>
    </message>
    <message>
        <source>none of (%1)</source>
        <comment>predicate</comment>
        <translation>keiner der Werte (%1)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <comment>groups a part of a reading</comment>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Seen from the start, this holds %1: %2.</source>
        <extracomment>%1 is a time such as &quot;within 5 s&quot;, and %2 a main clause.</extracomment>
        <translation>Vom Anfang aus gesehen gilt %1: %2.</translation>
    </message>
    <message>
        <source>At the start, this holds: %1.</source>
        <translation>Am Anfang gilt: %1.</translation>
    </message>
    <message>
        <source>Again and again, this holds: %1.</source>
        <translation>Immer wieder gilt: %1.</translation>
    </message>
    <message>
        <source>At all times, this holds: %1.</source>
        <translation>Jederzeit gilt: %1.</translation>
    </message>
    <message>
        <source>Whenever %1, this holds %2: %3.</source>
        <extracomment>%1 is a subordinate clause, %2 a time such as &quot;within 5 s&quot;, and %3 a main clause.</extracomment>
        <translation>Immer wenn %1, gilt %2: %3.</translation>
    </message>
    <message>
        <source>Whenever %1, this holds: %2.</source>
        <extracomment>%1 is a subordinate clause, and %2 a main clause.</extracomment>
        <translation>Immer wenn %1, gilt: %2.</translation>
    </message>
    <message>
        <source>It is never the case that %1.</source>
        <extracomment>%1 is a subordinate clause.</extracomment>
        <translation>Es kommt nie vor, dass %1.</translation>
    </message>
    <message>
        <source>if %1, this holds: %2</source>
        <extracomment>%1 is a subordinate clause, and %2 a main clause.</extracomment>
        <translation>wenn %1, dann gilt: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>time and subordinate clause</comment>
        <extracomment>After &quot;if&quot;: %1 is a time such as &quot;at the next step&quot;, and %2 a subordinate clause.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>allowed</source>
        <comment>predicate</comment>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>the impossible</source>
        <translation>das Unmögliche</translation>
    </message>
    <message>
        <source> or </source>
        <comment>between clauses</comment>
        <translation> oder </translation>
    </message>
    <message>
        <source> and </source>
        <comment>between clauses</comment>
        <translation> und </translation>
    </message>
    <message>
        <source>%1, this holds: %2</source>
        <extracomment>%1 is a time such as &quot;within 5 s&quot;, and %2 a main clause.</extracomment>
        <translation>%1 gilt: %2</translation>
    </message>
    <message>
        <source>%1, and at every step after that one, this holds: %2</source>
        <translation>%1, und in jedem Schritt danach gilt: %2</translation>
    </message>
    <message>
        <source>%1, except after a step at which %2</source>
        <translation>%1, außer nach einem Schritt, in dem %2</translation>
    </message>
    <message>
        <source>%1, except before a step so far at which %2</source>
        <translation>%1, außer vor einem bisherigen Schritt, in dem %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Check formulas, one a line</source>
        <translation>Formeln prüfen, eine je Zeile</translation>
    </message>
    <message>
        <source>Exit with 1 if a formula has an error or a warning</source>
        <translation>Mit 1 enden, wenn eine Formel einen Fehler oder eine Warnung hat</translation>
    </message>
    <message>
        <source>Compare two formulas a line, with a tab between them</source>
        <translation>Zwei durch einen Tabulator getrennte Formeln je Zeile vergleichen</translation>
    </message>
    <message>
        <source>The file, or - for standard input</source>
        <translation>Die Datei, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Reason over traces that end</source>
        <translation>Über endliche Traces schließen</translation>
    </message>
    <message>
        <source>Seconds for each line</source>
        <translation>Sekunden je Zeile</translation>
    </message>
    <message>
        <source>The length of a step, such as 100ms; 1s by default</source>
        <translation>Dauer eines Schritts, etwa 100ms; Vorgabe ist 1s</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Befehl su&amp;chen…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Change keys…</source>
        <translation>Tasten ä&amp;ndern…</translation>
    </message>
    <message>
        <source>Find a concept that separates an ontology&apos;s positive and negative individuals</source>
        <translation>Ein Konzept finden, das die positiven von den negativen Individuen einer Ontologie trennt</translation>
    </message>
    <message>
        <source>A file of individuals that the concept must take in</source>
        <translation>Eine Datei mit Individuen, die das Konzept einschließen muss</translation>
    </message>
    <message>
        <source>A file of individuals that it must leave out</source>
        <translation>Eine Datei mit Individuen, die es ausschließen muss</translation>
    </message>
    <message>
        <source>Its negation must be entailed for each negative</source>
        <translation>Für jedes negative muss seine Negation folgen</translation>
    </message>
    <message>
        <source>Take what is not known to be false, in place of entailment</source>
        <translation>Unbekanntes als falsch annehmen, statt zu folgern</translation>
    </message>
    <message>
        <source>Verify a candidate of your own</source>
        <translation>Einen eigenen Kandidaten verifizieren</translation>
    </message>
    <message>
        <source>Verify each line of standard input as a candidate, until one passes</source>
        <translation>Jede Zeile der Standardeingabe als Kandidaten verifizieren, bis einer besteht</translation>
    </message>
    <message>
        <source>Seconds in all; 0 is 10, or 600 for a model</source>
        <translation>Sekunden insgesamt; 0 steht für 10, bei einem Modell für 600</translation>
    </message>
    <message>
        <source>Candidates in all; 0 is 1000, or 10 for a model</source>
        <translation>Kandidaten insgesamt; 0 steht für 1000, bei einem Modell für 10</translation>
    </message>
    <message>
        <source>A model&apos;s tokens in all; 0 is 200000</source>
        <translation>Token eines Modells insgesamt; 0 steht für 200000</translation>
    </message>
    <message>
        <source>The project in which to put a verified result for review</source>
        <translation>Das Projekt, in dem ein verifiziertes Ergebnis zum Review abgelegt wird</translation>
    </message>
    <message>
        <source>The name of the saved document</source>
        <translation>Der Name des gespeicherten Dokuments</translation>
    </message>
    <message>
        <source>Give one .trace file, or logs: --positive LOG... --negative LOG..., or LOG... --split CONDITION. --from is for a .trace file, and --proposition and --project are for logs.</source>
        <translation>Geben Sie eine .trace-Datei oder Logs an: --positive LOG... --negative LOG... oder LOG... --split BEDINGUNG. --from gilt für eine .trace-Datei, --proposition und --project für Logs.</translation>
    </message>
    <message>
        <source>Find a formula that holds on good traces and fails on bad ones</source>
        <translation>Eine Formel finden, die auf guten Traces gilt und auf schlechten nicht</translation>
    </message>
    <message>
        <source>A .trace file, or the logs to --split</source>
        <translation>Eine .trace-Datei oder die Logs für --split</translation>
    </message>
    <message>
        <source>Logs on which, or on each of whose cases, it must hold</source>
        <translation>Logs, auf denen (oder auf deren sämtlichen Fällen) sie gelten muss</translation>
    </message>
    <message>
        <source>Logs on which, or on each of whose cases, it must fail</source>
        <translation>Logs, auf denen (oder auf deren sämtlichen Fällen) sie verletzt sein muss</translation>
    </message>
    <message>
        <source>A case or log is good if this holds at some time, such as &quot;Age &gt;= 65&quot;</source>
        <translation>Ein Fall oder Log ist gut, wenn dies irgendwann gilt, etwa &quot;Age &gt;= 65&quot;</translation>
    </message>
    <message>
        <source>A project, for its names and bindings, and with no logs for its marked ones</source>
        <translation>Ein Projekt, für seine Namen und Zuordnungen und, ohne Logs, für seine markierten</translation>
    </message>
    <message>
        <source>One to use, in place of those chosen from the logs</source>
        <translation>Eine Aussage anstelle der aus den Logs gewählten</translation>
    </message>
    <message>
        <source>A formula to change as little as it can</source>
        <translation>Eine Formel, die möglichst wenig geändert werden soll</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Act as this reviewer</source>
        <translation>Als dieser Reviewer handeln</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Argumente:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>General options:</source>
        <translation>Allgemeine Optionen:</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>This command does not take &quot;%1&quot;.</source>
        <translation>Dieser Befehl nimmt „%1“ nicht an.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Nennen Sie einen Befehl.</translation>
    </message>
    <message>
        <source>Required but missing: %1.</source>
        <translation>Erforderlich, aber nicht angegeben: %1.</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>Hilfe gibt: %1 --help</translation>
    </message>
    <message>
        <source>Find a controller that brings about an LTLf formula</source>
        <translation>Eine Steuerung finden, die eine LTLf-Formel erfüllt</translation>
    </message>
    <message>
        <source>A .ltlf file: one formula, or one a line</source>
        <translation>Eine .ltlf-Datei: eine Formel oder eine je Zeile</translation>
    </message>
    <message>
        <source>The formula itself</source>
        <translation>Die Formel selbst</translation>
    </message>
    <message>
        <source>A project, for the formulas that the reviewer has approved</source>
        <translation>Ein Projekt, für die vom Reviewer freigegebenen Formeln</translation>
    </message>
    <message>
        <source>The id of one to take, in place of all</source>
        <translation>Die ID einer einzelnen Formel anstelle aller</translation>
    </message>
    <message>
        <source>A file with the lines &quot;.inputs: a b&quot; and &quot;.outputs: c&quot;</source>
        <translation>Eine Datei mit den Zeilen &quot;.inputs: a b&quot; und &quot;.outputs: c&quot;</translation>
    </message>
    <message>
        <source>The names that the environment sets; by default all others</source>
        <translation>Die Namen, die die Umgebung setzt; Vorgabe: alle übrigen</translation>
    </message>
    <message>
        <source>The names that the controller sets; by default all others</source>
        <translation>Die Namen, die die Steuerung setzt; Vorgabe: alle übrigen</translation>
    </message>
    <message>
        <source>The environment&apos;s sequences, one a line: {a}; loop({}; {a, b})</source>
        <translation>Die Folgen der Umgebung, eine je Zeile: {a}; loop({}; {a, b})</translation>
    </message>
    <message>
        <source>Plays that are known to fail, to tell a model of</source>
        <translation>Bekannte verlorene Partien, als Hinweis für ein Modell</translation>
    </message>
    <message>
        <source>The controller sets a step&apos;s outputs before it sees the inputs</source>
        <translation>Die Steuerung setzt die Ausgänge eines Schritts, bevor sie die Eingänge sieht</translation>
    </message>
    <message>
        <source>Also write the strategy to this .dot, .json or .txt file</source>
        <translation>Die Strategie auch in diese .dot-, .json- oder .txt-Datei schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (erforderlich)</translation>
    </message>
    <message>
        <source>%1 (%2 by default)</source>
        <translation>%1 (Vorgabe: %2)</translation>
    </message>
    <message>
        <source>Turn documents into temporal-logic specifications that two people have signed</source>
        <translation>Aus Dokumenten temporallogische Spezifikationen machen, die zwei Personen unterzeichnet haben</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Each command has a --help of its own. Output is for people, or JSON with --json. Progress and warnings go to standard error. A file named - is standard input.</source>
        <translation>Jeder Befehl hat sein eigenes --help. Die Ausgabe ist für Menschen, mit --json ist sie JSON. Fortschritt und Warnungen gehen auf die Standardfehlerausgabe. Eine Datei namens - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>The exit status is 0 if the job was done, whatever it found; 1 if a rule was violated; 2 for bad input or usage; and 3 if a model&apos;s server or the reasoner failed.</source>
        <translation>Der Exit-Status ist 0, wenn die Aufgabe erledigt wurde, gleich mit welchem Befund; 1, wenn eine Regel verletzt wurde; 2 bei falscher Eingabe oder Verwendung; 3, wenn der Server eines Modells oder der Reasoner versagt hat.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 deep.</source>
        <translation>%1 ist tiefer als %2 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” names more than one thing. Write the whole IRI: %2.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie den ganzen IRI: %2.</translation>
    </message>
    <message>
        <source>The ontology has no class “%1”.</source>
        <translation>Die Ontologie hat keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>The ontology has no property “%1”.</source>
        <translation>Die Ontologie hat keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>The ontology has no object property “%1”.</source>
        <translation>Die Ontologie hat keine Objekteigenschaft „%1“.</translation>
    </message>
    <message>
        <source>The ontology has no individual “%1”.</source>
        <translation>Die Ontologie hat kein Individuum „%1“.</translation>
    </message>
    <message>
        <source>Add the deadline of %1</source>
        <translation>Frist von %1 ergänzen</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>%1 statt %2 schreiben</translation>
    </message>
    <message>
        <source>Drop the deadline</source>
        <translation>Frist streichen</translation>
    </message>
    <message>
        <source>good case %1 of %2</source>
        <translation>guter Fall %1 aus %2</translation>
    </message>
    <message>
        <source>bad case %1 of %2</source>
        <translation>schlechter Fall %1 aus %2</translation>
    </message>
    <message>
        <source>good case %1</source>
        <translation>guter Fall %1</translation>
    </message>
    <message>
        <source>bad case %1</source>
        <translation>schlechter Fall %1</translation>
    </message>
    <message>
        <source>good log %1</source>
        <translation>gutes Log %1</translation>
    </message>
    <message>
        <source>bad log %1</source>
        <translation>schlechtes Log %1</translation>
    </message>
    <message>
        <source>good trace on line %1</source>
        <translation>guter Trace in Zeile %1</translation>
    </message>
    <message>
        <source>bad trace on line %1</source>
        <translation>schlechter Trace in Zeile %1</translation>
    </message>
    <message>
        <source>good trace %1</source>
        <translation>guter Trace %1</translation>
    </message>
    <message>
        <source>bad trace %1</source>
        <translation>schlechter Trace %1</translation>
    </message>
    <message>
        <source>The condition to split by does not parse. %1</source>
        <translation>Die Bedingung zum Aufteilen hat einen Syntaxfehler. %1</translation>
    </message>
    <message>
        <source>No row holds “%1”.</source>
        <translation>Keine Zeile enthält „%1“.</translation>
    </message>
    <message>
        <source>Filter the list</source>
        <translation>Liste filtern</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>Filter (%1)</translation>
    </message>
    <message>
        <source>Next disagreement</source>
        <translation>Nächster Streitfall</translation>
    </message>
    <message>
        <source>Previous disagreement</source>
        <translation>Voriger Streitfall</translation>
    </message>
    <message>
        <source>Take version %1</source>
        <translation>Fassung %1 übernehmen</translation>
    </message>
    <message>
        <source>%1 is the key of “%2”, which would lose it.</source>
        <translation>%1 ist die Taste von „%2“ und würde dort entfallen.</translation>
    </message>
    <message>
        <source>Press the new key, and then Enter.</source>
        <translation>Drücken Sie die neue Taste und dann Enter.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Tasten ändern</translation>
    </message>
    <message>
        <source>Find a command and press Enter. A page&apos;s own commands are listed while that page is in sight.</source>
        <translation>Suchen Sie einen Befehl und drücken Sie Enter. Die eigenen Befehle einer Seite erscheinen, solange sie sichtbar ist.</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset &amp;all…</source>
        <translation>&amp;Alle zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Alle Tasten zurücksetzen?</translation>
    </message>
    <message>
        <source>Every command gets back the key that it came with.</source>
        <translation>Jeder Befehl erhält seine ursprüngliche Taste zurück.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>D&amp;unkles Design</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The language changes when you next start Countersign.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Countersign.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>The project is backed up before each merge and each upgrade of its file format. Restoring puts a backup in its place, and keeps what it holds now as another backup.</source>
        <translation>Das Projekt wird vor jedem Zusammenführen und jeder Umstellung seines Dateiformats gesichert. Beim Wiederherstellen tritt eine Sicherung an seine Stelle, und der jetzige Stand bleibt als weitere Sicherung erhalten.</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>&amp;Jetzt sichern</translation>
    </message>
    <message>
        <source>%1

You can put one of its backups in its place. Nothing is deleted.</source>
        <translation>%1

Sie können eine seiner Sicherungen an seine Stelle setzen. Es wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>There are no backups yet. You can make one now.</source>
        <translation>Es gibt noch keine Sicherungen. Sie können jetzt eine anlegen.</translation>
    </message>
    <message>
        <source>They are in %1. Of those that merges made, the newest %2 are kept.</source>
        <translation>Sie liegen in %1. Von den beim Zusammenführen angelegten bleiben die neuesten %2 erhalten.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>Es gibt nichts zu korrigieren.</translation>
    </message>
    <message>
        <source>No fix is known for this. Edit the formula.</source>
        <translation>Dafür ist keine Korrektur bekannt. Bearbeiten Sie die Formel.</translation>
    </message>
    <message>
        <source>Why reject it?</source>
        <translation>Warum ablehnen?</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Nichts passt. Versuchen Sie weniger Wörter.</translation>
    </message>
    <message>
        <source>Type a command, a document or a recent project</source>
        <translation>Befehl, Dokument oder zuletzt geöffnetes Projekt eingeben</translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation>Befehl oder Taste eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Not available here</source>
        <translation>Hier nicht verfügbar</translation>
    </message>
    <message>
        <source>none (changed)</source>
        <translation>keine (geändert)</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Cross-check</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>%L1 for you to rule on</source>
        <translation>%L1 von Ihnen zu entscheiden</translation>
    </message>
    <message>
        <source>%L1 for you, %L2 for the others</source>
        <translation>%L1 für Sie, %L2 für die anderen</translation>
    </message>
    <message>
        <source>Nothing waits for a ruling.</source>
        <translation>Nichts wartet auf einen Entscheid.</translation>
    </message>
    <message>
        <source>Ruled.</source>
        <translation>Entschieden.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>This continues the run of that name, and asks for nothing twice.</source>
        <translation>Dies setzt den gleichnamigen Lauf fort und fragt nichts doppelt.</translation>
    </message>
    <message>
        <source>No names have been matched. Press %1 on a disagreement to match two.</source>
        <translation>Es wurden keine Namen gleichgesetzt. Drücken Sie dazu bei einem Streitfall %1.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>If the whole document is about one mode or situation, state it here. Pressing %1 on a card then adds it to the formula.</source>
        <translation>Handelt das ganze Dokument von einem Modus oder einer Situation, geben Sie das hier an. Die Taste %1 fügt es dann auf einer Karte der Formel hinzu.</translation>
    </message>
    <message>
        <source>The reply and its prompt</source>
        <translation>Die Antwort und ihr Prompt</translation>
    </message>
    <message>
        <source>This card has no names to link.</source>
        <translation>Diese Karte hat keine Namen zum Verknüpfen.</translation>
    </message>
    <message>
        <source>Write a formula first. The scope then goes around it.</source>
        <translation>Schreiben Sie zuerst eine Formel. Der Geltungsbereich umschließt sie dann.</translation>
    </message>
    <message>
        <source>The formula has the document&apos;s scope already.</source>
        <translation>Die Formel hat den Geltungsbereich des Dokuments bereits.</translation>
    </message>
    <message>
        <source>A scope for the whole document…</source>
        <translation>Geltungsbereich für das ganze Dokument…</translation>
    </message>
    <message>
        <source>When does it apply?</source>
        <translation>Wann gilt es?</translation>
    </message>
    <message>
        <source>%1 opens the menu “%2”.</source>
        <translation>%1 öffnet das Menü „%2“.</translation>
    </message>
    <message>
        <source>Type its name, or press Test for a list</source>
        <translation>Namen eingeben oder mit „Testen“ eine Liste holen</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Die Sicherung ist wiederhergestellt</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Es wurde nichts wiederhergestellt</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open a recen&amp;t project</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the list of recent projects</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>Suchen (%1)</translation>
    </message>
    <message>
        <source>Which cards %1 and %2 stop at (%3)</source>
        <translation>Bei welchen Karten %1 und %2 halten (%3)</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Dokument %1</translation>
    </message>
    <message>
        <source>%1 found; %2 and %3 step through</source>
        <translation>%1 gefunden; weiter mit %2 und %3</translation>
    </message>
    <message>
        <source>No such cards; %1 changes the filter</source>
        <translation>Keine solchen Karten; %1 ändert den Filter</translation>
    </message>
    <message>
        <source>Independent review, with no proposals. Move with %1 and %2, press %3 on each specification, then finish.</source>
        <translation>Unabhängiges Review ohne Vorschläge. Gehen Sie mit %1 und %2 durch den Text, drücken Sie bei jeder Spezifikation %3 und schließen Sie dann ab.</translation>
    </message>
    <message>
        <source>Nothing is marked yet. Let a model mark the specifications, or press %1 on a sentence.</source>
        <translation>Noch ist nichts markiert. Lassen Sie ein Modell die Spezifikationen markieren oder drücken Sie auf einem Satz %1.</translation>
    </message>
    <message>
        <source>Backing up and merging…</source>
        <translation>Wird gesichert und zusammengeführt…</translation>
    </message>
    <message>
        <source>Wrote %1. Give it to %2, and merge the file that they return.</source>
        <translation>%1 geschrieben. Geben Sie die Datei an %2 und führen Sie zusammen, was zurückkommt.</translation>
    </message>
    <message>
        <source>Wrote %1. Give it to your colleague to merge.</source>
        <translation>%1 geschrieben. Geben Sie die Datei zum Zusammenführen weiter.</translation>
    </message>
    <message>
        <source>Merging only adds, so none of your work is lost. The project is backed up first.</source>
        <translation>Zusammenführen fügt nur hinzu; nichts von Ihrer Arbeit geht verloren. Das Projekt wird zuvor gesichert.</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>Der Prompt</translation>
    </message>
    <message>
        <source>The next prompt is copied. Paste it into a fresh chat.</source>
        <translation>Der nächste Prompt ist kopiert. Fügen Sie ihn in einen neuen Chat ein.</translation>
    </message>
    <message>
        <source>Recent projects: Enter opens one, and Delete takes it off the list</source>
        <translation>Letzte Projekte: Enter öffnet eines, Entf nimmt es aus der Liste</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
    <message>
        <source>%1: added, %2</source>
        <translation>%1: hinzugefügt, %2</translation>
    </message>
    <message>
        <source>%1: new version, %2</source>
        <translation>%1: neue Version, %2</translation>
    </message>
    <message>
        <source>%1: unchanged, %2</source>
        <translation>%1: unverändert, %2</translation>
    </message>
    <message>
        <source>%1 from &quot;%2&quot;</source>
        <translation>%1 aus „%2“</translation>
    </message>
    <message>
        <source>The column of a table that holds the text, by header, letter or number; or a ReqIF attribute</source>
        <translation>Die Tabellenspalte mit dem Text, als Überschrift, Buchstabe oder Nummer; oder ein ReqIF-Attribut</translation>
    </message>
    <message>
        <source>Split a document into sentences</source>
        <translation>Ein Dokument in Sätze zerlegen</translation>
    </message>
    <message>
        <source>The document, - for standard input, or a project</source>
        <translation>Das Dokument, - für die Standardeingabe, oder ein Projekt</translation>
    </message>
    <message>
        <source>Which document of a project</source>
        <translation>Welches Dokument eines Projekts</translation>
    </message>
    <message>
        <source>Add documents or new versions, creating the project if need be</source>
        <translation>Dokumente oder neue Versionen hinzufügen und das Projekt bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>Documents or folders</source>
        <translation>Dokumente oder Ordner</translation>
    </message>
    <message>
        <source>The document&apos;s name; by default its file name without the ending</source>
        <translation>Der Name des Dokuments; Vorgabe ist der Dateiname ohne Endung</translation>
    </message>
    <message>
        <source>List the documents, runs and reviewers</source>
        <translation>Dokumente, Läufe und Reviewer auflisten</translation>
    </message>
    <message>
        <source>Show or set the reviewers, mode, guidelines and round</source>
        <translation>Reviewer, Modus, Richtlinien und Runde anzeigen oder festlegen</translation>
    </message>
    <message>
        <source>Of the project or, with --document, of that alone; default follows the project</source>
        <translation>Für das Projekt oder, mit --document, nur für dieses; default folgt dem Projekt</translation>
    </message>
    <message>
        <source>Who must finish, such as Ada,Ben,Cy</source>
        <translation>Wer abschließen muss, etwa Ada,Ben,Cy</translation>
    </message>
    <message>
        <source>A text file with the project&apos;s guidelines</source>
        <translation>Eine Textdatei mit den Richtlinien des Projekts</translation>
    </message>
    <message>
        <source>Open another blind look for missed specifications</source>
        <translation>Eine weitere blinde Suche nach übersehenen Spezifikationen eröffnen</translation>
    </message>
    <message>
        <source>List what the reviewers disagree on</source>
        <translation>Auflisten, worin die Reviewer uneins sind</translation>
    </message>
    <message>
        <source>There are no backups yet. Each merge makes one, and so does --make.</source>
        <translation>Es gibt noch keine Sicherungen. Jedes Zusammenführen legt eine an, ebenso --make.</translation>
    </message>
    <message>
        <source>They are in %1.</source>
        <translation>Sie liegen in %1.</translation>
    </message>
    <message>
        <source>%1 has no backup %2. The command &quot;backups&quot; lists those that there are.</source>
        <translation>%1 hat keine Sicherung %2. Der Befehl „backups“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>List a project&apos;s backups, newest first</source>
        <translation>Die Sicherungen eines Projekts auflisten, die neueste zuerst</translation>
    </message>
    <message>
        <source>Make one first</source>
        <translation>Zuerst eine anlegen</translation>
    </message>
    <message>
        <source>Put a backup in the place of a project</source>
        <translation>Eine Sicherung an die Stelle eines Projekts setzen</translation>
    </message>
    <message>
        <source>Its number in the list of backups</source>
        <translation>Ihre Nummer in der Liste der Sicherungen</translation>
    </message>
    <message>
        <source>What the project holds until then is kept as another backup, even if it is damaged.</source>
        <translation>Der bisherige Stand des Projekts bleibt als weitere Sicherung erhalten, auch wenn er beschädigt ist.</translation>
    </message>
    <message>
        <source>Write a copy for a reviewer, with nobody else&apos;s private work</source>
        <translation>Eine Kopie für einen Reviewer schreiben, ohne die private Arbeit anderer</translation>
    </message>
    <message>
        <source>The reviewer who will open it</source>
        <translation>Der Reviewer, der sie öffnen wird</translation>
    </message>
    <message>
        <source>The copy, such as for-ben.countersign</source>
        <translation>Die Kopie, etwa fuer-ben.countersign</translation>
    </message>
    <message>
        <source>Do not make the unfinished documents wait for this reviewer</source>
        <translation>Nicht abgeschlossene Dokumente nicht auf diesen Reviewer warten lassen</translation>
    </message>
    <message>
        <source>Write one reviewer&apos;s work as text, for merging</source>
        <translation>Die Arbeit eines Reviewers zum Zusammenführen als Text schreiben</translation>
    </message>
    <message>
        <source>The review, such as ben.countersign-review</source>
        <translation>Das Review, etwa ben.countersign-review</translation>
    </message>
    <message>
        <source>Without --reviewer, it is the work of the reviewer that this copy was shared with.</source>
        <translation>Ohne --reviewer ist es die Arbeit des Reviewers, für den diese Kopie bestimmt war.</translation>
    </message>
    <message>
        <source>Take in returned reviews, or other copies of the project</source>
        <translation>Zurückgegebene Reviews oder andere Kopien des Projekts übernehmen</translation>
    </message>
    <message>
        <source>Reviews or copies</source>
        <translation>Reviews oder Kopien</translation>
    </message>
    <message>
        <source>Only say what would change</source>
        <translation>Nur angeben, was sich ändern würde</translation>
    </message>
    <message>
        <source>The project is backed up first.</source>
        <translation>Das Projekt wird zuvor gesichert.</translation>
    </message>
    <message>
        <source>Which document, if there are several</source>
        <translation>Welches Dokument, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>Its section and number, such as 3.2, as `sentences PROJECT` lists them</source>
        <translation>Abschnitt und Nummer, etwa 3.2, wie `sentences PROJECT` sie auflistet</translation>
    </message>
    <message>
        <source>Sentences such as 3.2, whole sections such as 3, or requirement ids</source>
        <translation>Sätze wie 3.2, ganze Abschnitte wie 3 oder IDs von Anforderungen</translation>
    </message>
    <message>
        <source>Make two sentences of one</source>
        <translation>Aus einem Satz zwei machen</translation>
    </message>
    <message>
        <source>The words that the second sentence starts with</source>
        <translation>Die Wörter, mit denen der zweite Satz beginnt</translation>
    </message>
    <message>
        <source>Make one sentence of one and the next</source>
        <translation>Einen Satz mit dem nächsten vereinen</translation>
    </message>
    <message>
        <source>Leave sentences out of the review</source>
        <translation>Sätze vom Review ausschließen</translation>
    </message>
    <message>
        <source>Bring excluded sentences back, with their decisions</source>
        <translation>Ausgeschlossene Sätze samt ihren Entscheidungen wieder aufnehmen</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Its unclosed tags would be repeated to many times the size of the page.</source>
        <translation>Die nicht geschlossenen Tags würden sich auf ein Vielfaches der Seitengröße wiederholen.</translation>
    </message>
    <message>
        <source>The text goes to %1, and the marked sentences to %2, and nowhere else.</source>
        <translation>Der Text geht an %1 und die markierten Sätze an %2, sonst nirgendwohin.</translation>
    </message>
    <message>
        <source>The text goes to %1, and the marked sentences to your command, and nowhere else.</source>
        <translation>Der Text geht an %1 und die markierten Sätze an Ihren Befehl, sonst nirgendwohin.</translation>
    </message>
    <message>
        <source>About %1 prompt to copy.</source>
        <translation>Etwa %1 Prompt zu kopieren.</translation>
    </message>
    <message>
        <source>About %1 prompts to copy.</source>
        <translation>Etwa %1 Prompts zu kopieren.</translation>
    </message>
    <message>
        <source>About %1 request, with %L2 tokens in and %L3 out.</source>
        <translation>Etwa %1 Anfrage, mit %L2 Token Eingabe und %L3 Ausgabe.</translation>
    </message>
    <message>
        <source>About %1 requests, with %L2 tokens in and %L3 out.</source>
        <translation>Etwa %1 Anfragen, mit %L2 Token Eingabe und %L3 Ausgabe.</translation>
    </message>
    <message>
        <source>Before a merge</source>
        <translation>Vor einem Zusammenführen</translation>
    </message>
    <message>
        <source>Before an upgrade of the file format</source>
        <translation>Vor einer Umstellung des Dateiformats</translation>
    </message>
    <message>
        <source>Made on request</source>
        <translation>Auf Wunsch angelegt</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>The damaged file that a restore replaced</source>
        <translation>Die beschädigte Datei, die eine Wiederherstellung ersetzt hat</translation>
    </message>
    <message>
        <source>No backup could be made in %1, so nothing was changed. %2</source>
        <translation>In %1 ließ sich keine Sicherung anlegen; es wurde daher nichts geändert. %2</translation>
    </message>
    <message>
        <source>%1 lacks the text of one of its documents.</source>
        <translation>In %1 fehlt der Text eines Dokuments.</translation>
    </message>
    <message>
        <source>In this backup %1 is still reviewing %2 blind, but the reviews have been open to each other since. Choose a later backup.</source>
        <translation>In dieser Sicherung begutachtet %1 %2 noch blind, doch die Reviews liegen inzwischen offen. Wählen Sie eine spätere Sicherung.</translation>
    </message>
    <message>
        <source>%1 is a backup of another project that had this name. Copy it elsewhere to work on it.</source>
        <translation>%1 ist die Sicherung eines anderen Projekts gleichen Namens. Kopieren Sie sie an einen anderen Ort, um damit zu arbeiten.</translation>
    </message>
    <message>
        <source>The project is as it was on %1.</source>
        <translation>Das Projekt hat den Stand vom %1.</translation>
    </message>
    <message>
        <source>The project is as it was on %1. The damaged file is kept as backup %2.</source>
        <translation>Das Projekt hat den Stand vom %1. Die beschädigte Datei bleibt als Sicherung %2 erhalten.</translation>
    </message>
    <message>
        <source>The project is as it was on %1. What it held until now is kept as backup %2, which you can restore or merge.</source>
        <translation>Das Projekt hat den Stand vom %1. Der bisherige Stand bleibt als Sicherung %2 erhalten, die Sie wiederherstellen oder zusammenführen können.</translation>
    </message>
    <message>
        <source>%1 There is a backup from %2. To go back to it, run: countersign-cli restore &quot;%3&quot; %4</source>
        <translation>%1 Es gibt eine Sicherung vom %2. Zu ihr führt: countersign-cli restore &quot;%3&quot; %4</translation>
    </message>
    <message>
        <source>The cells of %1 hold more than the limit of %2 characters.</source>
        <translation>Die Zellen von %1 überschreiten die Grenze von %2 Zeichen.</translation>
    </message>
    <message>
        <source>Its XML is nested more than %1 deep.</source>
        <translation>Das XML ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Its XML declares entities, which could expand without end.</source>
        <translation>Das XML deklariert Entitäten, die sich endlos ausdehnen könnten.</translation>
    </message>
    <message>
        <source>Add a comment (%1)</source>
        <translation>Kommentar hinzufügen (%1)</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off. It was left as it is; restore a backup or ask for another copy.</source>
        <translation>%1 ist beschädigt oder abgeschnitten und blieb unverändert. Stellen Sie eine Sicherung wieder her oder bitten Sie um eine andere Kopie.</translation>
    </message>
    <message>
        <source>Its lists and quotations are nested more than %1 deep, or its tables have more than %L2 cells.</source>
        <translation>Listen und Zitate sind tiefer als %1 Ebenen verschachtelt, oder die Tabellen haben mehr als %L2 Zellen.</translation>
    </message>
    <message>
        <source>“%1” is read as a name, not as an operator.</source>
        <translation>„%1“ wird als Name gelesen, nicht als Operator.</translation>
    </message>
    <message>
        <source>“%1” is a full-width character.</source>
        <translation>„%1“ ist ein Zeichen voller Breite.</translation>
    </message>
    <message>
        <source>Write them all in half width</source>
        <translation>Alle in halber Breite schreiben</translation>
    </message>
    <message>
        <source>A log may have %L1 columns at most.</source>
        <translation>Ein Log darf höchstens %L1 Spalten haben.</translation>
    </message>
    <message>
        <source>A name, with those above it, may have %L1 bytes at most.</source>
        <translation>Ein Name darf samt den übergeordneten höchstens %L1 Bytes haben.</translation>
    </message>
    <message>
        <source>A log may have %L1 rows at most.</source>
        <translation>Ein Log darf höchstens %L1 Zeilen haben.</translation>
    </message>
    <message>
        <source>The layouts of %1 spread out to far more than a flight log has.</source>
        <translation>Die Strukturen in %1 werden weit größer als in einem Fluglog.</translation>
    </message>
    <message>
        <source>No event ends within %1 MB.</source>
        <translation>Innerhalb von %1 MB endet kein Ereignis.</translation>
    </message>
    <message>
        <source>Link %1 to the glossary</source>
        <translation>%1 mit dem Glossar verknüpfen</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Enter accepts · Shift+Enter adds a formula · Esc leaves</source>
        <translation>Enter nimmt an · Umschalt+Enter: weitere Formel · Esc verlässt</translation>
    </message>
    <message>
        <source>G always · F eventually · F[0,5s] within 5 s · X next · U until
-&gt; implies · &amp; and · | or · ! not · For instance G(pressed -&gt; F[0,2s] lit)</source>
        <translation>G immer · F irgendwann · F[0,5s] binnen 5 s · X danach · U bis
-&gt; folgt · &amp; und · | oder · ! nicht · Etwa G(taste -&gt; F[0,2s] licht)</translation>
    </message>
    <message>
        <source>There is no formula yet. Write one (%1), start from a pattern (%2) or ask a model (%3). If this is no specification, reject it (%4).</source>
        <translation>Es gibt noch keine Formel. Schreiben Sie eine (%1), beginnen Sie mit einem Muster (%2) oder fragen Sie ein Modell (%3). Ist dies keine Spezifikation, lehnen Sie ab (%4).</translation>
    </message>
    <message>
        <source>There are %1 proposals.</source>
        <translation>Es gibt %1 Vorschläge.</translation>
    </message>
    <message>
        <source>From %1: “%2”</source>
        <translation>Von %1: „%2“</translation>
    </message>
    <message>
        <source>Press %1: %2</source>
        <translation>Taste %1: %2</translation>
    </message>
    <message>
        <source>What only version 1 has is struck through, and what only version 2 has is underlined.</source>
        <translation>Was nur Fassung 1 hat, ist durchgestrichen; was nur Fassung 2 hat, ist unterstrichen.</translation>
    </message>
    <message>
        <source>Their names differ too: press %1 to match those that mean the same.</source>
        <translation>Drücken Sie %1, um abweichende Namen mit gleicher Bedeutung gleichzusetzen.</translation>
    </message>
    <message>
        <source>%1 is true at step %2</source>
        <translation>%1 ist in Schritt %2 wahr</translation>
    </message>
    <message>
        <source>%1 is false at step %2</source>
        <translation>%1 ist in Schritt %2 falsch</translation>
    </message>
    <message>
        <source>if %1, this holds %2: %3</source>
        <extracomment>%1 is a subordinate clause, %2 a time such as &quot;within 5 s&quot;, and %3 a main clause.</extracomment>
        <translation>wenn %1, dann gilt %2: %3</translation>
    </message>
    <message>
        <source>Next kind of disagreement</source>
        <translation>Nächste Art von Streitfall</translation>
    </message>
    <message>
        <source>Previous kind of disagreement</source>
        <translation>Vorige Art von Streitfall</translation>
    </message>
    <message>
        <source>Nothing was loaded</source>
        <translation>Es wurde nichts geladen</translation>
    </message>
    <message>
        <source>Next signal</source>
        <translation>Nächstes Signal</translation>
    </message>
    <message>
        <source>Previous signal</source>
        <translation>Voriges Signal</translation>
    </message>
    <message>
        <source>Such as time, or none</source>
        <translation>Etwa time, oder none</translation>
    </message>
    <message>
        <source>Bind the name…</source>
        <translation>Namen zuordnen…</translation>
    </message>
    <message>
        <source>Take the suggested binding</source>
        <translation>Vorgeschlagene Zuordnung übernehmen</translation>
    </message>
    <message>
        <source>Take several suggested bindings…</source>
        <translation>Mehrere vorgeschlagene Zuordnungen übernehmen…</translation>
    </message>
    <message>
        <source>Unbind the name</source>
        <translation>Zuordnung des Namens lösen</translation>
    </message>
    <message>
        <source>Choose an ontology…</source>
        <translation>Ontologie wählen…</translation>
    </message>
    <message>
        <source>Load positive individuals…</source>
        <translation>Positive Individuen laden…</translation>
    </message>
    <message>
        <source>Load negative individuals…</source>
        <translation>Negative Individuen laden…</translation>
    </message>
    <message>
        <source>Learn a concept from examples</source>
        <translation>Ein Konzept aus Beispielen lernen</translation>
    </message>
    <message>
        <source>Give an ontology and some of its individuals on the left, and start. You get a class expression that takes in the positive ones and leaves out the negative ones.</source>
        <translation>Geben Sie links eine Ontologie und einige ihrer Individuen an und starten Sie. Sie erhalten einen Klassenausdruck, der die positiven einschließt und die negativen ausschließt.</translation>
    </message>
    <message>
        <source>Show how each example stands</source>
        <translation>Stand jedes Beispiels zeigen</translation>
    </message>
    <message>
        <source>Show the names that a concept may use</source>
        <translation>Für ein Konzept verwendbare Namen zeigen</translation>
    </message>
    <message>
        <source>Show the axioms that were left out</source>
        <translation>Ausgelassene Axiome zeigen</translation>
    </message>
    <message>
        <source>Stop looking for conflicts</source>
        <translation>Suche nach Konflikten anhalten</translation>
    </message>
    <message>
        <source>Open the rule&apos;s card</source>
        <translation>Karte der Regel öffnen</translation>
    </message>
    <message>
        <source>Look for conflicts again</source>
        <translation>Erneut nach Konflikten suchen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Edit the assumptions</source>
        <translation>Annahmen bearbeiten</translation>
    </message>
    <message>
        <source>Looking for conflicts…</source>
        <translation>Konflikte werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing was found so far</source>
        <translation>Bisher wurde nichts gefunden</translation>
    </message>
    <message>
        <source>Check again to go through all rules.</source>
        <translation>Prüfen Sie erneut, um alle Regeln durchzugehen.</translation>
    </message>
    <message>
        <source>There is no rule to check yet</source>
        <translation>Es gibt noch keine Regel zu prüfen</translation>
    </message>
    <message>
        <source>Accept some cards on the Review page. This page then finds rules that conflict, repeat each other or can never fire.</source>
        <translation>Nehmen Sie auf der Seite „Review“ einige Karten an. Diese Seite findet dann Regeln, die einander widersprechen, sich wiederholen oder nie greifen.</translation>
    </message>
    <message>
        <source>Nothing was found in %1 accepted rule.</source>
        <translation>In %1 angenommenen Regel wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Nothing was found among %1 accepted rules.</source>
        <translation>In %1 angenommenen Regeln wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>No conflict was found</source>
        <translation>Kein Konflikt gefunden</translation>
    </message>
    <message>
        <source>Rules meet through glossary entries and through names spelt alike.
To find more, say below what holds anyway.</source>
        <translation>Regeln hängen über Glossareinträge und gleich geschriebene Namen zusammen.
Um mehr zu finden, geben Sie unten an, was ohnehin gilt.</translation>
    </message>
    <message>
        <source>Accepted rules: %L1. Findings: %L2.</source>
        <translation>Angenommene Regeln: %L1. Befunde: %L2.</translation>
    </message>
    <message>
        <source>Open the formula&apos;s card</source>
        <translation>Karte der Formel öffnen</translation>
    </message>
    <message>
        <source>Discover a formula from traces</source>
        <translation>Formel aus Traces entdecken</translation>
    </message>
    <message>
        <source>Discover a concept from examples</source>
        <translation>Konzept aus Beispielen entdecken</translation>
    </message>
    <message>
        <source>Discover a controller strategy</source>
        <translation>Steuerungsstrategie entdecken</translation>
    </message>
    <message>
        <source>%L1 of %L2 decided</source>
        <translation>%L1 von %L2 entschieden</translation>
    </message>
    <message>
        <source>There is no plot until the formula&apos;s names are bound to the log&apos;s signals.
The Bindings view of the Logs page lists them all.</source>
        <translation>Ein Diagramm gibt es erst, wenn die Namen der Formel den Signalen des Logs zugeordnet sind.
Die Ansicht „Zuordnungen“ der Seite „Logs“ listet alle auf.</translation>
    </message>
    <message>
        <source>Mark as a good example</source>
        <translation>Als gutes Beispiel markieren</translation>
    </message>
    <message>
        <source>Mark as a bad example</source>
        <translation>Als schlechtes Beispiel markieren</translation>
    </message>
    <message>
        <source>Mark as no example</source>
        <translation>Als kein Beispiel markieren</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Aufteilen…</translation>
    </message>
    <message>
        <source>Split the log&apos;s cases by a condition…</source>
        <translation>Fälle des Logs nach einer Bedingung aufteilen…</translation>
    </message>
    <message>
        <source>Learn a formula</source>
        <translation>Formel lernen</translation>
    </message>
    <message>
        <source>The project has no logs. Add some on the Logs page.</source>
        <translation>Das Projekt hat keine Logs. Fügen Sie auf der Seite „Logs“ welche hinzu.</translation>
    </message>
    <message>
        <source>Mark good and bad logs. Expand an event log to mark its cases.</source>
        <translation>Markieren Sie gute und schlechte Logs. Klappen Sie ein Ereignislog auf, um seine Fälle zu markieren.</translation>
    </message>
    <message>
        <source>Stop scoring</source>
        <translation>Auswertung anhalten</translation>
    </message>
    <message>
        <source>Judge the open pairs</source>
        <translation>Offene Paare beurteilen</translation>
    </message>
    <message>
        <source>Score the runs again</source>
        <translation>Läufe neu auswerten</translation>
    </message>
    <message>
        <source>Score against my own work</source>
        <translation>An meiner eigenen Arbeit messen</translation>
    </message>
    <message>
        <source>Recall is the share of the ground truth&apos;s sentences that a run marked. False marks is the share of its marks that are not among them.</source>
        <translation>Recall ist der Anteil der Sätze der Referenz, die ein Lauf markiert hat. Fehlmarkierungen sind der Anteil seiner Markierungen, die nicht dazugehören.</translation>
    </message>
    <message>
        <source>Accuracy is the share of the ground truth that a run got right. False positives is the share of wrong pairs among the right and the wrong. Open pairs wait for a judge.</source>
        <translation>Genauigkeit ist der Anteil der Referenz, den ein Lauf richtig getroffen hat. Falsch-Positive sind der Anteil der falschen Paare an den richtigen und falschen. Offene Paare warten auf ein Urteil.</translation>
    </message>
    <message>
        <source>Show the overview of the figures</source>
        <translation>Überblick der Kennzahlen zeigen</translation>
    </message>
    <message>
        <source>Show the figures by document</source>
        <translation>Kennzahlen je Dokument zeigen</translation>
    </message>
    <message>
        <source>Show the chart of the figures</source>
        <translation>Diagramm der Kennzahlen zeigen</translation>
    </message>
    <message>
        <source>The solver compares each run&apos;s formulas with those that were approved.</source>
        <translation>Der Solver vergleicht die Formeln jedes Laufs mit den freigegebenen.</translation>
    </message>
    <message>
        <source>Scoring was stopped</source>
        <translation>Die Auswertung wurde angehalten</translation>
    </message>
    <message>
        <source>There is no run to score</source>
        <translation>Es gibt keinen Lauf zum Auswerten</translation>
    </message>
    <message>
        <source>Change how the log is read…</source>
        <translation>Leseoptionen des Logs ändern…</translation>
    </message>
    <message>
        <source>Remove the log</source>
        <translation>Log entfernen</translation>
    </message>
    <message>
        <source>Remarks on the chosen log</source>
        <translation>Anmerkungen zum gewählten Log</translation>
    </message>
    <message>
        <source>Wrongly forbidden: %1</source>
        <translation>Zu Unrecht verboten: %1</translation>
    </message>
    <message>
        <source>Wrongly allowed: %1</source>
        <translation>Zu Unrecht erlaubt: %1</translation>
    </message>
    <message>
        <source>Allowed: %1</source>
        <translation>Erlaubt: %1</translation>
    </message>
    <message>
        <source>Forbidden: %1</source>
        <translation>Verboten: %1</translation>
    </message>
    <message>
        <source>Examples for the chosen round</source>
        <translation>Beispiele zur gewählten Runde</translation>
    </message>
    <message>
        <source>Put the formula on its card</source>
        <translation>Formel auf ihre Karte setzen</translation>
    </message>
    <message>
        <source>A file of traces</source>
        <translation>Datei mit Traces</translation>
    </message>
    <message>
        <source>The project&apos;s logs</source>
        <translation>Logs des Projekts</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Learn a formula from examples</source>
        <translation>Eine Formel aus Beispielen lernen</translation>
    </message>
    <message>
        <source>Give good and bad traces on the left, and start. You get a small formula that holds on every good one and on no bad one.</source>
        <translation>Geben Sie links gute und schlechte Traces an und starten Sie. Sie erhalten eine kleine Formel, die auf jedem guten gilt und auf keinem schlechten.</translation>
    </message>
    <message>
        <source>The beginning of the file</source>
        <translation>Der Anfang der Datei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose a file of traces…</source>
        <translation>Datei mit Traces wählen…</translation>
    </message>
    <message>
        <source>The file has a trace a line: the good ones, a line of dashes, then the bad ones. Semicolons part the steps, and ::1 loops back to step 1 for ever. The operators and the names may follow.</source>
        <translation>Die Datei hat einen Trace je Zeile: die guten, eine Zeile aus Strichen, dann die schlechten. Semikolons trennen die Schritte, und ::1 kehrt endlos zu Schritt 1 zurück. Operatoren und Namen können folgen.</translation>
    </message>
    <message>
        <source>What the formula may speak of</source>
        <translation>Wovon die Formel sprechen darf</translation>
    </message>
    <message>
        <source>Rows, beside those of that formula</source>
        <translation>Zeilen, neben denen dieser Formel</translation>
    </message>
    <message>
        <source>Edit or rename the entry…</source>
        <translation>Eintrag bearbeiten oder umbenennen…</translation>
    </message>
    <message>
        <source>Merge the entry into another…</source>
        <translation>Eintrag mit einem anderen zusammenführen…</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>New glossary entry…</source>
        <translation>Neuer Glossareintrag…</translation>
    </message>
    <message>
        <source>An entry gives a name one meaning, unit or value on every card.
Link a name on its card to add it here, or make an entry from scratch.</source>
        <translation>Ein Eintrag gibt einem Namen auf allen Karten dieselbe Bedeutung, Einheit oder denselben Wert.
Verknüpfen Sie einen Namen auf seiner Karte oder legen Sie einen neuen Eintrag an.</translation>
    </message>
    <message>
        <source>Counting the cards…</source>
        <translation>Karten werden gezählt…</translation>
    </message>
    <message>
        <source>Comparing the entries…</source>
        <translation>Einträge werden verglichen…</translation>
    </message>
    <message>
        <source>Two reviewers changed it. Edit it to settle that.</source>
        <translation>Zwei Reviewer haben ihn geändert. Bearbeiten Sie ihn, um das zu klären.</translation>
    </message>
    <message>
        <source>Two reviewers added this name. Merge their entries.</source>
        <translation>Zwei Reviewer haben diesen Namen angelegt. Führen Sie ihre Einträge zusammen.</translation>
    </message>
    <message>
        <source>%1 entry</source>
        <translation>%1 Eintrag</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>Plot this card&apos;s formula on the logs</source>
        <translation>Formel dieser Karte auf den Logs darstellen</translation>
    </message>
    <message>
        <source>Check only approved formulas, or all</source>
        <translation>Nur freigegebene oder alle Formeln prüfen</translation>
    </message>
    <message>
        <source>Only approved</source>
        <translation>Nur freigegebene</translation>
    </message>
    <message>
        <source>Only approved (%1)</source>
        <translation>Nur freigegebene (%1)</translation>
    </message>
    <message>
        <source>Export the verdicts as JUnit XML…</source>
        <translation>Ergebnisse als JUnit-XML exportieren…</translation>
    </message>
    <message>
        <source>Export verdicts…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Show the bindings</source>
        <translation>Zuordnungen zeigen</translation>
    </message>
    <message>
        <source>Show what no log has triggered</source>
        <translation>Zeigen, was kein Log ausgelöst hat</translation>
    </message>
    <message>
        <source>Show the logs&apos; files</source>
        <translation>Dateien der Logs zeigen</translation>
    </message>
    <message>
        <source>Mark logs as good and bad examples</source>
        <translation>Logs als gute und schlechte Beispiele markieren</translation>
    </message>
    <message>
        <source>%1 formula: %2 violated, %3 not checked</source>
        <translation>%1 Formel: %2 verletzt, %3 nicht geprüft</translation>
    </message>
    <message>
        <source>%1 formulas: %2 violated, %3 not checked</source>
        <translation>%1 Formeln: %2 verletzt, %3 nicht geprüft</translation>
    </message>
    <message>
        <source>Start discovering</source>
        <translation>Entdecken starten</translation>
    </message>
    <message>
        <source>Stop discovering</source>
        <translation>Entdecken anhalten</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>The sample is on the left. Nothing goes to the model until you start.</source>
        <translation>Das Beispiel steht links. Bis zum Start geht nichts an das Modell.</translation>
    </message>
    <message>
        <source>Try the sample?</source>
        <translation>Beispiel ausprobieren?</translation>
    </message>
    <message>
        <source>It replaces the inputs on this tab.</source>
        <translation>Es ersetzt die Angaben auf diesem Reiter.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Judge the pair right, as the first entry</source>
        <translation>Paar als richtig beurteilen, wie der erste Eintrag</translation>
    </message>
    <message>
        <source>Judge the pair wrong</source>
        <translation>Paar als falsch beurteilen</translation>
    </message>
    <message>
        <source>Judge the pair right, as entry %1</source>
        <translation>Paar als richtig beurteilen, wie Eintrag %1</translation>
    </message>
    <message>
        <source>Next pair or sentence</source>
        <translation>Nächstes Paar oder nächster Satz</translation>
    </message>
    <message>
        <source>Previous pair or sentence</source>
        <translation>Voriges Paar oder voriger Satz</translation>
    </message>
    <message>
        <source>Scroll the pair</source>
        <translation>Im Paar blättern</translation>
    </message>
    <message>
        <source>Show more entries of the ground truth</source>
        <translation>Weitere Einträge der Referenz zeigen</translation>
    </message>
    <message>
        <source>Open the sentence&apos;s card</source>
        <translation>Karte des Satzes öffnen</translation>
    </message>
    <message>
        <source>Choose who proposes…</source>
        <translation>Quelle der Kandidaten wählen…</translation>
    </message>
    <message>
        <source>Change the proposer&apos;s limits…</source>
        <translation>Grenzen der Quelle ändern…</translation>
    </message>
    <message>
        <source>Type a candidate of my own</source>
        <translation>Eigenen Kandidaten eingeben</translation>
    </message>
    <message>
        <source>%L1 open of %L2</source>
        <translation>%L1 von %L2 offen</translation>
    </message>
    <message>
        <source>Take a step of the transducer</source>
        <translation>Einen Schritt des Automaten ausführen</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>Letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Restart the transducer</source>
        <translation>Automaten neu starten</translation>
    </message>
    <message>
        <source>Export the transducer…</source>
        <translation>Automaten exportieren…</translation>
    </message>
    <message>
        <source>Tick inputs</source>
        <translation>Eingänge anhaken</translation>
    </message>
    <message>
        <source>One a line, such as: %1</source>
        <translation>Eine je Zeile, etwa: %1</translation>
    </message>
    <message>
        <source>With none, the environment is free. One a line, such as: %1</source>
        <translation>Ohne Angabe ist die Umgebung frei. Eine je Zeile, etwa: %1</translation>
    </message>
    <message>
        <source>To tell a model of. One a line, such as: %1</source>
        <translation>Als Hinweis für ein Modell. Eine je Zeile, etwa: %1</translation>
    </message>
    <message>
        <source>Names that the environment sets, such as: %1</source>
        <translation>Von der Umgebung gesetzt, etwa: %1</translation>
    </message>
    <message>
        <source>Find a controller for a formula</source>
        <translation>Eine Steuerung für eine Formel finden</translation>
    </message>
    <message>
        <source>Give a formula on the left, say which names the environment sets, and start. You get a controller that brings the formula about, or the proof that none can.</source>
        <translation>Geben Sie links eine Formel und die von der Umgebung gesetzten Namen an und starten Sie. Sie erhalten eine Steuerung, die die Formel erfüllt, oder den Beweis, dass keine es kann.</translation>
    </message>
    <message>
        <source>Load a formula and its .part file…</source>
        <translation>Formel und ihre .part-Datei laden…</translation>
    </message>
    <message>
        <source>Choose specifications of the project…</source>
        <translation>Spezifikationen des Projekts wählen…</translation>
    </message>
    <message>
        <source>Load admissible sequences…</source>
        <translation>Zulässige Folgen laden…</translation>
    </message>
    <message>
        <source>Load failing plays…</source>
        <translation>Verlorene Partien laden…</translation>
    </message>
    <message>
        <source>Copy the timeline as a good one</source>
        <translation>Zeitverlauf als guten kopieren</translation>
    </message>
    <message>
        <source>Copy the timeline as a bad one</source>
        <translation>Zeitverlauf als schlechten kopieren</translation>
    </message>
    <message>
        <source>Remove the timeline</source>
        <translation>Zeitverlauf entfernen</translation>
    </message>
    <message>
        <source>None: it ends</source>
        <translation>Keine: Er endet</translation>
    </message>
    <message>
        <source>Loops to column</source>
        <translation>Zurück zu Spalte</translation>
    </message>
    <message>
        <source>Stretch column</source>
        <translation>Spalte strecken</translation>
    </message>
    <message>
        <source>Its steps</source>
        <translation>Ihre Schritte</translation>
    </message>
    <message>
        <source>Name the rows above, and the timeline appears here.</source>
        <translation>Benennen Sie oben die Zeilen; dann erscheint hier der Zeitverlauf.</translation>
    </message>
    <message>
        <source>Click a cell to flip it, or use the arrow keys and Space.</source>
        <translation>Ein Klick schaltet eine Zelle um, ebenso Pfeiltasten und Leertaste.</translation>
    </message>
    <message>
        <source>Bind the missing name…</source>
        <translation>Fehlenden Namen zuordnen…</translation>
    </message>
    <message>
        <source>Go from the plot to the verdicts</source>
        <translation>Vom Diagramm zu den Ergebnissen</translation>
    </message>
    <message>
        <source>List what the figure counts</source>
        <translation>Auflisten, was die Kennzahl zählt</translation>
    </message>
    <message>
        <source>The sentence before: %1</source>
        <translation>Der Satz davor: %1</translation>
    </message>
    <message>
        <source>Plot of the formula&apos;s signals</source>
        <translation>Diagramm der Signale der Formel</translation>
    </message>
    <message>
        <source>Pan the plot to the left</source>
        <translation>Diagramm nach links verschieben</translation>
    </message>
    <message>
        <source>Pan the plot to the right</source>
        <translation>Diagramm nach rechts verschieben</translation>
    </message>
    <message>
        <source>Read out the previous sample</source>
        <translation>Vorigen Messpunkt ablesen</translation>
    </message>
    <message>
        <source>Read out the next sample</source>
        <translation>Nächsten Messpunkt ablesen</translation>
    </message>
    <message>
        <source>Next violation</source>
        <translation>Nächste Verletzung</translation>
    </message>
    <message>
        <source>Previous violation</source>
        <translation>Vorige Verletzung</translation>
    </message>
    <message>
        <source>Zoom into the plot</source>
        <translation>Diagramm vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of the plot</source>
        <translation>Diagramm verkleinern</translation>
    </message>
    <message>
        <source>Plot the whole log</source>
        <translation>Ganzes Log darstellen</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>Er ist in %1.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 nach %2: %3</translation>
    </message>
    <message>
        <source>Fix it on its card, which Enter opens, or waive it.</source>
        <translation>Korrigieren Sie sie auf ihrer Karte, die Enter öffnet, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>%1. %2. The review then stood at %3. %4</source>
        <translation>%1. %2. Damaliger Stand des Reviews: %3. %4</translation>
    </message>
    <message>
        <source>Freeze the ground truth…</source>
        <translation>Referenz einfrieren…</translation>
    </message>
    <message>
        <source>Reading the ground truth, to freeze it…</source>
        <translation>Referenz wird zum Einfrieren gelesen…</translation>
    </message>
    <message>
        <source>The runs to score; by default all</source>
        <translation>Die auszuwertenden Läufe; Vorgabe: alle</translation>
    </message>
    <message>
        <source>Score against this release, not the present ground truth</source>
        <translation>An diesem Release messen statt an der aktuellen Referenz</translation>
    </message>
    <message>
        <source>Score against the documents that --reviewer has finished</source>
        <translation>An den Dokumenten messen, die --reviewer abgeschlossen hat</translation>
    </message>
    <message>
        <source>Let the judgements of --reviewer alone settle pairs</source>
        <translation>Paare allein durch die Urteile von --reviewer entscheiden</translation>
    </message>
    <message>
        <source>Seconds for each question to the solver</source>
        <translation>Sekunden je Frage an den Solver</translation>
    </message>
    <message>
        <source>Score runs against the ground truth</source>
        <translation>Läufe an der Referenz messen</translation>
    </message>
    <message>
        <source>By default what the ending of --output names, or text</source>
        <translation>Vorgabe: was die Endung von --output nennt, sonst text</translation>
    </message>
    <message>
        <source>Only this table. For csv the default is documents</source>
        <translation>Nur diese Tabelle. Für csv ist die Vorgabe documents</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>In diese Datei schreiben</translation>
    </message>
    <message>
        <source>List the pairs that wait for judges, or judge one</source>
        <translation>Die Paare auflisten, die auf ein Urteil warten, oder eines beurteilen</translation>
    </message>
    <message>
        <source>List settled pairs too</source>
        <translation>Auch entschiedene Paare auflisten</translation>
    </message>
    <message>
        <source>The id of the pair to judge</source>
        <translation>Die ID des zu beurteilenden Paars</translation>
    </message>
    <message>
        <source>It matches the entry of this number</source>
        <translation>Es entspricht dem Eintrag mit dieser Nummer</translation>
    </message>
    <message>
        <source>It matches no entry</source>
        <translation>Es entspricht keinem Eintrag</translation>
    </message>
    <message>
        <source>The column of timestamps, or none</source>
        <translation>Die Spalte der Zeitstempel, oder none</translation>
    </message>
    <message>
        <source>The unit of timestamps that are numbers, such as us</source>
        <translation>Die Einheit numerischer Zeitstempel, etwa us</translation>
    </message>
    <message>
        <source>How to read a date such as 01/02/2024</source>
        <translation>Wie ein Datum wie 01/02/2024 zu lesen ist</translation>
    </message>
    <message>
        <source>In an event log, the column of cases, or none</source>
        <translation>In einem Ereignislog die Spalte der Fälle, oder none</translation>
    </message>
    <message>
        <source>In an event log, the column of activities, or none</source>
        <translation>In einem Ereignislog die Spalte der Aktivitäten, oder none</translation>
    </message>
    <message>
        <source>Whether an empty cell holds the last value or is missing</source>
        <translation>Ob eine leere Zelle den letzten Wert behält oder als fehlend gilt</translation>
    </message>
    <message>
        <source>How long a value may hold before it is unknown, such as 2s, or none</source>
        <translation>Wie lange ein Wert gilt, bevor er unbekannt wird, etwa 2s, oder none</translation>
    </message>
    <message>
        <source>Check formulas against logs</source>
        <translation>Formeln an Logs prüfen</translation>
    </message>
    <message>
        <source>A file with a formula a line, or a project</source>
        <translation>Eine Datei mit einer Formel je Zeile, oder ein Projekt</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON Lines, XES or ULog files; by default the project&apos;s own</source>
        <translation>CSV-, TSV-, JSON-Lines-, XES- oder ULog-Dateien; Vorgabe: die des Projekts</translation>
    </message>
    <message>
        <source>An obligation that is open at the end is a violation</source>
        <translation>Eine am Ende offene Verpflichtung ist eine Verletzung</translation>
    </message>
    <message>
        <source>Also write JUnit XML to this file</source>
        <translation>Auch JUnit-XML in diese Datei schreiben</translation>
    </message>
    <message>
        <source>NAME = EXPRESSION, or NAME (UNIT) = EXPRESSION; may be repeated</source>
        <translation>NAME = AUSDRUCK oder NAME (EINHEIT) = AUSDRUCK; mehrfach möglich</translation>
    </message>
    <message>
        <source>A file with such a binding a line</source>
        <translation>Eine Datei mit einer solchen Zuordnung je Zeile</translation>
    </message>
    <message>
        <source>Check this run&apos;s proposals</source>
        <translation>Die Vorschläge dieses Laufs prüfen</translation>
    </message>
    <message>
        <source>Check the ground truth, as is done without --reviewer</source>
        <translation>Die Referenz prüfen, wie es auch ohne --reviewer geschieht</translation>
    </message>
    <message>
        <source>A line for each case of an event log</source>
        <translation>Eine Zeile für jeden Fall eines Ereignislogs</translation>
    </message>
    <message>
        <source>Leave out formulas that name what a log does not have</source>
        <translation>Formeln auslassen, die etwas nennen, das einem Log fehlt</translation>
    </message>
    <message>
        <source>The length of a row in a log without timestamps; 1s by default</source>
        <translation>Die Dauer einer Zeile in einem Log ohne Zeitstempel; Vorgabe ist 1s</translation>
    </message>
    <message>
        <source>List the signals and parameters of a log</source>
        <translation>Die Signale und Parameter eines Logs auflisten</translation>
    </message>
    <message>
        <source>The log, or - for standard input</source>
        <translation>Das Log, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Add logs to a project, and list those that it has</source>
        <translation>Einem Projekt Logs hinzufügen und die vorhandenen auflisten</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON Lines, XES or ULog files</source>
        <translation>CSV-, TSV-, JSON-Lines-, XES- oder ULog-Dateien</translation>
    </message>
    <message>
        <source>In these, an obligation that is open at the end is a violation</source>
        <translation>In diesen ist eine am Ende offene Verpflichtung eine Verletzung</translation>
    </message>
    <message>
        <source>Bind a name to what logs call it, or list the names</source>
        <translation>Einen Namen seiner Entsprechung in den Logs zuordnen oder die Namen auflisten</translation>
    </message>
    <message>
        <source>A name that formulas use</source>
        <translation>Ein Name, den Formeln verwenden</translation>
    </message>
    <message>
        <source>A column, an expression over columns, or &quot;&quot; for none</source>
        <translation>Eine Spalte, ein Ausdruck über Spalten oder &quot;&quot; für keine</translation>
    </message>
    <message>
        <source>The unit of its value</source>
        <translation>Die Einheit seines Werts</translation>
    </message>
    <message>
        <source>Import records, spreadsheets, other tools&apos; files or replies</source>
        <translation>Datensätze, Tabellen, Dateien anderer Werkzeuge oder Antworten importieren</translation>
    </message>
    <message>
        <source>Records, spreadsheets, other tools&apos; files, or a model&apos;s replies</source>
        <translation>Datensätze, Tabellen, Dateien anderer Werkzeuge oder Antworten eines Modells</translation>
    </message>
    <message>
        <source>The document that they are about; by default those that they name</source>
        <translation>Das Dokument, das sie betreffen; Vorgabe: die darin genannten</translation>
    </message>
    <message>
        <source>Import as this run&apos;s proposals</source>
        <translation>Als Vorschläge dieses Laufs importieren</translation>
    </message>
    <message>
        <source>Import as ground truth</source>
        <translation>Als Referenz importieren</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the annotator or model in Label Studio&apos;s file</source>
        <translation>Das Blatt einer Arbeitsmappe, oder Annotator oder Modell in einer Datei von Label Studio</translation>
    </message>
    <message>
        <source>Such as sentence=D or formula=LTL; may be repeated</source>
        <translation>Etwa sentence=D oder formula=LTL; mehrfach möglich</translation>
    </message>
    <message>
        <source>By default it is told from the file</source>
        <translation>Wird ohne Angabe an der Datei erkannt</translation>
    </message>
    <message>
        <source>Make the document of the files&apos; own sentences, and the project if need be</source>
        <translation>Das Dokument aus den Sätzen der Dateien bilden und das Projekt bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>Export records, formulas or a document&apos;s text</source>
        <translation>Datensätze, Formeln oder den Text eines Dokuments exportieren</translation>
    </message>
    <message>
        <source>What every reviewer approved</source>
        <translation>Was alle Reviewer freigegeben haben</translation>
    </message>
    <message>
        <source>The release of this name</source>
        <translation>Das Release dieses Namens</translation>
    </message>
    <message>
        <source>The text of this document, which offsets index</source>
        <translation>Der Text dieses Dokuments, auf den sich die Offsets beziehen</translation>
    </message>
    <message>
        <source>By default that of the file&apos;s ending, or else jsonl</source>
        <translation>Vorgabe: das der Dateiendung, sonst jsonl</translation>
    </message>
    <message>
        <source>Measure how well blind passes agree</source>
        <translation>Messen, wie gut Blinddurchgänge übereinstimmen</translation>
    </message>
    <message>
        <source>Two or more reviewers; by default all</source>
        <translation>Zwei oder mehr Reviewer; Vorgabe: alle</translation>
    </message>
    <message>
        <source>Freeze the ground truth under a name</source>
        <translation>Die Referenz unter einem Namen einfrieren</translation>
    </message>
    <message>
        <source>The release&apos;s name</source>
        <translation>Der Name des Releases</translation>
    </message>
    <message>
        <source>List the releases, or show one with its history</source>
        <translation>Die Releases auflisten oder eines mit seinem Verlauf zeigen</translation>
    </message>
    <message>
        <source>A release&apos;s name, or the start of its hash</source>
        <translation>Der Name eines Releases oder der Anfang seines Hashs</translation>
    </message>
    <message>
        <source>Compare two releases</source>
        <translation>Zwei Releases vergleichen</translation>
    </message>
    <message>
        <source>The earlier release</source>
        <translation>Das frühere Release</translation>
    </message>
    <message>
        <source>The later release; by default the ground truth now</source>
        <translation>Das spätere Release; Vorgabe: die aktuelle Referenz</translation>
    </message>
    <message>
        <source>Let an always or never true formula into releases</source>
        <translation>Eine immer oder nie wahre Formel in Releases zulassen</translation>
    </message>
    <message>
        <source>The specification&apos;s id, as `release` lists it</source>
        <translation>Die ID der Spezifikation, wie `release` sie auflistet</translation>
    </message>
    <message>
        <source>Why it belongs there</source>
        <translation>Warum sie dorthin gehört</translation>
    </message>
    <message>
        <source>Take the waiver back</source>
        <translation>Die Ausnahme zurücknehmen</translation>
    </message>
    <message>
        <source>%1 does not parse, and so is only proposed</source>
        <translation>%1 mit Syntaxfehler und daher nur vorgeschlagen</translation>
    </message>
    <message>
        <source>%1 do not parse, and so are only proposed</source>
        <translation>%1 mit Syntaxfehlern und daher nur vorgeschlagen</translation>
    </message>
    <message>
        <source>choose one of %1 with --sheet</source>
        <translation>wählen Sie mit --sheet eines von %1</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>Review</translation>
    </message>
    <message>
        <source>%1 decision by %2.</source>
        <translation>%1 Entscheidung von %2.</translation>
    </message>
    <message>
        <source>%1 decisions by %2.</source>
        <translation>%1 Entscheidungen von %2.</translation>
    </message>
    <message>
        <source>%1 comment by %2.</source>
        <translation>%1 Kommentar von %2.</translation>
    </message>
    <message>
        <source>%1 comments by %2.</source>
        <translation>%1 Kommentare von %2.</translation>
    </message>
    <message>
        <source>Cannot write the workbook. Is the disk that holds %1 full?</source>
        <translation>Die Arbeitsmappe lässt sich nicht schreiben. Ist der Datenträger mit %1 voll?</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Sie sind dasselbe</translation>
    </message>
    <message>
        <source>Names that some log lacks: %1 of %2.</source>
        <translation>Namen, die in einem Log fehlen: %1 von %2.</translation>
    </message>
    <message>
        <source>Accept it in which category?</source>
        <translation>In welcher Kategorie annehmen?</translation>
    </message>
    <message>
        <source>Hard rules left: %L1, with a second for each question. Findings: %L2.</source>
        <translation>Verbleibende schwierige Regeln: %L1, mit einer Sekunde je Frage. Befunde: %L2.</translation>
    </message>
    <message>
        <source>Rules checked: %L1 of %L2. Findings: %L3.</source>
        <translation>Geprüfte Regeln: %L1 von %L2. Befunde: %L3.</translation>
    </message>
    <message>
        <source>Add a document, and let a model mark its specifications.</source>
        <translation>Fügen Sie ein Dokument hinzu und lassen Sie ein Modell seine Spezifikationen markieren.</translation>
    </message>
    <message>
        <source>Such as: Ada; Ben; Cy</source>
        <translation>Etwa: Ada; Ben; Cy</translation>
    </message>
    <message>
        <source>%1 card that you had accepted is open again. It says why.</source>
        <translation>%1 Karte, die Sie angenommen hatten, ist wieder offen. Der Grund steht auf der Karte.</translation>
    </message>
    <message>
        <source>%1 cards that you had accepted are open again. Each says why.</source>
        <translation>%1 Karten, die Sie angenommen hatten, sind wieder offen. Der Grund steht auf jeder Karte.</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Finish once the work that is running has ended.</source>
        <translation>Schließen Sie ab, sobald die laufende Arbeit beendet ist.</translation>
    </message>
    <message>
        <source>Finish “%1”?</source>
        <translation>„%1“ abschließen?</translation>
    </message>
    <message>
        <source>Another round of “%1”?</source>
        <translation>Weitere Runde für „%1“?</translation>
    </message>
    <message>
        <source>The two hold the same specifications</source>
        <translation>Beide enthalten dieselben Spezifikationen</translation>
    </message>
    <message>
        <source>There is no ground truth yet</source>
        <translation>Es gibt noch keine Referenz</translation>
    </message>
    <message>
        <source>A specification enters it when all its reviewers have finished the document and approved it.</source>
        <translation>Eine Spezifikation kommt hinein, wenn alle ihre Reviewer das Dokument abgeschlossen und sie freigegeben haben.</translation>
    </message>
    <message>
        <source>%L1 of %L2 documents compared</source>
        <translation>%L1 von %L2 Dokumenten verglichen</translation>
    </message>
    <message>
        <source>It is another copy of the project that is open, and was sent to you. Merging keeps all your work in one file. You see what will change first.</source>
        <translation>Dies ist eine weitere Kopie des geöffneten Projekts, die an Sie gesendet wurde. Durch Zusammenführen bleibt Ihre ganze Arbeit in einer Datei. Sie sehen vorher, was sich ändert.</translation>
    </message>
    <message>
        <source>&amp;Open it instead</source>
        <translation>Stattdessen ö&amp;ffnen</translation>
    </message>
    <message>
        <source>A line may have %1 MB at most.</source>
        <translation>Eine Zeile darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with any space that follows it.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal mark</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>Only one value</source>
        <translation>Nur ein Wert</translation>
    </message>
    <message>
        <source>Not expressible</source>
        <translation>Nicht ausdrückbar</translation>
    </message>
    <message>
        <source>All reviewers take these sentences for specifications, but found no formula for them.</source>
        <translation>Alle Reviewer halten diese Sätze für Spezifikationen, haben aber keine Formel dafür gefunden.</translation>
    </message>
    <message>
        <source>%1 covers %2 of the %3 documents, and is scored on those. It lacks %4.</source>
        <translation>%1 deckt %2 der %3 Dokumente ab und wird an diesen bewertet. Nicht abgedeckt: %4.</translation>
    </message>
    <message>
        <source>%1 read an earlier version of %2, so it misses all that is new or changed there.</source>
        <translation>%1 hat eine frühere Version von %2 gelesen und übersieht daher alles, was dort neu oder geändert ist.</translation>
    </message>
    <message>
        <source>Left out until all reviewers have finished: %1.</source>
        <translation>Ausgelassen, bis alle Reviewer abgeschlossen haben: %1.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Left out until you have finished: %1.</source>
        <translation>Ausgelassen, bis Sie abgeschlossen haben: %1.</translation>
    </message>
    <message>
        <source>The glossary gives %1 only one value, so it is %2 at all times.</source>
        <translation>Das Glossar gibt %1 nur einen Wert, also ist es jederzeit %2.</translation>
    </message>
    <message>
        <source>%1, which is a part of Countersign, could not be started. Install Countersign again.</source>
        <translation>%1, ein Bestandteil von Countersign, konnte nicht gestartet werden. Installieren Sie Countersign erneut.</translation>
    </message>
    <message>
        <source>Page %1 is damaged, and cannot be read. Add the document without that page.</source>
        <translation>Seite %1 ist beschädigt und kann nicht gelesen werden. Fügen Sie das Dokument ohne diese Seite hinzu.</translation>
    </message>
    <message>
        <source>%L1 MB of memory</source>
        <translation>%L1 MB Arbeitsspeicher</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Page %1 unpacks to more than can be read within the limit of %2. Add the document without that page.</source>
        <translation>Seite %1 ergibt entpackt mehr, als sich innerhalb der Grenze von %2 lesen lässt. Fügen Sie das Dokument ohne diese Seite hinzu.</translation>
    </message>
    <message>
        <source>It unpacks to more than can be read within the limit of %1.</source>
        <translation>Die Datei ergibt entpackt mehr, als sich innerhalb der Grenze von %1 lesen lässt.</translation>
    </message>
    <message>
        <source>It always has one of these values. Unless the list is complete, keep one such as OTHER for the rest.</source>
        <translation>Es hat immer einen dieser Werte. Behalten Sie einen wie OTHER für die übrigen, sofern die Liste nicht vollständig ist.</translation>
    </message>
    <message>
        <source>steps of %1</source>
        <translation>Schritte zu %1</translation>
    </message>
    <message>
        <source>A new version changed this passage. Decide it again.</source>
        <translation>Eine neue Version hat diese Passage geändert. Entscheiden Sie erneut.</translation>
    </message>
    <message>
        <source>The project already has “%1”, with other text.</source>
        <translation>Das Projekt enthält „%1“ bereits, mit anderem Text.</translation>
    </message>
    <message>
        <source>In a new version, unchanged sentences keep their decisions.</source>
        <translation>In einer neuen Version behalten unveränderte Sätze ihre Entscheidungen.</translation>
    </message>
    <message>
        <source>%1 sentence that only the rules marked keeps its card.</source>
        <translation>%1 Satz, den nur die Regeln markiert haben, behält seine Karte.</translation>
    </message>
    <message>
        <source>%1 sentences that only the rules marked keep their cards.</source>
        <translation>%1 Sätze, die nur die Regeln markiert haben, behalten ihre Karten.</translation>
    </message>
    <message>
        <source>%1 new sentence has no card. %2 lists it.</source>
        <translation>%1 neuer Satz hat keine Karte. %2 zeigt ihn.</translation>
    </message>
    <message>
        <source>%1 new sentences have no card. %2 lists them.</source>
        <translation>%1 neue Sätze haben keine Karte. %2 zeigt sie.</translation>
    </message>
    <message>
        <source>Every card is decided. Read the new sentences, which have a dotted line, then finish.</source>
        <translation>Alle Karten sind entschieden. Lesen Sie die neuen, gepunktet unterstrichenen Sätze und schließen Sie dann ab.</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>(neu)</translation>
    </message>
    <message>
        <source>It is added as a separate document. To make it a new version, add the file with --name &quot;%1&quot;.</source>
        <translation>Es wird als eigenes Dokument hinzugefügt. Für eine neue Version fügen Sie die Datei mit --name &quot;%1&quot; hinzu.</translation>
    </message>
    <message>
        <source>Limit only in a name</source>
        <translation>Grenze nur in einem Namen</translation>
    </message>
    <message>
        <source>Limit used differently</source>
        <translation>Grenze anders verwendet</translation>
    </message>
    <message>
        <source>True too soon after the start</source>
        <translation>Zu früh nach dem Start wahr</translation>
    </message>
    <message>
        <source>%1 of the %2 sentences of “%3” are in “%4”.</source>
        <translation>%1 der %2 Sätze von „%3“ stehen in „%4“.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Its list or lead-in changed</source>
        <translation>Liste oder Einleitung geändert</translation>
    </message>
    <message>
        <source>These names are not in the glossary, and each is taken for one thing in all the documents that use it: %1. To keep two apart, rename one or give them different meanings.</source>
        <translation>Diese Namen stehen nicht im Glossar, und jeder gilt in allen Dokumenten, die ihn verwenden, als dasselbe: %1. Um zwei zu trennen, benennen Sie einen um oder geben Sie ihnen verschiedene Bedeutungen.</translation>
    </message>
    <message>
        <source>%1 is also true at the start of a trace, before %2 has passed.</source>
        <translation>%1 ist auch am Anfang eines Trace wahr, bevor %2 vergangen sind.</translation>
    </message>
    <message>
        <source>Wait for the whole %1</source>
        <translation>Die vollen %1 abwarten</translation>
    </message>
    <message>
        <source>Only the name or meaning of %1 has “%2”. The formula itself does not check it.</source>
        <translation>„%2“ steht nur im Namen oder in der Bedeutung von %1. Die Formel selbst prüft es nicht.</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but the formula has %2 in place of %3. They differ at exactly %4.</source>
        <translation>Der Satz sagt „%1“, aber die Formel hat %2 statt %3. Beide unterscheiden sich bei genau %4.</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but one moment in that time is enough for the formula.</source>
        <translation>Der Satz sagt „%1“, aber der Formel genügt ein einziger Moment in dieser Zeit.</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but the formula demands it all through that time.</source>
        <translation>Der Satz sagt „%1“, aber die Formel verlangt es während dieser ganzen Zeit.</translation>
    </message>
    <message>
        <source>for at least the last %1</source>
        <translation>seit mindestens %1</translation>
    </message>
    <message>
        <source>The unit of %1 in this log is not known. Give one in its binding, or in the glossary.</source>
        <translation>Die Einheit von %1 in diesem Log ist unbekannt. Geben Sie eine in der Zuordnung oder im Glossar an.</translation>
    </message>
    <message>
        <source>taken as a value</source>
        <translation>als Wert verstanden</translation>
    </message>
    <message>
        <source>data row %1, counting from 0</source>
        <translation>Datenzeile %1, ab 0 gezählt</translation>
    </message>
    <message>
        <source>There the formula looks back to before the start, so the verdict may rest on what was not recorded.</source>
        <translation>Dort blickt die Formel bis vor den Anfang zurück, sodass das Ergebnis auf nicht Aufgezeichnetem beruhen kann.</translation>
    </message>
    <message>
        <source>Both use a name that is not known to have the same meaning, unit and values in both.</source>
        <translation>Beide verwenden einen Namen, von dem nicht feststeht, dass er in beiden dieselbe Bedeutung, Einheit und dieselben Werte hat.</translation>
    </message>
    <message>
        <source>It pauses while you are on another page.</source>
        <translation>Die Suche pausiert, solange Sie auf einer anderen Seite sind.</translation>
    </message>
    <message>
        <source>Countersign is not fully installed. %1</source>
        <translation>Countersign ist nicht vollständig installiert. %1</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 hat keine Funktion %2.</translation>
    </message>
    <message>
        <source>Write another</source>
        <translation>Weitere schreiben</translation>
    </message>
    <message>
        <source>%1 (%2) differs from %3 (%4). No number is converted, and accepted cards that use %1 open again.</source>
        <translation>%1 (%2) unterscheidet sich von %3 (%4). Zahlen werden nicht umgerechnet, und angenommene Karten mit %1 werden wieder geöffnet.</translation>
    </message>
    <message>
        <source>Name the new document with --document.</source>
        <translation>Benennen Sie das neue Dokument mit --document.</translation>
    </message>
    <message>
        <source>it was rejected</source>
        <translation>wurde abgelehnt</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <comment>after in</comment>
        <translation>%1 Fällen</translation>
    </message>
    <message>
        <source>The log has %1 in “%2”, which is not a known unit or could be two. Bind the name with a unit, and with a factor if it needs one.</source>
        <translation>Das Log gibt %1 in „%2“ an; diese Einheit ist unbekannt oder mehrdeutig. Ordnen Sie den Namen mit einer Einheit zu, wenn nötig auch mit einem Faktor.</translation>
    </message>
    <message>
        <source>%1&apos;s formula</source>
        <translation>die Formel von %1</translation>
    </message>
</context>
</TS>
