<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so the id claims none and there is no homepage. -->
  <id>local.countersign.Countersign</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Countersign</name>
  <summary>Turn documents into temporal-logic specifications that two people have signed</summary>
  <summary xml:lang="de">Dokumente in temporallogische Spezifikationen verwandeln, die zwei Personen gegengezeichnet haben</summary>
  <summary xml:lang="zh_CN">把文档变成经两人会签的时序逻辑规约</summary>
  <description>
    <p>
      A language model marks the sentences of a document that are specifications and proposes formulas, a solver
      checks them, and domain experts accept, edit or reject each pair. What both reviewers approve, blind to each
      other, is the ground truth.
    </p>
    <ul>
      <li>Reads PDF, Word, HTML, Markdown, reStructuredText, tables and ReqIF</li>
      <li>Works with hosted and local models, or offline by rule</li>
      <li>Explains each formula in English, with timelines and one-key fixes</li>
      <li>Scores runs against the ground truth, and checks it on real logs</li>
    </ul>
  </description>
  <launchable type="desktop-id">countersign.desktop</launchable>
  <provides>
    <binary>countersign</binary>
    <binary>countersign-cli</binary>
    <mediatype>application/x-countersign-project</mediatype>
    <mediatype>application/x-countersign-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
