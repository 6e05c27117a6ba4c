<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote this translation, and no native speaker has checked it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Countersign</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The cards that would change</source>
        <translation>将被更改的卡片</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>The cards are still being looked through.</source>
        <translation>仍在逐一检查卡片。</translation>
    </message>
    <message>
        <source>changing %1 card</source>
        <translation>更改 %1 张卡片</translation>
    </message>
    <message>
        <source>changing %1 cards</source>
        <translation>更改 %1 张卡片</translation>
    </message>
    <message>
        <source>It fits no open card. Cards that you have decided are left alone.</source>
        <translation>不适用于任何待定的卡片。你已作出决定的卡片不受影响。</translation>
    </message>
    <message>
        <source>It fits %1 open card.</source>
        <translation>适用于 %1 张待定的卡片。</translation>
    </message>
    <message>
        <source>It fits %1 open cards.</source>
        <translation>适用于 %1 张待定的卡片。</translation>
    </message>
    <message>
        <source>Space leaves one out. The cards stay open for you to accept.</source>
        <translation>按 Space 可跳过某张。这些卡片仍为待定，由你来接受。</translation>
    </message>
    <message>
        <source>Add to the glossary</source>
        <translation>添加到术语表</translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation>编辑条目</translation>
    </message>
    <message>
        <source>A new name applies everywhere. A new kind, unit or value reopens the cards that use it.</source>
        <translation>新名称处处生效。更改类型、单位或取值会重新打开用到它的卡片。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>含义(&amp;M)</translation>
    </message>
    <message>
        <source>the door is closed</source>
        <translation>门已关闭</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>值(&amp;V)</translation>
    </message>
    <message>
        <source>Leave it empty if it is not known</source>
        <translation>未知则留空</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>m, s, kPa, …</source>
        <translation>m, s, kPa, …</translation>
    </message>
    <message>
        <source>V&amp;alues</source>
        <translation>取值(&amp;A)</translation>
    </message>
    <message>
        <source>IDLE, HEATING, DRYING</source>
        <translation>IDLE, HEATING, DRYING</translation>
    </message>
    <message>
        <source>&amp;Whole numbers only</source>
        <translation>仅限整数(&amp;W)</translation>
    </message>
    <message>
        <source>Write from a pattern</source>
        <translation>按模板编写</translation>
    </message>
    <message>
        <source>Fill each blank with a name or a comparison.</source>
        <translation>在每个空白处填入名称或比较式。</translation>
    </message>
    <message>
        <source>Use this formula</source>
        <translation>使用此公式</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>模板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scope</source>
        <translation>作用范围(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep the card&apos;s formulas, and add this one</source>
        <translation>保留卡片上的公式，并添加此公式(&amp;K)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>始于 %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>止于 %1</translation>
    </message>
    <message>
        <source>first trigger %1</source>
        <translation>首次触发 %1</translation>
    </message>
    <message>
        <source>last deadline %1</source>
        <translation>最后期限 %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>触发 %1</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>期限 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 rejected it</source>
        <translation>%1 已拒绝</translation>
    </message>
    <message>
        <source>%1 accepted it. %2</source>
        <translation>%1 已接受。%2</translation>
    </message>
    <message>
        <source>%1 was unsure. %2</source>
        <translation>%1 存疑。%2</translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation>含义：%1</translation>
    </message>
    <message>
        <source>Bind %1</source>
        <translation>绑定 %1</translation>
    </message>
    <message>
        <source>Give a signal, a value, or an expression over signals. ↓ picks from the list.</source>
        <translation>请给出信号、值或由信号构成的表达式。按 ↓ 从列表中选取。</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>&amp;In the logs</source>
        <translation>在日志中(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Unit in the logs</source>
        <translation>日志中的单位(&amp;U)</translation>
    </message>
    <message>
        <source>If the log does not say</source>
        <translation>日志未注明时填写</translation>
    </message>
    <message>
        <source>If not %1, and the log does not say</source>
        <translation>不是 %1 且日志未注明时填写</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>the binding of %1</source>
        <translation>绑定 %1</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>%1 的读取方式</translation>
    </message>
    <message>
        <source>What you leave empty is found from the file. “none” says that there is none.</source>
        <translation>留空的项将根据文件判断。填“none”表示没有。</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>按此读取</translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation>时间列(&amp;T)</translation>
    </message>
    <message>
        <source>Its &amp;unit</source>
        <translation>其单位(&amp;U)</translation>
    </message>
    <message>
        <source>s, ms, us or ns</source>
        <translation>s、ms、us 或 ns</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>根据文件判断</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Ca&amp;se column</source>
        <translation>案例列(&amp;S)</translation>
    </message>
    <message>
        <source>In an event log</source>
        <translation>用于事件日志</translation>
    </message>
    <message>
        <source>&amp;Activity column</source>
        <translation>活动列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>空单元格(&amp;E)</translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation>沿用上一个值</translation>
    </message>
    <message>
        <source>Are missing values</source>
        <translation>视为缺失值</translation>
    </message>
    <message>
        <source>A &amp;gap is longer than</source>
        <translation>视为间断的时长(&amp;G)</translation>
    </message>
    <message>
        <source>Ten usual intervals; or 2s, or none</source>
        <translation>常规间隔的十倍；或填 2s、none</translation>
    </message>
    <message>
        <source>It is &amp;finished: an open obligation is a violation</source>
        <translation>日志已结束：未了的义务算作违反(&amp;F)</translation>
    </message>
    <message>
        <source>Pick proposal %1</source>
        <translation>选用提议 %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Whose agreement</source>
        <translation>比较哪些审阅人</translation>
    </message>
    <message>
        <source>Documents, with their kappas</source>
        <translation>文档及其 kappa 值</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>下一对</translation>
    </message>
    <message>
        <source>Kappa by document</source>
        <translation>各文档的 kappa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Measuring agreement…</source>
        <translation>正在计算一致性…</translation>
    </message>
    <message>
        <source>Leaving this page stops it.</source>
        <translation>离开本页即停止。</translation>
    </message>
    <message>
        <source>A later version of the document changed that sentence.</source>
        <translation>文档的后续版本改动了该句。</translation>
    </message>
    <message>
        <source>Measuring again…</source>
        <translation>正在重新计算…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There are no figures yet</source>
        <translation>尚无统计数据</translation>
    </message>
    <message>
        <source>They appear here once you and another reviewer have both finished a document.</source>
        <translation>你和另一位审阅人都完成某个文档后，数据会显示在这里。</translation>
    </message>
    <message>
        <source>All reviewers</source>
        <translation>所有审阅人</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>所有文档</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>There are no figures for this document.</source>
        <translation>此文档没有统计数据。</translation>
    </message>
    <message>
        <source>The blind passes of %1, as they were finished.</source>
        <translation>%1 的盲审结果，以完成时为准。</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>当前：%1。</translation>
    </message>
    <message>
        <source>Follow the desktop&apos;s &amp;theme</source>
        <translation>跟随桌面主题(&amp;T)</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation>在日志中</translation>
    </message>
    <message>
        <source>Bind…</source>
        <translation>绑定…</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>解除绑定</translation>
    </message>
    <message>
        <source>unbinding %1</source>
        <translation>解除绑定 %1</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Take several…</source>
        <translation>批量采纳…</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>可能是 %1</translation>
    </message>
    <message>
        <source>The names in your formulas will be listed here.</source>
        <translation>你的公式中的名称会列在这里。</translation>
    </message>
    <message>
        <source>Names that some log lacks: %1 of %2. With a suggestion: %3.</source>
        <translation>部分日志中缺少的名称：%1 / %2。其中有建议的：%3。</translation>
    </message>
    <message>
        <source>%1 was not bound</source>
        <translation>未能绑定 %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Take suggestions</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>They rest on names alone. Space clears one that is wrong.</source>
        <translation>这些建议仅依据名称。按 Space 可取消不正确的建议。</translation>
    </message>
    <message>
        <source>the suggested bindings</source>
        <translation>采纳建议的绑定</translation>
    </message>
    <message>
        <source>proposal %1</source>
        <translation>提议 %1</translation>
    </message>
    <message>
        <source>%1&apos;s version</source>
        <translation>%1 的版本</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>the new step</source>
        <translation>新步长</translation>
    </message>
    <message>
        <source>Then this formula is the better of the two.</source>
        <translation>那么两者之中此公式更好。</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>picking proposal %1</source>
        <translation>选用提议 %1</translation>
    </message>
    <message>
        <source>accepting</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>rejecting</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>marking as unsure</source>
        <translation>标为存疑</translation>
    </message>
    <message>
        <source>clearing the card</source>
        <translation>清除卡片</translation>
    </message>
    <message>
        <source>%1 rejected it. %2</source>
        <translation>%1 已拒绝。%2</translation>
    </message>
    <message>
        <source>%1 must accept it again, since a name or time setting changed.</source>
        <translation>名称或时间设置已更改，%1 需重新接受。</translation>
    </message>
    <message>
        <source>%1 is unsure.</source>
        <translation>%1 存疑。</translation>
    </message>
    <message>
        <source>%1 accepted it.</source>
        <translation>%1 已接受。</translation>
    </message>
    <message>
        <source>You rejected it. %1</source>
        <translation>你已拒绝。%1</translation>
    </message>
    <message>
        <source>You are unsure.</source>
        <translation>你标为存疑。</translation>
    </message>
    <message>
        <source>You have no decision on this card.</source>
        <translation>你尚未对此卡片作出决定。</translation>
    </message>
    <message>
        <source>You accepted it.</source>
        <translation>你已接受。</translation>
    </message>
    <message>
        <source>A new version changed this sentence. Decide it again.</source>
        <translation>新版本改动了这个句子，请重新决定。</translation>
    </message>
    <message>
        <source>You decided this card differently in two copies of the project. Decide it once more.</source>
        <translation>你在项目的两个副本中对此卡片作出了不同的决定，请再决定一次。</translation>
    </message>
    <message>
        <source>A name, time setting or version that this formula rests on has changed. Accept it again if it is still right.</source>
        <translation>此公式所依赖的名称、时间设置或版本已更改。若仍然正确，请重新接受。</translation>
    </message>
    <message>
        <source>Covered by your formula for: %1</source>
        <translation>已由你为此句所写的公式涵盖：%1</translation>
    </message>
    <message>
        <source>%1 has no decision on this card.</source>
        <translation>%1 尚未对此卡片作出决定。</translation>
    </message>
    <message>
        <source>joining sentences</source>
        <translation>关联句子</translation>
    </message>
    <message>
        <source>A verified result cannot be edited here. Verify another on the Discover page.</source>
        <translation>已验证的结果不能在此编辑。请到“发现”页验证另一个。</translation>
    </message>
    <message>
        <source>the category</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正例</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>个体</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation>已知事实</translation>
    </message>
    <message>
        <source>Positive individuals</source>
        <translation>正例个体</translation>
    </message>
    <message>
        <source>Negative individuals</source>
        <translation>负例个体</translation>
    </message>
    <message>
        <source>Names to use</source>
        <translation>可用的名称</translation>
    </message>
    <message>
        <source>Axioms left out</source>
        <translation>未采用的公理</translation>
    </message>
    <message>
        <source>Ontologies (*.owl *.rdf *.ttl *.xml *.nt);;All files (*)</source>
        <translation>本体 (*.owl *.rdf *.ttl *.xml *.nt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>An OWL file in RDF/XML or Turtle</source>
        <translation>RDF/XML 或 Turtle 格式的 OWL 文件</translation>
    </message>
    <message>
        <source>By entailment</source>
        <translation>按蕴涵</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>强区分</translation>
    </message>
    <message>
        <source>Closed world</source>
        <translation>封闭世界</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>本体</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>区分方式</translation>
    </message>
    <message>
        <source>By name, label or IRI, one a line</source>
        <translation>名称、标签或 IRI，每行一个</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>The examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Choose an ontology first.</source>
        <translation>请先选择本体。</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>What holds anyway, one formula a line, such as G ¬(heating ∧ drying) for two modes that exclude each other. Shift+Enter adds a line, and Enter checks again.</source>
        <translation>本来就成立的事实，每行一个公式，例如两个互斥的模式可写作 G ¬(heating ∧ drying)。Shift+Enter 换行，Enter 重新检查。</translation>
    </message>
    <message>
        <source>the assumptions</source>
        <translation>更改假设</translation>
    </message>
    <message>
        <source>An underlined assumption does not parse, and is left out.</source>
        <translation>带下划线的假设无法解析，未予采用。</translation>
    </message>
    <message>
        <source>Checking your accepted rules against each other…</source>
        <translation>正在相互对照你已接受的规则…</translation>
    </message>
    <message>
        <source>Your assumption</source>
        <translation>你的假设</translation>
    </message>
    <message>
        <source>Not fully checked. %1</source>
        <translation>未完全检查。%1</translation>
    </message>
    <message>
        <source>The check ended early, and may have missed more. %1</source>
        <translation>检查提前结束，可能还有遗漏。%1</translation>
    </message>
    <message>
        <source>Formulas that no log has triggered</source>
        <translation>未被任何日志触发的公式</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>打开卡片</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Not bound: %1</source>
        <translation>未绑定：%1</translation>
    </message>
    <message>
        <source>Its condition is never met</source>
        <translation>其条件从未满足</translation>
    </message>
    <message>
        <source>The logs trigger %1 of %2 formulas.</source>
        <translation>日志触发了 %2 个公式中的 %1 个。</translation>
    </message>
    <message>
        <source>They say nothing about these: add a log that meets the condition, or bind the names.</source>
        <translation>日志对以下公式无从判断：请添加满足条件的日志，或绑定名称。</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Countersign</source>
        <translation>会签</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>keeping both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Write a third</source>
        <translation>另写一版</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不收录</translation>
    </message>
    <message>
        <source>leaving it out</source>
        <translation>不收录</translation>
    </message>
    <message>
        <source>Match names</source>
        <translation>匹配名称</translation>
    </message>
    <message>
        <source>In the document</source>
        <translation>在文档中查看</translation>
    </message>
    <message>
        <source>Matched names</source>
        <translation>已匹配的名称</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>When all its reviewers have finished a document, what they disagree on is listed here.</source>
        <translation>某个文档的所有审阅人都完成后，他们之间的分歧会列在这里。</translation>
    </message>
    <message>
        <source>Nothing to cross-check yet</source>
        <translation>暂无可交叉核对的内容</translation>
    </message>
    <message>
        <source>Comparing the reviews…</source>
        <translation>正在比较审阅结果…</translation>
    </message>
    <message>
        <source>%1 card is agreed.</source>
        <translation>%1 张卡片已达成一致。</translation>
    </message>
    <message>
        <source>%1 cards are agreed.</source>
        <translation>%1 张卡片已达成一致。</translation>
    </message>
    <message>
        <source>Nothing is disputed</source>
        <translation>没有分歧</translation>
    </message>
    <message>
        <source>%1 rules for version %2.</source>
        <translation>%1 裁定采用版本 %2。</translation>
    </message>
    <message>
        <source>%1 rules to leave it out (%2).</source>
        <translation>%1 裁定不收录（%2）。</translation>
    </message>
    <message>
        <source>Countersign, or rule otherwise.</source>
        <translation>请会签，或另作裁定。</translation>
    </message>
    <message>
        <source>You have ruled. It stays out of the ground truth until the others countersign.</source>
        <translation>你已作出裁定。其他人会签之前，它不会进入基准真值。</translation>
    </message>
    <message>
        <source>If these are two names for one thing, confirm it once, and it holds everywhere.</source>
        <translation>如果这两个名称指同一事物，确认一次即可处处生效。</translation>
    </message>
    <message>
        <source>the ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>These versions have no two names to match.</source>
        <translation>这些版本中没有可相互匹配的名称。</translation>
    </message>
    <message>
        <source>matching names</source>
        <translation>匹配名称</translation>
    </message>
    <message>
        <source>Formula from traces</source>
        <translation>从迹学习公式</translation>
    </message>
    <message>
        <source>Concept from examples</source>
        <translation>从示例学习概念</translation>
    </message>
    <message>
        <source>Controller strategy</source>
        <translation>控制器策略</translation>
    </message>
    <message>
        <source>The card&apos;s document has changed. Copy the formula to its card yourself.</source>
        <translation>卡片所在的文档已更改。请自行把公式复制到卡片上。</translation>
    </message>
    <message>
        <source>Waiting for a countersignature</source>
        <translation>等待会签</translation>
    </message>
    <message>
        <source>For you to countersign</source>
        <translation>待你会签</translation>
    </message>
    <message>
        <source>Is it a new version?</source>
        <translation>这是新版本吗？</translation>
    </message>
    <message>
        <source>Add it &amp;as</source>
        <translation>添加为(&amp;A)</translation>
    </message>
    <message>
        <source>A new version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>A separate document</source>
        <translation>单独的文档</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 个文档</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>The project already has %1, with the same text.</source>
        <translation>项目中已有 %1，且文本相同。</translation>
    </message>
    <message>
        <source>Some text may be missing</source>
        <translation>部分文本可能缺失</translation>
    </message>
    <message>
        <source>Some files were skipped</source>
        <translation>已跳过部分文件</translation>
    </message>
    <message>
        <source>Added %1. These could not be read:</source>
        <translation>已添加 %1。以下文件无法读取：</translation>
    </message>
    <message>
        <source>splitting the sentence</source>
        <translation>拆分句子</translation>
    </message>
    <message>
        <source>joining the sentences</source>
        <translation>合并句子</translation>
    </message>
    <message>
        <source>excluding or including</source>
        <translation>排除或恢复</translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed</source>
        <translation>%1 项一致，%2 项有分歧</translation>
    </message>
    <message>
        <source>Finished, waiting</source>
        <translation>已完成，等待中</translation>
    </message>
    <message>
        <source>Independent, not begun</source>
        <translation>独立模式，尚未开始</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>尚无卡片</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻碍发布</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>已一致</translation>
    </message>
    <message>
        <source>Specifications</source>
        <translation>规约</translation>
    </message>
    <message>
        <source>The specification and its history</source>
        <translation>规约及其历史</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>整份日志</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1，已认可</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>There is no plot, since the formula was not checked.</source>
        <translation>公式未经检查，因此没有曲线图。</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>案例 %1</translation>
    </message>
    <message>
        <source>No violation</source>
        <translation>无违反</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Violation %1 of %2</source>
        <translation>违反 %1 / %2</translation>
    </message>
    <message>
        <source>Open obligation %1 of %2</source>
        <translation>未了义务 %1 / %2</translation>
    </message>
    <message>
        <source>Undecided stretch %1 of %2</source>
        <translation>未定区段 %1 / %2</translation>
    </message>
    <message>
        <source>Logs and cases as examples</source>
        <translation>作为示例的日志和案例</translation>
    </message>
    <message>
        <source>Log or case</source>
        <translation>日志或案例</translation>
    </message>
    <message>
        <source>As an example</source>
        <translation>作为示例</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正例</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>It has no cases</source>
        <translation>没有案例</translation>
    </message>
    <message>
        <source>Cases: %L1</source>
        <translation>案例：%L1</translation>
    </message>
    <message>
        <source>The first %L1 cases</source>
        <translation>前 %L1 个案例</translation>
    </message>
    <message>
        <source>marking examples</source>
        <translation>标记示例</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>拆分 %1</translation>
    </message>
    <message>
        <source>A case is a good example if this condition on its attributes or activities holds at some time, and otherwise a bad one. The formula will not use its names.</source>
        <translation>若这个关于属性或活动的条件在某一时刻成立，案例即为正例，否则为负例。公式不会使用条件中的名称。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>&amp;Good if</source>
        <translation>正例条件(&amp;G)</translation>
    </message>
    <message>
        <source>splitting the log</source>
        <translation>拆分日志</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Spreadsheets, records and replies (%1);;All files (*)</source>
        <translation>电子表格、记录和回复 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>导入已停止。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>the import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Imported, with remarks</source>
        <translation>已导入，附有说明</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Exported to %1: %2.</source>
        <translation>已导出到 %1：%2。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Ground truth: what every reviewer approved</source>
        <translation>基准真值：所有审阅人都认可的内容</translation>
    </message>
    <message>
        <source>My own decisions, as one reviewer&apos;s</source>
        <translation>我自己的决定（仅代表一位审阅人）</translation>
    </message>
    <message>
        <source>The release %1</source>
        <translation>发布版 %1</translation>
    </message>
    <message>
        <source>The proposals of %1</source>
        <translation>%1 的提议</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>来源(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>格式(&amp;A)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Extract specifications</source>
        <translation>提取规约</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Do this for &amp;each document that I add</source>
        <translation>对我添加的每个文档都执行(&amp;E)</translation>
    </message>
    <message>
        <source>Show the model my &amp;own decisions and names</source>
        <translation>向模型展示我自己的决定和名称(&amp;O)</translation>
    </message>
    <message>
        <source>More models of this server, with commas between. Their votes are pooled</source>
        <translation>此服务器上的其他模型，用逗号分隔。它们的票数会汇总</translation>
    </message>
    <message>
        <source>Al&amp;so ask</source>
        <translation>同时询问(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;1 Model</source>
        <translation>&amp;1 模型</translation>
    </message>
    <message>
        <source>&amp;2 Method</source>
        <translation>&amp;2 方法</translation>
    </message>
    <message>
        <source>&amp;3 Formulas</source>
        <translation>&amp;3 公式</translation>
    </message>
    <message>
        <source>All %1 documents</source>
        <translation>全部 %1 个文档</translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation>文档(&amp;D)</translation>
    </message>
    <message>
        <source>Name of the &amp;run</source>
        <translation>运行名称(&amp;R)</translation>
    </message>
    <message>
        <source>Default: two stages, with a second look, the glossary and repairs</source>
        <translation>默认：两阶段，含复查、术语表和修复</translation>
    </message>
    <message>
        <source>Plain: the two stages alone, as a baseline</source>
        <translation>基础：仅两阶段，用作基线</translation>
    </message>
    <message>
        <source>End to end: one step, as a baseline</source>
        <translation>端到端：一步完成，用作基线</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation>遍数(&amp;P)</translation>
    </message>
    <message>
        <source>Each pass that marks a sentence is a vote for it.</source>
        <translation>某句每在一遍中被标记，就得一票。</translation>
    </message>
    <message>
        <source>R&amp;epairs</source>
        <translation>修复次数(&amp;E)</translation>
    </message>
    <message>
        <source>How often the checker&apos;s findings go back to the model.</source>
        <translation>把检查器的意见反馈给模型的次数。</translation>
    </message>
    <message>
        <source>It then writes in your style. Other reviewers see such a run only once the blind pass is over.</source>
        <translation>这样它会按你的风格编写。其他审阅人要到盲审结束后才能看到这样的运行。</translation>
    </message>
    <message>
        <source>The same model</source>
        <translation>同一模型</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>另一模型</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A file of results</source>
        <translation>结果文件</translation>
    </message>
    <message>
        <source>Reads a sentence a line, and prints a formula a line</source>
        <translation>每行读入一个句子，每行输出一个公式</translation>
    </message>
    <message>
        <source>Sentences with their formulas, such as DeepSTL&apos;s output</source>
        <translation>句子及其公式，例如 DeepSTL 的输出</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>选择(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Written by</source>
        <translation>编写方(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>Under Formulas, name the command or the file that gives them.</source>
        <translation>请在“公式”中指定给出公式的命令或文件。</translation>
    </message>
    <message>
        <source>end to end</source>
        <translation>端到端</translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only once the blind pass is over (see Method).</source>
        <translation>提示词中含有你自己的工作，因此其他审阅人要到盲审结束后才能看到此次运行（见“方法”）。</translation>
    </message>
    <message>
        <source>Ask the model again</source>
        <translation>再次询问模型</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>What should change? Such as: it holds only while the door is closed</source>
        <translation>需要改什么？例如：仅在门关闭期间成立</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>It is this sentence with those around it, your hint, and some of your names and accepted pairs. Other reviewers see the answer only once the blind pass is over.</source>
        <translation>发送的是此句及其上下文、你的提示，以及你的部分名称和已接受的配对。其他审阅人要到盲审结束后才能看到回答。</translation>
    </message>
    <message>
        <source>Marking by the rules</source>
        <translation>正在按规则标记</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>正在询问</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>正在询问 %1</translation>
    </message>
    <message>
        <source>The model gave no answer. %1</source>
        <translation>模型没有给出回答。%1</translation>
    </message>
    <message>
        <source>Extraction failed. %1</source>
        <translation>提取失败。%1</translation>
    </message>
    <message>
        <source>Extraction stopped.</source>
        <translation>提取已停止。</translation>
    </message>
    <message>
        <source>What had arrived is kept; extract again to continue.</source>
        <translation>已收到的内容已保留；再次提取即可继续。</translation>
    </message>
    <message>
        <source>These highlights come from built-in rules, not from a model: %1. A model finds more.</source>
        <translation>这些高亮来自内置规则而非模型：%1。模型能找到更多。</translation>
    </message>
    <message>
        <source>The answer is on the card, as “%1”. Press its number to take it.</source>
        <translation>回答已在卡片上，名为“%1”。按其编号即可选用。</translation>
    </message>
    <message>
        <source>The model gave no formula. Its reply may say why.</source>
        <translation>模型没有给出公式。其回复中可能说明了原因。</translation>
    </message>
    <message>
        <source>This run already has every reply. Give it another name to ask again.</source>
        <translation>此次运行已收到全部回复。如需重新询问，请换一个名称。</translation>
    </message>
    <message>
        <source>Extraction finished: %1.</source>
        <translation>提取完成：%1。</translation>
    </message>
    <message>
        <source>Count my judgements alone</source>
        <translation>仅计入我的评判</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Export figures…</source>
        <translation>导出数据…</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>评分基准</translation>
    </message>
    <message>
        <source>Runs to score</source>
        <translation>要评分的运行</translation>
    </message>
    <message>
        <source>Otherwise a judgement counts once two judges have made it.</source>
        <translation>否则，一项评判须由两位评判人都作出后才计入。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>By document</source>
        <translation>按文档</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The ground truth</source>
        <translation>基准真值</translation>
    </message>
    <message>
        <source>My own finished work</source>
        <translation>我自己已完成的工作</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>发布版 %1</translation>
    </message>
    <message>
        <source>Tick the runs to score, on the left.</source>
        <translation>请在左侧勾选要评分的运行。</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>An underlined figure opens what it counts.</source>
        <translation>带下划线的数字可以打开，查看它所统计的内容。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Export figures</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>All tables as Markdown</source>
        <translation>所有表格（Markdown）</translation>
    </message>
    <message>
        <source>All tables as LaTeX</source>
        <translation>所有表格（LaTeX）</translation>
    </message>
    <message>
        <source>The chart as SVG</source>
        <translation>图表（SVG）</translation>
    </message>
    <message>
        <source>Sentences as CSV</source>
        <translation>句子（CSV）</translation>
    </message>
    <message>
        <source>Formulas as CSV</source>
        <translation>公式（CSV）</translation>
    </message>
    <message>
        <source>Formulas by document as CSV</source>
        <translation>各文档的公式（CSV）</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>存放位置</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>A log of up to %1 MB is kept in the project. A larger one stays where it is.</source>
        <translation>不超过 %1 MB 的日志保存在项目内，更大的留在原处。</translation>
    </message>
    <message>
        <source>How to read it…</source>
        <translation>读取方式…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 remark</source>
        <translation>%1 条说明</translation>
    </message>
    <message>
        <source>%1 remarks</source>
        <translation>%1 条说明</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>in the project</source>
        <translation>在项目内</translation>
    </message>
    <message>
        <source>It could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>The signals in use have no missing values, gaps or timestamps out of order.</source>
        <translation>所用的信号没有缺失值、间断或乱序的时间戳。</translation>
    </message>
    <message>
        <source>how to read %1</source>
        <translation>%1 的读取方式</translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Are these the same?</source>
        <translation>它们是同一事物吗？</translation>
    </message>
    <message>
        <source>On the left are %1&apos;s names, and on the right %2&apos;s. A match holds in every formula of the project.</source>
        <translation>左侧是 %1 的名称，右侧是 %2 的名称。匹配对项目中的所有公式生效。</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>另有所指</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>%1&apos;s names</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>A glossary name is kept before any other, and a descriptive name before a letter.</source>
        <translation>优先保留术语表中的名称，其次是描述性名称，最后才是字母。</translation>
    </message>
    <message>
        <source>Two names of one formula cannot both stand for the same thing.</source>
        <translation>同一公式中的两个名称不能指同一事物。</translation>
    </message>
    <message>
        <source>Untick a match to take it back.</source>
        <translation>取消勾选即可撤回匹配。</translation>
    </message>
    <message>
        <source>%1 is %2, says %3</source>
        <translation>%1 即 %2（%3 确认）</translation>
    </message>
    <message>
        <source>taking back matches</source>
        <translation>撤回匹配</translation>
    </message>
    <message>
        <source>Assisted: reviewers see the proposals</source>
        <translation>辅助：审阅人可以看到提议</translation>
    </message>
    <message>
        <source>Independent: no proposals until a reviewer has finished</source>
        <translation>独立：审阅人完成之前不显示提议</translation>
    </message>
    <message>
        <source>As for the project</source>
        <translation>与项目相同</translation>
    </message>
    <message>
        <source>M&amp;ode</source>
        <translation>模式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reviewers</source>
        <translation>审阅人(&amp;R)</translation>
    </message>
    <message>
        <source>The cross-check waits for all of these, and for anyone else who begins. Take a name out to stop waiting for that person.</source>
        <translation>交叉核对会等待这些人，以及其他任何已开始审阅的人。删去姓名即不再等待此人。</translation>
    </message>
    <message>
        <source>The same reviewers for &amp;every document</source>
        <translation>所有文档使用相同的审阅人(&amp;E)</translation>
    </message>
    <message>
        <source>Reviewers, mode and guidelines</source>
        <translation>审阅人、模式与准则</translation>
    </message>
    <message>
        <source>These travel with the project, and hold for every reviewer.</source>
        <translation>这些设置随项目传递，对所有审阅人生效。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Shown on every card, and given to models. For instance: worked examples are not specifications.</source>
        <translation>显示在每张卡片上，也会提供给模型。例如：演算示例不算规约。</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>准则(&amp;G)</translation>
    </message>
    <message>
        <source>the reviewers, mode and guidelines</source>
        <translation>更改审阅人、模式与准则</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page.</source>
        <translation>在卡片上，按 1 到 9 选用提议。Tab 从公式转到含义，Esc 返回页面。</translation>
    </message>
    <message>
        <source>Turns documents into temporal-logic specifications that two people have signed.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>把文档变成经两人会签的时序逻辑规约。

自由软件，依 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>Join sentences</source>
        <translation>关联多个句子</translation>
    </message>
    <message>
        <source>Tick, with Space, the other sentences that this formula covers. On the page, Ctrl+click does the same.</source>
        <translation>用 Space 勾选此公式涵盖的其他句子。在页面上 Ctrl+单击效果相同。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>谁在审阅？</translation>
    </message>
    <message>
        <source>Your decisions are signed with your name. You see another reviewer&apos;s only once you have both finished the document.</source>
        <translation>你的决定会署上你的姓名。只有双方都完成文档后，你才能看到另一位审阅人的决定。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的姓名(&amp;N)</translation>
    </message>
    <message>
        <source>So far: %1. Type another name to join.</source>
        <translation>现有：%1。输入其他姓名即可加入。</translation>
    </message>
    <message>
        <source>The document&apos;s scope</source>
        <translation>文档的作用范围</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>条件(&amp;C)</translation>
    </message>
    <message>
        <source>the device is in cleaning mode</source>
        <translation>设备处于清洁模式</translation>
    </message>
    <message>
        <source>Time settings</source>
        <translation>时间设置</translation>
    </message>
    <message>
        <source>These hold for every reviewer. A change reopens the accepted formulas that have a bound or a next step.</source>
        <translation>这些设置对所有审阅人生效。更改后，含时间界限或“下一步”的已接受公式会重新打开。</translation>
    </message>
    <message>
        <source>Length of a &amp;step</source>
        <translation>步长(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unit of a bare bound</source>
        <translation>无单位界限的默认单位(&amp;U)</translation>
    </message>
    <message>
        <source>Which column holds the requirements?</source>
        <translation>需求在哪一列？</translation>
    </message>
    <message>
        <source>%1 is a table. The text of one column is reviewed, with each row&apos;s id beside it.</source>
        <translation>%1 是一个表格。将审阅其中一列的文本，并在旁边显示各行的 ID。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The column&apos;s first values</source>
        <translation>该列的前几个值</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1（建议）</translation>
    </message>
    <message>
        <source>Add pasted text</source>
        <translation>添加粘贴的文本</translation>
    </message>
    <message>
        <source>Plain text or Markdown. Ctrl+Enter adds it.</source>
        <translation>纯文本或 Markdown。按 Ctrl+Enter 添加。</translation>
    </message>
    <message>
        <source>Paste or type the requirements here.</source>
        <translation>在此粘贴或输入需求。</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>Split the sentence</source>
        <translation>拆分句子</translation>
    </message>
    <message>
        <source>Put the cursor where the second sentence starts; Ctrl+Left and Ctrl+Right move it by words. Decisions are kept.</source>
        <translation>把光标放在第二句的开头；Ctrl+Left 和 Ctrl+Right 可按词移动。已有的决定会保留。</translation>
    </message>
    <message>
        <source>The sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一句</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二句</translation>
    </message>
    <message>
        <source>Exclude sentences</source>
        <translation>排除句子</translation>
    </message>
    <message>
        <source>Ticked sentences are left out for every reviewer and model. Their decisions come back when you untick them. Space ticks or unticks, and Shift with an arrow selects several.</source>
        <translation>勾选的句子对所有审阅人和模型都会被排除。取消勾选后，相应的决定即恢复。按 Space 勾选或取消，按住 Shift 加方向键可多选。</translation>
    </message>
    <message>
        <source>The project&apos;s prompts</source>
        <translation>项目的提示词</translation>
    </message>
    <message>
        <source>They hold for every reviewer, and each run records those that it used. Countersign fills in what stands in double braces.</source>
        <translation>提示词对所有审阅人生效，每次运行都会记录所用的提示词。双花括号中的内容由 Countersign 填入。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>提示词(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restore the built-in text</source>
        <translation>恢复内置文本(&amp;R)</translation>
    </message>
    <message>
        <source>The prompt&apos;s text</source>
        <translation>提示词文本</translation>
    </message>
    <message>
        <source>%1 (edited): %2</source>
        <translation>%1（已编辑）：%2</translation>
    </message>
    <message>
        <source>editing the prompts</source>
        <translation>编辑提示词</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>second look</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>This reply and its prompt may quote %1&apos;s work on other documents, so only they can read it.</source>
        <translation>此回复及其提示词可能引用了 %1 在其他文档上的工作，因此只有其本人可以阅读。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Nothing in the document supports this formula of %1</source>
        <translation>%1 的这个公式在文档中没有依据</translation>
    </message>
    <message>
        <source>The model says</source>
        <translation>模型的说法</translation>
    </message>
    <message>
        <source>The current sentence</source>
        <translation>当前句子</translation>
    </message>
    <message>
        <source>taking a formula</source>
        <translation>采用公式</translation>
    </message>
    <message>
        <source>The models&apos; replies</source>
        <translation>模型的回复</translation>
    </message>
    <message>
        <source>There are none for this document yet. Extract, or import recorded replies.</source>
        <translation>此文档尚无回复。请先提取，或导入已记录的回复。</translation>
    </message>
    <message>
        <source>&amp;Put it on the current card</source>
        <translation>放到当前卡片上(&amp;P)</translation>
    </message>
    <message>
        <source>Unsupported: %1</source>
        <translation>无依据：%1</translation>
    </message>
    <message>
        <source>%1 (its beginning)</source>
        <translation>%1（开头部分）</translation>
    </message>
    <message>
        <source>Leave out traces that are both good and bad</source>
        <translation>忽略既是正例又是负例的迹</translation>
    </message>
    <message>
        <source>Timelines that I draw</source>
        <translation>我绘制的时间线</translation>
    </message>
    <message>
        <source>Traces (*.trace *.json);;All files (*)</source>
        <translation>迹 (*.trace *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The path of a .trace file</source>
        <translation>.trace 文件的路径</translation>
    </message>
    <message>
        <source>Chosen from the logs, or: armed; height &gt; 30</source>
        <translation>从日志中自动选取，或如：armed; height &gt; 30</translation>
    </message>
    <message>
        <source>Formula to fix</source>
        <translation>要修复的公式</translation>
    </message>
    <message>
        <source>None, to learn a new one</source>
        <translation>留空则学习新公式</translation>
    </message>
    <message>
        <source>Such as: request; grant; height &gt; 30</source>
        <translation>例如：request; grant; height &gt; 30</translation>
    </message>
    <message>
        <source>Choose a file of traces first.</source>
        <translation>请先选择迹文件。</translation>
    </message>
    <message>
        <source>%1 does not parse. %2</source>
        <translation>%1 无法解析。%2</translation>
    </message>
    <message>
        <source>Name the rows of the timelines first.</source>
        <translation>请先为时间线的各行命名。</translation>
    </message>
    <message>
        <source>No letter here has a meaning to make a name from.</source>
        <translation>这里的字母都没有可用来命名的含义。</translation>
    </message>
    <message>
        <source>naming the letters</source>
        <translation>为字母命名</translation>
    </message>
    <message>
        <source>Fix on every open card: %1</source>
        <translation>在所有待定的卡片上修复：%1</translation>
    </message>
    <message>
        <source>Which name?</source>
        <translation>哪个名称？</translation>
    </message>
    <message>
        <source>Edit its entry…</source>
        <translation>编辑其条目…</translation>
    </message>
    <message>
        <source>Add it to the glossary…</source>
        <translation>添加到术语表…</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>使用 %1：%2</translation>
    </message>
    <message>
        <source>linking %1</source>
        <translation>链接 %1</translation>
    </message>
    <message>
        <source>the entry %1</source>
        <translation>条目 %1</translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation>套用模板</translation>
    </message>
    <message>
        <source>the scope</source>
        <translation>更改作用范围</translation>
    </message>
    <message>
        <source>adding the scope</source>
        <translation>添加作用范围</translation>
    </message>
    <message>
        <source>Add the scope on every open card of this document</source>
        <translation>为此文档所有待定的卡片添加作用范围</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>你的卡片</translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation>新建条目…</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>编辑或重命名…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>The glossary is empty</source>
        <translation>术语表为空</translation>
    </message>
    <message>
        <source>End the filter</source>
        <translation>结束筛选</translation>
    </message>
    <message>
        <source>Looks like %1</source>
        <translation>与 %1 相似</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>Every formula that uses it will use the other name instead.</source>
        <translation>所有用到它的公式都将改用另一个名称。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>目标(&amp;I)</translation>
    </message>
    <message>
        <source>merging %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>导入 %1 个文件</translation>
    </message>
    <message>
        <source>%1. Each entry is matched to a sentence by its text.</source>
        <translation>%1。每个条目按其文本与句子匹配。</translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation>导入为(&amp;A)</translation>
    </message>
    <message>
        <source>A run&apos;s proposals</source>
        <translation>某次运行的提议</translation>
    </message>
    <message>
        <source>The finished pass of %1, in the place of their work so far</source>
        <translation>%1 已完成的审阅，取代其现有的工作</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>基准真值</translation>
    </message>
    <message>
        <source>The documents that the entries name</source>
        <translation>条目中指明的文档</translation>
    </message>
    <message>
        <source>A new document, made of these sentences</source>
        <translation>由这些句子组成的新文档</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>W&amp;hose</source>
        <translation>所属人(&amp;H)</translation>
    </message>
    <message>
        <source>The project has a document %1 already. Open it, and import into it.</source>
        <translation>项目中已有文档 %1。请打开它，再导入其中。</translation>
    </message>
    <message>
        <source>Sentences of the new document %1: %2.</source>
        <translation>新文档 %1 的句子数：%2。</translation>
    </message>
    <message>
        <source>%1 to import, %2 unmatched.</source>
        <translation>%1 项待导入，%2 项未匹配。</translation>
    </message>
    <message>
        <source>The project has all of it already.</source>
        <translation>这些内容项目里都已有了。</translation>
    </message>
    <message>
        <source>Matching…</source>
        <translation>正在匹配…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Checking the logs…</source>
        <translation>正在检查日志…</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>添加日志…</translation>
    </message>
    <message>
        <source>Add logs</source>
        <translation>添加日志</translation>
    </message>
    <message>
        <source>Logs (%1);;All files (*)</source>
        <translation>日志 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Check your formulas against real logs</source>
        <translation>用真实日志检查你的公式</translation>
    </message>
    <message>
        <source>A log is the quickest way to find that a formula is wrong. Add CSV, TSV, JSON Lines, XES or PX4 ULog files, or drop them here.</source>
        <translation>要发现公式有误，日志是最快的办法。请添加 CSV、TSV、JSON Lines、XES 或 PX4 ULog 文件，或把它们拖放到这里。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Reading the logs: %1%</source>
        <translation>正在读取日志：%1%</translation>
    </message>
    <message>
        <source>%1 formula</source>
        <translation>%1 个公式</translation>
    </message>
    <message>
        <source>%1 formulas</source>
        <translation>%1 个公式</translation>
    </message>
    <message>
        <source>%1 more log could not be read.</source>
        <translation>另有 %1 份日志无法读取。</translation>
    </message>
    <message>
        <source>%1 more logs could not be read.</source>
        <translation>另有 %1 份日志无法读取。</translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation>正在读取日志</translation>
    </message>
    <message>
        <source>adding logs</source>
        <translation>添加日志</translation>
    </message>
    <message>
        <source>these logs</source>
        <translation>这些日志</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>未添加任何内容。%1</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>未添加任何内容</translation>
    </message>
    <message>
        <source>Save the verdicts</source>
        <translation>保存结论</translation>
    </message>
    <message>
        <source>JUnit XML (*.xml)</source>
        <translation>JUnit XML (*.xml)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The verdicts are in %1.</source>
        <translation>结论已写入 %1。</translation>
    </message>
    <message>
        <source>Save for review…</source>
        <translation>保存以供审阅…</translation>
    </message>
    <message>
        <source>Go to the rounds</source>
        <translation>转到轮次列表</translation>
    </message>
    <message>
        <source>That one is not verified. The result that was found stands: %1</source>
        <translation>该候选未通过验证。已找到的结果仍然有效：%1</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>%1 The best candidate is that of round %2, with %3.</source>
        <translation>%1最佳候选来自第 %2 轮（%3）。</translation>
    </message>
    <message>
        <source>Save for review</source>
        <translation>保存以供审阅</translation>
    </message>
    <message>
        <source>The result becomes a small document of its own, which every reviewer sees, decides on and countersigns.</source>
        <translation>结果会成为一个独立的小文档，供每位审阅人查看、决定并会签。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>saving the result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Saved for review as “%1”.</source>
        <translation>已保存为文档“%1”，等待审阅。</translation>
    </message>
    <message>
        <source>Countersign projects (*%1)</source>
        <translation>Countersign 项目 (*%1)</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>添加文档</translation>
    </message>
    <message>
        <source>Documents (*.%1);;All files (*)</source>
        <translation>文档 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Open the project to merge this review into</source>
        <translation>打开要合并此审阅的项目</translation>
    </message>
    <message>
        <source>What you typed could not be stored</source>
        <translation>你输入的内容未能保存</translation>
    </message>
    <message>
        <source>If you go on, it is lost. Everything before it is safe.</source>
        <translation>如果继续，这些内容将丢失。此前的内容都是安全的。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation>停止正在进行的工作？</translation>
    </message>
    <message>
        <source>An extraction keeps what has arrived, and can be continued later.</source>
        <translation>提取会保留已收到的内容，之后可以继续。</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未作任何更改</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Keep &amp;in the keychain</source>
        <translation>保存到密钥环(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source> at a time</source>
        <translation> 个并发</translation>
    </message>
    <message>
        <source>The tokens that the model can hold</source>
        <translation>模型能容纳的词元数</translation>
    </message>
    <message>
        <source>Context </source>
        <translation>上下文 </translation>
    </message>
    <message>
        <source>Any context</source>
        <translation>上下文不限</translation>
    </message>
    <message>
        <source>The tokens of the longest reply</source>
        <translation>最长回复的词元数</translation>
    </message>
    <message>
        <source>Reply </source>
        <translation>回复 </translation>
    </message>
    <message>
        <source>Any reply</source>
        <translation>回复不限</translation>
    </message>
    <message>
        <source>How long to wait for one reply</source>
        <translation>等待一次回复的时长</translation>
    </message>
    <message>
        <source>Wait </source>
        <translation>等待 </translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>提供方(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>上限(&amp;L)</translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation>部署名称</translation>
    </message>
    <message>
        <source>Its name, for the record. May be left out</source>
        <translation>模型名称，仅作记录，可不填</translation>
    </message>
    <message>
        <source>Countersign shows each prompt for you to copy, and takes the reply from the clipboard. No key is needed.</source>
        <translation>Countersign 会逐条显示提示词供你复制，并从剪贴板读取回复。无需密钥。</translation>
    </message>
    <message>
        <source>Marks English sentences by their wording, and drafts formulas for regular forms such as “when …, it shall …”.</source>
        <translation>按措辞标记英文句子，并为“when …, it shall …”之类的规整句式起草公式。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Or set %1. A local server needs none</source>
        <translation>或设置 %1。本地服务器无需密钥</translation>
    </message>
    <message>
        <source>The keychain has not given the key yet. Unlock it, or type the key.</source>
        <translation>密钥环尚未给出密钥。请解锁密钥环，或直接输入密钥。</translation>
    </message>
    <message>
        <source>The keychain was not changed</source>
        <translation>密钥环未更改</translation>
    </message>
    <message>
        <source>A key that you typed is kept until you quit.</source>
        <translation>你输入的密钥会保留到退出为止。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Connected. Choose a model.</source>
        <translation>已连接。请选择模型。</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>The project cannot be changed</source>
        <translation>项目无法更改</translation>
    </message>
    <message>
        <source>Open for reading</source>
        <translation>以只读方式打开</translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation>项目无法打开</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>…另有 %1 项。</translation>
    </message>
    <message>
        <source>Pairs and sentences</source>
        <translation>配对与句子</translation>
    </message>
    <message>
        <source>Back to the figures</source>
        <translation>返回数据</translation>
    </message>
    <message>
        <source>Right, as entry 1</source>
        <translation>正确，同条目 1</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>More entries</source>
        <translation>更多条目</translation>
    </message>
    <message>
        <source>None is left.</source>
        <translation>已无剩余。</translation>
    </message>
    <message>
        <source>If the formula says just what an entry says, press that entry&apos;s number.</source>
        <translation>如果公式与某个条目表达的意思完全相同，请按该条目的编号。</translation>
    </message>
    <message>
        <source>the judgement</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>the time settings</source>
        <translation>更改时间设置</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>It leaves the project for every reviewer. The work on it stays in the file, and returns if you undo this or add the document again.</source>
        <translation>对所有审阅人而言，它都将从项目中移除。相关的工作仍留在文件中，撤销此操作或重新添加该文档即可恢复。</translation>
    </message>
    <message>
        <source>removing the document</source>
        <translation>移除文档</translation>
    </message>
    <message>
        <source>Proposer</source>
        <translation>提议方</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自己输入</translation>
    </message>
    <message>
        <source>A candidate of your own</source>
        <translation>你自己的候选</translation>
    </message>
    <message>
        <source>Enter verifies a candidate such as %1</source>
        <translation>按 Enter 验证候选，例如 %1</translation>
    </message>
    <message>
        <source>Who proposes?</source>
        <translation>由谁提议？</translation>
    </message>
    <message>
        <source>The built-in search</source>
        <translation>内置搜索</translation>
    </message>
    <message>
        <source>A model…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>I type a candidate</source>
        <translation>我来输入候选</translation>
    </message>
    <message>
        <source>With %1, for up to %2 rounds, %3 s and %4 tokens</source>
        <translation>使用 %1，最多 %2 轮、%3 秒、%4 个词元</translation>
    </message>
    <message>
        <source>With the built-in search, for up to %L1 s</source>
        <translation>使用内置搜索，最多 %L1 秒</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>A model as the proposer</source>
        <translation>由模型担任提议方</translation>
    </message>
    <message>
        <source>When you start, the tab&apos;s inputs and each counterexample go to this model and nowhere else. What it offers is verified on this machine.</source>
        <translation>开始后，本选项卡的输入和每个反例只会发送给此模型，不会发往别处。它给出的候选在本机验证。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The loop gives up on %1 at the first of these.</source>
        <translation>达到其中任一上限时，循环即停止使用%1。</translation>
    </message>
    <message>
        <source>&amp;Seconds</source>
        <translation>秒数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>轮数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Tokens</source>
        <translation>词元数(&amp;T)</translation>
    </message>
    <message>
        <source>A sentence that you have not accepted then counts as no specification. Once all reviewers have finished, each sees the others&apos; decisions. You can still change yours then.</source>
        <translation>此后，你未接受的句子都视为不是规约。所有审阅人都完成后，即可看到彼此的决定。届时你仍可更改自己的决定。</translation>
    </message>
    <message>
        <source>%1 card is still open, and will be left out.</source>
        <translation>还有 %1 张卡片待定，将不予收录。</translation>
    </message>
    <message>
        <source>%1 cards are still open, and will be left out.</source>
        <translation>还有 %1 张卡片待定，将不予收录。</translation>
    </message>
    <message>
        <source>finishing</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Each reviewer reads it again for missed specifications, blind to what the others add, and finishes it again. What is agreed stays agreed, and the agreement figures stay those of the first round.</source>
        <translation>每位审阅人重读一遍以查找遗漏的规约，其间看不到他人新增的内容，然后再次完成。已达成一致的保持不变，一致性数据仍以第一轮为准。</translation>
    </message>
    <message>
        <source>Open the round</source>
        <translation>开启新一轮</translation>
    </message>
    <message>
        <source>opening the round</source>
        <translation>开启新一轮</translation>
    </message>
    <message>
        <source>What new versions changed</source>
        <translation>新版本的变更</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Since %1: %2.</source>
        <translation>自 %1 以来：%2。</translation>
    </message>
    <message>
        <source>%1. The review stands at %2.</source>
        <translation>%1。审阅进度：%2。</translation>
    </message>
    <message>
        <source>Freeze it to keep a copy that never changes.</source>
        <translation>冻结后即可得到一份永不改变的副本。</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>发布版</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较旧</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Filter the specifications</source>
        <translation>筛选规约</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布版</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>不比较</translation>
    </message>
    <message>
        <source>No release to compare with</source>
        <translation>没有可比较的发布版</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>It cannot be frozen yet</source>
        <translation>尚不能冻结</translation>
    </message>
    <message>
        <source>Freeze the ground truth</source>
        <translation>冻结基准真值</translation>
    </message>
    <message>
        <source>The review stands at %2. The release will hold %1, the history and the agreement figures. Nothing that happens later changes it.</source>
        <translation>审阅进度：%2。发布版将包含 %1、历史记录和一致性数据。此后发生的任何事都不会改变它。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>备注(&amp;O)</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Stopped. Nothing was frozen.</source>
        <translation>已停止，未冻结任何内容。</translation>
    </message>
    <message>
        <source>Freezing</source>
        <translation>正在冻结</translation>
    </message>
    <message>
        <source>the release %1</source>
        <translation>发布版 %1</translation>
    </message>
    <message>
        <source>The release %1 is frozen.</source>
        <translation>发布版 %1 已冻结。</translation>
    </message>
    <message>
        <source>Take the waiver back?</source>
        <translation>撤回豁免？</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>taking back the waiver</source>
        <translation>撤回豁免</translation>
    </message>
    <message>
        <source>Waive this fault</source>
        <translation>豁免此缺陷</translation>
    </message>
    <message>
        <source>Your name and reason will stand beside it in every release.</source>
        <translation>你的姓名和理由会随它出现在每个发布版中。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Why it belongs in the ground truth</source>
        <translation>它为何应当进入基准真值</translation>
    </message>
    <message>
        <source>the waiver</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>The project no longer has that sentence as it was released.</source>
        <translation>项目中已没有发布时的那个句子。</translation>
    </message>
    <message>
        <source>This project has no documents yet</source>
        <translation>此项目还没有文档</translation>
    </message>
    <message>
        <source>Drop PDF, Word, HTML, Markdown, text, spreadsheet or ReqIF files here, or a whole folder.</source>
        <translation>请把 PDF、Word、HTML、Markdown、文本、电子表格或 ReqIF 文件拖放到这里，也可以拖放整个文件夹。</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Search the sentences, formulas and comments</source>
        <translation>搜索句子、公式和评论</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Nothing found; Esc ends the search</source>
        <translation>未找到；按 Esc 结束搜索</translation>
    </message>
    <message>
        <source>%1 left out by all</source>
        <translation>%1 项所有人均未收录</translation>
    </message>
    <message>
        <source>This project is open for reading only.</source>
        <translation>此项目以只读方式打开。</translation>
    </message>
    <message>
        <source>%1 agreed, %2 disputed.</source>
        <translation>%1 项一致，%2 项有分歧。</translation>
    </message>
    <message>
        <source>%1 agreed, and nothing is disputed.</source>
        <translation>%1 项一致，没有分歧。</translation>
    </message>
    <message>
        <source>If you decide a card, their ground truth waits for you too.</source>
        <translation>如果你对某张卡片作出决定，他们的基准真值也将等待你完成。</translation>
    </message>
    <message>
        <source>Every card is decided. Read for missed sentences, then finish.</source>
        <translation>所有卡片都已决定。请通读一遍查找遗漏的句子，然后完成。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>The chosen round</source>
        <translation>所选轮次</translation>
    </message>
    <message>
        <source>Each round&apos;s candidate and counterexample appear here.</source>
        <translation>每一轮的候选和反例会显示在这里。</translation>
    </message>
    <message>
        <source>The verifier says</source>
        <translation>验证器的意见</translation>
    </message>
    <message>
        <source>%L1 of the %L2 examples that it gets wrong</source>
        <translation>判错的 %L2 个示例中的 %L1 个</translation>
    </message>
    <message>
        <source>It gets wrong</source>
        <translation>判错的示例</translation>
    </message>
    <message>
        <source>The model wrote</source>
        <translation>模型的原文</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>统计数据</translation>
    </message>
    <message>
        <source>The sentences of the cell</source>
        <translation>该格中的句子</translation>
    </message>
    <message>
        <source>What each reviewer said</source>
        <translation>各审阅人的意见</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Back to the matrix</source>
        <translation>返回矩阵</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>方面</translation>
    </message>
    <message>
        <source>Choose two reviewers to see their matrix.</source>
        <translation>请选择两位审阅人以查看其矩阵。</translation>
    </message>
    <message>
        <source>No sentence is in this cell. The arrow keys choose another.</source>
        <translation>此格中没有句子。可用方向键另选一格。</translation>
    </message>
    <message>
        <source>%1 sentence is in this cell. Enter goes to it, and again to its card.</source>
        <translation>此格中有 %1 个句子。按 Enter 转到句子，再按一次打开卡片。</translation>
    </message>
    <message>
        <source>%1 sentences are in this cell. Enter goes to them, and again to a card.</source>
        <translation>此格中有 %1 个句子。按 Enter 转到句子，再按一次打开卡片。</translation>
    </message>
    <message>
        <source>%1 did not mark it</source>
        <translation>%1 未标记</translation>
    </message>
    <message>
        <source>Reviews and projects (*%1 *%2);;All files (*)</source>
        <translation>审阅文件和项目 (*%1 *%2);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Send to a reviewer</source>
        <translation>发送给审阅人</translation>
    </message>
    <message>
        <source>This writes a copy of the project for them to open, or to merge into the copy that they have. It holds nobody else&apos;s decisions on a document until all have finished it.</source>
        <translation>这将写出一份项目副本，供对方打开，或合并到其已有的副本中。在所有人完成某个文档之前，副本不含其他任何人对该文档的决定。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Their &amp;name</source>
        <translation>对方姓名(&amp;N)</translation>
    </message>
    <message>
        <source>Unfinished documents &amp;wait for their review</source>
        <translation>未完成的文档需等待对方审阅(&amp;W)</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>发送给 %1</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Return my review</source>
        <translation>交回我的审阅</translation>
    </message>
    <message>
        <source>Reviews (*%1)</source>
        <translation>审阅文件 (*%1)</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（%2 的审阅）</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>未写入任何内容</translation>
    </message>
    <message>
        <source>Nothing was merged</source>
        <translation>未合并任何内容</translation>
    </message>
    <message>
        <source>The project already has everything in %1.</source>
        <translation>%1 中的内容项目里都已有了。</translation>
    </message>
    <message>
        <source>Merge %1?</source>
        <translation>合并 %1？</translation>
    </message>
    <message>
        <source>It adds only to the record, and changes nothing that you see.</source>
        <translation>它只会补充记录，不会改变你看到的内容。</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>将发生的变化</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>已合并 %1。</translation>
    </message>
    <message>
        <source>Se&amp;ntences</source>
        <translation>句子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Categories</source>
        <translation>类别(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>结论(&amp;V)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Page %1 of %2. Left and Right turn the pages.</source>
        <translation>第 %1 页，共 %2 页。用左右方向键翻页。</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Go to the next step&apos;s inputs</source>
        <translation>转到下一步的输入</translation>
    </message>
    <message>
        <source>Where the inputs come from</source>
        <translation>输入的来源</translation>
    </message>
    <message>
        <source>The next step&apos;s inputs</source>
        <translation>下一步的输入</translation>
    </message>
    <message>
        <source>Failure on sequence %1</source>
        <translation>在序列 %1 上失败</translation>
    </message>
    <message>
        <source>The failing play</source>
        <translation>失败的对局</translation>
    </message>
    <message>
        <source>Sequence %1</source>
        <translation>序列 %1</translation>
    </message>
    <message>
        <source>Inputs that I tick</source>
        <translation>我勾选的输入</translation>
    </message>
    <message>
        <source>Tick the inputs that are true, and step.</source>
        <translation>勾选为真的输入，然后单步执行。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>至今：%1</translation>
    </message>
    <message>
        <source>It starts in %1.</source>
        <translation>初始状态为 %1。</translation>
    </message>
    <message>
        <source>At step %1 it sets %2 and goes to %3. %4</source>
        <translation>第 %1 步：设定 %2，转到 %3。%4</translation>
    </message>
    <message>
        <source>✓ Won at step %1.</source>
        <translation>✓ 在第 %1 步获胜。</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <translation>尚未获胜。</translation>
    </message>
    <message>
        <source>Export the transducer</source>
        <translation>导出转换器</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>DOT, for Graphviz</source>
        <translation>DOT（用于 Graphviz）</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Rules as text</source>
        <translation>文本形式的规则</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>哪一方先行</translation>
    </message>
    <message>
        <source>The controller sees each step&apos;s inputs (Mealy)</source>
        <translation>控制器能看到每一步的输入（Mealy）</translation>
    </message>
    <message>
        <source>The controller moves first (Moore)</source>
        <translation>控制器先行（Moore）</translation>
    </message>
    <message>
        <source>From the project…</source>
        <translation>从项目中选择…</translation>
    </message>
    <message>
        <source>The controller wins once the play so far satisfies it.</source>
        <translation>只要至今的对局满足公式，控制器即获胜。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Names that the controller sets, or else all others</source>
        <translation>由控制器设定的名称；留空则为其余全部</translation>
    </message>
    <message>
        <source>Admissible sequences</source>
        <translation>容许序列</translation>
    </message>
    <message>
        <source>Known failing plays</source>
        <translation>已知的失败对局</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a formula, its .part file, or both</source>
        <translation>选择公式文件、其 .part 文件，或两者都选</translation>
    </message>
    <message>
        <source>Formulas and their inputs and outputs (*.ltlf *.part);;All files (*)</source>
        <translation>公式及其输入输出 (*.ltlf *.part);;所有文件 (*)</translation>
    </message>
    <message>
        <source>No specification to choose</source>
        <translation>没有可选的规约</translation>
    </message>
    <message>
        <source>Accept some formulas on the Review page first, or type one here.</source>
        <translation>请先在“审阅”页接受一些公式，或在此输入一个。</translation>
    </message>
    <message>
        <source>Choose specifications</source>
        <translation>选择规约</translation>
    </message>
    <message>
        <source>These are the ones that you have approved. Space ticks one.</source>
        <translation>以下是你已认可的规约。按 Space 勾选。</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Tick at least one specification.</source>
        <translation>请至少勾选一条规约。</translation>
    </message>
    <message>
        <source>The chosen timeline</source>
        <translation>所选时间线</translation>
    </message>
    <message>
        <source>How many columns it has</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The column that follows the last, for ever</source>
        <translation>最后一列之后无限循环回到的列</translation>
    </message>
    <message>
        <source>The column whose length is beside this</source>
        <translation>旁边显示其长度的列</translation>
    </message>
    <message>
        <source>How many steps that column lasts</source>
        <translation>该列持续的步数</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>✓ Good</source>
        <translation>✓ 正例</translation>
    </message>
    <message>
        <source>× Bad</source>
        <translation>× 负例</translation>
    </message>
    <message>
        <source>Copy as good</source>
        <translation>复制为正例</translation>
    </message>
    <message>
        <source>Copy as bad</source>
        <translation>复制为负例</translation>
    </message>
    <message>
        <source>It must allow this</source>
        <translation>必须允许</translation>
    </message>
    <message>
        <source>It must forbid this</source>
        <translation>必须禁止</translation>
    </message>
    <message>
        <source>Ask in a chat window</source>
        <translation>在对话窗口中询问</translation>
    </message>
    <message>
        <source>Copy the prompt into a fresh chat, copy the whole answer, and paste it here. If you stop, extracting again goes on from there.</source>
        <translation>把提示词复制到一个新对话中，再复制完整的回答并粘贴到这里。中途停止后，再次提取会从中断处继续。</translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>复制提示词</translation>
    </message>
    <message>
        <source>Paste the reply</source>
        <translation>粘贴回复</translation>
    </message>
    <message>
        <source>%1 prompt is waiting.</source>
        <translation>有 %1 条提示词在等待。</translation>
    </message>
    <message>
        <source>%1 prompts are waiting.</source>
        <translation>有 %1 条提示词在等待。</translation>
    </message>
    <message>
        <source>Preparing the next prompt…</source>
        <translation>正在准备下一条提示词…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a fresh chat.</source>
        <translation>已复制。请粘贴到一个新对话中。</translation>
    </message>
    <message>
        <source>The clipboard holds no reply. Copy the chat&apos;s answer first.</source>
        <translation>剪贴板中没有回复。请先复制对话中的回答。</translation>
    </message>
    <message>
        <source>Formulas by logs</source>
        <translation>各公式在各日志上的结论</translation>
    </message>
    <message>
        <source>There is no formula to check</source>
        <translation>没有可检查的公式</translation>
    </message>
    <message>
        <source>The formula on each card that you have not rejected is checked here. Write or approve some on the Review page.</source>
        <translation>你未拒绝的每张卡片上的公式都会在这里检查。请先在“审阅”页编写或认可一些公式。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Turn a document into temporal-logic specifications that two people have signed. A model proposes, a solver checks, and you decide.</source>
        <translation>把文档变成经两人会签的时序逻辑规约。模型提议，求解器检查，由你决定。</translation>
    </message>
    <message>
        <source>Open a document</source>
        <translation>打开文档</translation>
    </message>
    <message>
        <source>The example is a device manual with model-labelled proposals, and needs no key. You can also drop documents, a folder or a project here.</source>
        <translation>示例是一份设备手册，附有模型标注的提议，无需密钥。你也可以把文档、文件夹或项目拖放到这里。</translation>
    </message>
    <message>
        <source>Choose --closed-world or --strong, not both.</source>
        <translation>--closed-world 与 --strong 只能选其一。</translation>
    </message>
    <message>
        <source>  --json lists them all.</source>
        <translation>  --json 可列出全部。</translation>
    </message>
    <message>
        <source>Choose one proposer: --provider, --candidate or --ask.</source>
        <translation>请只选一个提议方：--provider、--candidate 或 --ask。</translation>
    </message>
    <message>
        <source>Name the model&apos;s provider with --provider.</source>
        <translation>请用 --provider 指定模型的提供方。</translation>
    </message>
    <message>
        <source>Name one model.</source>
        <translation>请只指定一个模型。</translation>
    </message>
    <message>
        <source>Saved for review as the document &quot;%1&quot;.</source>
        <translation>已保存为文档“%1”，等待审阅。</translation>
    </message>
    <message>
        <source>Round %1, %2: %3</source>
        <translation>第 %1 轮，%2：%3</translation>
    </message>
    <message>
        <source>The best candidate, with %1:</source>
        <translation>最佳候选（%1）：</translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation>（已排除）</translation>
    </message>
    <message>
        <source>Read the column &quot;%1&quot;. --column chooses another.</source>
        <translation>已读取“%1”列。可用 --column 另选一列。</translation>
    </message>
    <message>
        <source>--name needs exactly one document.</source>
        <translation>--name 只能用于单个文档。</translation>
    </message>
    <message>
        <source>Standard input needs a --name.</source>
        <translation>标准输入需要用 --name 命名。</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>%1 sentence</source>
        <translation>%1 个句子</translation>
    </message>
    <message>
        <source>%1 sentences</source>
        <translation>%1 个句子</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行：%1</translation>
    </message>
    <message>
        <source>Reviewers: %1</source>
        <translation>审阅人：%1</translation>
    </message>
    <message>
        <source>Give only one of --release and --own-work.</source>
        <translation>--release 与 --own-work 只能给出一个。</translation>
    </message>
    <message>
        <source>--own-work and --one-judge need --reviewer NAME.</source>
        <translation>--own-work 和 --one-judge 需要 --reviewer NAME。</translation>
    </message>
    <message>
        <source>Give only one of --json and --format.</source>
        <translation>--json 与 --format 只能给出一个。</translation>
    </message>
    <message>
        <source>There is no pair %1. Leave out --pair to list them.</source>
        <translation>没有配对 %1。去掉 --pair 可列出所有配对。</translation>
    </message>
    <message>
        <source>The pair has no entry %1. It has %2 to choose from.</source>
        <translation>该配对没有条目 %1，可选的共有 %2 个。</translation>
    </message>
    <message>
        <source>Give --pair ID together with one of --right N and --wrong.</source>
        <translation>请给出 --pair ID，并同时给出 --right N 或 --wrong 之一。</translation>
    </message>
    <message>
        <source>Judged %1.</source>
        <translation>已评判 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 requests</source>
        <translation>请求 %1 / %2</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>已丢弃：%1</translation>
    </message>
    <message>
        <source>The run %1 has %2. This time: %3.</source>
        <translation>运行 %1 累计：%2。本次：%3。</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>Give each of these prompts to a fresh chat, save its answer as N.reply.txt beside it, and run this command again:</source>
        <translation>请将下列每条提示词分别交给一个新对话，把回答保存为其旁边的 N.reply.txt，然后再次运行此命令：</translation>
    </message>
    <message>
        <source>Your own work goes into the prompts, so other reviewers see this run only when the blind pass is over. --no-examples leaves it out.</source>
        <translation>提示词中含有你自己的工作，因此其他审阅人要到盲审结束后才能看到此次运行。使用 --no-examples 可不包含这些内容。</translation>
    </message>
    <message>
        <source>What was done is kept. Run the same command again to continue.</source>
        <translation>已完成的部分已保留。再次运行同一命令即可继续。</translation>
    </message>
    <message>
        <source>Name one prompt, and give either --set or --reset.</source>
        <translation>请指定一条提示词，并给出 --set 或 --reset。</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>The formula to start from does not parse. %1</source>
        <translation>起始公式无法解析。%1</translation>
    </message>
    <message>
        <source>Name at least one log.</source>
        <translation>请至少指定一份日志。</translation>
    </message>
    <message>
        <source>Nothing was checked, since every formula has a name that is not bound.</source>
        <translation>每个公式都含有未绑定的名称，因此未做任何检查。</translation>
    </message>
    <message>
        <source>%1 check with an unbound name was skipped.</source>
        <translation>已跳过 %1 项含未绑定名称的检查。</translation>
    </message>
    <message>
        <source>%1 checks with an unbound name were skipped.</source>
        <translation>已跳过 %1 项含未绑定名称的检查。</translation>
    </message>
    <message>
        <source>Name the folder for the prompts and replies with --dir.</source>
        <translation>请用 --dir 指定存放提示词和回复的文件夹。</translation>
    </message>
    <message>
        <source>The provider %1 has no server.</source>
        <translation>提供方 %1 没有服务器。</translation>
    </message>
    <message>
        <source>Give the key on standard input.</source>
        <translation>请通过标准输入提供密钥。</translation>
    </message>
    <message>
        <source>The keychain has no key for %1 now.</source>
        <translation>密钥环中现已没有 %1 的密钥。</translation>
    </message>
    <message>
        <source>The key for %1 is in the keychain.</source>
        <translation>%1 的密钥已存入密钥环。</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, so leave out --model.</source>
        <translation>内置规则不是模型，请去掉 --model。</translation>
    </message>
    <message>
        <source>Name a model with --model. %1</source>
        <translation>请用 --model 指定模型。%1</translation>
    </message>
    <message>
        <source>Guidelines: %1</source>
        <translation>准则：%1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不收录</translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation>%1 项有分歧</translation>
    </message>
    <message>
        <source>Give one of --run RUN, --reviewer NAME and --ground-truth.</source>
        <translation>请给出 --run RUN、--reviewer NAME 和 --ground-truth 之一。</translation>
    </message>
    <message>
        <source>Unmatched: %1</source>
        <translation>未匹配：%1</translation>
    </message>
    <message>
        <source>Give only one of --release, --run and --ground-truth.</source>
        <translation>--release、--run 与 --ground-truth 只能给出一个。</translation>
    </message>
    <message>
        <source>A workbook is not text. Name a file for it with -o.</source>
        <translation>工作簿不是文本。请用 -o 指定文件。</translation>
    </message>
    <message>
        <source>%1, reviewed by %2. Now %3.</source>
        <translation>%1，审阅人：%2。当前：%3。</translation>
    </message>
    <message>
        <source>The project has no reviewer &quot;%1&quot;.</source>
        <translation>项目中没有审阅人“%1”。</translation>
    </message>
    <message>
        <source>Name at least two different reviewers, or none for all.</source>
        <translation>请指定至少两位不同的审阅人；不指定则表示全部。</translation>
    </message>
    <message>
        <source>No figures for %1. %2</source>
        <translation>%1 没有统计数据。%2</translation>
    </message>
    <message>
        <source>%1: %2 (%3). %4.</source>
        <translation>%1：%2（%3）。%4。</translation>
    </message>
    <message>
        <source>To waive one: countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME</source>
        <translation>豁免其中一条：countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME</translation>
    </message>
    <message>
        <source>There are no releases. Make one with: countersign-cli release PROJECT NAME</source>
        <translation>尚无发布版。创建方法：countersign-cli release PROJECT NAME</translation>
    </message>
    <message>
        <source>The ground truth has no specification &quot;%1&quot; that needs a waiver.</source>
        <translation>基准真值中没有需要豁免的规约“%1”。</translation>
    </message>
    <message>
        <source>No longer waived: %1.</source>
        <translation>已取消豁免：%1。</translation>
    </message>
    <message>
        <source>Waived: %1.</source>
        <translation>已豁免：%1。</translation>
    </message>
    <message>
        <source>Merging would add %1 event.</source>
        <translation>合并将添加 %1 个事件。</translation>
    </message>
    <message>
        <source>Merging would add %1 events.</source>
        <translation>合并将添加 %1 个事件。</translation>
    </message>
    <message>
        <source>Added %1 event.</source>
        <translation>已添加 %1 个事件。</translation>
    </message>
    <message>
        <source>Added %1 events.</source>
        <translation>已添加 %1 个事件。</translation>
    </message>
    <message>
        <source>A line needs two formulas with a tab between them.</source>
        <translation>每行需要两个公式，中间用制表符分隔。</translation>
    </message>
    <message>
        <source>On the right: %1</source>
        <translation>右侧：%1</translation>
    </message>
    <message>
        <source>On the left: %1</source>
        <translation>左侧：%1</translation>
    </message>
    <message>
        <source>only the left allows %1</source>
        <translation>仅左侧允许 %1</translation>
    </message>
    <message>
        <source>only the right allows %1</source>
        <translation>仅右侧允许 %1</translation>
    </message>
    <message>
        <source>There is no sentence &quot;%1&quot; here. `sentences PROJECT` lists them, and which are excluded.</source>
        <translation>这里没有句子“%1”。`sentences PROJECT` 可列出所有句子及其是否被排除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several sentences. Name one, as in 3.2.</source>
        <translation>“%1”指向多个句子。请只指定一个，如 3.2。</translation>
    </message>
    <message>
        <source>%1: %2, and %3 excluded</source>
        <translation>%1：%2，已排除 %3 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must occur exactly once in the sentence: %2</source>
        <translation>“%1”必须在句子中恰好出现一次：%2</translation>
    </message>
    <message>
        <source>The project has %1 documents. Name one with --document.</source>
        <translation>项目有 %1 个文档。请用 --document 指定一个。</translation>
    </message>
    <message>
        <source>This reviewer has approved no formula with the id %1.</source>
        <translation>此审阅人未认可 ID 为 %1 的公式。</translation>
    </message>
    <message>
        <source>This reviewer has approved no formula. Name another with --reviewer.</source>
        <translation>此审阅人未认可任何公式。请用 --reviewer 另选一位。</translation>
    </message>
    <message>
        <source>Give one of FILE, --formula and --from. --specification goes with --from.</source>
        <translation>请给出 FILE、--formula 和 --from 之一。--specification 须与 --from 同用。</translation>
    </message>
    <message>
        <source>Say who sets what, either with --part or with --inputs and --outputs.</source>
        <translation>请用 --part，或用 --inputs 和 --outputs，说明各名称由哪一方设定。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Review as NAME, without being asked.</source>
        <translation>以 NAME 的身份审阅，不再询问。</translation>
    </message>
    <message>
        <source>A project, documents or folders.</source>
        <translation>项目、文档或文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>%1 不是 UTF-8 文本。请另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>JSON 的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a JSON object has more than %1 members</source>
        <translation>某个 JSON 对象的成员超过 %1 个</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>无类别</translation>
    </message>
    <message>
        <source>State transition requirement</source>
        <translation>状态转换需求</translation>
    </message>
    <message>
        <source>System constraint</source>
        <translation>系统约束</translation>
    </message>
    <message>
        <source>Expected post action</source>
        <translation>预期后续动作</translation>
    </message>
    <message>
        <source>Expected state change</source>
        <translation>预期状态变化</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>概念</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>It does not parse: %1</source>
        <translation>无法解析：%1</translation>
    </message>
    <message>
        <source>A step is %1, and a bound with no unit is in %2.</source>
        <translation>步长为 %1，无单位的时间界限以 %2 计。</translation>
    </message>
    <message>
        <source>1 for true, 0 for false</source>
        <translation>1 表示真，0 表示假</translation>
    </message>
    <message>
        <source>Everything: RTAMT has no sampling period of %1.</source>
        <translation>全部：RTAMT 不支持 %1 的采样周期。</translation>
    </message>
    <message>
        <source>Set RTAMT&apos;s sampling period to %1.</source>
        <translation>请把 RTAMT 的采样周期设为 %1。</translation>
    </message>
    <message>
        <source>Bounds count steps of %1.</source>
        <translation>时间界限以 %1 的步长计数。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a Word document: it has no main part.</source>
        <translation>文件已损坏，或不是 Word 文档：缺少主体部分。</translation>
    </message>
    <message>
        <source>It is scanned, or holds only pictures. Run text recognition (OCR) on it, and add the result.</source>
        <translation>这是扫描件，或只含图片。请先做文字识别（OCR），再添加识别结果。</translation>
    </message>
    <message>
        <source>The sentence cannot be found in %1.</source>
        <translation>在 %1 中找不到该句。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Page %1 is damaged, and cannot be shown.</source>
        <translation>第 %1 页已损坏，无法显示。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Its elements are nested more than %1 deep, or it has more than %L2 tags.</source>
        <translation>其元素嵌套超过 %1 层，或标签超过 %L2 个。</translation>
    </message>
    <message>
        <source>It has more than %L1 pages or %L2 words. Add it in parts.</source>
        <translation>文件超过 %L1 页或 %L2 个词。请分成几部分添加。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>It is scanned: its pages are pictures with no text. Run text recognition (OCR) on it, and add the result.</source>
        <translation>这是扫描件：页面是不含文本的图片。请先做文字识别（OCR），再添加识别结果。</translation>
    </message>
    <message>
        <source>It is damaged: the text of its pages cannot be unpacked.</source>
        <translation>文件已损坏：无法解压页面中的文本。</translation>
    </message>
    <message>
        <source>These pages are damaged, and text may be missing from them: %1.</source>
        <translation>以下页面已损坏，其中的文本可能缺失：%1。</translation>
    </message>
    <message>
        <source>These pages are scanned or hold only pictures, and were not read: %1.</source>
        <translation>以下页面是扫描件或只含图片，未予读取：%1。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>第 %1 段</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>单元格 %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>Cannot read %1: a document&apos;s name must end in one of .%2. Save it as one of those.</source>
        <translation>无法读取 %1：文档名必须以 .%2 之一结尾。请另存为其中一种格式。</translation>
    </message>
    <message>
        <source>It has no sentences. Headings, code and pictures do not count.</source>
        <translation>其中没有句子。标题、代码和图片不算在内。</translation>
    </message>
    <message>
        <source>No column holds sentences.</source>
        <translation>没有哪一列包含句子。</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;.</source>
        <translation>其中没有“%1”列。</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>现有的列：%1。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>The archive holds no .reqif file.</source>
        <translation>压缩包中没有 .reqif 文件。</translation>
    </message>
    <message>
        <source>Choose a place inside the sentence, with words on either side.</source>
        <translation>请在句子内部选一个位置，两侧都要有文字。</translation>
    </message>
    <message>
        <source>This is the last sentence of its section.</source>
        <translation>这是本节的最后一句。</translation>
    </message>
    <message>
        <source>The next sentence is excluded. Include it first.</source>
        <translation>下一句已被排除。请先恢复它。</translation>
    </message>
    <message>
        <source>The next sentence belongs to another requirement.</source>
        <translation>下一句属于另一条需求。</translation>
    </message>
    <message>
        <source>One sentence at least must stay. To exclude all, remove the document.</source>
        <translation>至少须保留一个句子。如需全部排除，请移除该文档。</translation>
    </message>
    <message>
        <source>A document in JSON needs a list of &quot;sections&quot;, each with its &quot;sentences&quot;.</source>
        <translation>JSON 文档需要一个 &quot;sections&quot; 列表，其中每一节都有自己的 &quot;sentences&quot;。</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; has no column &quot;%2&quot;, and was not read.</source>
        <translation>工作表“%1”没有“%2”列，未予读取。</translation>
    </message>
    <message>
        <source>The export was stopped, and nothing was written.</source>
        <translation>导出已停止，未写入任何内容。</translation>
    </message>
    <message>
        <source>It is a concept or a strategy, and the format has only formulas.</source>
        <translation>它是概念或策略，而该格式只支持公式。</translation>
    </message>
    <message>
        <source>Its sentence has changed.</source>
        <translation>其句子已更改。</translation>
    </message>
    <message>
        <source>It was not accepted.</source>
        <translation>它未被接受。</translation>
    </message>
    <message>
        <source>It has no sentence.</source>
        <translation>它没有句子。</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 项未收录</translation>
    </message>
    <message>
        <source>The workbook and the report of a release cover all its documents.</source>
        <translation>发布版的工作簿和报告涵盖其全部文档。</translation>
    </message>
    <message>
        <source>The release has no document &quot;%1&quot;.</source>
        <translation>发布版中没有文档“%1”。</translation>
    </message>
    <message>
        <source>%1 of the release&apos;s %2</source>
        <translation>发布版 %2 项中的 %1 项</translation>
    </message>
    <message>
        <source>Only the ground truth and releases can be written in this format.</source>
        <translation>只有基准真值和发布版可以写成此格式。</translation>
    </message>
    <message>
        <source>Records (JSON Lines)</source>
        <translation>记录（JSON Lines）</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>电子表格（CSV）</translation>
    </message>
    <message>
        <source>A workbook (xlsx)</source>
        <translation>工作簿（xlsx）</translation>
    </message>
    <message>
        <source>A report with the agreement figures (HTML)</source>
        <translation>含一致性数据的报告（HTML）</translation>
    </message>
    <message>
        <source>Formulas for Spot</source>
        <translation>Spot 公式</translation>
    </message>
    <message>
        <source>Formulas for NuSMV</source>
        <translation>NuSMV 公式</translation>
    </message>
    <message>
        <source>Formulas for nuXmv</source>
        <translation>nuXmv 公式</translation>
    </message>
    <message>
        <source>Formulas for RTAMT (STL)</source>
        <translation>RTAMT 公式（STL）</translation>
    </message>
    <message>
        <source>Formulas for a paper (LaTeX)</source>
        <translation>论文用公式（LaTeX）</translation>
    </message>
    <message>
        <source>Requirements with their formulas (ReqIF)</source>
        <translation>需求及其公式（ReqIF）</translation>
    </message>
    <message>
        <source>Requirements for FRET</source>
        <translation>FRET 需求</translation>
    </message>
    <message>
        <source>Tasks for Label Studio</source>
        <translation>Label Studio 任务</translation>
    </message>
    <message>
        <source>Pairs for nl2spec</source>
        <translation>nl2spec 配对</translation>
    </message>
    <message>
        <source>Pairs in the study&apos;s JSON</source>
        <translation>原研究 JSON 格式的配对</translation>
    </message>
    <message>
        <source>Chat examples for fine-tuning</source>
        <translation>用于微调的对话示例</translation>
    </message>
    <message>
        <source>Marking “%1”, pass %2</source>
        <translation>标记“%1”，第 %2 遍</translation>
    </message>
    <message>
        <source>A second look at “%1”</source>
        <translation>复查“%1”</translation>
    </message>
    <message>
        <source>Converting “%1”</source>
        <translation>转换“%1”</translation>
    </message>
    <message>
        <source>Repairing “%1”, round %2</source>
        <translation>修复“%1”，第 %2 轮</translation>
    </message>
    <message>
        <source>Reading “%1” end to end, pass %2</source>
        <translation>端到端读取“%1”，第 %2 遍</translation>
    </message>
    <message>
        <source>The text goes to %1, and nowhere else.</source>
        <translation>文本只会发送给 %1，不会发往别处。</translation>
    </message>
    <message>
        <source>The converter was stopped: it took too long or printed too much.</source>
        <translation>转换程序已被停止：耗时过长或输出过多。</translation>
    </message>
    <message>
        <source>The converter failed with status %1. %2</source>
        <translation>转换程序失败，退出状态为 %1。%2</translation>
    </message>
    <message>
        <source>The converter printed %1 lines for %2 sentences. It must print one for each, blank where it has no formula.</source>
        <translation>转换程序对 %2 个句子输出了 %1 行。它必须每句输出一行，没有公式时输出空行。</translation>
    </message>
    <message>
        <source>%1 pairs no sentences with formulas. It needs JSON items, or a table&apos;s columns, called &quot;sentence&quot; and &quot;formula&quot; or &quot;tl&quot;.</source>
        <translation>%1 中没有句子与公式的配对。需要名为 &quot;sentence&quot; 以及 &quot;formula&quot; 或 &quot;tl&quot; 的 JSON 项或表格列。</translation>
    </message>
    <message>
        <source>The file has no formula for “%1”.</source>
        <translation>文件中没有“%1”的公式。</translation>
    </message>
    <message>
        <source>Choose one thing to write the formulas: a model, a command or a file of results.</source>
        <translation>请只选一种公式编写方：模型、命令或结果文件。</translation>
    </message>
    <message>
        <source>End to end is one step by one model. It cannot use the rules or a converter.</source>
        <translation>端到端是由一个模型一步完成的，不能使用规则或转换程序。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>The number of passes must be from 1 to %1.</source>
        <translation>遍数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Asks which sentences are specifications.</source>
        <translation>询问哪些句子是规约。</translation>
    </message>
    <message>
        <source>Joins the marking prompt for the sentences that no pass marked.</source>
        <translation>附加在标记提示词之后，用于各遍都未标记的句子。</translation>
    </message>
    <message>
        <source>Asks for the formulas of the marked sentences.</source>
        <translation>请求已标记句子的公式。</translation>
    </message>
    <message>
        <source>Joins the conversion prompt when the checker has found faults.</source>
        <translation>检查器发现问题时，附加在转换提示词之后。</translation>
    </message>
    <message>
        <source>Describes the formula language to the prompts that ask for formulas.</source>
        <translation>在请求公式的提示词中描述公式语言。</translation>
    </message>
    <message>
        <source>Stands in for the marking prompt in the plain baseline.</source>
        <translation>在基础基线中代替标记提示词。</translation>
    </message>
    <message>
        <source>Asks for formulas straight from the document, in the one-step baseline.</source>
        <translation>在一步式基线中直接根据文档请求公式。</translation>
    </message>
    <message>
        <source>A prompt must have from 1 to %L1 characters.</source>
        <translation>提示词的长度必须在 1 到 %L1 个字符之间。</translation>
    </message>
    <message>
        <source>The %1 prompt needs {{%2}}, which Countersign fills in.</source>
        <translation>提示词 %1 需要包含 {{%2}}，由 Countersign 填入。</translation>
    </message>
    <message>
        <source>The %1 prompt has nothing to put in the place of {{%2}}.</source>
        <translation>提示词 %1 没有可填入 {{%2}} 的内容。</translation>
    </message>
    <message>
        <source>This is a document, not a model&apos;s reply.</source>
        <translation>这是文档，不是模型的回复。</translation>
    </message>
    <message>
        <source>The reply&apos;s formulas name no sentences to attach them to.</source>
        <translation>回复中的公式没有指明对应的句子。</translation>
    </message>
    <message>
        <source>The reply lists sentences but no formulas.</source>
        <translation>回复列出了句子，但没有公式。</translation>
    </message>
    <message>
        <source>The reply holds no list of sentence ids or formulas in JSON.</source>
        <translation>回复中没有 JSON 格式的句子 ID 或公式列表。</translation>
    </message>
    <message>
        <source>A malformed item: %1</source>
        <translation>格式有误的项：%1</translation>
    </message>
    <message>
        <source>The reply&apos;s list is cut off or malformed. Its whole items were kept.</source>
        <translation>回复中的列表被截断或格式有误。其中完整的项已保留。</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>Unmatched bracket</source>
        <translation>括号不配对</translation>
    </message>
    <message>
        <source>Never true</source>
        <translation>恒假</translation>
    </message>
    <message>
        <source>Always true</source>
        <translation>恒真</translation>
    </message>
    <message>
        <source>Kinds do not match</source>
        <translation>类型不匹配</translation>
    </message>
    <message>
        <source>Units do not match</source>
        <translation>单位不匹配</translation>
    </message>
    <message>
        <source>Impossible bound</source>
        <translation>不可能的时间界限</translation>
    </message>
    <message>
        <source>Never applies</source>
        <translation>永不适用</translation>
    </message>
    <message>
        <source>Has no effect</source>
        <translation>不起作用</translation>
    </message>
    <message>
        <source>Checked only at the start</source>
        <translation>仅在起点检查</translation>
    </message>
    <message>
        <source>Too easy to meet</source>
        <translation>过于容易满足</translation>
    </message>
    <message>
        <source>Holds for ever</source>
        <translation>将永远成立</translation>
    </message>
    <message>
        <source>Operator joined to a name</source>
        <translation>算子与名称相连</translation>
    </message>
    <message>
        <source>One exact moment</source>
        <translation>仅指某一时刻</translation>
    </message>
    <message>
        <source>Between two steps</source>
        <translation>落在两步之间</translation>
    </message>
    <message>
        <source>Parameter with no value</source>
        <translation>参数没有值</translation>
    </message>
    <message>
        <source>Not in the document</source>
        <translation>文档中没有</translation>
    </message>
    <message>
        <source>Says less than the sentence</source>
        <translation>比原句说得少</translation>
    </message>
    <message>
        <source>Two readings</source>
        <translation>有两种读法</translation>
    </message>
    <message>
        <source>Undeclared value</source>
        <translation>未声明的取值</translation>
    </message>
    <message>
        <source>Operator used as a name</source>
        <translation>算子被用作名称</translation>
    </message>
    <message>
        <source>%1 looks like a model&apos;s reply. Import it, or add it by itself.</source>
        <translation>%1 看起来是模型的回复。请导入它，或单独添加它。</translation>
    </message>
    <message>
        <source>There is no document that can be read in %1. %2</source>
        <translation>%1 中没有可读取的文档。%2</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB.</source>
        <translation>文本超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The project holds no copy of this document&apos;s file. Add the file again.</source>
        <translation>项目中没有此文档的文件副本。请重新添加该文件。</translation>
    </message>
    <message>
        <source>%1 specification</source>
        <translation>%1 条规约</translation>
    </message>
    <message>
        <source>%1 specifications</source>
        <translation>%1 条规约</translation>
    </message>
    <message>
        <source>%1 proposed by the run %2</source>
        <translation>运行 %2 提议的 %1</translation>
    </message>
    <message>
        <source>%1 reviewed by %2 alone, %3 accepted</source>
        <translation>仅由 %2 审阅的 %1，其中 %3 条已接受</translation>
    </message>
    <message>
        <source>The project has no run &quot;%1&quot;.</source>
        <translation>项目中没有运行“%1”。</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>一个也没有。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>The project has no document &quot;%1&quot;.</source>
        <translation>项目中没有文档“%1”。</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Choose another for the export.</source>
        <translation>%1 是项目文件的名称。请为导出另选一个名称。</translation>
    </message>
    <message>
        <source>requirement %1: %2</source>
        <translation>需求 %1：%2</translation>
    </message>
    <message>
        <source>Only in the comments: %1</source>
        <translation>仅写在注释中：%1</translation>
    </message>
    <message>
        <source>This does not parse, and is kept as written: %1</source>
        <translation>以下内容无法解析，按原样保留：%1</translation>
    </message>
    <message>
        <source>This replaces %1 earlier decision.</source>
        <translation>这将取代先前的 %1 项决定。</translation>
    </message>
    <message>
        <source>This replaces %1 earlier decisions.</source>
        <translation>这将取代先前的 %1 项决定。</translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation>其中没有记录</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>电子表格</translation>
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
        <translation>nl2spec 文本行</translation>
    </message>
    <message>
        <source>Chat examples</source>
        <translation>对话示例</translation>
    </message>
    <message>
        <source>A model&apos;s reply</source>
        <translation>模型的回复</translation>
    </message>
    <message>
        <source>Cannot import %1: %2.</source>
        <translation>无法导入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 row has no formula, and so is not ground truth.</source>
        <translation>有 %1 行没有公式，因此不是基准真值。</translation>
    </message>
    <message>
        <source>%1 rows have no formula, and so are not ground truth.</source>
        <translation>有 %1 行没有公式，因此不是基准真值。</translation>
    </message>
    <message>
        <source>it has no &quot;%2&quot;, only %1</source>
        <translation>其中没有“%2”，只有 %1</translation>
    </message>
    <message>
        <source>No row has a sentence.</source>
        <translation>没有哪一行含有句子。</translation>
    </message>
    <message>
        <source>The import was stopped, and nothing was changed.</source>
        <translation>导入已停止，未作任何更改。</translation>
    </message>
    <message>
        <source>The new document needs a name. %1</source>
        <translation>新文档需要名称。%1</translation>
    </message>
    <message>
        <source>There are no sentences to make a document of.</source>
        <translation>没有可用来组成文档的句子。</translation>
    </message>
    <message>
        <source>task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>its tasks have no annotations or predictions</source>
        <translation>其中的任务没有标注或预测</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Semicolons in sentences are written as commas.</source>
        <translation>句子中的分号被写成了逗号。</translation>
    </message>
    <message>
        <source>Names are written in lower-case ASCII.</source>
        <translation>名称被写成了小写 ASCII。</translation>
    </message>
    <message>
        <source>Each X is a step of %1.</source>
        <translation>每个 X 表示 %1 的一步。</translation>
    </message>
    <message>
        <source>a line is a sentence, a semicolon and a formula</source>
        <translation>每行应为一个句子、一个分号和一个公式</translation>
    </message>
    <message>
        <source>It has no formula.</source>
        <translation>它没有公式。</translation>
    </message>
    <message>
        <source>it has no &quot;messages&quot; of a user and then an assistant</source>
        <translation>其中没有先用户、后助手的 &quot;messages&quot;</translation>
    </message>
    <message>
        <source>the record has no &quot;sentence&quot;</source>
        <translation>记录中没有 &quot;sentence&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>&quot;%1&quot; 必须是文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verdict; use proposed, accepted, rejected or unsure</source>
        <translation>“%1”不是有效的结论；请使用 proposed、accepted、rejected 或 unsure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the four categories</source>
        <translation>“%1”不属于四种类别中的任何一种</translation>
    </message>
    <message>
        <source>&quot;discovered_text&quot; goes with a &quot;discovered_kind&quot; of concept or strategy</source>
        <translation>&quot;discovered_text&quot; 须与值为 concept 或 strategy 的 &quot;discovered_kind&quot; 同用</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>records are JSON objects, one a line</source>
        <translation>记录应为 JSON 对象，每行一个</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>其中的值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>no column seems to hold the sentences; choose it, or call it &quot;text&quot;</source>
        <translation>似乎没有哪一列包含句子；请选择该列，或把它命名为“text”</translation>
    </message>
    <message>
        <source>Row %1 has a formula but no sentence, and is left out.</source>
        <translation>第 %1 行有公式但没有句子，未予收录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, first in row %2, is none of the four categories. Such rows get no category.</source>
        <translation>“%1”（首见于第 %2 行）不属于四种类别中的任何一种。这些行将没有类别。</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The model refused.</source>
        <translation>模型拒绝回答。</translation>
    </message>
    <message>
        <source>The model refused: %1</source>
        <translation>模型拒绝回答：%1</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter stopped the reply.</source>
        <translation>提供方的内容过滤器拦截了回复。</translation>
    </message>
    <message>
        <source>The reply was cut off at the limit. Allow the model more tokens.</source>
        <translation>回复达到上限而被截断。请为模型放宽词元数。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>模型的回复是空的。</translation>
    </message>
    <message>
        <source>Name the deployment to use. Azure&apos;s portal lists them.</source>
        <translation>请指定要使用的部署。Azure 门户中列有各个部署。</translation>
    </message>
    <message>
        <source>Connected to %1, but got no usable reply. %2</source>
        <translation>已连接到 %1，但未得到可用的回复。%2</translation>
    </message>
    <message>
        <source>Connected: %1 answered.</source>
        <translation>已连接：%1 作出了回答。</translation>
    </message>
    <message>
        <source>Give your resource&apos;s address, like https://NAME.openai.azure.com.</source>
        <translation>请给出你的资源地址，如 https://NAME.openai.azure.com。</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with http:// or https://, like https://api.openai.com/v1.</source>
        <translation>服务器地址必须以 http:// 或 https:// 开头，如 https://api.openai.com/v1。</translation>
    </message>
    <message>
        <source>The key holds a space, a line break or another character that no key has. Copy it again.</source>
        <translation>密钥中含有空格、换行或其他不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>Name the deployment to use.</source>
        <translation>请指定要使用的部署。</translation>
    </message>
    <message>
        <source>Name the model to use.</source>
        <translation>请指定要使用的模型。</translation>
    </message>
    <message>
        <source>The number of requests at once must be from 1 to %1.</source>
        <translation>并发请求数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>the rules on this machine, which are not a model</source>
        <translation>本机上的规则（不是模型）</translation>
    </message>
    <message>
        <source>this server</source>
        <translation>此服务器</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). Check the address, and that the server is running.</source>
        <translation>无法连接到 %1（%2）。请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>The proxy gives no way to %1 (%2). Check https_proxy, with its user name and password.</source>
        <translation>无法通过代理访问 %1（%2）。请检查 https_proxy 及其用户名和密码。</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1 (%2). Check its certificate. A local server may need http://.</source>
        <translation>无法与 %1 建立安全连接（%2）。请检查其证书。本地服务器可能需要使用 http://。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try fewer requests at once, or a faster model.</source>
        <translation>%1 未及时回答。请减少并发请求数，或换用更快的模型。</translation>
    </message>
    <message>
        <source>%1 sent a reply too large to be a model&apos;s. Check the address.</source>
        <translation>%1 发来的回复过大，不可能出自模型。请检查地址。</translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2). Try again.</source>
        <translation>与 %1 的连接中断（%2）。请重试。</translation>
    </message>
    <message>
        <source>Check the address against your provider&apos;s documentation.</source>
        <translation>请对照提供方的文档检查地址。</translation>
    </message>
    <message>
        <source>Check the address: it usually ends in /v1.</source>
        <translation>请检查地址：它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>The account&apos;s quota or credit at %1 is spent. Add to it, then run again.</source>
        <translation>账户在 %1 的配额或余额已用完。请充值后重新运行。</translation>
    </message>
    <message>
        <source>%1 needs a key, and none was given.</source>
        <translation>%1 需要密钥，但未提供。</translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check that it is whole and current.</source>
        <translation>%1 未接受该密钥。请确认密钥完整且有效。</translation>
    </message>
    <message>
        <source>%1 has no model &quot;%2&quot; for you. Choose one from its list.</source>
        <translation>%1 没有可供你使用的模型“%2”。请从其列表中选择。</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password. Put them into http_proxy.</source>
        <translation>代理需要用户名和密码。请把它们写入 http_proxy。</translation>
    </message>
    <message>
        <source>%1 denied access. Check that the key may use this model.</source>
        <translation>%1 拒绝访问。请确认该密钥有权使用此模型。</translation>
    </message>
    <message>
        <source>%1 has nothing at that address.</source>
        <translation>%1 在该地址上没有任何内容。</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which is not followed. Enter the final address.</source>
        <translation>%1 重定向到了另一个地址，程序不会跟随。请输入最终地址。</translation>
    </message>
    <message>
        <source>The text is too long for this model. Give it a larger context, or choose another.</source>
        <translation>文本对此模型来说过长。请增大其上下文，或另选一个模型。</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests. Wait, or send fewer at once.</source>
        <translation>%1 正在限制请求速率。请稍候，或减少并发请求数。</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the text.</source>
        <translation>%1 的内容过滤器拒绝了该文本。</translation>
    </message>
    <message>
        <source>%1 is failing or overloaded. Try again later.</source>
        <translation>%1 出现故障或负载过高。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 rejected the request.</source>
        <translation>%1 拒绝了请求。</translation>
    </message>
    <message>
        <source>%1 answered with a web page instead of JSON.</source>
        <translation>%1 返回的是网页而不是 JSON。</translation>
    </message>
    <message>
        <source>%1 did not answer as this provider&apos;s servers do.</source>
        <translation>%1 的应答方式与此提供方的服务器不符。</translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server (llama.cpp, vLLM, LM Studio)</source>
        <translation>OpenAI 或兼容服务器（llama.cpp、vLLM、LM Studio）</translation>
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
        <translation>对话窗口：由你复制提示词并粘贴回复</translation>
    </message>
    <message>
        <source>Rules built in: offline, and not a model</source>
        <translation>内置规则：离线运行，不是模型</translation>
    </message>
    <message>
        <source>That file belongs to another project. Only copies of one project can be merged: open the project that it was sent from, or export its records and import them here.</source>
        <translation>该文件属于另一个项目。只有同一项目的副本才能合并：请打开发出它的那个项目，或导出其记录再导入到这里。</translation>
    </message>
    <message>
        <source>That file and this project hold two forms of one event, so one of them was altered.</source>
        <translation>该文件与此项目中的同一事件内容不同，说明其中之一被改动过。</translation>
    </message>
    <message>
        <source>%1 is in use, or holds work that the new file would not. Merge it first, or choose another name.</source>
        <translation>%1 正在使用中，或含有新文件所没有的工作。请先合并它，或另选一个名称。</translation>
    </message>
    <message>
        <source>%1 is neither a Countersign project nor a returned review.</source>
        <translation>%1 既不是 Countersign 项目，也不是交回的审阅文件。</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name. Give the review one that ends in %2.</source>
        <translation>%1 是项目文件的名称。审阅文件的名称应以 %2 结尾。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>文件夹 %1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>Cannot write beside %1. Is the disk full?</source>
        <translation>无法在 %1 旁边写入。磁盘是否已满？</translation>
    </message>
    <message>
        <source>%1 is open in another copy of Countersign (process %2 on %3). Close it there first. If that program is gone, delete %1.lock.</source>
        <translation>%1 已在另一个 Countersign 中打开（%3 上的进程 %2）。请先在那里关闭它。如果该程序已不存在，请删除 %1.lock。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Countersign (format %2; this one reads up to %3). Update Countersign to open it.</source>
        <translation>%1 由较新的 Countersign 写成（格式 %2；本版本最高支持 %3）。请更新 Countersign 后再打开。</translation>
    </message>
    <message>
        <source>The project is damaged: a document&apos;s sentences do not fit its text.</source>
        <translation>项目已损坏：某个文档的句子与其文本不符。</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 characters.</source>
        <translation>名称必须是一行，长度为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>formula (the same meaning)</source>
        <translation>公式（含义相同）</translation>
    </message>
    <message>
        <source>formula (now stricter)</source>
        <translation>公式（变严格）</translation>
    </message>
    <message>
        <source>formula (now looser)</source>
        <translation>公式（变宽松）</translation>
    </message>
    <message>
        <source>formula (another meaning)</source>
        <translation>公式（含义不同）</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>units or values</source>
        <translation>单位或值</translation>
    </message>
    <message>
        <source>A note or reason may have at most %1 characters.</source>
        <translation>备注或理由最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Gathering the ground truth was stopped.</source>
        <translation>汇集基准真值已停止。</translation>
    </message>
    <message>
        <source>The ground truth now</source>
        <translation>当前的基准真值</translation>
    </message>
    <message>
        <source>The ground truth holds other people&apos;s work on %1. Finish your own pass of that document first.</source>
        <translation>基准真值中含有他人在 %1 上的工作。请先完成你自己对该文档的审阅。</translation>
    </message>
    <message>
        <source>There is a release %1 already, and it never changes. Choose another name.</source>
        <translation>发布版 %1 已存在，且永不改变。请另选一个名称。</translation>
    </message>
    <message>
        <source>There is nothing to release: %1.</source>
        <translation>没有可发布的内容：%1。</translation>
    </message>
    <message>
        <source>The specification %1 needs no waiver.</source>
        <translation>规约 %1 无需豁免。</translation>
    </message>
    <message>
        <source>A waiver needs a reason, and a reviewer who answers for it.</source>
        <translation>豁免需要理由，以及一位对此负责的审阅人。</translation>
    </message>
    <message>
        <source>There are no sentences that two reviewers have finished.</source>
        <translation>没有两位审阅人都已完成的句子。</translation>
    </message>
    <message>
        <source>There are no categories in common: no sentence got one from two reviewers.</source>
        <translation>没有共同的类别：没有哪个句子由两位审阅人都给出了类别。</translation>
    </message>
    <message>
        <source>There are no formulas in common: no sentence got one from two reviewers.</source>
        <translation>没有共同的公式：没有哪个句子由两位审阅人都给出了公式。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选句</translation>
    </message>
    <message>
        <source>Whether a sentence is a specification, over all sentences.</source>
        <translation>句子是否为规约，按全部句子统计。</translation>
    </message>
    <message>
        <source>Its category, where at least two reviewers gave one.</source>
        <translation>句子的类别，限至少两位审阅人给出了类别的句子。</translation>
    </message>
    <message>
        <source>What its formulas mean, where at least two reviewers wrote some.</source>
        <translation>公式的含义，限至少两位审阅人写了公式的句子。</translation>
    </message>
    <message>
        <source>The same meaning</source>
        <translation>含义相同</translation>
    </message>
    <message>
        <source>%1&apos;s is stricter</source>
        <translation>%1 的更严格</translation>
    </message>
    <message>
        <source>Neither is stricter</source>
        <translation>互不蕴涵</translation>
    </message>
    <message>
        <source>Names not known to be the same</source>
        <translation>不确定名称是否相同</translation>
    </message>
    <message>
        <source>The solver could not tell</source>
        <translation>求解器无法判断</translation>
    </message>
    <message>
        <source>Always or never true</source>
        <translation>恒真或恒假</translation>
    </message>
    <message>
        <source>Does not parse</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>规约</translation>
    </message>
    <message>
        <source>Not a specification</source>
        <translation>不是规约</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>%1: how those of %2 and %3 relate.</source>
        <translation>%1：%2 与 %3 的结果之间的关系。</translation>
    </message>
    <message>
        <source>%1: %2 in the rows, %3 in the columns.</source>
        <translation>%1：各行对应 %2，各列对应 %3。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观察一致率</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen κ</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorff α</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1 of %2 agree; kappa is %3.</source>
        <translation>%2 项中有 %1 项一致；kappa 为 %3。</translation>
    </message>
    <message>
        <source>Every answer is the same, so chance alone would agree as well, and neither kappa nor alpha exists.</source>
        <translation>所有回答都相同，纯属偶然也会同样一致，因此 kappa 和 alpha 都无定义。</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is for two reviewers. Alpha covers them all, and each pair has its own kappa.</source>
        <translation>Cohen kappa 适用于两位审阅人。alpha 涵盖所有人，每两人之间另有各自的 kappa。</translation>
    </message>
    <message>
        <source>Kappa has no interval, since its standard error comes out as zero.</source>
        <translation>标准误为零，因此 kappa 没有区间。</translation>
    </message>
    <message>
        <source>Reviewed by %1. You may yet review it too, and so do not see their work.</source>
        <translation>已由 %1 审阅。你之后也可能审阅它，因此看不到他们的工作。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several releases. Give one of: %2.</source>
        <translation>“%1”与多个发布版相符。请给出其中之一：%2。</translation>
    </message>
    <message>
        <source>The project has no release &quot;%1&quot;.</source>
        <translation>项目中没有发布版“%1”。</translation>
    </message>
    <message>
        <source>The release %1 is damaged: it does not match its hash.</source>
        <translation>发布版 %1 已损坏：与其哈希值不符。</translation>
    </message>
    <message>
        <source>Reading the release was stopped.</source>
        <translation>读取发布版已停止。</translation>
    </message>
    <message>
        <source>Proposed by the run %1</source>
        <translation>由运行 %1 提议</translation>
    </message>
    <message>
        <source>Imported as ground truth</source>
        <translation>作为基准真值导入</translation>
    </message>
    <message>
        <source>Imported as ground truth by %1</source>
        <translation>由 %1 作为基准真值导入</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>由 %1 拒绝</translation>
    </message>
    <message>
        <source>Marked unsure by %1</source>
        <translation>由 %1 标为存疑</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>由 %1 认可</translation>
    </message>
    <message>
        <source>Accepted at first by %1</source>
        <translation>最初由 %1 接受</translation>
    </message>
    <message>
        <source>Written and approved by %1</source>
        <translation>由 %1 编写并认可</translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation>由 %1 编辑并认可</translation>
    </message>
    <message>
        <source>Written by %1</source>
        <translation>由 %1 编写</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>由 %1 编辑</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>单位为 %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>取值为 %1 之一</translation>
    </message>
    <message>
        <source>%1 in the cross-check</source>
        <translation>%1（交叉核对中）</translation>
    </message>
    <message>
        <source>%1 in an imported pass</source>
        <translation>%1（导入的审阅中）</translation>
    </message>
    <message>
        <source>The solver could not tell whether it is always or never true.</source>
        <translation>求解器无法判断它是否恒真或恒假。</translation>
    </message>
    <message>
        <source>Always true.</source>
        <translation>恒真。</translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation>恒假。</translation>
    </message>
    <message>
        <source>Does not parse.</source>
        <translation>无法解析。</translation>
    </message>
    <message>
        <source>%1 Waived by %2, %3: %4</source>
        <translation>%1由 %2 于 %3 豁免：%4</translation>
    </message>
    <message>
        <source>%1 specification blocks a release, since a formula is always true, never true or malformed. Fix it, or waive it with a reason.</source>
        <translation>有 %1 条规约因公式恒真、恒假或格式有误而阻碍发布。请修复，或写明理由予以豁免。</translation>
    </message>
    <message>
        <source>%1 specifications block a release, since a formula is always true, never true or malformed. Fix them, or waive them with a reason.</source>
        <translation>有 %1 条规约因公式恒真、恒假或格式有误而阻碍发布。请修复，或写明理由予以豁免。</translation>
    </message>
    <message>
        <source>Not frozen</source>
        <translation>未冻结</translation>
    </message>
    <message>
        <source>Frozen %1</source>
        <translation>冻结于 %1</translation>
    </message>
    <message>
        <source>Frozen by %1, %2</source>
        <translation>由 %1 冻结于 %2</translation>
    </message>
    <message>
        <source>a step is %1, and a bound without a unit is in %2</source>
        <translation>步长为 %1，无单位的时间界限以 %2 计</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%1 from %2 in %3</source>
        <translation>%1，来自 %3中的 %2</translation>
    </message>
    <message>
        <source>%1 document</source>
        <translation>%1 个文档</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>审阅人</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Discrete; %1</source>
        <translation>离散；%1</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>No document was finished by two reviewers, so there are no figures.</source>
        <translation>没有文档由两位审阅人完成，因此没有统计数据。</translation>
    </message>
    <message>
        <source>The figures come from each reviewer&apos;s blind pass as it was finished, before the cross-check. Selection asks whether a sentence is a specification, and counts all sentences. Category and formula count the sentences for which at least two reviewers gave one. Formulas agree if they are identical or proved equivalent over the same names, and are neither always nor never true. Each meaning given to a sentence is a label of its own, so their agreement by chance is small. The interval of κ uses the large-sample variance of Fleiss, Cohen and Everitt (1969); α is nominal.</source>
        <translation>这些数据来自每位审阅人完成盲审时的结果，不含交叉核对。“选句”考察句子是否为规约，统计全部句子。“类别”和“公式”只统计至少两位审阅人都给出了结果的句子。公式若完全相同，或在相同名称上被证明等价，且既非恒真也非恒假，即视为一致。赋予句子的每种含义都是一个单独的标签，因此偶然一致的概率很小。κ 的区间采用 Fleiss、Cohen 和 Everitt（1969）的大样本方差；α 按名义尺度计算。</translation>
    </message>
    <message>
        <source>Agreement of %1 over all documents.</source>
        <translation>%1 在所有文档上的一致性。</translation>
    </message>
    <message>
        <source>%1, for each pair of reviewers.</source>
        <translation>%1，按每对审阅人。</translation>
    </message>
    <message>
        <source>%1, for each document.</source>
        <translation>%1，按每个文档。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Specifications by category.</source>
        <translation>各类别的规约。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>S%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Ground truth: %1</source>
        <translation>基准真值：%1</translation>
    </message>
    <message>
        <source>There are none: %1.</source>
        <translation>暂无：%1。</translation>
    </message>
    <message>
        <source>Each entry gives the sentence, its formulas, their reading by rule, and its history. A step of the history shows a formula or category only where that differs from the final one.</source>
        <translation>每个条目给出句子、其公式、按规则生成的释读及其历史。历史中的某一步仅在公式或类别与最终版本不同时才显示它们。</translation>
    </message>
    <message>
        <source>In the ground truth.</source>
        <translation>已进入基准真值。</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>未收录。</translation>
    </message>
    <message>
        <source>Marked by %1.</source>
        <translation>由 %1 标记。</translation>
    </message>
    <message>
        <source>These cannot all hold.</source>
        <translation>这些规则不能同时成立。</translation>
    </message>
    <message>
        <source>These two rules say the same.</source>
        <translation>这两条规则含义相同。</translation>
    </message>
    <message>
        <source>This rule is always true.</source>
        <translation>这条规则恒真。</translation>
    </message>
    <message>
        <source>The first rule follows from the rest.</source>
        <translation>第一条规则可由其余规则推出。</translation>
    </message>
    <message>
        <source>This rule&apos;s trigger, %1, can never fire.</source>
        <translation>这条规则的触发条件 %1 永远不会触发。</translation>
    </message>
    <message>
        <source>The first rule&apos;s trigger, %1, can never fire while the rest hold.</source>
        <translation>其余规则成立时，第一条规则的触发条件 %1 永远不会触发。</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>举例</translation>
    </message>
    <message>
        <source>Advice to the reader</source>
        <translation>给读者的建议</translation>
    </message>
    <message>
        <source>Only a description</source>
        <translation>仅为描述</translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Too vague</source>
        <translation>过于含糊</translation>
    </message>
    <message>
        <source>A specification, but not expressible</source>
        <translation>是规约，但无法表达</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>其他理由</translation>
    </message>
    <message>
        <source>A concept or a strategy cannot have formulas as well.</source>
        <translation>概念或策略不能同时带有公式。</translation>
    </message>
    <message>
        <source>Write a formula first, or reject the sentence as not expressible.</source>
        <translation>请先写出公式，或以“无法表达”为由拒绝该句。</translation>
    </message>
    <message>
        <source>The formula cannot be accepted until it parses. %1</source>
        <translation>公式能够解析之后才能接受。%1</translation>
    </message>
    <message>
        <source>It says the same as yours.</source>
        <translation>与你的含义相同。</translation>
    </message>
    <message>
        <source>Its sentences differ from yours.</source>
        <translation>所涉句子与你的不同。</translation>
    </message>
    <message>
        <source>Its category differs from yours.</source>
        <translation>类别与你的不同。</translation>
    </message>
    <message>
        <source>Its names are not known to mean the same as yours.</source>
        <translation>不确定其中的名称是否与你的同义。</translation>
    </message>
    <message>
        <source>Its formula or its names differ from yours.</source>
        <translation>公式或名称与你的不同。</translation>
    </message>
    <message>
        <source>The solver could not prove that it says the same as yours.</source>
        <translation>求解器未能证明它与你的含义相同。</translation>
    </message>
    <message>
        <source>A formula that does not parse cannot be agreed.</source>
        <translation>无法解析的公式不能达成一致。</translation>
    </message>
    <message>
        <source>A formula that is always or never true is agreed only if it is countersigned.</source>
        <translation>恒真或恒假的公式须经会签才算一致。</translation>
    </message>
    <message>
        <source>Not marked by all</source>
        <translation>并非所有人都标记</translation>
    </message>
    <message>
        <source>Sentences differ</source>
        <translation>句子不同</translation>
    </message>
    <message>
        <source>Categories differ</source>
        <translation>类别不同</translation>
    </message>
    <message>
        <source>Names differ</source>
        <translation>名称不同</translation>
    </message>
    <message>
        <source>Formulas differ</source>
        <translation>公式不同</translation>
    </message>
    <message>
        <source>Needs another look</source>
        <translation>需要复查</translation>
    </message>
    <message>
        <source>%1 is also an operator. Choose a name that says what it stands for.</source>
        <translation>%1 也是算子。请选一个能说明其含义的名称。</translation>
    </message>
    <message>
        <source>A new document.</source>
        <translation>新文档。</translation>
    </message>
    <message>
        <source>A new version.</source>
        <translation>新版本。</translation>
    </message>
    <message>
        <source>Its sentences are split differently.</source>
        <translation>其分句方式不同。</translation>
    </message>
    <message>
        <source>It is reviewed independently.</source>
        <translation>以独立模式审阅。</translation>
    </message>
    <message>
        <source>It is reviewed with proposals.</source>
        <translation>审阅时显示提议。</translation>
    </message>
    <message>
        <source>The cross-check opens.</source>
        <translation>交叉核对开启。</translation>
    </message>
    <message>
        <source>%1 run.</source>
        <translation>%1 次运行。</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 次运行。</translation>
    </message>
    <message>
        <source>%1 change to the glossary.</source>
        <translation>术语表有 %1 处更改。</translation>
    </message>
    <message>
        <source>%1 changes to the glossary.</source>
        <translation>术语表有 %1 处更改。</translation>
    </message>
    <message>
        <source>%1 matched name.</source>
        <translation>%1 个已匹配的名称。</translation>
    </message>
    <message>
        <source>%1 matched names.</source>
        <translation>%1 个已匹配的名称。</translation>
    </message>
    <message>
        <source>%1 release.</source>
        <translation>%1 个发布版。</translation>
    </message>
    <message>
        <source>%1 releases.</source>
        <translation>%1 个发布版。</translation>
    </message>
    <message>
        <source>%1 judgement of a run.</source>
        <translation>%1 项对运行的评判。</translation>
    </message>
    <message>
        <source>%1 judgements of runs.</source>
        <translation>%1 项对运行的评判。</translation>
    </message>
    <message>
        <source>%1 log.</source>
        <translation>%1 份日志。</translation>
    </message>
    <message>
        <source>%1 logs.</source>
        <translation>%1 份日志。</translation>
    </message>
    <message>
        <source>The guidelines change.</source>
        <translation>准则有更改。</translation>
    </message>
    <message>
        <source>The time settings change, which reopens the formulas that depend on them.</source>
        <translation>时间设置有更改，依赖它们的公式将重新打开。</translation>
    </message>
    <message>
        <source>Both copies changed the document %1. One version is now current, and decisions on sentences that it lacks are kept as outdated.</source>
        <translation>两个副本都更改了文档 %1。其中一个版本成为当前版本，对该版本所没有的句子作出的决定将作为已过时的决定保留。</translation>
    </message>
    <message>
        <source>Both copies changed the glossary entry %1. One change is shown; save the entry to settle it.</source>
        <translation>两个副本都更改了术语表条目 %1。目前显示其中一项更改；保存该条目即可解决。</translation>
    </message>
    <message>
        <source>Both copies changed the time settings. One change holds; set them again to settle it.</source>
        <translation>两个副本都更改了时间设置。目前其中一项更改生效；重新设定即可解决。</translation>
    </message>
    <message>
        <source>Both copies changed the reviewers, mode or guidelines. Both texts are kept, and the stricter choice holds until they are set again.</source>
        <translation>两个副本都更改了审阅人、模式或准则。两份文本都会保留，在重新设定之前以较严格的选择为准。</translation>
    </message>
    <message>
        <source>%1 was removed from the project. The work on it stays in the file.</source>
        <translation>%1 已从项目中移除。相关的工作仍留在文件中。</translation>
    </message>
    <message>
        <source>Work by %1, which stays hidden until all have finished.</source>
        <translation>%1 的工作，在所有人完成之前保持隐藏。</translation>
    </message>
    <message>
        <source>The glossary now has two entries named %1. Merge them on the Glossary page if they are the same.</source>
        <translation>术语表中现有两个名为 %1 的条目。如果它们相同，请在“术语表”页合并。</translation>
    </message>
    <message>
        <source>%2 decided %1 card differently in two copies.</source>
        <translation>%2 在两个副本中对 %1 张卡片作出了不同的决定。</translation>
    </message>
    <message>
        <source>%2 decided %1 cards differently in two copies.</source>
        <translation>%2 在两个副本中对 %1 张卡片作出了不同的决定。</translation>
    </message>
    <message>
        <source>Both versions are kept, and %1 is asked to choose.</source>
        <translation>两个版本都会保留，并请 %1 作出选择。</translation>
    </message>
    <message>
        <source>%2 finished %1 document in two copies.</source>
        <translation>%2 在两个副本中都完成了 %1 个文档。</translation>
    </message>
    <message>
        <source>%2 finished %1 documents in two copies.</source>
        <translation>%2 在两个副本中都完成了 %1 个文档。</translation>
    </message>
    <message>
        <source>The decisions of both count, in the agreement figures too.</source>
        <translation>两边的决定都有效，也都计入一致性数据。</translation>
    </message>
    <message>
        <source>The guidelines may have up to %L1 characters.</source>
        <translation>准则最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>Another round can be opened once all have finished %1.</source>
        <translation>所有人都完成 %1 之后，才能开启新一轮。</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Sentence changed</source>
        <translation>句子已更改</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Accepted with edits</source>
        <translation>编辑后接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Part of another card</source>
        <translation>属于另一张卡片</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>所有卡片</translation>
    </message>
    <message>
        <source>Sentences: %1 unchanged, %2 changed, %3 new and %4 removed.</source>
        <translation>句子：未变 %1 个，更改 %2 个，新增 %3 个，移除 %4 个。</translation>
    </message>
    <message>
        <source>%1 card is back in the queue.</source>
        <translation>%1 张卡片已回到队列。</translation>
    </message>
    <message>
        <source>%1 cards are back in the queue.</source>
        <translation>%1 张卡片已回到队列。</translation>
    </message>
    <message>
        <source>That version has no formula that parses. Write one, or leave it out.</source>
        <translation>该版本没有可解析的公式。请写一个，或不予收录。</translation>
    </message>
    <message>
        <source>%1 decided this differently in two copies, and must first choose on the card.</source>
        <translation>%1 在两个副本中对此作出了不同的决定，须先在卡片上作出选择。</translation>
    </message>
    <message>
        <source>A concept or a strategy cannot be joined with another. Choose one.</source>
        <translation>概念或策略不能与另一个合并。请选择其一。</translation>
    </message>
    <message>
        <source>%1 is reviewed independently, so you would see no proposals until you have finished it. Finish it first, or have someone who does not review it extract.</source>
        <translation>%1 以独立模式审阅，因此你完成之前看不到任何提议。请先完成它，或请不审阅它的人来提取。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; was made by %2 (%3). Continue it in that way, or give this one another name.</source>
        <translation>运行“%1”由 %2 以 %3 方法进行。请按同样的方式继续，或为本次运行另起一个名称。</translation>
    </message>
    <message>
        <source>%1, line %2: a quoted cell is not closed, or a quotation mark within it is not doubled.</source>
        <translation>%1，第 %2 行：带引号的单元格没有闭合，或其中的引号没有写成两个。</translation>
    </message>
    <message>
        <source>%1 is not a workbook: it has no sheets.</source>
        <translation>%1 不是工作簿：其中没有工作表。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 cells.</source>
        <translation>%1 的单元格超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>A sheet cannot be named “%1”.</source>
        <translation>工作表不能命名为“%1”。</translation>
    </message>
    <message>
        <source>Cell %1%2 of sheet “%3” does not fit a workbook: %4</source>
        <translation>工作表“%3”的单元格 %1%2 无法放入工作簿：%4</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1.</source>
        <translation>无法写入工作簿：%1。</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>无法写入工作簿：%1</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password and try again.</source>
        <translation>%1 已加密。请另存一份不带密码的副本后重试。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is in the format of Office 97 to 2003. Save it as .xlsx or .docx and try again.</source>
        <translation>%1 是 Office 97 至 2003 的格式。请另存为 .xlsx 或 .docx 后重试。</translation>
    </message>
    <message>
        <source>No sentence is named.</source>
        <translation>未指明句子。</translation>
    </message>
    <message>
        <source>No sentence fits “%1”.</source>
        <translation>没有句子与“%1”相符。</translation>
    </message>
    <message>
        <source>There is no sentence %1 in section %2.</source>
        <translation>第 %2 节中没有第 %1 句。</translation>
    </message>
    <message>
        <source>Formula: %1</source>
        <translation>公式：%1</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and cannot be asked. Choose another provider.</source>
        <translation>内置规则不是模型，无法询问。请另选一个提供方。</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s reviewers: %1.</source>
        <translation>请指定项目的审阅人之一：%1。</translation>
    </message>
    <message>
        <source>That file lacks the text of one of its documents.</source>
        <translation>该文件缺少其中某个文档的文本。</translation>
    </message>
    <message>
        <source>%1 was moved, replaced or deleted while open. Open it again.</source>
        <translation>%1 在打开期间被移动、替换或删除。请重新打开。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Earlier work is safe; free some space and try again.</source>
        <translation>%1 所在的磁盘已满。此前的工作是安全的；请腾出空间后重试。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 或其所在文件夹是只读的。</translation>
    </message>
    <message>
        <source>Another program is changing %1. Close it, then open the project again.</source>
        <translation>另一个程序正在更改 %1。请关闭该程序，再重新打开项目。</translation>
    </message>
    <message>
        <source>%1 is not a Countersign project, or its beginning is damaged.</source>
        <translation>%1 不是 Countersign 项目，或其开头已损坏。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Earlier work is safe.</source>
        <translation>无法使用 %1：%2。此前的工作是安全的。</translation>
    </message>
    <message>
        <source>The project has no documents yet. Add one first.</source>
        <translation>项目还没有文档。请先添加一个。</translation>
    </message>
    <message>
        <source>The built-in rules are not a model, and take no hint. Choose another provider.</source>
        <translation>内置规则不是模型，不接受提示。请另选一个提供方。</translation>
    </message>
    <message>
        <source>Say what should change, in up to %L1 characters.</source>
        <translation>请说明需要改什么，最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a field and a column, as sentence=D does</source>
        <translation>“%1”没有像 sentence=D 那样指明字段和列</translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot;</source>
        <translation>其中没有“%1”列</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>files in %1</source>
        <translation>%1 中的文件</translation>
    </message>
    <message>
        <source>%1 agreed</source>
        <translation>%1 项一致</translation>
    </message>
    <message>
        <source>%1 imported</source>
        <translation>%1 项导入</translation>
    </message>
    <message>
        <source>%1 outdated</source>
        <translation>%1 项已过时</translation>
    </message>
    <message>
        <source>%1 waiting for %2</source>
        <translation>%1 项等待 %2</translation>
    </message>
    <message>
        <source>%1 document not reviewed</source>
        <translation>%1 个文档未审阅</translation>
    </message>
    <message>
        <source>%1 documents not reviewed</source>
        <translation>%1 个文档未审阅</translation>
    </message>
    <message>
        <source>%1 imported, %2 unmatched.</source>
        <translation>已导入 %1 项，%2 项未匹配。</translation>
    </message>
    <message>
        <source>it does not say which document it is about, so name one</source>
        <translation>其中未说明针对哪个文档，请指定一个</translation>
    </message>
    <message>
        <source>Bare ids are read by Countersign&apos;s own numbering of this document. If the model was shown another split, add that split&apos;s JSON as the document instead.</source>
        <translation>单独的 ID 按 Countersign 对此文档的编号解读。如果模型看到的是另一种分句，请改为把那种分句的 JSON 添加为文档。</translation>
    </message>
    <message>
        <source>it belongs to the document %1</source>
        <translation>它属于文档 %1</translation>
    </message>
    <message>
        <source>it is outdated</source>
        <translation>它已过时</translation>
    </message>
    <message>
        <source>it was not accepted</source>
        <translation>它未被接受</translation>
    </message>
    <message>
        <source>it has no sentence</source>
        <translation>它没有句子</translation>
    </message>
    <message>
        <source>The file is empty, so the pass is finished with no specification.</source>
        <translation>文件是空的，因此该审阅以没有任何规约的状态完成。</translation>
    </message>
    <message>
        <source>Nothing fits the document, so nothing is changed.</source>
        <translation>没有内容与文档相符，因此未作任何更改。</translation>
    </message>
    <message>
        <source>No sentence supports %1 formula. It is kept without one.</source>
        <translation>有 %1 个公式没有句子作为依据，将不带句子保留。</translation>
    </message>
    <message>
        <source>No sentence supports %1 formulas. They are kept without one.</source>
        <translation>有 %1 个公式没有句子作为依据，将不带句子保留。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>已更改：%1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>Its XML has a DOCTYPE, which could name other files. Remove that line.</source>
        <translation>其 XML 含有 DOCTYPE，可能引用其他文件。请删除该行。</translation>
    </message>
    <message>
        <source>It is damaged: line %1 of its XML is wrong (%2).</source>
        <translation>文件已损坏：其 XML 的第 %1 行有误（%2）。</translation>
    </message>
    <message>
        <source>Its XML is nested more than %1 deep, or has a part with more than %L2 elements.</source>
        <translation>其 XML 嵌套超过 %1 层，或某一部分的元素超过 %L2 个。</translation>
    </message>
    <message>
        <source>%1 of %2 requests gave no complete reply. The rest is kept, and running again asks only for what is missing.</source>
        <translation>%2 个请求中有 %1 个未得到完整回复。其余的已保留，再次运行时只会询问缺少的部分。</translation>
    </message>
    <message>
        <source>no sentence matches</source>
        <translation>没有匹配的句子</translation>
    </message>
    <message>
        <source>an earlier record with its id has another verdict</source>
        <translation>前面有一条 ID 相同的记录，其结论不同</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed, %4 unchanged</source>
        <translation>新增 %1 条，移除 %2 条，更改 %3 条，未变 %4 条</translation>
    </message>
    <message>
        <source>It is not ReqIF: its XML starts with &lt;%1&gt;.</source>
        <translation>这不是 ReqIF：其 XML 以 &lt;%1&gt; 开头。</translation>
    </message>
    <message>
        <source>It asks for a wait of %1 min.</source>
        <translation>对方要求等待 %1 分钟。</translation>
    </message>
    <message>
        <source>a second reviewer</source>
        <translation>第二位审阅人</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>第 %1 轮。</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>尚未开始。</translation>
    </message>
    <message>
        <source>Under review by %1.</source>
        <translation>正在审阅：%1。</translation>
    </message>
    <message>
        <source>Finished by %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>正在等待：%1。</translation>
    </message>
    <message>
        <source>The review of %1 is not in this copy yet.</source>
        <translation>此副本中还没有 %1 的审阅。</translation>
    </message>
    <message>
        <source>%1 sentence marked</source>
        <translation>标记了 %1 个句子</translation>
    </message>
    <message>
        <source>%1 sentences marked</source>
        <translation>标记了 %1 个句子</translation>
    </message>
    <message>
        <source>%1 repaired</source>
        <translation>修复了 %1 个</translation>
    </message>
    <message>
        <source>%1 that nothing in the text supports</source>
        <translation>%1 个在文本中没有依据</translation>
    </message>
    <message>
        <source>%1 unknown id dropped</source>
        <translation>丢弃了 %1 个未知 ID</translation>
    </message>
    <message>
        <source>%1 unknown ids dropped</source>
        <translation>丢弃了 %1 个未知 ID</translation>
    </message>
    <message>
        <source>%1 item that fits no sentence</source>
        <translation>%1 项与任何句子都不符</translation>
    </message>
    <message>
        <source>%1 items that fit no sentence</source>
        <translation>%1 项与任何句子都不符</translation>
    </message>
    <message>
        <source>%L1 tokens in and %L2 out</source>
        <translation>输入 %L1 个词元，输出 %L2 个</translation>
    </message>
    <message>
        <source>There is no project file %1.</source>
        <translation>项目文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a Countersign project.</source>
        <translation>%1 不是 Countersign 项目。</translation>
    </message>
    <message>
        <source>This copy of the project lacks a stored text or file. Merge a copy that has it.</source>
        <translation>此项目副本缺少某个已存储的文本或文件。请合并一份含有它的副本。</translation>
    </message>
    <message>
        <source>%1 is open for reading only.</source>
        <translation>%1 以只读方式打开。</translation>
    </message>
    <message>
        <source>Section %1 in the list needs a whole number as its &quot;section-id&quot;, and a list of &quot;sentences&quot;.</source>
        <translation>列表中的第 %1 节需要整数形式的 &quot;section-id&quot; 和一个 &quot;sentences&quot; 列表。</translation>
    </message>
    <message>
        <source>Two sections have the id %1.</source>
        <translation>有两节的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Sentence %1 in the list of section %2 needs a whole number as its &quot;sentence-id&quot;.</source>
        <translation>第 %2 节列表中的第 %1 句需要整数形式的 &quot;sentence-id&quot;。</translation>
    </message>
    <message>
        <source>Two sentences of section %1 have the id %2.</source>
        <translation>第 %1 节中有两句的 ID 都是 %2。</translation>
    </message>
    <message>
        <source>Sentence %1 of section %2 has no &quot;text&quot;.</source>
        <translation>第 %2 节的第 %1 句没有 &quot;text&quot;。</translation>
    </message>
    <message>
        <source>Table %1.</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>the chat window that you paste it into</source>
        <translation>你粘贴到的对话窗口</translation>
    </message>
    <message>
        <source>A cell lies beyond the last column.</source>
        <translation>有单元格位于最后一列之外。</translation>
    </message>
    <message>
        <source>You are reviewing this document in independent mode. Finish your pass before you add proposals to it.</source>
        <translation>你正以独立模式审阅此文档。请先完成审阅，再向其中添加提议。</translation>
    </message>
    <message>
        <source>Finishing cannot be undone now that the reviews are open to each other. You can still change any decision.</source>
        <translation>审阅结果已相互公开，“完成”无法再撤销。你仍可更改任何决定。</translation>
    </message>
    <message>
        <source>This cannot be undone, since %1 has worked on the document since.</source>
        <translation>无法撤销，因为此后 %1 已在该文档上做过工作。</translation>
    </message>
    <message>
        <source>This copy of the project lacks that version of the document.</source>
        <translation>此项目副本缺少该文档的这个版本。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>不收录：%1</translation>
    </message>
    <message>
        <source>it is cut off, or not the kind of file that its name says</source>
        <translation>文件被截断，或实际类型与其名称不符</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>缺少其中的 %1 部分</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation>%1 解压后超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>its part %1 cannot be unpacked</source>
        <translation>其中的 %1 部分无法解压</translation>
    </message>
    <message>
        <source>%1 is damaged, at line %2 of its part %3: %4</source>
        <translation>%1 已损坏，位于其 %3 部分的第 %2 行：%4</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>does not hold</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>neither entailed nor refuted</source>
        <translation>既未蕴涵也未否证</translation>
    </message>
    <message>
        <source>not entailed</source>
        <translation>未蕴涵</translation>
    </message>
    <message>
        <source>entailed</source>
        <translation>已蕴涵</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>已否证</translation>
    </message>
    <message>
        <source>%1 is positive, but the concept does not hold of it.</source>
        <translation>%1 是正例，但该概念对它不成立。</translation>
    </message>
    <message>
        <source>%1 is positive, but the ontology does not entail the concept for it.</source>
        <translation>%1 是正例，但本体不蕴涵它属于该概念。</translation>
    </message>
    <message>
        <source>%1 is negative, but the concept holds of it.</source>
        <translation>%1 是负例，但该概念对它成立。</translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology entails the concept for it.</source>
        <translation>%1 是负例，但本体蕴涵它属于该概念。</translation>
    </message>
    <message>
        <source>%1 is negative, but the ontology does not entail the concept&apos;s negation for it.</source>
        <translation>%1 是负例，但本体不蕴涵它属于该概念的否定。</translation>
    </message>
    <message>
        <source>Classes: %1
Object properties: %2
Data properties: %3</source>
        <translation>类：%1
对象属性：%2
数据属性：%3</translation>
    </message>
    <message>
        <source>The ontology implies more than %1 links between individuals.</source>
        <translation>本体推出的个体间链接超过 %1 条。</translation>
    </message>
    <message>
        <source>%1 is transitive or implied by a chain, so OWL 2 forbids this use of it</source>
        <translation>%1 是传递的或由属性链推出，OWL 2 禁止这样使用它</translation>
    </message>
    <message>
        <source>the reasoner takes no such axiom</source>
        <translation>推理机不接受这类公理</translation>
    </message>
    <message>
        <source>%1 names no individuals, so it has none to separate.</source>
        <translation>%1 中没有个体，因此无可区分。</translation>
    </message>
    <message>
        <source>the reasoner lacks the datatype %1</source>
        <translation>推理机不支持数据类型 %1</translation>
    </message>
    <message>
        <source>The concept is longer than %1 characters.</source>
        <translation>概念的长度超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Separation by entailment: the ontology entails the concept for every positive individual, and for no negative one.</source>
        <translation>按蕴涵区分：本体蕴涵每个正例个体都属于该概念，而对任何负例个体都不蕴涵。</translation>
    </message>
    <message>
        <source>Strong separation: the ontology entails the concept for every positive individual, and its negation for every negative one.</source>
        <translation>强区分：本体蕴涵每个正例个体都属于该概念，且每个负例个体都属于其否定。</translation>
    </message>
    <message>
        <source>Closed world: what is not known counts as false, and different names as different things. The ontology need not entail the result.</source>
        <translation>封闭世界：未知的视为假，不同的名称视为不同的事物。本体未必蕴涵所得结果。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: no individual is listed. Name at least one.</source>
        <translation>%1：未列出任何个体。请至少给出一个。</translation>
    </message>
    <message>
        <source>The reasoner FaCT++ could not be started. Debian&apos;s package fact++ installs it.</source>
        <translation>无法启动推理机 FaCT++。可通过 Debian 软件包 fact++ 安装。</translation>
    </message>
    <message>
        <source>The reasoner has no folder to work in: %1</source>
        <translation>推理机没有可用的工作文件夹：%1</translation>
    </message>
    <message>
        <source>The reasoner&apos;s input could not be written: %1</source>
        <translation>无法写入推理机的输入：%1</translation>
    </message>
    <message>
        <source>The ontology is inconsistent. It entails every concept for every individual, so none separates them.</source>
        <translation>本体不一致。它蕴涵每个个体属于每个概念，因此没有概念能区分它们。</translation>
    </message>
    <message>
        <source>The reasoner FaCT++ failed: %1</source>
        <translation>推理机 FaCT++ 运行失败：%1</translation>
    </message>
    <message>
        <source>%1 is in a syntax that is not read here. Save it as RDF/XML or Turtle.</source>
        <translation>不支持 %1 所用的语法。请另存为 RDF/XML 或 Turtle。</translation>
    </message>
    <message>
        <source>The built-in search found no concept that separates the examples. One may still exist.</source>
        <translation>内置搜索未找到能区分这些示例的概念，但这样的概念仍可能存在。</translation>
    </message>
    <message>
        <source>No axiom of this ontology says that classes are disjoint or that anything is not so. If its facts are complete, try a closed world.</source>
        <translation>此本体中没有公理声明类不相交或否定任何事实。如果其事实是完备的，可以试试封闭世界。</translation>
    </message>
    <message>
        <source>The reasoner did not get through %1 within the limit of %2 s.</source>
        <translation>推理机未能在 %2 秒的时限内处理完 %1。</translation>
    </message>
    <message>
        <source>%1 axiom could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation>有 %1 条公理无法交给推理机，因此结果仅基于本体的一部分。</translation>
    </message>
    <message>
        <source>%1 axioms could not be passed on to the reasoner, so the result rests on a part of the ontology.</source>
        <translation>有 %1 条公理无法交给推理机，因此结果仅基于本体的一部分。</translation>
    </message>
    <message>
        <source>%1 is both positive and negative.</source>
        <translation>%1 既是正例又是负例。</translation>
    </message>
    <message>
        <source>The positive %1 and the negative %2 are the same individual.</source>
        <translation>正例 %1 与负例 %2 是同一个体。</translation>
    </message>
    <message>
        <source>The reasoner ran out of time on this concept. A simpler one may do.</source>
        <translation>推理机处理此概念时超时。可以试试更简单的概念。</translation>
    </message>
    <message>
        <source>%1, positive: %2</source>
        <translation>%1，正例：%2</translation>
    </message>
    <message>
        <source>%1, negative: %2</source>
        <translation>%1，负例：%2</translation>
    </message>
    <message>
        <source>the reasoner counts the values of %1 rightly only in a whole datatype of numbers or strings</source>
        <translation>只有在完整的数值或字符串数据类型中，推理机才能对 %1 的值正确计数</translation>
    </message>
    <message>
        <source>%1 is not a property that the reasoner takes</source>
        <translation>%1 不是推理机接受的属性</translation>
    </message>
    <message>
        <source>a value stands where an individual is due</source>
        <translation>应为个体之处出现了值</translation>
    </message>
    <message>
        <source>an individual stands where a value is due</source>
        <translation>应为值之处出现了个体</translation>
    </message>
    <message>
        <source>it is not a value of %1 that the reasoner can hold</source>
        <translation>它不是推理机能够表示的 %1 值</translation>
    </message>
    <message>
        <source>a list in it is broken</source>
        <translation>其中有列表已损坏</translation>
    </message>
    <message>
        <source>it contains itself, or is nested more than %1 deep</source>
        <translation>它包含自身，或嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the expressions are too large once their shared parts are written out</source>
        <translation>共享部分展开后，表达式过大</translation>
    </message>
    <message>
        <source>%1 is not a class</source>
        <translation>%1 不是类</translation>
    </message>
    <message>
        <source>an expression in it is incomplete</source>
        <translation>其中有表达式不完整</translation>
    </message>
    <message>
        <source>a count must be a whole number up to %1</source>
        <translation>基数必须是不超过 %1 的整数</translation>
    </message>
    <message>
        <source>a restriction in it is incomplete</source>
        <translation>其中有属性限制不完整</translation>
    </message>
    <message>
        <source>the reasoner lacks the facet %1 on %2</source>
        <translation>推理机不支持 %2 上的刻面 %1</translation>
    </message>
    <message>
        <source>“and”, “or” or the end</source>
        <translation>“and”、“or”或结尾</translation>
    </message>
    <message>
        <source>The concept cannot be checked: %1.</source>
        <translation>无法检查该概念：%1。</translation>
    </message>
    <message>
        <source>The concept ends where %1 is due.</source>
        <translation>概念提前结束，此处应为%1。</translation>
    </message>
    <message>
        <source>“%1” stands at character %2, where %3 is due.</source>
        <translation>第 %2 个字符处是“%1”，而此处应为%3。</translation>
    </message>
    <message>
        <source>The concept is nested more than %1 deep.</source>
        <translation>概念的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>a class or a restriction</source>
        <translation>类或属性限制</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>“some”, “only”, “value”, “min”, “max” or “exactly”</source>
        <translation>“some”、“only”、“value”、“min”、“max”或“exactly”</translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation>不超过 %1 的整数</translation>
    </message>
    <message>
        <source>an individual</source>
        <translation>个体</translation>
    </message>
    <message>
        <source>a datatype such as xsd:integer</source>
        <translation>数据类型，如 xsd:integer</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>one of &lt;, &lt;=, &gt; and &gt;=</source>
        <translation>比较符 &lt;、&lt;=、&gt; 或 &gt;=</translation>
    </message>
    <message>
        <source>The limit %1 is no value of xsd:%2.</source>
        <translation>界值 %1 不是 xsd:%2 的值。</translation>
    </message>
    <message>
        <source>imports are never fetched</source>
        <translation>从不获取导入的本体</translation>
    </message>
    <message>
        <source>the reasoner takes no rules</source>
        <translation>推理机不接受规则</translation>
    </message>
    <message>
        <source>it mixes object and data properties</source>
        <translation>它混用了对象属性和数据属性</translation>
    </message>
    <message>
        <source>%1 takes the entity “%2” from elsewhere, and nothing is ever fetched. Put its text in the file.</source>
        <translation>%1 引用了外部实体“%2”，而程序从不获取外部内容。请把其文本放入文件中。</translation>
    </message>
    <message>
        <source>%1 has more than %2 triples.</source>
        <translation>%1 的三元组超过 %2 个。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is neither RDF/XML nor Turtle.</source>
        <translation>%1 既不是 RDF/XML 也不是 Turtle。</translation>
    </message>
    <message>
        <source>Written by Countersign.</source>
        <translation>由 Countersign 生成。</translation>
    </message>
    <message>
        <source>One step is %1.</source>
        <translation>步长为 %1。</translation>
    </message>
    <message>
        <source>%1 has no comparisons.</source>
        <translation>%1 不支持比较式。</translation>
    </message>
    <message>
        <source>The glossary does not list the values of an enumeration in it.</source>
        <translation>术语表未列出其中某个枚举的取值。</translation>
    </message>
    <message>
        <source>in base units</source>
        <translation>采用基本单位</translation>
    </message>
    <message>
        <source>Its step is %1, and that of the others is %2.</source>
        <translation>它的步长为 %1，而其他公式为 %2。</translation>
    </message>
    <message>
        <source>In %1 formula, comparisons are written as propositions.</source>
        <translation>有 %1 个公式中的比较式被写成了命题。</translation>
    </message>
    <message>
        <source>In %1 formulas, comparisons are written as propositions.</source>
        <translation>有 %1 个公式中的比较式被写成了命题。</translation>
    </message>
    <message>
        <source>%1 does not know how they relate, as that x &lt; 1 implies x &lt; 2.</source>
        <translation>%1 不知道它们之间的关系，例如 x &lt; 1 蕴涵 x &lt; 2。</translation>
    </message>
    <message>
        <source>A number is too large to convert exactly.</source>
        <translation>有数字过大，无法精确换算。</translation>
    </message>
    <message>
        <source>A bare number is added to a variable that has no unit. Give either one a unit.</source>
        <translation>一个无单位的数与没有单位的变量相加。请为其中之一加上单位。</translation>
    </message>
    <message>
        <source>It would be too long.</source>
        <translation>结果会过长。</translation>
    </message>
    <message>
        <source>%1 has no operators of the past.</source>
        <translation>%1 不支持过去时算子。</translation>
    </message>
    <message>
        <source>A bound of %1 steps is more than the %2 that are written for %3.</source>
        <translation>时间界限长达 %1 步，而为 %3 最多只能写出 %2 步。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Unproved: %1 claims that there is no answer. %2</source>
        <translation>未经证明：%1 声称无解。%2</translation>
    </message>
    <message>
        <source>The verifier confirmed it.</source>
        <translation>验证器已确认。</translation>
    </message>
    <message>
        <source>The proposer kept repeating earlier candidates.</source>
        <translation>提议方一再重复先前的候选。</translation>
    </message>
    <message>
        <source>The limit of %1 round was reached.</source>
        <translation>已达到 %1 轮的上限。</translation>
    </message>
    <message>
        <source>The limit of %1 rounds was reached.</source>
        <translation>已达到 %1 轮的上限。</translation>
    </message>
    <message>
        <source>The limit of %L1 tokens was reached.</source>
        <translation>已达到 %L1 个词元的上限。</translation>
    </message>
    <message>
        <source>The limit of %1 s was reached.</source>
        <translation>已达到 %1 秒的时限。</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>%L1 wrong</source>
        <translation>判错 %L1 个</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>not decided</source>
        <translation>未能判定</translation>
    </message>
    <message>
        <source>%1, a repeat</source>
        <translation>%1，重复</translation>
    </message>
    <message>
        <source>Found. %1</source>
        <translation>已找到。%1</translation>
    </message>
    <message>
        <source>There is no answer. %1</source>
        <translation>无解。%1</translation>
    </message>
    <message>
        <source>Not found. %1</source>
        <translation>未找到。%1</translation>
    </message>
    <message>
        <source>the built-in search</source>
        <translation>内置搜索</translation>
    </message>
    <message>
        <source>a model in a chat window</source>
        <translation>对话窗口中的模型</translation>
    </message>
    <message>
        <source>This draws on your blind pass of %1. Save it once all have finished that document.</source>
        <translation>此结果用到了你对 %1 的盲审。请等所有人完成该文档后再保存。</translation>
    </message>
    <message>
        <source>Only a verified result can be saved.</source>
        <translation>只有通过验证的结果才能保存。</translation>
    </message>
    <message>
        <source>Discover: %1</source>
        <translation>发现：%1</translation>
    </message>
    <message>
        <source>A prompt waits for its reply in %1. Start again once that is there.</source>
        <translation>%1 中有一条提示词在等待回复。回复就绪后请重新开始。</translation>
    </message>
    <message>
        <source>The reply holds no candidate.</source>
        <translation>回复中没有候选。</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>人工</translation>
    </message>
    <message>
        <source>Try another candidate.</source>
        <translation>请换一个候选试试。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Solid: certain. Dashed: depends on pairs that are not judged yet.</source>
        <translation>实线：已确定。虚线：取决于尚未评判的配对。</translation>
    </message>
    <message>
        <source>The project has no run. Extract or import one first.</source>
        <translation>项目中没有运行。请先提取或导入。</translation>
    </message>
    <message>
        <source>There is no run “%1”. The project has %2.</source>
        <translation>没有运行“%1”。项目中现有：%2。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>False</source>
        <translation>误标</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>False marks</source>
        <translation>错误标记</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>All runs pooled</source>
        <translation>所有运行汇总</translation>
    </message>
    <message>
        <source>Marking everything</source>
        <translation>全部标记</translation>
    </message>
    <message>
        <source>Truth from this run</source>
        <translation>源自此运行的真值</translation>
    </message>
    <message>
        <source>Formulas by document</source>
        <translation>各文档的公式</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Where %1 gave a formula with no sentence, the likeliest sentence counts as marked.</source>
        <translation>%1 给出的公式若没有对应句子，则把最可能的句子算作已标记。</translation>
    </message>
    <message>
        <source>The judgements are those of %1 alone.</source>
        <translation>评判仅来自 %1 一人。</translation>
    </message>
    <message>
        <source>A range runs from all open pairs being wrong to all being right.</source>
        <translation>区间的两端分别对应待定的配对全部错误和全部正确。</translation>
    </message>
    <message>
        <source>A judgement needs the name of its judge.</source>
        <translation>评判需要评判人的姓名。</translation>
    </message>
    <message>
        <source>There is nothing to judge: the pair is a repeat, or no entry is about its sentence.</source>
        <translation>无可评判：该配对是重复的，或没有条目涉及其句子。</translation>
    </message>
    <message>
        <source>the ground truth</source>
        <translation>基准真值</translation>
    </message>
    <message>
        <source>Ground truth: %1.</source>
        <translation>基准真值：%1。</translation>
    </message>
    <message>
        <source>Imported entries do not record which run they came from.</source>
        <translation>导入的条目没有记录其来自哪次运行。</translation>
    </message>
    <message>
        <source>Release %1: %2.</source>
        <translation>发布版 %1：%2。</translation>
    </message>
    <message>
        <source>Changed since the release: %1. New sentences count as no specification. Entries left out because their sentences changed: %2.</source>
        <translation>发布后有更改的：%1。新增的句子视为不是规约。因句子改动而未计入的条目：%2。</translation>
    </message>
    <message>
        <source>the work of %1 alone</source>
        <translation>%1 一人的工作</translation>
    </message>
    <message>
        <source>These are one reviewer&apos;s approvals in the documents that they have finished, not ground truth.</source>
        <translation>这些只是一位审阅人在其已完成文档中的认可，并非基准真值。</translation>
    </message>
    <message>
        <source>The name %1 does not say which format to write. End it with one of .%2.</source>
        <translation>无法从名称 %1 判断要写出的格式。请以 .%2 之一结尾。</translation>
    </message>
    <message>
        <source>There is nothing to score against until you have finished a document.</source>
        <translation>在你完成某个文档之前，没有可用的评分基准。</translation>
    </message>
    <message>
        <source>There is nothing to score against. Have two reviewers finish a document, import ground truth, or score against your own work.</source>
        <translation>没有可用的评分基准。请让两位审阅人完成一个文档，或导入基准真值，或以你自己的工作为基准。</translation>
    </message>
    <message>
        <source>No chosen run covers a document of %1. Extract from one of those.</source>
        <translation>所选的运行都未覆盖%1中的文档。请对其中的文档进行提取。</translation>
    </message>
    <message>
        <source>The solver proved it equivalent to an entry, over the same atoms.</source>
        <translation>求解器已证明它在相同的原子上与某个条目等价。</translation>
    </message>
    <message>
        <source>The run has the same pair already.</source>
        <translation>此次运行中已有相同的配对。</translation>
    </message>
    <message>
        <source>The ground truth has no formula for its sentence.</source>
        <translation>基准真值中没有对应其句子的公式。</translation>
    </message>
    <message>
        <source>It does not parse.</source>
        <translation>无法解析。</translation>
    </message>
    <message>
        <source>The solver proved it always true or never true.</source>
        <translation>求解器已证明它恒真或恒假。</translation>
    </message>
    <message>
        <source>It has the entry&apos;s atoms, and the solver proved that it says something else.</source>
        <translation>它与条目的原子相同，而求解器已证明两者含义不同。</translation>
    </message>
    <message>
        <source>Pairs to judge</source>
        <translation>待评判的配对</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Right pairs</source>
        <translation>正确的配对</translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>错误的配对</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation>待定的配对</translation>
    </message>
    <message>
        <source>Marked sentences</source>
        <translation>已标记的句子</translation>
    </message>
    <message>
        <source>Missed sentences</source>
        <translation>遗漏的句子</translation>
    </message>
    <message>
        <source>Nothing is left for you to judge.</source>
        <translation>没有需要你评判的内容了。</translation>
    </message>
    <message>
        <source>%1 pair for you to judge.</source>
        <translation>有 %1 个配对待你评判。</translation>
    </message>
    <message>
        <source>%1 pairs for you to judge.</source>
        <translation>有 %1 个配对待你评判。</translation>
    </message>
    <message>
        <source>%1 waits for a second judge.</source>
        <translation>%1 个在等待第二位评判人。</translation>
    </message>
    <message>
        <source>%1 wait for a second judge.</source>
        <translation>%1 个在等待第二位评判人。</translation>
    </message>
    <message>
        <source>%1 is disputed.</source>
        <translation>%1 个有分歧。</translation>
    </message>
    <message>
        <source>%1 are disputed.</source>
        <translation>%1 个有分歧。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>To judge</source>
        <translation>待评判</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Another pair of the run has that entry already.</source>
        <translation>此次运行的另一个配对已对应该条目。</translation>
    </message>
    <message>
        <source>%1: right, as entry %2.</source>
        <translation>%1：正确，同条目 %2。</translation>
    </message>
    <message>
        <source>%1: wrong.</source>
        <translation>%1：错误。</translation>
    </message>
    <message>
        <source>Settled by %1.</source>
        <translation>已由 %1 判定。</translation>
    </message>
    <message>
        <source>Judged by %1. You see how once you have judged it.</source>
        <translation>%1 已评判。你评判之后即可看到其结论。</translation>
    </message>
    <message>
        <source>A judgement counts once all its judges agree.</source>
        <translation>所有评判人意见一致时，评判才计入。</translation>
    </message>
    <message>
        <source>It waits for a second judge.</source>
        <translation>正在等待第二位评判人。</translation>
    </message>
    <message>
        <source>Accuracy and false positives of each run</source>
        <translation>各次运行的准确率和误报</translation>
    </message>
    <message>
        <source>No step lies within %1.</source>
        <translation>没有任何一步落在 %1 之内。</translation>
    </message>
    <message>
        <source>[%1] means at exactly %1, not within %1. If that is meant, write [%1,%1].</source>
        <translation>[%1] 表示恰好在 %1 时，而不是在 %1 之内。如果本意如此，请写作 [%1,%1]。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>改写为 %1</translation>
    </message>
    <message>
        <source>An enumeration needs at least one value.</source>
        <translation>枚举至少需要一个取值。</translation>
    </message>
    <message>
        <source>A value cannot be empty.</source>
        <translation>取值不能为空。</translation>
    </message>
    <message>
        <source>The value %1 is listed twice.</source>
        <translation>取值 %1 列出了两次。</translation>
    </message>
    <message>
        <source>“%1” is not a known unit. Try one such as m, cm/s, ms, deg or %.</source>
        <translation>“%1”不是已知的单位。可以试试 m、cm/s、ms、deg 或 % 等。</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 15 or 2.5s.</source>
        <translation>“%1”不是 15 或 2.5s 这样的数值。</translation>
    </message>
    <message>
        <source>%1 cannot be measured in %2.</source>
        <translation>%1 不能用 %2 度量。</translation>
    </message>
    <message>
        <source>The entry needs a name.</source>
        <translation>条目需要名称。</translation>
    </message>
    <message>
        <source>A name cannot start or end with a space, or hold tabs, line breaks or double spaces.</source>
        <translation>名称不能以空格开头或结尾，也不能含有制表符、换行或连续空格。</translation>
    </message>
    <message>
        <source>The glossary already has %1.</source>
        <translation>术语表中已有 %1。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>%1 is %2, so it cannot equal %3, which is %4.</source>
        <translation>%1 是%2，因此不能等于 %3（后者是%4）。</translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but in the glossary it is %3.</source>
        <translation>%1 在这里用作%2，但在术语表中是%3。</translation>
    </message>
    <message>
        <source>%1 is used as %2 here, but earlier as %3.</source>
        <translation>%1 在这里用作%2，但在前面用作%3。</translation>
    </message>
    <message>
        <source>%1 is not among the values of %2: %3.</source>
        <translation>%1 不是 %2 的取值：%3。</translation>
    </message>
    <message>
        <source>Until %1 is declared as an enumeration, its values (%2) are read as variables that may change or be equal.</source>
        <translation>在把 %1 声明为枚举之前，其取值（%2）会被当作变量，可能变化，也可能彼此相等。</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>%1: give a time such as 5s, or the name of a parameter.</source>
        <translation>%1：请给出时长（如 5s）或参数名。</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>每当</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>One thing is always followed by another, sooner or later.</source>
        <translation>一件事发生后，另一件事迟早总会发生。</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>限时响应</translation>
    </message>
    <message>
        <source>One thing is always followed by another in time.</source>
        <translation>一件事发生后，另一件事总会按时发生。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation>不变式</translation>
    </message>
    <message>
        <source>Something holds all the time.</source>
        <translation>某件事始终成立。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation>先后顺序</translation>
    </message>
    <message>
        <source>One thing does not happen until another has.</source>
        <translation>另一件事发生之前，这件事不会发生。</translation>
    </message>
    <message>
        <source>This waits</source>
        <translation>等待的事</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>不发生</translation>
    </message>
    <message>
        <source>Something never happens.</source>
        <translation>某件事永不发生。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Globally</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>At every step.</source>
        <translation>在每一步。</translation>
    </message>
    <message>
        <source>While</source>
        <translation>期间</translation>
    </message>
    <message>
        <source>At the steps where a condition holds. A response may come after it ends.</source>
        <translation>在条件成立的各步。响应可以在条件结束之后到来。</translation>
    </message>
    <message>
        <source>From the first time that something happens.</source>
        <translation>从某件事第一次发生时起。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Up to the first time that something happens, if it does. A response must come before that.</source>
        <translation>到某件事第一次发生为止（如果它发生）。响应必须在此之前到来。</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>之间</translation>
    </message>
    <message>
        <source>From each start up to the next end, if one comes. A response must come before the end.</source>
        <translation>从每个起点到下一个终点（如果有终点）。响应必须在终点之前到来。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>With no G around it, this is checked at the very first step only, and says nothing about later ones.</source>
        <translation>外层没有 G，因此只在第一步检查，对之后的各步没有任何约束。</translation>
    </message>
    <message>
        <source>Check it at every step</source>
        <translation>在每一步都检查</translation>
    </message>
    <message>
        <source>After %1 has held once, %2 must hold for ever, even when %1 no longer does. If something ends it, use W.</source>
        <translation>%1 只要成立过一次，%2 就必须永远成立，即使 %1 已不再成立。如果有结束条件，请使用 W。</translation>
    </message>
    <message>
        <source>Ask for it only when %1 holds</source>
        <translation>仅在 %1 成立时才要求</translation>
    </message>
    <message>
        <source>One step at which %1 is false is enough to meet this, and then %2 never has to hold.</source>
        <translation>只要有一步 %1 为假就足以满足它，于是 %2 根本不必成立。</translation>
    </message>
    <message>
        <source>Make it a response to every occurrence</source>
        <translation>改为对每次发生都作出响应</translation>
    </message>
    <message>
        <source>Ask for both to happen</source>
        <translation>要求两者都发生</translation>
    </message>
    <message>
        <source>The document does not give %1 here.</source>
        <translation>文档在此处没有给出 %1。</translation>
    </message>
    <message>
        <source>The document has no parameter %1 here.</source>
        <translation>文档在此处没有参数 %1。</translation>
    </message>
    <message>
        <source>The sentence speaks of no time limit, but the formula has %1.</source>
        <translation>句子没有提到时限，但公式中有 %1。</translation>
    </message>
    <message>
        <source>The sentence has %1, but neither the formula nor the meanings of its names do.</source>
        <translation>句子中有 %1，但公式及其名称的含义中都没有。</translation>
    </message>
    <message>
        <source>The sentence is cut into %1 simple bounds that share a quantity or a limit. One formula may say it better.</source>
        <translation>句子被拆成了 %1 个涉及同一个量或同一限值的简单约束。用一个公式表达可能更好。</translation>
    </message>
    <message>
        <source>%1 is read as a name here, but it looks like the operator.</source>
        <translation>%1 在这里被当作名称，但它看起来像算子。</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>%1 is read as one name. It may be meant as %2.</source>
        <translation>%1 被当作一个名称。本意可能是 %2。</translation>
    </message>
    <message>
        <source>%1 is read as a name and %2 as the operator, not %1 as the operator and %2(%3) as a name.</source>
        <translation>这里 %1 被当作名称、%2 被当作算子，而不是 %1 为算子、%2(%3) 为名称。</translation>
    </message>
    <message>
        <source>Keep this reading</source>
        <translation>保持这种读法</translation>
    </message>
    <message>
        <source>%1 and %2 are in units that cannot be converted into each other.</source>
        <translation>%1 与 %2 的单位无法相互换算。</translation>
    </message>
    <message>
        <source>This is true whatever happens, so it demands nothing.</source>
        <translation>无论发生什么它都为真，因此没有提出任何要求。</translation>
    </message>
    <message>
        <source>This contradicts itself: no behaviour can meet it.</source>
        <translation>它自相矛盾：没有任何行为能满足它。</translation>
    </message>
    <message>
        <source>The formulas on this card contradict each other: no behaviour can meet them all.</source>
        <translation>此卡片上的公式相互矛盾：没有任何行为能同时满足它们。</translation>
    </message>
    <message>
        <source>%1 can never happen while this formula holds, so what follows it never applies.</source>
        <translation>此公式成立时，%1 永远不会发生，因此其后的部分永不适用。</translation>
    </message>
    <message>
        <source>%1 can never happen while the formulas on this card hold, so what follows it never applies.</source>
        <translation>此卡片上的公式成立时，%1 永远不会发生，因此其后的部分永不适用。</translation>
    </message>
    <message>
        <source>%1 has no effect: the formula means the same whether or not it holds.</source>
        <translation>%1 不起作用：无论它是否成立，公式的含义都相同。</translation>
    </message>
    <message>
        <source>%1 if and only if %2</source>
        <extracomment>%1 is a main clause, and %2 a subordinate one.</extracomment>
        <translation>%1，当且仅当%2</translation>
    </message>
    <message>
        <source>at some step %1</source>
        <translation>%1的某一步</translation>
    </message>
    <message>
        <source>at every step so far</source>
        <translation>迄今的每一步都</translation>
    </message>
    <message>
        <source>at some step so far</source>
        <translation>迄今曾在某一步</translation>
    </message>
    <message>
        <source>from then on</source>
        <translation>此后始终</translation>
    </message>
    <message>
        <source>eventually</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>at the previous step</source>
        <translation>在上一步</translation>
    </message>
    <message>
        <source>at the next step</source>
        <translation>在下一步</translation>
    </message>
    <message>
        <source>%1, if there was one</source>
        <translation>%1（如果存在）</translation>
    </message>
    <message>
        <source>%1, which must exist</source>
        <translation>%1（该步必须存在）</translation>
    </message>
    <message>
        <source>%1 until %2, which must happen %3</source>
        <translation>保持%1，直到%2，而后者必须%3发生</translation>
    </message>
    <message>
        <source>%1 until %2 %3, or else up to the end of that time</source>
        <translation>保持%1，直到%3出现%2，否则保持到这段时间结束</translation>
    </message>
    <message>
        <source>%1 until %2, or for ever if that never happens</source>
        <translation>保持%1，直到%2；若后者始终不发生，则永远保持</translation>
    </message>
    <message>
        <source>%1 up to and including the first step at which %2, or for ever if there is none</source>
        <translation>保持%1，直到%2的第一步（含该步）；若没有这样的一步，则永远保持</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 即 %2</translation>
    </message>
    <message>
        <source>within the last %1</source>
        <translation>在过去 %1 内</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>在 %1 内</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>恰好 %1</translation>
    </message>
    <message>
        <source>%1 but less than %2</source>
        <translation>%1 但不到 %2</translation>
    </message>
    <message>
        <source>%1 but at most %2</source>
        <translation>%1 但不超过 %2</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>在 %1 之前</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>for the last %1</source>
        <translation>在过去 %1 内始终</translation>
    </message>
    <message>
        <source>for the next %1</source>
        <translation>在接下来 %1 内始终</translation>
    </message>
    <message>
        <source>at every step %1</source>
        <translation>%1的每一步都</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 加 %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 乘以 %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 除以 %2</translation>
    </message>
    <message>
        <source>the gap between %1 and %2</source>
        <translation>%1 与 %2 之差的绝对值</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>%1 的绝对值</translation>
    </message>
    <message>
        <source>the least of (%1)</source>
        <translation>（%1）中的最小值</translation>
    </message>
    <message>
        <source>the greatest of (%1)</source>
        <translation>（%1）中的最大值</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Start GNOME Keyring or KWallet, or put the key into the environment.</source>
        <translation>无法使用系统的密钥环（%1）。请启动 GNOME Keyring 或 KWallet，或把密钥写入环境变量。</translation>
    </message>
    <message>
        <source>The file gives %1 another kind, unit or value than the glossary, which is used instead.</source>
        <translation>文件中 %1 的类型、单位或值与术语表不同，以术语表为准。</translation>
    </message>
    <message>
        <source>The file has a step of %1 and bare bounds in %2, unlike the project. Its timed formulas keep those settings, and a reviewer must approve them again.</source>
        <translation>文件的步长为 %1，无单位的时间界限以 %2 计，与项目不同。其中涉及时间的公式保留这些设置，须由审阅人重新认可。</translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation>%1 不是时长。</translation>
    </message>
    <message>
        <source>%1 is too large, or divides by zero.</source>
        <translation>%1 过大，或除以了零。</translation>
    </message>
    <message>
        <source>The step “%1” is not a length of time above zero.</source>
        <translation>步长“%1”不是大于零的时长。</translation>
    </message>
    <message>
        <source>%1 is too many steps.</source>
        <translation>%1 的步数过多。</translation>
    </message>
    <message>
        <source>%1 falls between two steps of %2.</source>
        <translation>%1 落在两步之间（步长为 %2）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time.</source>
        <translation>“%1”不是时间单位。</translation>
    </message>
    <message>
        <source>%1 is below zero, which a bound cannot be.</source>
        <translation>%1 小于零，而时间界限不能小于零。</translation>
    </message>
    <message>
        <source>This bound ends before it starts.</source>
        <translation>此时间界限的终点早于起点。</translation>
    </message>
    <message>
        <source>Say how close the values must be, as in |x - y| ≤ 0.1.</source>
        <translation>请写明两个值必须多接近，如 |x - y| ≤ 0.1。</translation>
    </message>
    <message>
        <source>There are no quantifiers: give the whole statement a name, or list the cases.</source>
        <translation>不支持量词：请为整个陈述起一个名称，或逐一列出各种情况。</translation>
    </message>
    <message>
        <source>Write ∧ for “and”, x * x for a square, and X[3] for a delay.</source>
        <translation>“且”写作 ∧，平方写作 x * x，延迟写作 X[3]。</translation>
    </message>
    <message>
        <source>Write each case as an implication: (c → x = a) ∧ (¬c → x = b).</source>
        <translation>请把每种情况写成蕴涵式：(c → x = a) ∧ (¬c → x = b)。</translation>
    </message>
    <message>
        <source>Use a name such as speed_rises.</source>
        <translation>请使用 speed_rises 之类的名称。</translation>
    </message>
    <message>
        <source>Write everything out, with no full stop at the end.</source>
        <translation>请完整写出所有内容，末尾不要加句号。</translation>
    </message>
    <message>
        <source>A name may hold any character if it is in double quotes.</source>
        <translation>名称放在英文双引号中时，可以包含任何字符。</translation>
    </message>
    <message>
        <source>A formula may have %1 characters at most. Split it into several.</source>
        <translation>公式最多 %1 个字符。请把它拆成几个。</translation>
    </message>
    <message>
        <source>abs takes one value; min and max take two or more.</source>
        <translation>abs 接受一个值；min 和 max 接受两个或更多。</translation>
    </message>
    <message>
        <source>A bound cannot be below zero. O and H look into the past.</source>
        <translation>时间界限不能小于零。回看过去请用 O 和 H。</translation>
    </message>
    <message>
        <source>A formula may be nested %1 levels deep at most.</source>
        <translation>公式最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>Remove the “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>公式是空的。</translation>
    </message>
    <message>
        <source>∞ can only be the upper end of a bound or range.</source>
        <translation>∞ 只能作为时间界限或区间的上端。</translation>
    </message>
    <message>
        <source>Use round brackets to group. A bound in [ ] goes directly after a temporal operator.</source>
        <translation>分组请用圆括号。[ ] 中的时间界限须紧跟在时序算子之后。</translation>
    </message>
    <message>
        <source>Something is missing before “%1”.</source>
        <translation>“%1”之前缺少内容。</translation>
    </message>
    <message>
        <source>“At most” is written &lt;= or ≤.</source>
        <translation>“不大于”写作 &lt;= 或 ≤。</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>“%1”之后缺少内容。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. Join conditions with ∧ or ∨.</source>
        <translation>“%1”不能出现在这里。请用 ∧ 或 ∨ 连接条件。</translation>
    </message>
    <message>
        <source>Join them with ∧</source>
        <translation>用 ∧ 连接</translation>
    </message>
    <message>
        <source>This “%1” is not closed before “%2”.</source>
        <translation>这个“%1”在“%2”之前没有闭合。</translation>
    </message>
    <message>
        <source>&lt;&gt; means “eventually”. “Not equal” is written != or ≠.</source>
        <translation>&lt;&gt; 表示“最终”。“不等于”写作 != 或 ≠。</translation>
    </message>
    <message>
        <source>An operator such as ∧ or → is missing before “%1”.</source>
        <translation>“%1”之前缺少 ∧ 或 → 之类的算子。</translation>
    </message>
    <message>
        <source>Add the missing “%1”</source>
        <translation>补上缺少的“%1”</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>这个“%1”没有闭合。</translation>
    </message>
    <message>
        <source>This “%1” closes nothing.</source>
        <translation>这个“%1”没有对应的左括号。</translation>
    </message>
    <message>
        <source>“%1” is due here, to close “%2”.</source>
        <translation>这里应为“%1”，用来闭合“%2”。</translation>
    </message>
    <message>
        <source>%1 goes between two formulas, as in a %1 b.</source>
        <translation>%1 应放在两个公式之间，如 a %1 b。</translation>
    </message>
    <message>
        <source>%1 is a name, and only a temporal operator such as F or G takes a bound.</source>
        <translation>%1 是名称，只有 F 或 G 等时序算子才能带时间界限。</translation>
    </message>
    <message>
        <source>%1 is a name, not an operator. Its arguments can only be values, in brackets that follow it with no space.</source>
        <translation>%1 是名称而不是算子。它的参数只能是值，须写在紧随其后的括号中，中间不留空格。</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>删除空格</translation>
    </message>
    <message>
        <source>A name cannot hold spaces. Join the words, or put an operator between them.</source>
        <translation>名称不能含有空格。请把这些词连起来，或在它们之间加上算子。</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a formula. %2</source>
        <translation>“%1”在公式中没有意义。%2</translation>
    </message>
    <message>
        <source>“%1” is markup, not part of a formula.</source>
        <translation>“%1”是标记符号，不是公式的一部分。</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>这里有一个不可见字符。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>%1 is a value, but something true or false is due here. Compare it with another.</source>
        <translation>%1 是值，但这里需要可判断真假的内容。请把它与另一个值比较。</translation>
    </message>
    <message>
        <source>%1 is true or false, but a value is due here.</source>
        <translation>%1 是布尔值，但这里需要一个值。</translation>
    </message>
    <message>
        <source>After ∈ comes a list such as {a, b} or a range such as [0, 5].</source>
        <translation>∈ 之后应为 {a, b} 这样的列表或 [0, 5] 这样的区间。</translation>
    </message>
    <message>
        <source>%1 looks at one moment. Use %2 for some moment of a window, or %3 for all of it.</source>
        <translation>%1 只看某一个时刻。时间窗内的某一时刻请用 %2，整个时间窗请用 %3。</translation>
    </message>
    <message>
        <source>The parameter %1 has no value. Give it one in the glossary.</source>
        <translation>参数 %1 没有值。请在术语表中为它赋值。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>There is nothing between these quotation marks.</source>
        <translation>这对引号之间没有内容。</translation>
    </message>
    <message>
        <source>“%1” is not a known unit, and a name cannot start with a digit.</source>
        <translation>“%1”不是已知的单位，而名称不能以数字开头。</translation>
    </message>
    <message>
        <source>This number has more digits than can be held exactly (18).</source>
        <translation>此数的位数超过了能精确表示的范围（18 位）。</translation>
    </message>
    <message>
        <source>%1 holds no formula.</source>
        <translation>%1 中没有公式。</translation>
    </message>
    <message>
        <source>There is no formula to check: %1. The ground truth is checked by default, a reviewer&apos;s approvals with --reviewer NAME, and a run&apos;s proposals with --run RUN.</source>
        <translation>没有可检查的公式：%1。默认检查基准真值；用 --reviewer NAME 检查某位审阅人认可的公式，用 --run RUN 检查某次运行的提议。</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 has %2, in which values are unknown. The first lasts %3 and follows row %4.</source>
        <translation>%1 有 %2，其间的值未知。第一处持续 %3，位于第 %4 行之后。</translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation>%1 处间断</translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation>%1 处间断</translation>
    </message>
    <message>
        <source>%1 has %2 out of order, the first in row %3. The rows are taken in order of time.</source>
        <translation>%1 有 %2顺序错乱，第一个在第 %3 行。各行按时间顺序处理。</translation>
    </message>
    <message>
        <source>%1 timestamp</source>
        <translation>%1 个时间戳</translation>
    </message>
    <message>
        <source>%1 timestamps</source>
        <translation>%1 个时间戳</translation>
    </message>
    <message>
        <source>Violated</source>
        <translation>违反</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>未了</translation>
    </message>
    <message>
        <source>Never triggered</source>
        <translation>从未触发</translation>
    </message>
    <message>
        <source>Satisfied</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>%1 has %2, the first in row %3.</source>
        <translation>%1 有 %2，第一个在第 %3 行。</translation>
    </message>
    <message>
        <source>%1 missing value</source>
        <translation>%1 个缺失值</translation>
    </message>
    <message>
        <source>%1 missing values</source>
        <translation>%1 个缺失值</translation>
    </message>
    <message>
        <source>%1 has text in %2, such as “%3” in row %4. As a number, that is a missing value.</source>
        <translation>%1 有 %2是文本，例如第 %4 行的“%3”。作为数值时，它们算缺失值。</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>没有“%1”列。</translation>
    </message>
    <message>
        <source>Each line must be one JSON object.</source>
        <translation>每行必须是一个 JSON 对象。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time, such as s, ms or us.</source>
        <translation>“%1”不是 s、ms 或 us 之类的时间单位。</translation>
    </message>
    <message>
        <source>“%1” is neither a length of time, such as 2s, nor “none”.</source>
        <translation>“%1”既不是时长（如 2s），也不是“none”。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>%1 is not a log. Logs are CSV, TSV, JSON Lines, XES or ULog files.</source>
        <translation>%1 不是日志。日志应为 CSV、TSV、JSON Lines、XES 或 ULog 文件。</translation>
    </message>
    <message>
        <source>%1 is one JSON array. Write it as JSON Lines, with an object on each line.</source>
        <translation>%1 是单个 JSON 数组。请写成 JSON Lines，每行一个对象。</translation>
    </message>
    <message>
        <source>A log needs a header that names its columns.</source>
        <translation>日志需要一个写明各列名称的表头。</translation>
    </message>
    <message>
        <source>The row has %1 cells, and the header only %2.</source>
        <translation>该行有 %1 个单元格，而表头只有 %2 个。</translation>
    </message>
    <message>
        <source>A quoted cell is not closed.</source>
        <translation>有带引号的单元格没有闭合。</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>%1 个采样点</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个采样点</translation>
    </message>
    <message>
        <source>%1 event</source>
        <translation>%1 个事件</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 个事件</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 个案例</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1，历时 %2</translation>
    </message>
    <message>
        <source>“%1” is not a known unit.</source>
        <translation>“%1”不是已知的单位。</translation>
    </message>
    <message>
        <source>%1 is no longer the log that was added as %2. Remove that log and add the file again.</source>
        <translation>%1 已不是当初作为 %2 添加的日志。请移除该日志，再重新添加文件。</translation>
    </message>
    <message>
        <source>The log %1 (%2) is too large to travel within the project, and is not at %3. Put it beside the project, or add it again from where it is.</source>
        <translation>日志 %1（%2）过大，无法随项目传递，而且不在 %3。请把它放到项目旁边，或从它现在的位置重新添加。</translation>
    </message>
    <message>
        <source>bound differently in two copies</source>
        <translation>两个副本中的绑定不同</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>已绑定</translation>
    </message>
    <message>
        <source>found by its name</source>
        <translation>按名称找到</translation>
    </message>
    <message>
        <source>not bound</source>
        <translation>未绑定</translation>
    </message>
    <message>
        <source>missing in %1 of %2 logs</source>
        <translation>%2 份日志中有 %1 份缺少</translation>
    </message>
    <message>
        <source>%2 in %3 of %1 log</source>
        <translation>%1 份日志中 %3 份%2</translation>
    </message>
    <message>
        <source>%2 in %3 of %1 logs</source>
        <translation>%1 份日志中 %3 份%2</translation>
    </message>
    <message>
        <source>%1, not checked in %2</source>
        <translation>%1，%2 份未检查</translation>
    </message>
    <message>
        <source>“%1” is not a binding. Write NAME = EXPRESSION.</source>
        <translation>“%1”不是绑定。请写作 NAME = EXPRESSION。</translation>
    </message>
    <message>
        <source>The binding of %1 cannot be read. %2</source>
        <translation>无法解析 %1 的绑定。%2</translation>
    </message>
    <message>
        <source>It is not JSON at character %1.</source>
        <translation>从第 %1 个字符起不是 JSON。</translation>
    </message>
    <message>
        <source>It nests deeper than %1 levels.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>%1 is a gzip file that is damaged or cut off.</source>
        <translation>%1 是已损坏或被截断的 gzip 文件。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it first.</source>
        <translation>%1 解压后超过自身大小的 %2 倍。请先解压。</translation>
    </message>
    <message>
        <source>%1 has a row of more than %2 MB, or a quoted cell that is never closed.</source>
        <translation>%1 中有一行超过 %2 MB，或有带引号的单元格没有闭合。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The formula cannot be read. %1</source>
        <translation>公式无法解析。%1</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>第 %1 个采样点</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <translation>案例 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 in %2 of %3 cases.</source>
        <translation>%3 个案例中有 %2 个为“%1”。</translation>
    </message>
    <message>
        <source>The first violation is at %1.</source>
        <translation>首次违反：%1。</translation>
    </message>
    <message>
        <source>What is missing from the log leaves it undecided at %1.</source>
        <translation>日志中有缺失，无法判定：%1。</translation>
    </message>
    <message>
        <source>The log ends while an obligation from %1 is still open.</source>
        <translation>日志结束时仍有义务未了，始于 %1。</translation>
    </message>
    <message>
        <source>Its condition is never met in this log.</source>
        <translation>在此日志中，其条件从未满足。</translation>
    </message>
    <message>
        <source>There is no violation in this log.</source>
        <translation>此日志中没有违反。</translation>
    </message>
    <message>
        <source>In the column %1, the comma of “%2” may mark decimals or thousands. Save the log without thousands separators, or with decimal points.</source>
        <translation>在 %1 列中，“%2”里的逗号可能是小数点，也可能是千位分隔符。请保存为不带千位分隔符或使用小数点的日志。</translation>
    </message>
    <message>
        <source>The column %1 has both points and commas in its numbers. Save the log with one decimal mark, and without thousands separators.</source>
        <translation>%1 列的数字中既有点号又有逗号。请保存为只用一种小数符号且不带千位分隔符的日志。</translation>
    </message>
    <message>
        <source>%1 (its binding needs %2)</source>
        <translation>%1（其绑定需要 %2）</translation>
    </message>
    <message>
        <source>Not bound to anything in the log: %1.</source>
        <translation>未绑定到日志中的任何内容：%1。</translation>
    </message>
    <message>
        <source>%1 is an activity, which has no value to compare.</source>
        <translation>%1 是活动，没有可比较的值。</translation>
    </message>
    <message>
        <source>%1 is in %2, and the unit that it has in the log measures something else.</source>
        <translation>%1 的单位是 %2，而它在日志中的单位度量的是另一种量。</translation>
    </message>
    <message>
        <source>The column %1 holds text, such as “%2”, where a number or a truth value is needed.</source>
        <translation>%1 列含有文本（如“%2”），而这里需要数值或真值。</translation>
    </message>
    <message>
        <source>%1 is true or false, where a number is needed.</source>
        <translation>%1 是布尔值，而这里需要数值。</translation>
    </message>
    <message>
        <source>The units in %1 do not fit together.</source>
        <translation>%1 中的单位不相容。</translation>
    </message>
    <message>
        <source>%1 is never “%2” in this log.</source>
        <translation>在此日志中，%1 从未取值“%2”。</translation>
    </message>
    <message>
        <source>%1 and %2 have units that cannot be compared.</source>
        <translation>%1 与 %2 的单位无法比较。</translation>
    </message>
    <message>
        <source>%1 is in a bound, so it must be one length of time throughout the log.</source>
        <translation>%1 用在时间界限中，因此在整份日志里必须是同一个时长。</translation>
    </message>
    <message>
        <source>The log has no timestamps, so each row counts as one step of %1.</source>
        <translation>日志没有时间戳，因此每行算作 %1 的一步。</translation>
    </message>
    <message>
        <source>The log has no timestamps, so bounds count rows. %1</source>
        <translation>日志没有时间戳，因此时间界限按行计数。%1</translation>
    </message>
    <message>
        <source>A bound ends before it starts.</source>
        <translation>有时间界限的终点早于起点。</translation>
    </message>
    <message>
        <source>“%1” in the column %2 is not a time like those above it. Times are numbers, or dates such as 2024-03-18 14:49:10.5. If that column holds none, name another or “none” (--time-column).</source>
        <translation>%2 列中的“%1”不是与上方各行同类的时间。时间应为数字，或 2024-03-18 14:49:10.5 这样的日期。如果该列不含时间，请另指定一列或填“none”（--time-column）。</translation>
    </message>
    <message>
        <source>The column %1 names no case.</source>
        <translation>%1 列没有给出案例名称。</translation>
    </message>
    <message>
        <source>Timestamps are out of order in %1, such as %2.</source>
        <translation>有 %1的时间戳顺序错乱，例如 %2。</translation>
    </message>
    <message>
        <source>%1 case has no events, and is left out.</source>
        <translation>有 %1 个案例没有事件，已略去。</translation>
    </message>
    <message>
        <source>%1 cases have no events, and are left out.</source>
        <translation>有 %1 个案例没有事件，已略去。</translation>
    </message>
    <message>
        <source>%1 is filled in %2 of %3 rows, and holds its value between them.</source>
        <translation>%1 在 %3 行中有 %2 行填有值，其间沿用上一个值。</translation>
    </message>
    <message>
        <source>The log has no rows.</source>
        <translation>日志中没有任何行。</translation>
    </message>
    <message>
        <source>no timestamps, so bounds count rows</source>
        <translation>没有时间戳，时间界限按行计数</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>有两列都名为 %1。</translation>
    </message>
    <message>
        <source>The dates in the column %1, such as %2, may have the day or the month first. Say which: dmy or mdy (--dates).</source>
        <translation>%1 列中的日期（如 %2）可能是日在前，也可能是月在前。请指明：dmy 或 mdy（--dates）。</translation>
    </message>
    <message>
        <source>times from the column %1</source>
        <translation>时间取自 %1 列</translation>
    </message>
    <message>
        <source>times from the column %1, in %2</source>
        <translation>时间取自 %1 列，单位为 %2</translation>
    </message>
    <message>
        <source>The column %1 names no unit, and is read as seconds. If it counts another, say which (--time-unit ms, us or day).</source>
        <translation>%1 列未注明单位，按秒读取。如果是其他单位，请指明（--time-unit ms、us 或 day）。</translation>
    </message>
    <message>
        <source>The time is missing in %1, the first being row %2.</source>
        <translation>有 %1缺少时间，最早的是第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is cut off within its header.</source>
        <translation>%1 在文件头处被截断。</translation>
    </message>
    <message>
        <source>The log is cut off. Its last message is left out.</source>
        <translation>日志被截断，最后一条消息已略去。</translation>
    </message>
    <message>
        <source>%1 uses a newer feature of the ULog format, which cannot be skipped.</source>
        <translation>%1 使用了 ULog 格式中较新且无法跳过的特性。</translation>
    </message>
    <message>
        <source>The topic %1 has no layout with a timestamp, and is left out.</source>
        <translation>话题 %1 没有带时间戳的格式定义，已略去。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of 100,000 signals.</source>
        <translation>%1 的信号超过了 100,000 个的上限。</translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation>%1 中没有采样点。</translation>
    </message>
    <message>
        <source>each topic with its own timestamps</source>
        <translation>每个话题有各自的时间戳</translation>
    </message>
    <message>
        <source>%1 bytes are damaged, and are left out.</source>
        <translation>有 %1 个字节已损坏，已略去。</translation>
    </message>
    <message>
        <source>The logger lost messages once.</source>
        <translation>记录器丢失过一次消息。</translation>
    </message>
    <message>
        <source>The logger lost messages %1 times.</source>
        <translation>记录器丢失过 %1 次消息。</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>文件被截断。</translation>
    </message>
    <message>
        <source>This XML is not an XES event log.</source>
        <translation>此 XML 不是 XES 事件日志。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF.</source>
        <translation>文件已损坏，或不是 PDF。</translation>
    </message>
    <message>
        <source>It is damaged: its end is cut off. Copy or download it again.</source>
        <translation>文件已损坏：末尾被截断。请重新复制或下载。</translation>
    </message>
    <message>
        <source>It is encrypted. Open it with its password, and save a copy without one.</source>
        <translation>文件已加密。请用密码打开，再另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>It is damaged: its pages cannot be found.</source>
        <translation>文件已损坏：找不到页面。</translation>
    </message>
    <message>
        <source>The solver ran out of time.</source>
        <translation>求解器超时。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>The bounds or numbers are too large for the solver.</source>
        <translation>时间界限或数值过大，求解器无法处理。</translation>
    </message>
    <message>
        <source>The answer may depend on a parameter that has no value yet.</source>
        <translation>答案可能取决于某个尚无值的参数。</translation>
    </message>
    <message>
        <source>A bound falls between two steps.</source>
        <translation>有时间界限落在两步之间。</translation>
    </message>
    <message>
        <source>A bound is not a length of time that can be counted in steps.</source>
        <translation>有时间界限不是能按步计数的时长。</translation>
    </message>
    <message>
        <source>The answer may depend on a product or quotient of variables.</source>
        <translation>答案可能取决于变量的乘积或商。</translation>
    </message>
    <message>
        <source>The answer may depend on a constant that has no value yet.</source>
        <translation>答案可能取决于某个尚无值的常量。</translation>
    </message>
    <message>
        <source>A name is used as two different kinds of thing.</source>
        <translation>有名称被用作两种不同的类型。</translation>
    </message>
    <message>
        <source>The units of a comparison do not fit together.</source>
        <translation>有比较式的单位不相容。</translation>
    </message>
    <message>
        <source>The timeline does not fit the formula.</source>
        <translation>时间线与公式不符。</translation>
    </message>
    <message>
        <source>The solver&apos;s answer failed its own check. Please report this formula.</source>
        <translation>求解器的答案未通过自检。请报告此公式。</translation>
    </message>
    <message>
        <source>Lines were added to %1 or taken out of it. Ask for the file again.</source>
        <translation>%1 中有行被添加或删除。请重新索要该文件。</translation>
    </message>
    <message>
        <source>Line %1 of %2 was changed after it was written. Ask for the file again.</source>
        <translation>%2 的第 %1 行在写出之后被改动过。请重新索要该文件。</translation>
    </message>
    <message>
        <source>%1 is cut off. Ask for the file again.</source>
        <translation>%1 被截断。请重新索要该文件。</translation>
    </message>
    <message>
        <source>Its substitutions expand to many times the size of the document.</source>
        <translation>其中的替换展开后会达到文档大小的许多倍。</translation>
    </message>
    <message>
        <source>Line %1 is nested more than %2 levels deep.</source>
        <translation>第 %1 行的嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>There may be %L1 inputs and outputs at most.</source>
        <translation>输入和输出最多共 %L1 个。</translation>
    </message>
    <message>
        <source>Line %1 of %2 must start with “.inputs:” or “.outputs:”.</source>
        <translation>%2 的第 %1 行必须以“.inputs:”或“.outputs:”开头。</translation>
    </message>
    <message>
        <source>The comparisons of %1 cannot be used. %2</source>
        <translation>无法使用 %1 的比较式。%2</translation>
    </message>
    <message>
        <source>The name %1 must end in .dot, .json or .txt.</source>
        <translation>名称 %1 必须以 .dot、.json 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>Give the formula that the controller must bring about.</source>
        <translation>请给出控制器必须实现的公式。</translation>
    </message>
    <message>
        <source>Each input may have %L1 characters at most.</source>
        <translation>每项输入最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>The admissible sequences cannot be read.</source>
        <translation>无法读取容许序列。</translation>
    </message>
    <message>
        <source>The failing plays cannot be read.</source>
        <translation>无法读取失败对局。</translation>
    </message>
    <message>
        <source>It is unrealizable: whatever the controller does, the environment can keep every prefix from satisfying the formula.</source>
        <translation>不可实现：无论控制器怎么做，环境都能使所有前缀都不满足公式。</translation>
    </message>
    <message>
        <source>It is unrealizable: every strategy loses on one of the admissible sequences.</source>
        <translation>不可实现：每种策略都会在某条容许序列上落败。</translation>
    </message>
    <message>
        <source>The solver won the game, but its strategy is too large to write down.</source>
        <translation>求解器赢得了博弈，但其策略过大，无法写出。</translation>
    </message>
    <message>
        <source>The solver won the game, but had no time left to write its strategy down.</source>
        <translation>求解器赢得了博弈，但已没有时间写出其策略。</translation>
    </message>
    <message>
        <source>The game is too large for the solver.</source>
        <translation>博弈规模过大，求解器无法处理。</translation>
    </message>
    <message>
        <source>The time ran out before the game was decided.</source>
        <translation>博弈未分胜负，时间已用尽。</translation>
    </message>
    <message>
        <source>It wins against every sequence of inputs.</source>
        <translation>它对任何输入序列都能获胜。</translation>
    </message>
    <message>
        <source>It wins on the one admissible sequence.</source>
        <translation>它在唯一的容许序列上获胜。</translation>
    </message>
    <message>
        <source>It wins on all %1 admissible sequences.</source>
        <translation>它在全部 %1 条容许序列上都获胜。</translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula:</source>
        <translation>此对局没有任何前缀满足公式：</translation>
    </message>
    <message>
        <source>No prefix of this play satisfies the formula, however it goes on:</source>
        <translation>无论如何继续，此对局都没有任何前缀满足公式：</translation>
    </message>
    <message>
        <source>This play is not yet won, and the state %1 has no rule for the inputs of its last step:</source>
        <translation>此对局尚未获胜，而状态 %1 没有适用于其最后一步输入的规则：</translation>
    </message>
    <message>
        <source>No numbers give the outputs that the state %1 sets at the last step of this play:</source>
        <translation>没有任何取值能给出状态 %1 在此对局最后一步所设定的输出：</translation>
    </message>
    <message>
        <source>“%1” does not parse at character %2. %3</source>
        <translation>“%1”在第 %2 个字符处无法解析。%3</translation>
    </message>
    <message>
        <source>A formula may nest %1 deep at most.</source>
        <translation>公式最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>A transducer needs at least one rule.</source>
        <translation>转换器至少需要一条规则。</translation>
    </message>
    <message>
        <source>The transducer and the formula together are too large to verify.</source>
        <translation>转换器与公式合起来规模过大，无法验证。</translation>
    </message>
    <message>
        <source>The time ran out before the transducer was verified.</source>
        <translation>转换器尚未验证完，时间已用尽。</translation>
    </message>
    <message>
        <source>Name the inputs, which the environment sets, or the outputs, which the controller sets.</source>
        <translation>请指定由环境设定的输入，或由控制器设定的输出。</translation>
    </message>
    <message>
        <source>%1 is not one of the inputs (%2).</source>
        <translation>%1 不在输入（%2）之中。</translation>
    </message>
    <message>
        <source>%1 is not one of the outputs (%2).</source>
        <translation>%1 不在输出（%2）之中。</translation>
    </message>
    <message>
        <source>%1 is not one of the inputs and outputs (%2).</source>
        <translation>%1 不在输入和输出（%2）之中。</translation>
    </message>
    <message>
        <source>A bound has a parameter without a value.</source>
        <translation>时间界限中有参数没有值。</translation>
    </message>
    <message>
        <source>A formula may have %L1 temporal operators at most, and each step of a bound counts as one.</source>
        <translation>公式最多可有 %L1 个时序算子，时间界限中的每一步都算一个。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is not a name. List only the names of the inputs and outputs.</source>
        <translation>“%1”不是名称。请只列出输入和输出的名称。</translation>
    </message>
    <message>
        <source>%1 is not in the formula. If that is right, list both the inputs and the outputs.</source>
        <translation>公式中没有 %1。如果确实如此，请同时列出输入和输出。</translation>
    </message>
    <message>
        <source>%1 is both an input and an output.</source>
        <translation>%1 既是输入又是输出。</translation>
    </message>
    <message>
        <source>Write a value in single quotes, as in mode = &apos;RTL&apos;.</source>
        <translation>取值请写在单引号中，如 mode = &apos;RTL&apos;。</translation>
    </message>
    <message>
        <source>The constant %1 needs a value in the glossary.</source>
        <translation>常量 %1 需要在术语表中给出值。</translation>
    </message>
    <message>
        <source>%1 is neither an input nor an output.</source>
        <translation>%1 既不是输入也不是输出。</translation>
    </message>
    <message>
        <source>%1 compares an input with an output, so neither side can set it.</source>
        <translation>%1 比较的是输入和输出，因此任何一方都无法设定它。</translation>
    </message>
    <message>
        <source>A sequence goes on for ever, so it ends in a loop, as in {a}; loop({}; {a, b}).</source>
        <translation>序列是无限的，因此须以循环结尾，如 {a}; loop({}; {a, b})。</translation>
    </message>
    <message>
        <source>Write at least one step, and those of a loop in round brackets, as in loop({a}).</source>
        <translation>请至少写出一步，循环中的各步写在圆括号内，如 loop({a})。</translation>
    </message>
    <message>
        <source>“%1” is not a step. A step lists what is true, as in {a, b}, and {}×3 is three with nothing.</source>
        <translation>“%1”不是一步。每一步列出为真的内容，如 {a, b}；{}×3 表示连续三步都没有内容为真。</translation>
    </message>
    <message>
        <source>There may be %L1 steps in all at most.</source>
        <translation>总共最多 %L1 步。</translation>
    </message>
    <message>
        <source>No numbers make just {%1} true.</source>
        <translation>没有任何取值能恰好使 {%1} 为真。</translation>
    </message>
    <message>
        <source>“%1” is not a rule. A rule reads: STATE -&gt; STATE if CONDITION {OUTPUTS}</source>
        <translation>“%1”不是规则。规则的写法是：STATE -&gt; STATE if CONDITION {OUTPUTS}</translation>
    </message>
    <message>
        <source>A transducer may have %L1 rules at most.</source>
        <translation>转换器最多可有 %L1 条规则。</translation>
    </message>
    <message>
        <source>The controller moves first, so all rules of %1 must set the same outputs, without conditions.</source>
        <translation>控制器先行，因此 %1 的所有规则必须无条件地设定相同的输出。</translation>
    </message>
    <message>
        <source>A condition is about this step&apos;s inputs, so it has no temporal operator. Let states remember.</source>
        <translation>条件只涉及当前这一步的输入，不能含有时序算子。请用状态来记忆。</translation>
    </message>
    <message>
        <source>%1 is set twice in one rule.</source>
        <translation>%1 在同一条规则中被设定了两次。</translation>
    </message>
    <message>
        <source>The verifier could not confirm the solver&apos;s strategy.</source>
        <translation>验证器未能确认求解器的策略。</translation>
    </message>
    <message>
        <source>No numbers make just these inputs true.</source>
        <translation>没有任何取值能恰好使这些输入为真。</translation>
    </message>
    <message>
        <source>The state %1 has no rule for these inputs.</source>
        <translation>状态 %1 没有适用于这些输入的规则。</translation>
    </message>
    <message>
        <source>It loses on admissible sequence %1.</source>
        <translation>它在容许序列 %1 上落败。</translation>
    </message>
    <message>
        <source>Sequence %1: %2</source>
        <translation>序列 %1：%2</translation>
    </message>
    <message>
        <source>The logs give %L1 propositions. Name from 1 to %L2, such as height &gt; 30.</source>
        <translation>日志给出了 %L1 个命题。请指定 1 到 %L2 个，例如 height &gt; 30。</translation>
    </message>
    <message>
        <source>A proposition is a name or a comparison, and %1 is neither.</source>
        <translation>命题须是名称或比较式，而 %1 两者都不是。</translation>
    </message>
    <message>
        <source>%1 is what the examples were split by, and so explains nothing.</source>
        <translation>示例正是按 %1 拆分的，因此它解释不了任何问题。</translation>
    </message>
    <message>
        <source>Mark some logs or cases as good and some as bad, or split a log.</source>
        <translation>请把一些日志或案例标为正例、另一些标为负例，或拆分一份日志。</translation>
    </message>
    <message>
        <source>An example is good if %1 holds at some time.</source>
        <translation>若 %1 在某一时刻成立，该示例即为正例。</translation>
    </message>
    <message>
        <source>The logs are %1.</source>
        <translation>日志为：%1。</translation>
    </message>
    <message>
        <source>✓ good</source>
        <translation>✓ 正例</translation>
    </message>
    <message>
        <source>× bad</source>
        <translation>× 负例</translation>
    </message>
    <message>
        <source>good if %1</source>
        <translation>%1 时为正例</translation>
    </message>
    <message>
        <source>%1 case marked</source>
        <translation>已标记 %1 个案例</translation>
    </message>
    <message>
        <source>%1 cases marked</source>
        <translation>已标记 %1 个案例</translation>
    </message>
    <message>
        <source>%L1 good and %L2 bad traces</source>
        <translation>%L1 条正例迹和 %L2 条负例迹</translation>
    </message>
    <message>
        <source>It names %1 propositions, but a step has %2 values.</source>
        <translation>文件命名了 %1 个命题，但每一步有 %2 个值。</translation>
    </message>
    <message>
        <source>Each proposition needs a name of its own: %1</source>
        <translation>每个命题都需要各自的名称：%1</translation>
    </message>
    <message>
        <source>The third section lists the operators, and &quot;%1&quot; is none.</source>
        <translation>第三节用于列出算子，而“%1”不是算子。</translation>
    </message>
    <message>
        <source>%1 needs one value for each step.</source>
        <translation>%1 在每一步都需要一个值。</translation>
    </message>
    <message>
        <source>A value of %1 is neither 0 nor 1.</source>
        <translation>%1 的某个值既不是 0 也不是 1。</translation>
    </message>
    <message>
        <source>It needs a list &quot;atomic_propositions&quot; of 1 to %L1 names.</source>
        <translation>文件需要一个含 1 到 %L1 个名称的 &quot;atomic_propositions&quot; 列表。</translation>
    </message>
    <message>
        <source>Learning needs at least one good and one bad trace, and there are %1. %2</source>
        <translation>学习至少需要一条正例迹和一条负例迹，而现有 %1。%2</translation>
    </message>
    <message>
        <source>The formula to fix cannot be judged. %1</source>
        <translation>无法判定要修复的公式。%1</translation>
    </message>
    <message>
        <source>The %1 and the %2 are the same trace: %3.</source>
        <translation>%1 与%2 是同一条迹：%3。</translation>
    </message>
    <message>
        <source>%L1 of them are left out, because the same trace is on both sides.</source>
        <translation>其中 %L1 条未予采用，因为同一条迹同时出现在两侧。</translation>
    </message>
    <message>
        <source>%1 No formula over these propositions can hold on one and fail on the other. In all, %2 examples are on both sides; correct them, or leave them out.</source>
        <translation>%1由这些命题构成的任何公式都不可能在其中一个上成立而在另一个上不成立。共有 %2 个示例同时出现在两侧；请更正或忽略它们。</translation>
    </message>
    <message>
        <source>… (%L1 steps in all)</source>
        <translation>…（共 %L1 步）</translation>
    </message>
    <message>
        <source>%1 is not one of the propositions, which are: %2.</source>
        <translation>%1 不是可用的命题。可用的有：%2。</translation>
    </message>
    <message>
        <source>The formula does not parse at character %1. %2</source>
        <translation>公式在第 %1 个字符处无法解析。%2</translation>
    </message>
    <message>
        <source>It has size %1, and separates %2.</source>
        <translation>其规模为 %1，能区分 %2。</translation>
    </message>
    <message>
        <source>A formula this large may list the examples more than it explains them.</source>
        <translation>这么大的公式可能只是在罗列示例，而不是解释它们。</translation>
    </message>
    <message>
        <source>It does not hold on the %1, and must: %2</source>
        <translation>它应当成立却不成立（%1）：%2</translation>
    </message>
    <message>
        <source>It does not fail on the %1, and must: %2</source>
        <translation>它不应成立却成立（%1）：%2</translation>
    </message>
    <message>
        <source>This formula</source>
        <translation>此公式</translation>
    </message>
    <message>
        <source>The search met no formula of a readable size that separates the traces. A larger one, or one with other propositions or operators, may exist.</source>
        <translation>搜索未找到规模可读且能区分这些迹的公式。更大的公式，或使用其他命题或算子的公式，仍可能存在。</translation>
    </message>
    <message>
        <source>It needs the good traces, a line &quot;---&quot;, and then the bad ones.</source>
        <translation>文件需要依次包含正例迹、一行“---”和负例迹。</translation>
    </message>
    <message>
        <source>&quot;::&quot; must be followed by the step that the loop goes back to, from 0 to %1.</source>
        <translation>“::”之后必须是循环回到的那一步，范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither 0 nor 1. Commas part the values of a step, and semicolons the steps.</source>
        <translation>“%1”既不是 0 也不是 1。同一步的各值用逗号分隔，各步之间用分号分隔。</translation>
    </message>
    <message>
        <source>A step may have up to %L1 values.</source>
        <translation>每一步最多可有 %L1 个值。</translation>
    </message>
    <message>
        <source>A step has %1 values, where the first had %2.</source>
        <translation>某一步有 %1 个值，而第一步有 %2 个。</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>Try the e&amp;xample</source>
        <translation>试用示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Add documents…</source>
        <translation>添加文档(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add &amp;pasted text…</source>
        <translation>添加粘贴的文本(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Import spreadsheets or records…</source>
        <translation>导入电子表格或记录(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Send to reviewer…</source>
        <translation>发送给审阅人(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Return my review…</source>
        <translation>交回我的审阅(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy the sentence</source>
        <translation>复制句子(&amp;C)</translation>
    </message>
    <message>
        <source>Show in s&amp;ource</source>
        <translation>在原文中显示(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;plit the sentence…</source>
        <translation>拆分句子(&amp;P)…</translation>
    </message>
    <message>
        <source>Make one sentence of this and the &amp;next</source>
        <translation>与下一句合为一句(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xclude or include sentences…</source>
        <translation>排除或恢复句子(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>卡片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation>拒绝(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Unsure</source>
        <translation>存疑(&amp;U)</translation>
    </message>
    <message>
        <source>Mark a missed se&amp;ntence</source>
        <translation>标记遗漏的句子(&amp;N)</translation>
    </message>
    <message>
        <source>Change the &amp;category…</source>
        <translation>更改类别(&amp;C)…</translation>
    </message>
    <message>
        <source>Join &amp;sentences…</source>
        <translation>关联多个句子(&amp;S)…</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>评论(&amp;M)</translation>
    </message>
    <message>
        <source>Take back my work on this card</source>
        <translation>撤回我在此卡片上的工作</translation>
    </message>
    <message>
        <source>Apply the first &amp;fix</source>
        <translation>应用第一个修复(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ormula</source>
        <translation>公式(&amp;O)</translation>
    </message>
    <message>
        <source>Fix this on &amp;every card…</source>
        <translation>在所有卡片上修复此问题(&amp;E)…</translation>
    </message>
    <message>
        <source>Turn &amp;letters into names</source>
        <translation>将字母改为名称(&amp;L)</translation>
    </message>
    <message>
        <source>Link names to the &amp;glossary…</source>
        <translation>将名称链接到术语表(&amp;G)…</translation>
    </message>
    <message>
        <source>Write from a &amp;pattern…</source>
        <translation>按模板编写(&amp;P)…</translation>
    </message>
    <message>
        <source>Ask the &amp;model again…</source>
        <translation>再次询问模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Fix this formula from my e&amp;xamples…</source>
        <translation>根据我的示例修复此公式(&amp;X)…</translation>
    </message>
    <message>
        <source>Add the document&apos;s &amp;scope</source>
        <translation>添加文档的作用范围(&amp;S)</translation>
    </message>
    <message>
        <source>Add the scope on every card…</source>
        <translation>为所有卡片添加作用范围…</translation>
    </message>
    <message>
        <source>Compare with &amp;another proposal</source>
        <translation>与另一提议比较(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Yes, allow that timeline</source>
        <translation>是，允许该时间线(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No, forbid that timeline</source>
        <translation>否，禁止该时间线(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <translation>下一张卡片(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <translation>上一张卡片(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;open or disputed card</source>
        <translation>下一张待定或有分歧的卡片(&amp;O)</translation>
    </message>
    <message>
        <source>Next sentence</source>
        <translation>下一句</translation>
    </message>
    <message>
        <source>Previous sentence</source>
        <translation>上一句</translation>
    </message>
    <message>
        <source>Next document</source>
        <translation>下一个文档</translation>
    </message>
    <message>
        <source>Previous document</source>
        <translation>上一个文档</translation>
    </message>
    <message>
        <source>&amp;Filter the cards…</source>
        <translation>筛选卡片(&amp;F)…</translation>
    </message>
    <message>
        <source>Scroll the card</source>
        <translation>滚动卡片</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审阅(&amp;R)</translation>
    </message>
    <message>
        <source>Cross-c&amp;heck</source>
        <translation>交叉核对(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Agreement</source>
        <translation>一致性(&amp;A)</translation>
    </message>
    <message>
        <source>Relea&amp;ses</source>
        <translation>发布版(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Conflicts</source>
        <translation>冲突(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>评估(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Logs</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Discover</source>
        <translation>发现(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Extract…</source>
        <translation>提取(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Edit the &amp;prompts…</source>
        <translation>编辑提示词(&amp;P)…</translation>
    </message>
    <message>
        <source>Show the models&apos; &amp;replies…</source>
        <translation>查看模型的回复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Finish this document…</source>
        <translation>完成此文档(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;another round…</source>
        <translation>开启新一轮(&amp;A)…</translation>
    </message>
    <message>
        <source>S&amp;witch reviewer…</source>
        <translation>切换审阅人(&amp;W)…</translation>
    </message>
    <message>
        <source>Reviewers, mode and &amp;guidelines…</source>
        <translation>审阅人、模式与准则(&amp;G)…</translation>
    </message>
    <message>
        <source>What new &amp;versions changed…</source>
        <translation>新版本的变更(&amp;V)…</translation>
    </message>
    <message>
        <source>The document&apos;s &amp;scope…</source>
        <translation>文档的作用范围(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Time settings…</source>
        <translation>时间设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Re&amp;move this document…</source>
        <translation>移除此文档(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Countersign</source>
        <translation>关于 Countersign(&amp;A)</translation>
    </message>
    <message>
        <source>Looking through the cards…</source>
        <translation>正在检查卡片…</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>enumeration</source>
        <translation>枚举</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>constant, %1 %2</source>
        <translation>常量，%1 %2</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Yours, in one of two copies</source>
        <translation>你的版本（两个副本之一）</translation>
    </message>
    <message>
        <source>%1, before the change</source>
        <translation>%1，更改之前</translation>
    </message>
    <message>
        <source>%1 runs: %2</source>
        <translation>%1 次运行：%2</translation>
    </message>
    <message>
        <source>%1, sentence suggested</source>
        <translation>%1，句子为推测</translation>
    </message>
    <message>
        <source>%1 says the same as %2 if its %3.</source>
        <translation>若其中 %3，则%1的含义等同于%2。</translation>
    </message>
    <message>
        <source>%1 says the same as %2, in other names.</source>
        <translation>%1的含义等同于%2，只是名称不同。</translation>
    </message>
    <message>
        <source>%1 says the same as %2.</source>
        <translation>%1的含义等同于%2。</translation>
    </message>
    <message>
        <source>%1 is stricter than %2.</source>
        <translation>%1的要求严于%2。</translation>
    </message>
    <message>
        <source>%1 allows more than %2.</source>
        <translation>%1的要求宽于%2。</translation>
    </message>
    <message>
        <source>%1 and %2 each allow something that the other forbids.</source>
        <translation>%1与%2，各自允许对方所禁止的某些情况。</translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2 by the solver. %3</source>
        <translation>求解器无法比较%1与%2。%3</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ 满足</translation>
    </message>
    <message>
        <source>✗ Fails</source>
        <translation>✗ 违反</translation>
    </message>
    <message>
        <source>No numbers fit</source>
        <translation>没有相符的取值</translation>
    </message>
    <message>
        <source>What does it stand for?</source>
        <translation>它代表什么？</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已链接</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>链接…</translation>
    </message>
    <message>
        <source>In the glossary: %1</source>
        <translation>术语表中：%1</translation>
    </message>
    <message>
        <source>Only this card knows this name</source>
        <translation>此名称仅用于这张卡片</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>This sentence is not marked. If it is a specification, mark it and write its formula.</source>
        <translation>此句未被标记。如果它是规约，请标记它并写出公式。</translation>
    </message>
    <message>
        <source>Mark this sentence</source>
        <translation>标记此句</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>关于此卡片</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查意见</translation>
    </message>
    <message>
        <source>Fix this on every card…</source>
        <translation>在所有卡片上修复此问题…</translation>
    </message>
    <message>
        <source>Name the letters</source>
        <translation>为字母命名</translation>
    </message>
    <message>
        <source>Example timelines</source>
        <translation>示例时间线</translation>
    </message>
    <message>
        <source>A timeline that tells them apart</source>
        <translation>能区分两者的时间线</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Beside each run: in how many of its passes it marked this sentence. A digit or a click picks a proposal.</source>
        <translation>每次运行旁的数字表示它在几遍中标记了此句。按数字键或单击即可选用提议。</translation>
    </message>
    <message>
        <source>Add a comment</source>
        <translation>添加评论</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>Should this be allowed?</source>
        <translation>应当允许这种情况吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>With another</source>
        <translation>换一个比较</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Marked, with no formula</source>
        <translation>已标记，但没有公式</translation>
    </message>
    <message>
        <source>Declare %1 in the glossary…</source>
        <translation>在术语表中声明 %1…</translation>
    </message>
    <message>
        <source>Make the project&apos;s step %1</source>
        <translation>把项目的步长设为 %1</translation>
    </message>
    <message>
        <source>Click: %1</source>
        <translation>单击：%1</translation>
    </message>
    <message>
        <source>The solver cannot tell. %1</source>
        <translation>求解器无法判断。%1</translation>
    </message>
    <message>
        <source>Only this formula allows</source>
        <translation>仅此公式允许</translation>
    </message>
    <message>
        <source>Only %1 allows</source>
        <translation>仅%1允许</translation>
    </message>
    <message>
        <source>Chart of accuracy and false positives</source>
        <translation>准确率与误报图表</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不收录</translation>
    </message>
    <message>
        <source>%1, to be approved again</source>
        <translation>%1，需重新认可</translation>
    </message>
    <message>
        <source>%1, unsure</source>
        <translation>%1，存疑</translation>
    </message>
    <message>
        <source>%1, a draft</source>
        <translation>%1，草稿</translation>
    </message>
    <message>
        <source>%1, on two timelines:</source>
        <translation>%1，在两条时间线上：</translation>
    </message>
    <message>
        <source>A timeline that tells the versions apart</source>
        <translation>能区分各版本的时间线</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的版本</translation>
    </message>
    <message>
        <source>%1&apos;s</source>
        <translation>%1 的版本</translation>
    </message>
    <message>
        <source>Only for: %1</source>
        <translation>仅针对：%1</translation>
    </message>
    <message>
        <source>Only yours allows this</source>
        <translation>仅你的版本允许</translation>
    </message>
    <message>
        <source>Only %1 allows this</source>
        <translation>仅%1允许</translation>
    </message>
    <message>
        <source>Formulas, one a line</source>
        <translation>公式，每行一个</translation>
    </message>
    <message>
        <source>Its writer says: %1</source>
        <translation>编写方的说明：%1</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Entries of the ground truth</source>
        <translation>基准真值中的条目</translation>
    </message>
    <message>
        <source>This formula came with no sentence.</source>
        <translation>此公式没有附带句子。</translation>
    </message>
    <message>
        <source>The same sentence</source>
        <translation>同一句子</translation>
    </message>
    <message>
        <source>Ground truth, likeliest first: %1 to %2 of %3</source>
        <translation>基准真值，按可能性排序：第 %1 至 %2 条，共 %3 条</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>continued; the rest is not shown</source>
        <translation>续；其余未显示</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
    <message>
        <source>A filled cell is true at that step, and the underlined steps repeat for ever. Click a cell to change it.</source>
        <translation>实心格表示在该步为真，带下划线的各步无限重复。单击格子即可更改。</translation>
    </message>
    <message>
        <source>The transducer</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>The chosen round&apos;s transducer is drawn here.</source>
        <translation>所选轮次的转换器会绘制在这里。</translation>
    </message>
    <message>
        <source>A part of %L1 states. More is drawn as you step.</source>
        <translation>共 %L1 个状态，仅显示一部分。单步执行时会绘出更多。</translation>
    </message>
    <message>
        <source>Log not read</source>
        <translation>日志未读取</translation>
    </message>
    <message>
        <source>Give one .trace file, or logs: --positive LOG... --negative LOG..., or LOG... --split CONDITION. --from is for a .trace file, and --proposition and --project are for logs.</source>
        <translation>请给出一个 .trace 文件，或给出日志：--positive LOG... --negative LOG...，或 LOG... --split CONDITION。--from 用于 .trace 文件，--proposition 和 --project 用于日志。</translation>
    </message>
    <message>
        <source>At all times, this holds: %1.</source>
        <translation>任何时刻都有：%1。</translation>
    </message>
    <message>
        <source>“%1” names more than one thing. Write the whole IRI: %2.</source>
        <translation>“%1”指向不止一个对象。请写出完整的 IRI：%2。</translation>
    </message>
    <message>
        <source>The ontology has no class “%1”.</source>
        <translation>本体中没有类“%1”。</translation>
    </message>
    <message>
        <source>The ontology has no property “%1”.</source>
        <translation>本体中没有属性“%1”。</translation>
    </message>
    <message>
        <source>The ontology has no object property “%1”.</source>
        <translation>本体中没有对象属性“%1”。</translation>
    </message>
    <message>
        <source>The ontology has no individual “%1”.</source>
        <translation>本体中没有个体“%1”。</translation>
    </message>
    <message>
        <source>true or false</source>
        <comment>as in: x is used as …</comment>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>an enumeration</source>
        <comment>as in: x is used as …</comment>
        <translation>枚举</translation>
    </message>
    <message>
        <source>a number</source>
        <comment>as in: x is used as …</comment>
        <translation>数值</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>main clause</comment>
        <extracomment>A main clause. %2 is a predicate such as &quot;true&quot; or &quot;below 5 m&quot;.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>subordinate clause</comment>
        <extracomment>The same after &quot;if&quot;, &quot;whenever&quot; or &quot;until&quot;.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>true</source>
        <comment>predicate</comment>
        <translation>成立</translation>
    </message>
    <message>
        <source>not true</source>
        <comment>predicate</comment>
        <translation>不成立</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <comment>predicate</comment>
        <translation>等于 %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <comment>predicate</comment>
        <translation>不等于 %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <comment>predicate</comment>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <comment>predicate</comment>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <comment>predicate</comment>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <comment>predicate</comment>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>one of (%1)</source>
        <comment>predicate</comment>
        <translation>是（%1）之一</translation>
    </message>
    <message>
        <source>none of (%1)</source>
        <comment>predicate</comment>
        <translation>不是（%1）中的任何一个</translation>
    </message>
    <message>
        <source>(%1)</source>
        <comment>groups a part of a reading</comment>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Seen from the start, this holds %1: %2.</source>
        <extracomment>%1 is a time such as &quot;within 5 s&quot;, and %2 a main clause.</extracomment>
        <translation>从起点看，%1有：%2。</translation>
    </message>
    <message>
        <source>At the start, this holds: %1.</source>
        <translation>在起点有：%1。</translation>
    </message>
    <message>
        <source>Again and again, this holds: %1.</source>
        <translation>会一次又一次地出现：%1。</translation>
    </message>
    <message>
        <source>Whenever %1, this holds %2: %3.</source>
        <extracomment>%1 is a subordinate clause, %2 a time such as &quot;within 5 s&quot;, and %3 a main clause.</extracomment>
        <translation>每当%1，则%2有：%3。</translation>
    </message>
    <message>
        <source>Whenever %1, this holds: %2.</source>
        <extracomment>%1 is a subordinate clause, and %2 a main clause.</extracomment>
        <translation>每当%1，都有：%2。</translation>
    </message>
    <message>
        <source>It is never the case that %1.</source>
        <extracomment>%1 is a subordinate clause.</extracomment>
        <translation>永远不会出现这种情况：%1。</translation>
    </message>
    <message>
        <source>if %1, this holds: %2</source>
        <extracomment>%1 is a subordinate clause, and %2 a main clause.</extracomment>
        <translation>如果%1，则有：%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>time and subordinate clause</comment>
        <extracomment>After &quot;if&quot;: %1 is a time such as &quot;at the next step&quot;, and %2 a subordinate clause.</extracomment>
        <translation>%1有%2</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何情况</translation>
    </message>
    <message>
        <source>allowed</source>
        <comment>predicate</comment>
        <translation>均可</translation>
    </message>
    <message>
        <source>the impossible</source>
        <translation>不可能之事</translation>
    </message>
    <message>
        <source> or </source>
        <comment>between clauses</comment>
        <translation>或</translation>
    </message>
    <message>
        <source> and </source>
        <comment>between clauses</comment>
        <translation>且</translation>
    </message>
    <message>
        <source>%1, this holds: %2</source>
        <extracomment>%1 is a time such as &quot;within 5 s&quot;, and %2 a main clause.</extracomment>
        <translation>%1有：%2</translation>
    </message>
    <message>
        <source>%1, and at every step after that one, this holds: %2</source>
        <translation>%1，且在那之后的每一步都有：%2</translation>
    </message>
    <message>
        <source>%1, except after a step at which %2</source>
        <translation>%1，但出现%2的某一步之后除外</translation>
    </message>
    <message>
        <source>%1, except before a step so far at which %2</source>
        <translation>%1，但迄今出现%2的某一步之前除外</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>good case %1 of %2</source>
        <translation>正例：%2 的案例 %1</translation>
    </message>
    <message>
        <source>bad case %1 of %2</source>
        <translation>负例：%2 的案例 %1</translation>
    </message>
    <message>
        <source>good case %1</source>
        <translation>正例：案例 %1</translation>
    </message>
    <message>
        <source>bad case %1</source>
        <translation>负例：案例 %1</translation>
    </message>
    <message>
        <source>good log %1</source>
        <translation>正例日志 %1</translation>
    </message>
    <message>
        <source>bad log %1</source>
        <translation>负例日志 %1</translation>
    </message>
    <message>
        <source>good trace on line %1</source>
        <translation>第 %1 行的正例迹</translation>
    </message>
    <message>
        <source>bad trace on line %1</source>
        <translation>第 %1 行的负例迹</translation>
    </message>
    <message>
        <source>good trace %1</source>
        <translation>正例迹 %1</translation>
    </message>
    <message>
        <source>bad trace %1</source>
        <translation>负例迹 %1</translation>
    </message>
    <message>
        <source>The condition to split by does not parse. %1</source>
        <translation>拆分条件无法解析。%1</translation>
    </message>
    <message>
        <source>List, print or change a project&apos;s prompts</source>
        <translation>列出、输出或更改项目的提示词</translation>
    </message>
    <message>
        <source>The prompt to print or change</source>
        <translation>要输出或更改的提示词</translation>
    </message>
    <message>
        <source>Take its text from this file</source>
        <translation>从此文件读取其文本</translation>
    </message>
    <message>
        <source>Go back to the built-in text</source>
        <translation>恢复为内置文本</translation>
    </message>
    <message>
        <source>Have a model mark sentences and write their formulas</source>
        <translation>让模型标记句子并写出其公式</translation>
    </message>
    <message>
        <source>The run&apos;s name; an existing run is continued. Several --model make a run each, NAME/MODEL</source>
        <translation>运行的名称；已有的运行将被继续。给出多个 --model 时各建一次运行，名为 NAME/MODEL</translation>
    </message>
    <message>
        <source>Marking and then conversion, or the one-step baseline</source>
        <translation>先标记再转换，或一步式基线</translation>
    </message>
    <message>
        <source>The two stages alone, with no further passes or repairs</source>
        <translation>仅两个阶段，不再多跑几遍，也不修复</translation>
    </message>
    <message>
        <source>Passes over each sentence</source>
        <translation>每个句子处理的遍数</translation>
    </message>
    <message>
        <source>Rounds in which the checker&apos;s findings go back to the model</source>
        <translation>把检查器的意见反馈给模型的轮数</translation>
    </message>
    <message>
        <source>Keep the reviewer&apos;s decisions and private names out of the prompts</source>
        <translation>提示词中不含审阅人的决定和私有名称</translation>
    </message>
    <message>
        <source>Another provider for the formulas</source>
        <translation>编写公式时改用的提供方</translation>
    </message>
    <message>
        <source>Another server for the formulas</source>
        <translation>编写公式时改用的服务器</translation>
    </message>
    <message>
        <source>Another model for the formulas</source>
        <translation>编写公式时改用的模型</translation>
    </message>
    <message>
        <source>A shell command that reads a sentence a line and prints a formula a line</source>
        <translation>一条 shell 命令，每行读入一个句子，每行输出一个公式</translation>
    </message>
    <message>
        <source>A file of sentences with their formulas, such as DeepSTL&apos;s</source>
        <translation>含有句子及其公式的文件，例如 DeepSTL 的输出</translation>
    </message>
    <message>
        <source>Only this document; may be repeated</source>
        <translation>仅限此文档；可重复给出</translation>
    </message>
    <message>
        <source>Only say where the text would go, and about how many tokens</source>
        <translation>只说明文本将发往何处，以及大约多少词元</translation>
    </message>
    <message>
        <source>openai is also for llama.cpp, vLLM and LM Studio; rules is not a model</source>
        <translation>openai 也适用于 llama.cpp、vLLM 和 LM Studio；rules 不是模型</translation>
    </message>
    <message>
        <source>As in the provider&apos;s SDK, such as http://localhost:8080/v1</source>
        <translation>与提供方 SDK 中的写法相同，如 http://localhost:8080/v1</translation>
    </message>
    <message>
        <source>May be left out if the server has just one</source>
        <translation>服务器只有一个模型时可省略</translation>
    </message>
    <message>
        <source>For files: where N.prompt.txt is written and N.reply.txt is read</source>
        <translation>用于 files：写入 N.prompt.txt 并读取 N.reply.txt 的位置</translation>
    </message>
    <message>
        <source>Tokens that the model can hold; 0 if unknown</source>
        <translation>模型能容纳的词元数；未知则为 0</translation>
    </message>
    <message>
        <source>The longest reply; 0 leaves it to the server</source>
        <translation>最长的回复；0 表示由服务器决定</translation>
    </message>
    <message>
        <source>Seconds to wait for one reply</source>
        <translation>等待一次回复的秒数</translation>
    </message>
    <message>
        <source>Keys come from OPENAI_API_KEY, ANTHROPIC_API_KEY, OLLAMA_API_KEY, AZURE_OPENAI_API_KEY or GEMINI_API_KEY, or else from the system&apos;s keychain (see the command key).</source>
        <translation>密钥取自 OPENAI_API_KEY、ANTHROPIC_API_KEY、OLLAMA_API_KEY、AZURE_OPENAI_API_KEY 或 GEMINI_API_KEY，否则取自系统的密钥环（见 key 命令）。</translation>
    </message>
    <message>
        <source>List a server&apos;s models</source>
        <translation>列出服务器上的模型</translation>
    </message>
    <message>
        <source>Put a server&apos;s key, from standard input, into the system&apos;s keychain</source>
        <translation>从标准输入读取服务器的密钥，存入系统的密钥环</translation>
    </message>
    <message>
        <source>Take it out again</source>
        <translation>将其从中删除</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language of these texts</comment>
        <extracomment>Give the code of your language.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>恢复备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>正常大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Change keys…</source>
        <translation>更改快捷键(&amp;C)…</translation>
    </message>
    <message>
        <source>Find a concept that separates an ontology&apos;s positive and negative individuals</source>
        <translation>寻找能区分本体中正例个体与负例个体的概念</translation>
    </message>
    <message>
        <source>A file of individuals that the concept must take in</source>
        <translation>列出概念必须包含的个体的文件</translation>
    </message>
    <message>
        <source>A file of individuals that it must leave out</source>
        <translation>列出概念必须排除的个体的文件</translation>
    </message>
    <message>
        <source>Its negation must be entailed for each negative</source>
        <translation>对每个负例，本体都必须蕴涵概念的否定</translation>
    </message>
    <message>
        <source>Take what is not known to be false, in place of entailment</source>
        <translation>把未知的视为假，而不按蕴涵判断</translation>
    </message>
    <message>
        <source>Verify a candidate of your own</source>
        <translation>验证你自己的候选</translation>
    </message>
    <message>
        <source>Verify each line of standard input as a candidate, until one passes</source>
        <translation>把标准输入的每一行作为候选验证，直到有一个通过</translation>
    </message>
    <message>
        <source>Seconds in all; 0 is 10, or 600 for a model</source>
        <translation>总秒数；0 表示 10，使用模型时为 600</translation>
    </message>
    <message>
        <source>Candidates in all; 0 is 1000, or 10 for a model</source>
        <translation>候选总数；0 表示 1000，使用模型时为 10</translation>
    </message>
    <message>
        <source>A model&apos;s tokens in all; 0 is 200000</source>
        <translation>模型的词元总数；0 表示 200000</translation>
    </message>
    <message>
        <source>The project in which to put a verified result for review</source>
        <translation>用来存放已验证结果以供审阅的项目</translation>
    </message>
    <message>
        <source>The name of the saved document</source>
        <translation>所保存文档的名称</translation>
    </message>
    <message>
        <source>Find a formula that holds on good traces and fails on bad ones</source>
        <translation>寻找在正例迹上成立、在负例迹上不成立的公式</translation>
    </message>
    <message>
        <source>A .trace file, or the logs to --split</source>
        <translation>一个 .trace 文件，或要用 --split 拆分的日志</translation>
    </message>
    <message>
        <source>Logs on which, or on each of whose cases, it must hold</source>
        <translation>公式必须在其上（或其每个案例上）成立的日志</translation>
    </message>
    <message>
        <source>Logs on which, or on each of whose cases, it must fail</source>
        <translation>公式必须在其上（或其每个案例上）不成立的日志</translation>
    </message>
    <message>
        <source>A case or log is good if this holds at some time, such as &quot;Age &gt;= 65&quot;</source>
        <translation>若此条件在某一时刻成立，案例或日志即为正例，如 &quot;Age &gt;= 65&quot;</translation>
    </message>
    <message>
        <source>A project, for its names and bindings, and with no logs for its marked ones</source>
        <translation>使用此项目的名称和绑定；未给出日志时，还使用其中已标记的日志</translation>
    </message>
    <message>
        <source>One to use, in place of those chosen from the logs</source>
        <translation>要使用的命题，代替从日志中自动选取的命题</translation>
    </message>
    <message>
        <source>A formula to change as little as it can</source>
        <translation>以此公式为起点，改动尽量少</translation>
    </message>
    <message>
        <source>Find a controller that brings about an LTLf formula</source>
        <translation>寻找能实现某个 LTLf 公式的控制器</translation>
    </message>
    <message>
        <source>A .ltlf file: one formula, or one a line</source>
        <translation>.ltlf 文件：一个公式，或每行一个</translation>
    </message>
    <message>
        <source>The formula itself</source>
        <translation>直接给出的公式</translation>
    </message>
    <message>
        <source>A project, for the formulas that the reviewer has approved</source>
        <translation>从此项目中取审阅人已认可的公式</translation>
    </message>
    <message>
        <source>The id of one to take, in place of all</source>
        <translation>只取此 ID 的规约，而不是全部</translation>
    </message>
    <message>
        <source>A file with the lines &quot;.inputs: a b&quot; and &quot;.outputs: c&quot;</source>
        <translation>含有 &quot;.inputs: a b&quot; 和 &quot;.outputs: c&quot; 两行的文件</translation>
    </message>
    <message>
        <source>The names that the environment sets; by default all others</source>
        <translation>由环境设定的名称；默认为其余全部</translation>
    </message>
    <message>
        <source>The names that the controller sets; by default all others</source>
        <translation>由控制器设定的名称；默认为其余全部</translation>
    </message>
    <message>
        <source>The environment&apos;s sequences, one a line: {a}; loop({}; {a, b})</source>
        <translation>环境的序列，每行一条：{a}; loop({}; {a, b})</translation>
    </message>
    <message>
        <source>Plays that are known to fail, to tell a model of</source>
        <translation>已知会失败的对局，用于告知模型</translation>
    </message>
    <message>
        <source>The controller sets a step&apos;s outputs before it sees the inputs</source>
        <translation>控制器先设定每一步的输出，再看到输入</translation>
    </message>
    <message>
        <source>Also write the strategy to this .dot, .json or .txt file</source>
        <translation>同时把策略写入此 .dot、.json 或 .txt 文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Act as this reviewer</source>
        <translation>以此审阅人的身份操作</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>General options:</source>
        <translation>通用选项：</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>用法：%1 [选项]</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”命令。</translation>
    </message>
    <message>
        <source>This command does not take &quot;%1&quot;.</source>
        <translation>此命令不接受“%1”。</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 只能给出一次。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>Required but missing: %1.</source>
        <translation>缺少必需的参数：%1。</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>如需帮助，请运行：%1 --help</translation>
    </message>
    <message>
        <source>Check formulas, one a line</source>
        <translation>检查公式，每行一个</translation>
    </message>
    <message>
        <source>Exit with 1 if a formula has an error or a warning</source>
        <translation>有公式存在错误或警告时，以状态 1 退出</translation>
    </message>
    <message>
        <source>Compare two formulas a line, with a tab between them</source>
        <translation>比较公式，每行两个，中间用制表符分隔</translation>
    </message>
    <message>
        <source>The file, or - for standard input</source>
        <translation>文件；- 表示标准输入</translation>
    </message>
    <message>
        <source>Reason over traces that end</source>
        <translation>在有限迹上推理</translation>
    </message>
    <message>
        <source>Seconds for each line</source>
        <translation>每行可用的秒数</translation>
    </message>
    <message>
        <source>The length of a step, such as 100ms; 1s by default</source>
        <translation>步长，如 100ms；默认为 1s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必需）</translation>
    </message>
    <message>
        <source>%1 (%2 by default)</source>
        <translation>%1（默认为 %2）</translation>
    </message>
    <message>
        <source>Turn documents into temporal-logic specifications that two people have signed</source>
        <translation>把文档变成经两人会签的时序逻辑规约</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Each command has a --help of its own. Output is for people, or JSON with --json. Progress and warnings go to standard error. A file named - is standard input.</source>
        <translation>每个命令都有自己的 --help。输出默认供人阅读，加 --json 则为 JSON。进度和警告写到标准错误。文件名 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The exit status is 0 if the job was done, whatever it found; 1 if a rule was violated; 2 for bad input or usage; and 3 if a model&apos;s server or the reasoner failed.</source>
        <translation>退出状态：任务完成（无论结果如何）为 0；有规则被违反为 1；输入或用法有误为 2；模型服务器或推理机出错为 3。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 deep.</source>
        <translation>%1 的嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>Add the deadline of %1</source>
        <translation>添加 %1 的时限</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>把 %2 改为 %1</translation>
    </message>
    <message>
        <source>Drop the deadline</source>
        <translation>去掉时限</translation>
    </message>
    <message>
        <source>No row holds “%1”.</source>
        <translation>没有哪一行含有“%1”。</translation>
    </message>
    <message>
        <source>Filter the list</source>
        <translation>筛选列表</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>筛选（%1）</translation>
    </message>
    <message>
        <source>Next disagreement</source>
        <translation>下一处分歧</translation>
    </message>
    <message>
        <source>Previous disagreement</source>
        <translation>上一处分歧</translation>
    </message>
    <message>
        <source>Take version %1</source>
        <translation>采用版本 %1</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>没有需要修复的内容。</translation>
    </message>
    <message>
        <source>No fix is known for this. Edit the formula.</source>
        <translation>此问题没有现成的修复。请编辑公式。</translation>
    </message>
    <message>
        <source>Why reject it?</source>
        <translation>为何拒绝？</translation>
    </message>
    <message>
        <source>Cross-check</source>
        <translation>交叉核对</translation>
    </message>
    <message>
        <source>%L1 for you to rule on</source>
        <translation>%L1 项待你裁定</translation>
    </message>
    <message>
        <source>%L1 for you, %L2 for the others</source>
        <translation>%L1 项待你处理，%L2 项待他人处理</translation>
    </message>
    <message>
        <source>Nothing waits for a ruling.</source>
        <translation>没有等待裁定的内容。</translation>
    </message>
    <message>
        <source>Ruled.</source>
        <translation>已裁定。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This continues the run of that name, and asks for nothing twice.</source>
        <translation>这将继续同名的运行，不会重复询问。</translation>
    </message>
    <message>
        <source>No names have been matched. Press %1 on a disagreement to match two.</source>
        <translation>尚未匹配任何名称。在分歧上按 %1 可匹配两个名称。</translation>
    </message>
    <message>
        <source>If the whole document is about one mode or situation, state it here. Pressing %1 on a card then adds it to the formula.</source>
        <translation>如果整个文档都针对某一模式或情形，请在此写明。之后在卡片上按 %1 即可把它加入公式。</translation>
    </message>
    <message>
        <source>The reply and its prompt</source>
        <translation>回复及其提示词</translation>
    </message>
    <message>
        <source>This card has no names to link.</source>
        <translation>此卡片上没有可链接的名称。</translation>
    </message>
    <message>
        <source>Write a formula first. The scope then goes around it.</source>
        <translation>请先写出公式，作用范围会加在它的外层。</translation>
    </message>
    <message>
        <source>The formula has the document&apos;s scope already.</source>
        <translation>公式已含有文档的作用范围。</translation>
    </message>
    <message>
        <source>A scope for the whole document…</source>
        <translation>整个文档的作用范围…</translation>
    </message>
    <message>
        <source>When does it apply?</source>
        <translation>它何时适用？</translation>
    </message>
    <message>
        <source>Type its name, or press Test for a list</source>
        <translation>输入其名称，或点“测试”列出模型</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>搜索（%1）</translation>
    </message>
    <message>
        <source>Which cards %1 and %2 stop at (%3)</source>
        <translation>%1 和 %2 在哪些卡片上停留（%3）</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>文档 %1</translation>
    </message>
    <message>
        <source>%1 found; %2 and %3 step through</source>
        <translation>找到 %1 处；按 %2 和 %3 逐个查看</translation>
    </message>
    <message>
        <source>No such cards; %1 changes the filter</source>
        <translation>没有这样的卡片；按 %1 更改筛选</translation>
    </message>
    <message>
        <source>Independent review, with no proposals. Move with %1 and %2, press %3 on each specification, then finish.</source>
        <translation>独立审阅，不显示提议。用 %1 和 %2 移动，在每条规约上按 %3，最后点“完成”。</translation>
    </message>
    <message>
        <source>Nothing is marked yet. Let a model mark the specifications, or press %1 on a sentence.</source>
        <translation>尚未标记任何内容。可以让模型标记规约，或在句子上按 %1。</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The next prompt is copied. Paste it into a fresh chat.</source>
        <translation>下一条提示词已复制。请粘贴到一个新对话中。</translation>
    </message>
    <message>
        <source>Add a comment (%1)</source>
        <translation>添加评论（%1）</translation>
    </message>
    <message>
        <source>Link %1 to the glossary</source>
        <translation>将 %1 链接到术语表</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Enter accepts · Shift+Enter adds a formula · Esc leaves</source>
        <translation>Enter 接受 · Shift+Enter 添加公式 · Esc 离开</translation>
    </message>
    <message>
        <source>G always · F eventually · F[0,5s] within 5 s · X next · U until
-&gt; implies · &amp; and · | or · ! not · For instance G(pressed -&gt; F[0,2s] lit)</source>
        <translation>G 始终 · F 最终 · F[0,5s] 5 秒内 · X 下一步 · U 直到
-&gt; 蕴涵 · &amp; 且 · | 或 · ! 非 · 例如 G(pressed -&gt; F[0,2s] lit)</translation>
    </message>
    <message>
        <source>There is no formula yet. Write one (%1), start from a pattern (%2) or ask a model (%3). If this is no specification, reject it (%4).</source>
        <translation>还没有公式。可以自己写（%1）、从模板开始（%2）或询问模型（%3）。如果这不是规约，请拒绝（%4）。</translation>
    </message>
    <message>
        <source>There are %1 proposals.</source>
        <translation>共有 %1 个提议。</translation>
    </message>
    <message>
        <source>From %1: “%2”</source>
        <translation>来自 %1：“%2”</translation>
    </message>
    <message>
        <source>Press %1: %2</source>
        <translation>按 %1：%2</translation>
    </message>
    <message>
        <source>What only version 1 has is struck through, and what only version 2 has is underlined.</source>
        <translation>仅版本 1 有的内容带删除线，仅版本 2 有的内容带下划线。</translation>
    </message>
    <message>
        <source>Their names differ too: press %1 to match those that mean the same.</source>
        <translation>两者的名称也不同：按 %1 匹配含义相同的名称。</translation>
    </message>
    <message>
        <source>%1 is true at step %2</source>
        <translation>%1 在第 %2 步为真</translation>
    </message>
    <message>
        <source>%1 is false at step %2</source>
        <translation>%1 在第 %2 步为假</translation>
    </message>
    <message>
        <source>%1 is the key of “%2”, which would lose it.</source>
        <translation>%1 是“%2”的快捷键，该命令将失去此键。</translation>
    </message>
    <message>
        <source>Press the new key, and then Enter.</source>
        <translation>请按下新的快捷键，再按 Enter。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>不设快捷键</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>更改快捷键</translation>
    </message>
    <message>
        <source>Find a command and press Enter. A page&apos;s own commands are listed while that page is in sight.</source>
        <translation>找到命令后按 Enter。各页面自己的命令只在该页面显示时列出。</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Reset &amp;all…</source>
        <translation>全部重置(&amp;A)…</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>重置所有快捷键？</translation>
    </message>
    <message>
        <source>Every command gets back the key that it came with.</source>
        <translation>每个命令都将恢复为默认的快捷键。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>The language changes when you next start Countersign.</source>
        <translation>语言将在下次启动 Countersign 时更改。</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>The project is backed up before each merge and each upgrade of its file format. Restoring puts a backup in its place, and keeps what it holds now as another backup.</source>
        <translation>每次合并和每次升级文件格式之前都会备份项目。恢复会用备份取代项目，并把项目现有的内容保留为另一份备份。</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>立即备份(&amp;B)</translation>
    </message>
    <message>
        <source>%1

You can put one of its backups in its place. Nothing is deleted.</source>
        <translation>%1

你可以用它的某份备份取代它。不会删除任何内容。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>There are no backups yet. You can make one now.</source>
        <translation>还没有备份。可以现在创建一份。</translation>
    </message>
    <message>
        <source>They are in %1. Of those that merges made, the newest %2 are kept.</source>
        <translation>备份位于 %1。合并时创建的备份只保留最新的 %2 份。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>没有匹配项。请少输入几个词。</translation>
    </message>
    <message>
        <source>Type a command, a document or a recent project</source>
        <translation>输入命令、文档或最近的项目</translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation>输入命令或快捷键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Not available here</source>
        <translation>此处不可用</translation>
    </message>
    <message>
        <source>none (changed)</source>
        <translation>无（已更改）</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已更改）</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>%1 opens the menu “%2”.</source>
        <translation>%1 用于打开“%2”菜单。</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>备份已恢复</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>未恢复任何内容</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Open a recen&amp;t project</source>
        <translation>打开最近的项目(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the list of recent projects</source>
        <translation>清除最近的项目列表(&amp;C)</translation>
    </message>
    <message>
        <source>Backing up and merging…</source>
        <translation>正在备份并合并…</translation>
    </message>
    <message>
        <source>Wrote %1. Give it to %2, and merge the file that they return.</source>
        <translation>已写入 %1。请把它交给 %2，然后合并对方交回的文件。</translation>
    </message>
    <message>
        <source>Wrote %1. Give it to your colleague to merge.</source>
        <translation>已写入 %1。请把它交给同事合并。</translation>
    </message>
    <message>
        <source>Merging only adds, so none of your work is lost. The project is backed up first.</source>
        <translation>合并只增不减，你的工作不会丢失。合并前会先备份项目。</translation>
    </message>
    <message>
        <source>Recent projects: Enter opens one, and Delete takes it off the list</source>
        <translation>最近的项目：按 Enter 打开，按 Delete 从列表中移除</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未找到）</translation>
    </message>
    <message>
        <source>%1: added, %2</source>
        <translation>%1：已添加，%2</translation>
    </message>
    <message>
        <source>%1: new version, %2</source>
        <translation>%1：新版本，%2</translation>
    </message>
    <message>
        <source>%1: unchanged, %2</source>
        <translation>%1：未更改，%2</translation>
    </message>
    <message>
        <source>%1 from &quot;%2&quot;</source>
        <translation>%1（来自“%2”）</translation>
    </message>
    <message>
        <source>The column of a table that holds the text, by header, letter or number; or a ReqIF attribute</source>
        <translation>表格中存放文本的列（表头、字母或序号），或 ReqIF 属性</translation>
    </message>
    <message>
        <source>Split a document into sentences</source>
        <translation>把文档拆分成句子</translation>
    </message>
    <message>
        <source>The document, - for standard input, or a project</source>
        <translation>文档或项目；- 表示标准输入</translation>
    </message>
    <message>
        <source>Which document of a project</source>
        <translation>项目中的哪个文档</translation>
    </message>
    <message>
        <source>Add documents or new versions, creating the project if need be</source>
        <translation>添加文档或新版本，必要时创建项目</translation>
    </message>
    <message>
        <source>Documents or folders</source>
        <translation>文档或文件夹</translation>
    </message>
    <message>
        <source>The document&apos;s name; by default its file name without the ending</source>
        <translation>文档的名称；默认为不含扩展名的文件名</translation>
    </message>
    <message>
        <source>List the documents, runs and reviewers</source>
        <translation>列出文档、运行和审阅人</translation>
    </message>
    <message>
        <source>Show or set the reviewers, mode, guidelines and round</source>
        <translation>显示或设置审阅人、模式、准则和轮次</translation>
    </message>
    <message>
        <source>Of the project or, with --document, of that alone; default follows the project</source>
        <translation>项目的模式；与 --document 同用时仅针对该文档；default 表示与项目相同</translation>
    </message>
    <message>
        <source>Who must finish, such as Ada,Ben,Cy</source>
        <translation>必须完成审阅的人，如 Ada,Ben,Cy</translation>
    </message>
    <message>
        <source>A text file with the project&apos;s guidelines</source>
        <translation>含有项目准则的文本文件</translation>
    </message>
    <message>
        <source>Open another blind look for missed specifications</source>
        <translation>再开一轮盲审，查找遗漏的规约</translation>
    </message>
    <message>
        <source>List what the reviewers disagree on</source>
        <translation>列出审阅人之间的分歧</translation>
    </message>
    <message>
        <source>There are no backups yet. Each merge makes one, and so does --make.</source>
        <translation>还没有备份。每次合并都会创建一份，--make 也可以。</translation>
    </message>
    <message>
        <source>They are in %1.</source>
        <translation>备份位于 %1。</translation>
    </message>
    <message>
        <source>%1 has no backup %2. The command &quot;backups&quot; lists those that there are.</source>
        <translation>%1 没有备份 %2。“backups”命令可列出现有的备份。</translation>
    </message>
    <message>
        <source>List a project&apos;s backups, newest first</source>
        <translation>列出项目的备份，最新的在前</translation>
    </message>
    <message>
        <source>Make one first</source>
        <translation>先创建一份备份</translation>
    </message>
    <message>
        <source>Put a backup in the place of a project</source>
        <translation>用备份取代项目</translation>
    </message>
    <message>
        <source>Its number in the list of backups</source>
        <translation>它在备份列表中的编号</translation>
    </message>
    <message>
        <source>What the project holds until then is kept as another backup, even if it is damaged.</source>
        <translation>项目此前的内容会保留为另一份备份，即使已损坏。</translation>
    </message>
    <message>
        <source>Write a copy for a reviewer, with nobody else&apos;s private work</source>
        <translation>为审阅人写出一份副本，不含其他人的私有工作</translation>
    </message>
    <message>
        <source>The reviewer who will open it</source>
        <translation>将打开该副本的审阅人</translation>
    </message>
    <message>
        <source>The copy, such as for-ben.countersign</source>
        <translation>副本，如 for-ben.countersign</translation>
    </message>
    <message>
        <source>Do not make the unfinished documents wait for this reviewer</source>
        <translation>未完成的文档不必等待此审阅人</translation>
    </message>
    <message>
        <source>Write one reviewer&apos;s work as text, for merging</source>
        <translation>把一位审阅人的工作写成文本，以供合并</translation>
    </message>
    <message>
        <source>The review, such as ben.countersign-review</source>
        <translation>审阅文件，如 ben.countersign-review</translation>
    </message>
    <message>
        <source>Without --reviewer, it is the work of the reviewer that this copy was shared with.</source>
        <translation>未给出 --reviewer 时，写出的是此副本的接收人的工作。</translation>
    </message>
    <message>
        <source>Take in returned reviews, or other copies of the project</source>
        <translation>合并交回的审阅文件或项目的其他副本</translation>
    </message>
    <message>
        <source>Reviews or copies</source>
        <translation>审阅文件或副本</translation>
    </message>
    <message>
        <source>Only say what would change</source>
        <translation>只说明将发生的变化</translation>
    </message>
    <message>
        <source>The project is backed up first.</source>
        <translation>会先备份项目。</translation>
    </message>
    <message>
        <source>Which document, if there are several</source>
        <translation>有多个文档时指定哪一个</translation>
    </message>
    <message>
        <source>Its section and number, such as 3.2, as `sentences PROJECT` lists them</source>
        <translation>其所在的节和序号，如 3.2，见 `sentences PROJECT` 的列表</translation>
    </message>
    <message>
        <source>Sentences such as 3.2, whole sections such as 3, or requirement ids</source>
        <translation>句子（如 3.2）、整节（如 3）或需求 ID</translation>
    </message>
    <message>
        <source>Make two sentences of one</source>
        <translation>把一句拆成两句</translation>
    </message>
    <message>
        <source>The words that the second sentence starts with</source>
        <translation>第二句开头的文字</translation>
    </message>
    <message>
        <source>Make one sentence of one and the next</source>
        <translation>把一句与下一句合为一句</translation>
    </message>
    <message>
        <source>Leave sentences out of the review</source>
        <translation>把句子排除在审阅之外</translation>
    </message>
    <message>
        <source>Bring excluded sentences back, with their decisions</source>
        <translation>恢复已排除的句子及其决定</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>Its unclosed tags would be repeated to many times the size of the page.</source>
        <translation>其中未闭合的标签会被反复补入，使内容达到页面大小的许多倍。</translation>
    </message>
    <message>
        <source>The text goes to %1, and the marked sentences to %2, and nowhere else.</source>
        <translation>文本会发送给 %1，已标记的句子会发送给 %2，不会发往别处。</translation>
    </message>
    <message>
        <source>The text goes to %1, and the marked sentences to your command, and nowhere else.</source>
        <translation>文本会发送给 %1，已标记的句子会交给你的命令，不会发往别处。</translation>
    </message>
    <message>
        <source>About %1 prompt to copy.</source>
        <translation>约需复制 %1 条提示词。</translation>
    </message>
    <message>
        <source>About %1 prompts to copy.</source>
        <translation>约需复制 %1 条提示词。</translation>
    </message>
    <message>
        <source>About %1 request, with %L2 tokens in and %L3 out.</source>
        <translation>约 %1 个请求，输入 %L2 个词元，输出 %L3 个。</translation>
    </message>
    <message>
        <source>About %1 requests, with %L2 tokens in and %L3 out.</source>
        <translation>约 %1 个请求，输入 %L2 个词元，输出 %L3 个。</translation>
    </message>
    <message>
        <source>Before a merge</source>
        <translation>合并之前</translation>
    </message>
    <message>
        <source>Before an upgrade of the file format</source>
        <translation>升级文件格式之前</translation>
    </message>
    <message>
        <source>Made on request</source>
        <translation>手动创建</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>恢复之前</translation>
    </message>
    <message>
        <source>The damaged file that a restore replaced</source>
        <translation>恢复时被取代的损坏文件</translation>
    </message>
    <message>
        <source>No backup could be made in %1, so nothing was changed. %2</source>
        <translation>无法在 %1 中创建备份，因此未作任何更改。%2</translation>
    </message>
    <message>
        <source>%1 lacks the text of one of its documents.</source>
        <translation>%1 缺少其中某个文档的文本。</translation>
    </message>
    <message>
        <source>In this backup %1 is still reviewing %2 blind, but the reviews have been open to each other since. Choose a later backup.</source>
        <translation>在此备份中，%1 仍在盲审 %2，但此后审阅结果已相互公开。请选择较晚的备份。</translation>
    </message>
    <message>
        <source>%1 is a backup of another project that had this name. Copy it elsewhere to work on it.</source>
        <translation>%1 是另一个曾用此名称的项目的备份。如需使用，请把它复制到别处。</translation>
    </message>
    <message>
        <source>The project is as it was on %1.</source>
        <translation>项目已恢复到 %1 时的状态。</translation>
    </message>
    <message>
        <source>The project is as it was on %1. The damaged file is kept as backup %2.</source>
        <translation>项目已恢复到 %1 时的状态。损坏的文件保留为备份 %2。</translation>
    </message>
    <message>
        <source>The project is as it was on %1. What it held until now is kept as backup %2, which you can restore or merge.</source>
        <translation>项目已恢复到 %1 时的状态。此前的内容保留为备份 %2，可以恢复或合并。</translation>
    </message>
    <message>
        <source>%1 There is a backup from %2. To go back to it, run: countersign-cli restore &quot;%3&quot; %4</source>
        <translation>%1有一份 %2 的备份。要回到该备份，请运行：countersign-cli restore &quot;%3&quot; %4</translation>
    </message>
    <message>
        <source>The cells of %1 hold more than the limit of %2 characters.</source>
        <translation>%1 的单元格内容超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>Its XML is nested more than %1 deep.</source>
        <translation>其 XML 嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Its XML declares entities, which could expand without end.</source>
        <translation>其 XML 声明了实体，可能无限展开。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off. It was left as it is; restore a backup or ask for another copy.</source>
        <translation>%1 已损坏或被截断。文件保持原样；请恢复备份，或另要一份副本。</translation>
    </message>
    <message>
        <source>Its lists and quotations are nested more than %1 deep, or its tables have more than %L2 cells.</source>
        <translation>其中的列表和引用嵌套超过 %1 层，或表格的单元格超过 %L2 个。</translation>
    </message>
    <message>
        <source>“%1” is read as a name, not as an operator.</source>
        <translation>“%1”被当作名称，而不是算子。</translation>
    </message>
    <message>
        <source>“%1” is a full-width character.</source>
        <translation>“%1”是全角字符。</translation>
    </message>
    <message>
        <source>Write them all in half width</source>
        <translation>全部改为半角</translation>
    </message>
    <message>
        <source>A log may have %L1 columns at most.</source>
        <translation>日志最多可有 %L1 列。</translation>
    </message>
    <message>
        <source>A name, with those above it, may have %L1 bytes at most.</source>
        <translation>名称连同其各级上层名称最多 %L1 个字节。</translation>
    </message>
    <message>
        <source>A log may have %L1 rows at most.</source>
        <translation>日志最多可有 %L1 行。</translation>
    </message>
    <message>
        <source>The layouts of %1 spread out to far more than a flight log has.</source>
        <translation>%1 的格式定义展开后远远超出飞行日志应有的规模。</translation>
    </message>
    <message>
        <source>No event ends within %1 MB.</source>
        <translation>在 %1 MB 之内没有任何事件结束。</translation>
    </message>
    <message>
        <source>if %1, this holds %2: %3</source>
        <extracomment>%1 is a subordinate clause, %2 a time such as &quot;within 5 s&quot;, and %3 a main clause.</extracomment>
        <translation>如果%1，则%2有：%3</translation>
    </message>
    <message>
        <source>Next kind of disagreement</source>
        <translation>下一类分歧</translation>
    </message>
    <message>
        <source>Previous kind of disagreement</source>
        <translation>上一类分歧</translation>
    </message>
    <message>
        <source>Nothing was loaded</source>
        <translation>未载入任何内容</translation>
    </message>
    <message>
        <source>Next signal</source>
        <translation>下一个信号</translation>
    </message>
    <message>
        <source>Previous signal</source>
        <translation>上一个信号</translation>
    </message>
    <message>
        <source>Such as time, or none</source>
        <translation>例如 time，或填 none</translation>
    </message>
    <message>
        <source>Bind the name…</source>
        <translation>绑定名称…</translation>
    </message>
    <message>
        <source>Take the suggested binding</source>
        <translation>采纳建议的绑定</translation>
    </message>
    <message>
        <source>Take several suggested bindings…</source>
        <translation>批量采纳建议的绑定…</translation>
    </message>
    <message>
        <source>Unbind the name</source>
        <translation>解除名称的绑定</translation>
    </message>
    <message>
        <source>Choose an ontology…</source>
        <translation>选择本体…</translation>
    </message>
    <message>
        <source>Load positive individuals…</source>
        <translation>载入正例个体…</translation>
    </message>
    <message>
        <source>Load negative individuals…</source>
        <translation>载入负例个体…</translation>
    </message>
    <message>
        <source>Learn a concept from examples</source>
        <translation>从示例学习概念</translation>
    </message>
    <message>
        <source>Give an ontology and some of its individuals on the left, and start. You get a class expression that takes in the positive ones and leaves out the negative ones.</source>
        <translation>在左侧给出本体及其部分个体，然后开始。你将得到一个包含正例、排除负例的类表达式。</translation>
    </message>
    <message>
        <source>Show how each example stands</source>
        <translation>显示各示例的判定情况</translation>
    </message>
    <message>
        <source>Show the names that a concept may use</source>
        <translation>显示概念可用的名称</translation>
    </message>
    <message>
        <source>Show the axioms that were left out</source>
        <translation>显示未采用的公理</translation>
    </message>
    <message>
        <source>Stop looking for conflicts</source>
        <translation>停止查找冲突</translation>
    </message>
    <message>
        <source>Open the rule&apos;s card</source>
        <translation>打开规则的卡片</translation>
    </message>
    <message>
        <source>Look for conflicts again</source>
        <translation>重新查找冲突</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Edit the assumptions</source>
        <translation>编辑假设</translation>
    </message>
    <message>
        <source>Looking for conflicts…</source>
        <translation>正在查找冲突…</translation>
    </message>
    <message>
        <source>Nothing was found so far</source>
        <translation>目前未发现问题</translation>
    </message>
    <message>
        <source>Check again to go through all rules.</source>
        <translation>重新检查即可遍历所有规则。</translation>
    </message>
    <message>
        <source>There is no rule to check yet</source>
        <translation>还没有可检查的规则</translation>
    </message>
    <message>
        <source>Accept some cards on the Review page. This page then finds rules that conflict, repeat each other or can never fire.</source>
        <translation>请在“审阅”页接受一些卡片。之后本页会找出相互冲突、彼此重复或永不触发的规则。</translation>
    </message>
    <message>
        <source>Nothing was found in %1 accepted rule.</source>
        <translation>在 %1 条已接受的规则中未发现问题。</translation>
    </message>
    <message>
        <source>Nothing was found among %1 accepted rules.</source>
        <translation>在 %1 条已接受的规则中未发现问题。</translation>
    </message>
    <message>
        <source>No conflict was found</source>
        <translation>未发现冲突</translation>
    </message>
    <message>
        <source>Rules meet through glossary entries and through names spelt alike.
To find more, say below what holds anyway.</source>
        <translation>规则之间通过术语表条目和拼写相同的名称产生联系。
要发现更多问题，请在下方写出本来就成立的事实。</translation>
    </message>
    <message>
        <source>Accepted rules: %L1. Findings: %L2.</source>
        <translation>已接受的规则：%L1 条。检查意见：%L2 条。</translation>
    </message>
    <message>
        <source>Open the formula&apos;s card</source>
        <translation>打开公式的卡片</translation>
    </message>
    <message>
        <source>Discover a formula from traces</source>
        <translation>从迹中发现公式</translation>
    </message>
    <message>
        <source>Discover a concept from examples</source>
        <translation>从示例中发现概念</translation>
    </message>
    <message>
        <source>Discover a controller strategy</source>
        <translation>发现控制器策略</translation>
    </message>
    <message>
        <source>%L1 of %L2 decided</source>
        <translation>已决定 %L1 / %L2</translation>
    </message>
    <message>
        <source>There is no plot until the formula&apos;s names are bound to the log&apos;s signals.
The Bindings view of the Logs page lists them all.</source>
        <translation>公式中的名称绑定到日志的信号之后才有曲线图。
“日志”页的“绑定”视图列出了所有名称。</translation>
    </message>
    <message>
        <source>Mark as a good example</source>
        <translation>标为正例</translation>
    </message>
    <message>
        <source>Mark as a bad example</source>
        <translation>标为负例</translation>
    </message>
    <message>
        <source>Mark as no example</source>
        <translation>不作为示例</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Split the log&apos;s cases by a condition…</source>
        <translation>按条件拆分日志的案例…</translation>
    </message>
    <message>
        <source>Learn a formula</source>
        <translation>学习公式</translation>
    </message>
    <message>
        <source>The project has no logs. Add some on the Logs page.</source>
        <translation>项目中没有日志。请在“日志”页添加。</translation>
    </message>
    <message>
        <source>Mark good and bad logs. Expand an event log to mark its cases.</source>
        <translation>请把日志标为正例或负例。展开事件日志可标记其中的案例。</translation>
    </message>
    <message>
        <source>Stop scoring</source>
        <translation>停止评分</translation>
    </message>
    <message>
        <source>Judge the open pairs</source>
        <translation>评判待定的配对</translation>
    </message>
    <message>
        <source>Score the runs again</source>
        <translation>重新为各次运行评分</translation>
    </message>
    <message>
        <source>Score against my own work</source>
        <translation>以我自己的工作为基准评分</translation>
    </message>
    <message>
        <source>Recall is the share of the ground truth&apos;s sentences that a run marked. False marks is the share of its marks that are not among them.</source>
        <translation>“召回率”是基准真值的句子中被该运行标记的比例。“错误标记”是其标记中不属于这些句子的比例。</translation>
    </message>
    <message>
        <source>Accuracy is the share of the ground truth that a run got right. False positives is the share of wrong pairs among the right and the wrong. Open pairs wait for a judge.</source>
        <translation>“准确率”是基准真值中被该运行写对的比例。“误报”是错误的配对在正确与错误配对之和中的比例。待定的配对尚待评判。</translation>
    </message>
    <message>
        <source>Show the overview of the figures</source>
        <translation>显示数据概览</translation>
    </message>
    <message>
        <source>Show the figures by document</source>
        <translation>按文档显示数据</translation>
    </message>
    <message>
        <source>Show the chart of the figures</source>
        <translation>显示数据图表</translation>
    </message>
    <message>
        <source>The solver compares each run&apos;s formulas with those that were approved.</source>
        <translation>求解器会把每次运行的公式与已认可的公式相比较。</translation>
    </message>
    <message>
        <source>Scoring was stopped</source>
        <translation>评分已停止</translation>
    </message>
    <message>
        <source>There is no run to score</source>
        <translation>没有可评分的运行</translation>
    </message>
    <message>
        <source>Change how the log is read…</source>
        <translation>更改日志的读取方式…</translation>
    </message>
    <message>
        <source>Remove the log</source>
        <translation>移除日志</translation>
    </message>
    <message>
        <source>Remarks on the chosen log</source>
        <translation>所选日志的说明</translation>
    </message>
    <message>
        <source>Wrongly forbidden: %1</source>
        <translation>不应禁止却禁止了：%1</translation>
    </message>
    <message>
        <source>Wrongly allowed: %1</source>
        <translation>不应允许却允许了：%1</translation>
    </message>
    <message>
        <source>Allowed: %1</source>
        <translation>允许：%1</translation>
    </message>
    <message>
        <source>Forbidden: %1</source>
        <translation>禁止：%1</translation>
    </message>
    <message>
        <source>Examples for the chosen round</source>
        <translation>所选轮次的示例</translation>
    </message>
    <message>
        <source>Put the formula on its card</source>
        <translation>把公式放到其卡片上</translation>
    </message>
    <message>
        <source>A file of traces</source>
        <translation>迹文件</translation>
    </message>
    <message>
        <source>The project&apos;s logs</source>
        <translation>项目的日志</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学习来源</translation>
    </message>
    <message>
        <source>Learn a formula from examples</source>
        <translation>从示例学习公式</translation>
    </message>
    <message>
        <source>Give good and bad traces on the left, and start. You get a small formula that holds on every good one and on no bad one.</source>
        <translation>在左侧给出正例迹和负例迹，然后开始。你将得到一个简短的公式，它在每条正例上都成立，在任何负例上都不成立。</translation>
    </message>
    <message>
        <source>The beginning of the file</source>
        <translation>文件的开头</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose a file of traces…</source>
        <translation>选择迹文件…</translation>
    </message>
    <message>
        <source>The file has a trace a line: the good ones, a line of dashes, then the bad ones. Semicolons part the steps, and ::1 loops back to step 1 for ever. The operators and the names may follow.</source>
        <translation>文件每行一条迹：先是正例，然后是一行短横线，再是负例。各步之间用分号分隔，::1 表示回到第 1 步无限循环。其后可以列出算子和名称。</translation>
    </message>
    <message>
        <source>What the formula may speak of</source>
        <translation>公式可用的命题</translation>
    </message>
    <message>
        <source>Rows, beside those of that formula</source>
        <translation>该公式之外的其他行</translation>
    </message>
    <message>
        <source>Edit or rename the entry…</source>
        <translation>编辑或重命名条目…</translation>
    </message>
    <message>
        <source>Merge the entry into another…</source>
        <translation>把条目合并到另一条目…</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>移除条目</translation>
    </message>
    <message>
        <source>New glossary entry…</source>
        <translation>新建术语表条目…</translation>
    </message>
    <message>
        <source>An entry gives a name one meaning, unit or value on every card.
Link a name on its card to add it here, or make an entry from scratch.</source>
        <translation>条目使一个名称在所有卡片上具有相同的含义、单位或值。
在卡片上链接名称即可把它添加到这里，也可以从头新建条目。</translation>
    </message>
    <message>
        <source>Counting the cards…</source>
        <translation>正在统计卡片…</translation>
    </message>
    <message>
        <source>Comparing the entries…</source>
        <translation>正在比较条目…</translation>
    </message>
    <message>
        <source>Two reviewers changed it. Edit it to settle that.</source>
        <translation>两位审阅人都更改了它。编辑一次即可解决。</translation>
    </message>
    <message>
        <source>Two reviewers added this name. Merge their entries.</source>
        <translation>两位审阅人都添加了此名称。请合并他们的条目。</translation>
    </message>
    <message>
        <source>%1 entry</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Plot this card&apos;s formula on the logs</source>
        <translation>在日志上绘制此卡片的公式</translation>
    </message>
    <message>
        <source>Check only approved formulas, or all</source>
        <translation>只检查已认可的公式，或检查全部</translation>
    </message>
    <message>
        <source>Only approved</source>
        <translation>仅已认可的</translation>
    </message>
    <message>
        <source>Only approved (%1)</source>
        <translation>仅已认可的（%1）</translation>
    </message>
    <message>
        <source>Export the verdicts as JUnit XML…</source>
        <translation>把结论导出为 JUnit XML…</translation>
    </message>
    <message>
        <source>Export verdicts…</source>
        <translation>导出结论…</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>显示结论</translation>
    </message>
    <message>
        <source>Show the bindings</source>
        <translation>显示绑定</translation>
    </message>
    <message>
        <source>Show what no log has triggered</source>
        <translation>显示未被任何日志触发的公式</translation>
    </message>
    <message>
        <source>Show the logs&apos; files</source>
        <translation>显示日志文件</translation>
    </message>
    <message>
        <source>Mark logs as good and bad examples</source>
        <translation>把日志标为正例和负例</translation>
    </message>
    <message>
        <source>%1 formula: %2 violated, %3 not checked</source>
        <translation>%1 个公式：%2 个被违反，%3 个未检查</translation>
    </message>
    <message>
        <source>%1 formulas: %2 violated, %3 not checked</source>
        <translation>%1 个公式：%2 个被违反，%3 个未检查</translation>
    </message>
    <message>
        <source>Start discovering</source>
        <translation>开始发现</translation>
    </message>
    <message>
        <source>Stop discovering</source>
        <translation>停止发现</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用样例</translation>
    </message>
    <message>
        <source>The sample is on the left. Nothing goes to the model until you start.</source>
        <translation>样例已在左侧。开始之前不会向模型发送任何内容。</translation>
    </message>
    <message>
        <source>Try the sample?</source>
        <translation>试用样例？</translation>
    </message>
    <message>
        <source>It replaces the inputs on this tab.</source>
        <translation>这将替换本选项卡中的输入。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Judge the pair right, as the first entry</source>
        <translation>判为正确，同第一个条目</translation>
    </message>
    <message>
        <source>Judge the pair wrong</source>
        <translation>判为错误</translation>
    </message>
    <message>
        <source>Judge the pair right, as entry %1</source>
        <translation>判为正确，同条目 %1</translation>
    </message>
    <message>
        <source>Next pair or sentence</source>
        <translation>下一个配对或句子</translation>
    </message>
    <message>
        <source>Previous pair or sentence</source>
        <translation>上一个配对或句子</translation>
    </message>
    <message>
        <source>Scroll the pair</source>
        <translation>滚动配对</translation>
    </message>
    <message>
        <source>Show more entries of the ground truth</source>
        <translation>显示基准真值的更多条目</translation>
    </message>
    <message>
        <source>Open the sentence&apos;s card</source>
        <translation>打开句子的卡片</translation>
    </message>
    <message>
        <source>Choose who proposes…</source>
        <translation>选择提议方…</translation>
    </message>
    <message>
        <source>Change the proposer&apos;s limits…</source>
        <translation>更改提议方的上限…</translation>
    </message>
    <message>
        <source>Type a candidate of my own</source>
        <translation>输入我自己的候选</translation>
    </message>
    <message>
        <source>%L1 open of %L2</source>
        <translation>待定 %L1 / %L2</translation>
    </message>
    <message>
        <source>Take a step of the transducer</source>
        <translation>让转换器走一步</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>退回上一步</translation>
    </message>
    <message>
        <source>Restart the transducer</source>
        <translation>重新启动转换器</translation>
    </message>
    <message>
        <source>Export the transducer…</source>
        <translation>导出转换器…</translation>
    </message>
    <message>
        <source>Tick inputs</source>
        <translation>勾选输入</translation>
    </message>
    <message>
        <source>One a line, such as: %1</source>
        <translation>每行一个，例如：%1</translation>
    </message>
    <message>
        <source>With none, the environment is free. One a line, such as: %1</source>
        <translation>留空则环境不受限制。每行一条，例如：%1</translation>
    </message>
    <message>
        <source>To tell a model of. One a line, such as: %1</source>
        <translation>用于告知模型。每行一条，例如：%1</translation>
    </message>
    <message>
        <source>Names that the environment sets, such as: %1</source>
        <translation>由环境设定的名称，例如：%1</translation>
    </message>
    <message>
        <source>Find a controller for a formula</source>
        <translation>为公式寻找控制器</translation>
    </message>
    <message>
        <source>Give a formula on the left, say which names the environment sets, and start. You get a controller that brings the formula about, or the proof that none can.</source>
        <translation>在左侧给出公式，指明哪些名称由环境设定，然后开始。你将得到一个能实现该公式的控制器，或不存在这种控制器的证明。</translation>
    </message>
    <message>
        <source>Load a formula and its .part file…</source>
        <translation>载入公式及其 .part 文件…</translation>
    </message>
    <message>
        <source>Choose specifications of the project…</source>
        <translation>选择项目中的规约…</translation>
    </message>
    <message>
        <source>Load admissible sequences…</source>
        <translation>载入容许序列…</translation>
    </message>
    <message>
        <source>Load failing plays…</source>
        <translation>载入失败对局…</translation>
    </message>
    <message>
        <source>Copy the timeline as a good one</source>
        <translation>把时间线复制为正例</translation>
    </message>
    <message>
        <source>Copy the timeline as a bad one</source>
        <translation>把时间线复制为负例</translation>
    </message>
    <message>
        <source>Remove the timeline</source>
        <translation>移除时间线</translation>
    </message>
    <message>
        <source>None: it ends</source>
        <translation>无：到此结束</translation>
    </message>
    <message>
        <source>Loops to column</source>
        <translation>循环回到列</translation>
    </message>
    <message>
        <source>Stretch column</source>
        <translation>延长的列</translation>
    </message>
    <message>
        <source>Its steps</source>
        <translation>其步数</translation>
    </message>
    <message>
        <source>Name the rows above, and the timeline appears here.</source>
        <translation>在上方为各行命名后，时间线会显示在这里。</translation>
    </message>
    <message>
        <source>Click a cell to flip it, or use the arrow keys and Space.</source>
        <translation>单击格子可翻转其值，也可以使用方向键和 Space。</translation>
    </message>
    <message>
        <source>Bind the missing name…</source>
        <translation>绑定缺少的名称…</translation>
    </message>
    <message>
        <source>Go from the plot to the verdicts</source>
        <translation>从曲线图转到结论</translation>
    </message>
    <message>
        <source>List what the figure counts</source>
        <translation>列出该数字所统计的内容</translation>
    </message>
    <message>
        <source>The sentence before: %1</source>
        <translation>上一句：%1</translation>
    </message>
    <message>
        <source>Plot of the formula&apos;s signals</source>
        <translation>公式所涉信号的曲线图</translation>
    </message>
    <message>
        <source>Pan the plot to the left</source>
        <translation>向左平移曲线图</translation>
    </message>
    <message>
        <source>Pan the plot to the right</source>
        <translation>向右平移曲线图</translation>
    </message>
    <message>
        <source>Read out the previous sample</source>
        <translation>读取上一个采样点</translation>
    </message>
    <message>
        <source>Read out the next sample</source>
        <translation>读取下一个采样点</translation>
    </message>
    <message>
        <source>Next violation</source>
        <translation>下一处违反</translation>
    </message>
    <message>
        <source>Previous violation</source>
        <translation>上一处违反</translation>
    </message>
    <message>
        <source>Zoom into the plot</source>
        <translation>放大曲线图</translation>
    </message>
    <message>
        <source>Zoom out of the plot</source>
        <translation>缩小曲线图</translation>
    </message>
    <message>
        <source>Plot the whole log</source>
        <translation>绘制整份日志</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>当前状态为 %1。</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>从 %1 到 %2：%3</translation>
    </message>
    <message>
        <source>Fix it on its card, which Enter opens, or waive it.</source>
        <translation>请在其卡片上修复（按 Enter 打开），或予以豁免。</translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>%1. %2. The review then stood at %3. %4</source>
        <translation>%1。%2。当时的审阅进度：%3。%4</translation>
    </message>
    <message>
        <source>Freeze the ground truth…</source>
        <translation>冻结基准真值…</translation>
    </message>
    <message>
        <source>Reading the ground truth, to freeze it…</source>
        <translation>正在读取基准真值以便冻结…</translation>
    </message>
    <message>
        <source>The runs to score; by default all</source>
        <translation>要评分的运行；默认为全部</translation>
    </message>
    <message>
        <source>Score against this release, not the present ground truth</source>
        <translation>以此发布版而不是当前的基准真值为基准评分</translation>
    </message>
    <message>
        <source>Score against the documents that --reviewer has finished</source>
        <translation>以 --reviewer 已完成的文档为基准评分</translation>
    </message>
    <message>
        <source>Let the judgements of --reviewer alone settle pairs</source>
        <translation>仅凭 --reviewer 的评判即可判定配对</translation>
    </message>
    <message>
        <source>Seconds for each question to the solver</source>
        <translation>求解器回答每个问题可用的秒数</translation>
    </message>
    <message>
        <source>Score runs against the ground truth</source>
        <translation>对照基准真值为运行评分</translation>
    </message>
    <message>
        <source>By default what the ending of --output names, or text</source>
        <translation>默认由 --output 的扩展名决定，否则为 text</translation>
    </message>
    <message>
        <source>Only this table. For csv the default is documents</source>
        <translation>只输出此表。csv 格式默认为 documents</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>写入此文件</translation>
    </message>
    <message>
        <source>List the pairs that wait for judges, or judge one</source>
        <translation>列出等待评判的配对，或评判其中一个</translation>
    </message>
    <message>
        <source>List settled pairs too</source>
        <translation>同时列出已判定的配对</translation>
    </message>
    <message>
        <source>The id of the pair to judge</source>
        <translation>要评判的配对的 ID</translation>
    </message>
    <message>
        <source>It matches the entry of this number</source>
        <translation>它与此编号的条目相符</translation>
    </message>
    <message>
        <source>It matches no entry</source>
        <translation>它与任何条目都不符</translation>
    </message>
    <message>
        <source>The column of timestamps, or none</source>
        <translation>时间戳所在的列，或填 none</translation>
    </message>
    <message>
        <source>The unit of timestamps that are numbers, such as us</source>
        <translation>数字形式的时间戳的单位，如 us</translation>
    </message>
    <message>
        <source>How to read a date such as 01/02/2024</source>
        <translation>如何解读 01/02/2024 这样的日期</translation>
    </message>
    <message>
        <source>In an event log, the column of cases, or none</source>
        <translation>事件日志中案例所在的列，或填 none</translation>
    </message>
    <message>
        <source>In an event log, the column of activities, or none</source>
        <translation>事件日志中活动所在的列，或填 none</translation>
    </message>
    <message>
        <source>Whether an empty cell holds the last value or is missing</source>
        <translation>空单元格是沿用上一个值，还是视为缺失</translation>
    </message>
    <message>
        <source>How long a value may hold before it is unknown, such as 2s, or none</source>
        <translation>一个值保持多久之后视为未知，如 2s，或填 none</translation>
    </message>
    <message>
        <source>Check formulas against logs</source>
        <translation>用日志检查公式</translation>
    </message>
    <message>
        <source>A file with a formula a line, or a project</source>
        <translation>每行一个公式的文件，或一个项目</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON Lines, XES or ULog files; by default the project&apos;s own</source>
        <translation>CSV、TSV、JSON Lines、XES 或 ULog 文件；默认为项目自己的日志</translation>
    </message>
    <message>
        <source>An obligation that is open at the end is a violation</source>
        <translation>结束时仍未了的义务算作违反</translation>
    </message>
    <message>
        <source>Also write JUnit XML to this file</source>
        <translation>同时把 JUnit XML 写入此文件</translation>
    </message>
    <message>
        <source>NAME = EXPRESSION, or NAME (UNIT) = EXPRESSION; may be repeated</source>
        <translation>NAME = EXPRESSION 或 NAME (UNIT) = EXPRESSION；可重复给出</translation>
    </message>
    <message>
        <source>A file with such a binding a line</source>
        <translation>每行一个这种绑定的文件</translation>
    </message>
    <message>
        <source>Check this run&apos;s proposals</source>
        <translation>检查此次运行的提议</translation>
    </message>
    <message>
        <source>Check the ground truth, as is done without --reviewer</source>
        <translation>检查基准真值（未给出 --reviewer 时即是如此）</translation>
    </message>
    <message>
        <source>A line for each case of an event log</source>
        <translation>事件日志的每个案例各输出一行</translation>
    </message>
    <message>
        <source>Leave out formulas that name what a log does not have</source>
        <translation>跳过用到日志中没有的名称的公式</translation>
    </message>
    <message>
        <source>The length of a row in a log without timestamps; 1s by default</source>
        <translation>无时间戳的日志中每行的时长；默认为 1s</translation>
    </message>
    <message>
        <source>List the signals and parameters of a log</source>
        <translation>列出日志的信号和参数</translation>
    </message>
    <message>
        <source>The log, or - for standard input</source>
        <translation>日志；- 表示标准输入</translation>
    </message>
    <message>
        <source>Add logs to a project, and list those that it has</source>
        <translation>向项目添加日志，并列出其中已有的日志</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON Lines, XES or ULog files</source>
        <translation>CSV、TSV、JSON Lines、XES 或 ULog 文件</translation>
    </message>
    <message>
        <source>In these, an obligation that is open at the end is a violation</source>
        <translation>在这些日志中，结束时仍未了的义务算作违反</translation>
    </message>
    <message>
        <source>Bind a name to what logs call it, or list the names</source>
        <translation>把名称绑定到它在日志中的叫法，或列出名称</translation>
    </message>
    <message>
        <source>A name that formulas use</source>
        <translation>公式中用到的名称</translation>
    </message>
    <message>
        <source>A column, an expression over columns, or &quot;&quot; for none</source>
        <translation>列、由列构成的表达式，或用 &quot;&quot; 表示不绑定</translation>
    </message>
    <message>
        <source>The unit of its value</source>
        <translation>其值的单位</translation>
    </message>
    <message>
        <source>Import records, spreadsheets, other tools&apos; files or replies</source>
        <translation>导入记录、电子表格、其他工具的文件或回复</translation>
    </message>
    <message>
        <source>Records, spreadsheets, other tools&apos; files, or a model&apos;s replies</source>
        <translation>记录、电子表格、其他工具的文件或模型的回复</translation>
    </message>
    <message>
        <source>The document that they are about; by default those that they name</source>
        <translation>它们所针对的文档；默认为其中指明的文档</translation>
    </message>
    <message>
        <source>Import as this run&apos;s proposals</source>
        <translation>作为此次运行的提议导入</translation>
    </message>
    <message>
        <source>Import as ground truth</source>
        <translation>作为基准真值导入</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the annotator or model in Label Studio&apos;s file</source>
        <translation>工作簿中的工作表，或 Label Studio 文件中的标注者或模型</translation>
    </message>
    <message>
        <source>Such as sentence=D or formula=LTL; may be repeated</source>
        <translation>如 sentence=D 或 formula=LTL；可重复给出</translation>
    </message>
    <message>
        <source>By default it is told from the file</source>
        <translation>默认根据文件判断</translation>
    </message>
    <message>
        <source>Make the document of the files&apos; own sentences, and the project if need be</source>
        <translation>用文件自身的句子创建文档，必要时创建项目</translation>
    </message>
    <message>
        <source>Export records, formulas or a document&apos;s text</source>
        <translation>导出记录、公式或文档的文本</translation>
    </message>
    <message>
        <source>What every reviewer approved</source>
        <translation>所有审阅人都认可的内容</translation>
    </message>
    <message>
        <source>The release of this name</source>
        <translation>此名称的发布版</translation>
    </message>
    <message>
        <source>The text of this document, which offsets index</source>
        <translation>此文档的文本，偏移量即以它为准</translation>
    </message>
    <message>
        <source>By default that of the file&apos;s ending, or else jsonl</source>
        <translation>默认由文件的扩展名决定，否则为 jsonl</translation>
    </message>
    <message>
        <source>Measure how well blind passes agree</source>
        <translation>衡量各份盲审结果的一致程度</translation>
    </message>
    <message>
        <source>Two or more reviewers; by default all</source>
        <translation>两位或更多审阅人；默认为全部</translation>
    </message>
    <message>
        <source>Freeze the ground truth under a name</source>
        <translation>以指定名称冻结基准真值</translation>
    </message>
    <message>
        <source>The release&apos;s name</source>
        <translation>发布版的名称</translation>
    </message>
    <message>
        <source>List the releases, or show one with its history</source>
        <translation>列出发布版，或显示其中一个及其历史</translation>
    </message>
    <message>
        <source>A release&apos;s name, or the start of its hash</source>
        <translation>发布版的名称，或其哈希值的开头</translation>
    </message>
    <message>
        <source>Compare two releases</source>
        <translation>比较两个发布版</translation>
    </message>
    <message>
        <source>The earlier release</source>
        <translation>较早的发布版</translation>
    </message>
    <message>
        <source>The later release; by default the ground truth now</source>
        <translation>较晚的发布版；默认为当前的基准真值</translation>
    </message>
    <message>
        <source>Let an always or never true formula into releases</source>
        <translation>允许恒真或恒假的公式进入发布版</translation>
    </message>
    <message>
        <source>The specification&apos;s id, as `release` lists it</source>
        <translation>规约的 ID，见 `release` 的列表</translation>
    </message>
    <message>
        <source>Why it belongs there</source>
        <translation>它为何应当收录</translation>
    </message>
    <message>
        <source>Take the waiver back</source>
        <translation>撤回豁免</translation>
    </message>
    <message>
        <source>%1 does not parse, and so is only proposed</source>
        <translation>%1 项无法解析，因此仅作为提议</translation>
    </message>
    <message>
        <source>%1 do not parse, and so are only proposed</source>
        <translation>%1 项无法解析，因此仅作为提议</translation>
    </message>
    <message>
        <source>choose one of %1 with --sheet</source>
        <translation>请用 --sheet 从 %1 中选择一个</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>审阅</translation>
    </message>
    <message>
        <source>%1 decision by %2.</source>
        <translation>%2 的 %1 项决定。</translation>
    </message>
    <message>
        <source>%1 decisions by %2.</source>
        <translation>%2 的 %1 项决定。</translation>
    </message>
    <message>
        <source>%1 comment by %2.</source>
        <translation>%2 的 %1 条评论。</translation>
    </message>
    <message>
        <source>%1 comments by %2.</source>
        <translation>%2 的 %1 条评论。</translation>
    </message>
    <message>
        <source>Cannot write the workbook. Is the disk that holds %1 full?</source>
        <translation>无法写入工作簿。%1 所在的磁盘是否已满？</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>它们相同</translation>
    </message>
    <message>
        <source>Names that some log lacks: %1 of %2.</source>
        <translation>部分日志中缺少的名称：%1 / %2。</translation>
    </message>
    <message>
        <source>Accept it in which category?</source>
        <translation>以哪个类别接受？</translation>
    </message>
    <message>
        <source>Hard rules left: %L1, with a second for each question. Findings: %L2.</source>
        <translation>剩余的难检查规则：%L1 条，每个问题限时一秒。检查意见：%L2 条。</translation>
    </message>
    <message>
        <source>Rules checked: %L1 of %L2. Findings: %L3.</source>
        <translation>已检查的规则：%L1 条，共 %L2 条。检查意见：%L3 条。</translation>
    </message>
    <message>
        <source>Add a document, and let a model mark its specifications.</source>
        <translation>请添加文档，并让模型标记其中的规约。</translation>
    </message>
    <message>
        <source>Such as: Ada; Ben; Cy</source>
        <translation>例如：张三; 李四; 王五</translation>
    </message>
    <message>
        <source>%1 card that you had accepted is open again. It says why.</source>
        <translation>您已接受的 %1 张卡片重新变为待定。卡片上写明了原因。</translation>
    </message>
    <message>
        <source>%1 cards that you had accepted are open again. Each says why.</source>
        <translation>您已接受的 %1 张卡片重新变为待定。每张卡片上都写明了原因。</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>Finish once the work that is running has ended.</source>
        <translation>请在正在进行的工作结束后再完成。</translation>
    </message>
    <message>
        <source>Finish “%1”?</source>
        <translation>完成“%1”？</translation>
    </message>
    <message>
        <source>Another round of “%1”?</source>
        <translation>对“%1”再审一轮？</translation>
    </message>
    <message>
        <source>The two hold the same specifications</source>
        <translation>两者包含相同的规约</translation>
    </message>
    <message>
        <source>There is no ground truth yet</source>
        <translation>还没有基准真值</translation>
    </message>
    <message>
        <source>A specification enters it when all its reviewers have finished the document and approved it.</source>
        <translation>当所有审阅人都完成了文档并认可某条规约后，它才会进入基准真值。</translation>
    </message>
    <message>
        <source>%L1 of %L2 documents compared</source>
        <translation>已比较 %L1 个文档，共 %L2 个</translation>
    </message>
    <message>
        <source>It is another copy of the project that is open, and was sent to you. Merging keeps all your work in one file. You see what will change first.</source>
        <translation>这是当前项目的另一份副本，是发送给您的。合并可使您的全部工作保存在一个文件中。合并前会先显示将发生的更改。</translation>
    </message>
    <message>
        <source>&amp;Open it instead</source>
        <translation>改为打开(&amp;O)</translation>
    </message>
    <message>
        <source>A line may have %1 MB at most.</source>
        <translation>一行最多 %1 MB。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with any space that follows it.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal mark</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>Only one value</source>
        <translation>只有一个值</translation>
    </message>
    <message>
        <source>Not expressible</source>
        <translation>无法表达</translation>
    </message>
    <message>
        <source>All reviewers take these sentences for specifications, but found no formula for them.</source>
        <translation>所有审阅人都认为这些句子是规约，但未能为其写出公式。</translation>
    </message>
    <message>
        <source>%1 covers %2 of the %3 documents, and is scored on those. It lacks %4.</source>
        <translation>%1 覆盖了 %3 个文档中的 %2 个，并仅据此评分。未覆盖：%4。</translation>
    </message>
    <message>
        <source>%1 read an earlier version of %2, so it misses all that is new or changed there.</source>
        <translation>%1 读取的是 %2 的较早版本，因此其中新增或更改的内容都计为遗漏。</translation>
    </message>
    <message>
        <source>Left out until all reviewers have finished: %1.</source>
        <translation>在所有审阅人完成之前不计入：%1。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Left out until you have finished: %1.</source>
        <translation>在您完成之前不计入：%1。</translation>
    </message>
    <message>
        <source>The glossary gives %1 only one value, so it is %2 at all times.</source>
        <translation>术语表只给了 %1 一个值，因此它始终是 %2。</translation>
    </message>
    <message>
        <source>%1, which is a part of Countersign, could not be started. Install Countersign again.</source>
        <translation>无法启动 Countersign 的组件 %1。请重新安装 Countersign。</translation>
    </message>
    <message>
        <source>Page %1 is damaged, and cannot be read. Add the document without that page.</source>
        <translation>第 %1 页已损坏，无法读取。请去掉该页后再添加文档。</translation>
    </message>
    <message>
        <source>%L1 MB of memory</source>
        <translation>%L1 MB 内存</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Page %1 unpacks to more than can be read within the limit of %2. Add the document without that page.</source>
        <translation>第 %1 页解压后的内容过多，无法在 %2的限制内读取。请去掉该页后再添加文档。</translation>
    </message>
    <message>
        <source>It unpacks to more than can be read within the limit of %1.</source>
        <translation>该文件解压后的内容过多，无法在 %1的限制内读取。</translation>
    </message>
    <message>
        <source>It always has one of these values. Unless the list is complete, keep one such as OTHER for the rest.</source>
        <translation>它总是取其中一个值。除非列表已完整，否则请保留一个像 OTHER 这样的值来代表其余情况。</translation>
    </message>
    <message>
        <source>steps of %1</source>
        <translation>每步 %1</translation>
    </message>
    <message>
        <source>A new version changed this passage. Decide it again.</source>
        <translation>新版本改动了这段文字，请重新决定。</translation>
    </message>
    <message>
        <source>The project already has “%1”, with other text.</source>
        <translation>项目中已有“%1”，但文本不同。</translation>
    </message>
    <message>
        <source>In a new version, unchanged sentences keep their decisions.</source>
        <translation>作为新版本添加时，未改动的句子会保留已有的决定。</translation>
    </message>
    <message>
        <source>%1 sentence that only the rules marked keeps its card.</source>
        <translation>%1 个仅由规则标记的句子保留其卡片。</translation>
    </message>
    <message>
        <source>%1 sentences that only the rules marked keep their cards.</source>
        <translation>%1 个仅由规则标记的句子保留其卡片。</translation>
    </message>
    <message>
        <source>%1 new sentence has no card. %2 lists it.</source>
        <translation>%1 个新句子没有卡片。按 %2 可查看。</translation>
    </message>
    <message>
        <source>%1 new sentences have no card. %2 lists them.</source>
        <translation>%1 个新句子没有卡片。按 %2 可查看。</translation>
    </message>
    <message>
        <source>Every card is decided. Read the new sentences, which have a dotted line, then finish.</source>
        <translation>所有卡片都已决定。请阅读带虚线的新句子，然后完成。</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>（新增）</translation>
    </message>
    <message>
        <source>It is added as a separate document. To make it a new version, add the file with --name &quot;%1&quot;.</source>
        <translation>已将其添加为单独的文档。若要作为新版本，请用 --name &quot;%1&quot; 添加该文件。</translation>
    </message>
    <message>
        <source>Limit only in a name</source>
        <translation>限值只在名称中</translation>
    </message>
    <message>
        <source>Limit used differently</source>
        <translation>限值的用法不同</translation>
    </message>
    <message>
        <source>True too soon after the start</source>
        <translation>开始后过早成立</translation>
    </message>
    <message>
        <source>%1 of the %2 sentences of “%3” are in “%4”.</source>
        <translation>“%3”的 %2 个句子中有 %1 个也在“%4”中。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Its list or lead-in changed</source>
        <translation>其列表或引导句已更改</translation>
    </message>
    <message>
        <source>These names are not in the glossary, and each is taken for one thing in all the documents that use it: %1. To keep two apart, rename one or give them different meanings.</source>
        <translation>这些名称不在术语表中，每个名称在所有使用它的文档中都被视为同一事物：%1。若要区分，请重命名其中一个，或赋予不同的含义。</translation>
    </message>
    <message>
        <source>%1 is also true at the start of a trace, before %2 has passed.</source>
        <translation>%1 在迹的开始时、%2 尚未过去之前也会成立。</translation>
    </message>
    <message>
        <source>Wait for the whole %1</source>
        <translation>等满 %1</translation>
    </message>
    <message>
        <source>Only the name or meaning of %1 has “%2”. The formula itself does not check it.</source>
        <translation>“%2”只出现在 %1 的名称或含义中，公式本身并不检查它。</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but the formula has %2 in place of %3. They differ at exactly %4.</source>
        <translation>句子说的是“%1”，但公式用了 %2 而不是 %3。两者在恰好为 %4 时不同。</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but one moment in that time is enough for the formula.</source>
        <translation>句子说的是“%1”，但对公式而言，这段时间内有一个时刻成立就够了。</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but the formula demands it all through that time.</source>
        <translation>句子说的是“%1”，但公式要求在这段时间内始终成立。</translation>
    </message>
    <message>
        <source>for at least the last %1</source>
        <translation>至少在过去 %1 内始终</translation>
    </message>
    <message>
        <source>The unit of %1 in this log is not known. Give one in its binding, or in the glossary.</source>
        <translation>此日志中 %1 的单位未知。请在其绑定或术语表中给出单位。</translation>
    </message>
    <message>
        <source>taken as a value</source>
        <translation>视为取值</translation>
    </message>
    <message>
        <source>data row %1, counting from 0</source>
        <translation>数据第 %1 行，从 0 起计</translation>
    </message>
    <message>
        <source>There the formula looks back to before the start, so the verdict may rest on what was not recorded.</source>
        <translation>该处公式回溯到了起点之前，因此结论可能取决于未记录的内容。</translation>
    </message>
    <message>
        <source>Both use a name that is not known to have the same meaning, unit and values in both.</source>
        <translation>两者都用到一个名称，但无法确定它在两者中的含义、单位和取值是否相同。</translation>
    </message>
    <message>
        <source>It pauses while you are on another page.</source>
        <translation>切换到其他页面时会暂停。</translation>
    </message>
    <message>
        <source>Countersign is not fully installed. %1</source>
        <translation>Countersign 安装不完整。%1</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 中没有函数 %2。</translation>
    </message>
    <message>
        <source>Write another</source>
        <translation>另写一版</translation>
    </message>
    <message>
        <source>%1 (%2) differs from %3 (%4). No number is converted, and accepted cards that use %1 open again.</source>
        <translation>%1（%2）与 %3（%4）不同。数值不会换算，使用 %1 的已接受卡片会重新打开。</translation>
    </message>
    <message>
        <source>Name the new document with --document.</source>
        <translation>请用 --document 为新文档命名。</translation>
    </message>
    <message>
        <source>it was rejected</source>
        <translation>它已被拒绝</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <comment>after in</comment>
        <translation>%1 个案例</translation>
    </message>
    <message>
        <source>The log has %1 in “%2”, which is not a known unit or could be two. Bind the name with a unit, and with a factor if it needs one.</source>
        <translation>日志中 %1 的单位是“%2”，该单位未知或有歧义。请在绑定该名称时给出单位，必要时再乘以系数。</translation>
    </message>
    <message>
        <source>%1&apos;s formula</source>
        <translation>%1 的公式</translation>
    </message>
</context>
</TS>
