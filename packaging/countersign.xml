<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-countersign-project">
    <comment>Countersign project</comment>
    <comment xml:lang="de">Countersign-Projekt</comment>
    <comment xml:lang="zh_CN">Countersign 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.countersign"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- The application_id. -->
        <match type="string" offset="68" value="CSGN"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-countersign-review">
    <comment>Countersign review</comment>
    <comment xml:lang="de">Countersign-Prüfung</comment>
    <comment xml:lang="zh_CN">Countersign 审阅结果</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.countersign-review"/>
    <magic priority="60">
      <match type="string" offset="0" value="countersign-review\t"/>
    </magic>
  </mime-type>
</mime-info>
