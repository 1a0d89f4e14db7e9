<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Colouring</name>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>分片</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Not changed: %1</source>
        <translation>未更改：%1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete and &amp;Bypass</source>
        <translation>删除并旁路(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add Op…</source>
        <translation>添加算子(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Set Attribute…</source>
        <translation>设置属性…</translation>
    </message>
    <message>
        <source>Edit IR Te&amp;xt…</source>
        <translation>编辑 IR 文本(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;TPU</source>
        <translation>&amp;TPU</translation>
    </message>
    <message>
        <source>Put in &amp;Cluster</source>
        <translation>放入集群(&amp;C)</translation>
    </message>
    <message>
        <source>Take &amp;out of Cluster</source>
        <translation>移出集群(&amp;O)</translation>
    </message>
    <message>
        <source>Move to &amp;Host</source>
        <translation>移到主机(&amp;H)</translation>
    </message>
    <message>
        <source>Set &amp;Sharding…</source>
        <translation>设置分片(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Replicas and Cores…</source>
        <translation>副本与核心(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose &amp;TPU…</source>
        <translation>选择 TPU(&amp;T)…</translation>
    </message>
    <message>
        <source>Soft &amp;Placement</source>
        <translation>软放置(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;onnect…</source>
        <translation>连接(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>EditDialogs</name>
    <message>
        <source>Add Op</source>
        <translation>添加算子</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>The selected boxes become its first inputs, and new arguments the rest.</source>
        <translation>选中的框成为它的前几个输入，其余输入为新参数。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Set Attribute</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>MLIR, such as 3, true or &quot;text&quot;. Empty removes it.</source>
        <translation>MLIR，例如 3、true 或 &quot;text&quot;。留空则删除。</translation>
    </message>
    <message>
        <source>Replicas and Cores</source>
        <translation>副本与核心</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Cores per replica</source>
        <translation>每个副本的核心数</translation>
    </message>
    <message>
        <source>Choose TPU</source>
        <translation>选择 TPU</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Pick a slice, or type hosts and cores for each host, such as 2x8.</source>
        <translation>选择切片，或输入主机数和每台主机的核心数，例如 2x8。</translation>
    </message>
    <message>
        <source>Set Sharding</source>
        <translation>设置分片</translation>
    </message>
    <message>
        <source>Edit IR Text</source>
        <translation>编辑 IR 文本</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Result of the selected box</source>
        <translation>所选框的结果</translation>
    </message>
    <message>
        <source>To</source>
        <translation>连接到</translation>
    </message>
    <message>
        <source>A search, such as op:MatMul</source>
        <translation>搜索，例如 op:MatMul</translation>
    </message>
    <message>
        <source>%1, input %2</source>
        <translation>%1，输入 %2</translation>
    </message>
    <message>
        <source>%1, by a control edge</source>
        <translation>%1，通过控制边</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘与鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About BridgeScope</source>
        <translation>关于 BridgeScope(&amp;A)</translation>
    </message>
    <message>
        <source>BridgeScope %1 shows what the TPU bridge of TensorFlow 2.19.1 does to a graph. It rewrites graphs, and does not run them.</source>
        <translation>BridgeScope %1 展示 TensorFlow 2.19.1 的 TPU 桥如何处理计算图。它只改写图，不运行图。</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>键盘与鼠标</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag the background, or W, A, S, D</source>
        <translation>拖动背景，或按 W、A、S、D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Open or close a group</source>
        <translation>展开或折叠分组</translation>
    </message>
    <message>
        <source>Double-click, or Enter</source>
        <translation>双击或按 Enter</translation>
    </message>
    <message>
        <source>Select along links, or in order</source>
        <translation>沿连线或按顺序选择</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Drag from a box&apos;s lower port; with Shift for a control edge</source>
        <translation>从框的下端口拖动；按住 Shift 添加控制边</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>添加到所选内容</translation>
    </message>
    <message>
        <source>Ctrl+click, or Shift with ↑ ↓</source>
        <translation>Ctrl+单击，或 Shift 加 ↑ ↓</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>TPU cluster, program</source>
        <translation>TPU 集群、程序</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>sharding, split, concat</source>
        <translation>分片、拆分、拼接</translation>
    </message>
    <message>
        <source>on the host</source>
        <translation>在主机上</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>control</source>
        <translation>控制</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Another language takes effect at the next start. The translations are model-translated.</source>
        <translation>语言在下次启动时生效。译文由模型翻译。</translation>
    </message>
    <message>
        <source>Source editor</source>
        <translation>源代码编辑器</translation>
    </message>
</context>
<context>
    <name>RunActions</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run on from Here</source>
        <translation>从此处继续运行</translation>
    </message>
    <message>
        <source>Edit &amp;Pipeline…</source>
        <translation>编辑流水线(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;First Step</source>
        <translation>第一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step For&amp;ward</source>
        <translation>前进一步(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>Previous Step, Even if Unchanged</source>
        <translation>上一步（含无变更的步骤）</translation>
    </message>
    <message>
        <source>Next Step, Even if Unchanged</source>
        <translation>下一步（含无变更的步骤）</translation>
    </message>
    <message>
        <source>&amp;Next Change in This Step</source>
        <translation>本步的下一处变更(&amp;N)</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>切换断点</translation>
    </message>
    <message>
        <source>Watch Selection</source>
        <translation>监视所选内容</translation>
    </message>
    <message>
        <source>Compare Other Steps with This One</source>
        <translation>将其他步骤与此步比较</translation>
    </message>
    <message>
        <source>There is no earlier run yet. An edit makes one.</source>
        <translation>还没有更早的运行。编辑后即会产生。</translation>
    </message>
    <message>
        <source>First Difference from the Earlier Run</source>
        <translation>与上次运行的第一处差异</translation>
    </message>
    <message>
        <source>Compare This Step with the Earlier Run</source>
        <translation>将此步与上次运行比较</translation>
    </message>
    <message>
        <source>Compare with Our Run</source>
        <translation>与本程序的运行比较</translation>
    </message>
    <message>
        <source>Compare This Step with a File…</source>
        <translation>将此步与文件比较…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>与 %1 比较</translation>
    </message>
    <message>
        <source>Two runs at step %1</source>
        <translation>步骤 %1 处的两次运行</translation>
    </message>
    <message>
        <source>The two runs do not differ.</source>
        <translation>两次运行没有差异。</translation>
    </message>
    <message>
        <source>First difference: step %1</source>
        <translation>第一处差异：步骤 %1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>SourceEditor</name>
    <message>
        <source>The source file %1 is not on this computer.</source>
        <translation>源文件 %1 不在这台计算机上。</translation>
    </message>
    <message>
        <source>No editor is set up. Choose one under View › Settings.</source>
        <translation>尚未设置编辑器。请在“视图 › 设置”中选择。</translation>
    </message>
    <message>
        <source>The editor %1 did not start.</source>
        <translation>编辑器 %1 未能启动。</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Show Control Edges</source>
        <translation>显示控制边</translation>
    </message>
    <message>
        <source>Fold Equal Replicas</source>
        <translation>折叠相同的副本</translation>
    </message>
    <message>
        <source>Hide What Is Faded</source>
        <translation>隐藏淡化的内容</translation>
    </message>
    <message>
        <source>Hide Steps That Changed Nothing</source>
        <translation>隐藏没有变更的步骤</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Next Arrangement</source>
        <translation>下一种排列</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>After only</source>
        <translation>仅之后</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>着色：%1</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>下一种着色</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Clear Selection and Focus</source>
        <translation>清除选择和聚焦</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Open More Groups</source>
        <translation>展开更多分组</translation>
    </message>
    <message>
        <source>Lay Out Again</source>
        <translation>重新布局</translation>
    </message>
    <message>
        <source>Enter Group</source>
        <translation>进入分组</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Focus on Users</source>
        <translation>聚焦使用者</translation>
    </message>
    <message>
        <source>Focus on Inputs</source>
        <translation>聚焦输入</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>To depth %1</source>
        <translation>至深度 %1</translation>
    </message>
    <message>
        <source>Focus on the Path Between Two Ops</source>
        <translation>聚焦两个算子之间的路径</translation>
    </message>
    <message>
        <source>Select two ops, the second with Ctrl held.</source>
        <translation>请选择两个算子，选第二个时按住 Ctrl。</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>重置面板</translation>
    </message>
</context>
<context>
    <name>bs::app::Document</name>
    <message>
        <source>Step %1 has been edited, and an edit before it would discard that. Undo it first.</source>
        <translation>步骤 %1 已被编辑，在它之前编辑会丢弃该修改。请先撤销。</translation>
    </message>
    <message>
        <source>Wait until this step has run.</source>
        <translation>请等待此步运行完毕。</translation>
    </message>
    <message>
        <source>The file was reloaded meanwhile.</source>
        <translation>文件已在此期间重新加载。</translation>
    </message>
</context>
<context>
    <name>bs::app::FileActions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Graph</source>
        <translation>新建图(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Graph</source>
        <translation>打开图</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a SavedModel or a Folder of Dumps</source>
        <translation>打开 SavedModel 或转储文件夹</translation>
    </message>
    <message>
        <source>&amp;Paste as New Graph</source>
        <translation>粘贴为新图(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Signature or Function</source>
        <translation>签名或函数</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Export Step…</source>
        <translation>导出步骤(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Step</source>
        <translation>导出步骤</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export What Is on Screen…</source>
        <translation>导出屏幕上的内容…</translation>
    </message>
    <message>
        <source>This file holds one graph</source>
        <translation>此文件只含一个图</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>文件未写入。</translation>
    </message>
    <message>
        <source>Save Step %1</source>
        <translation>保存步骤 %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it?</source>
        <translation>%1 已在磁盘上更改。重新加载吗？</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it and lose your edits?</source>
        <translation>%1 已在磁盘上更改。重新加载并放弃你的编辑吗？</translation>
    </message>
</context>
<context>
    <name>bs::app::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The run has no step %1.</source>
        <translation>此次运行没有步骤 %1。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>bs::app::StartPage</name>
    <message>
        <source>A matrix product, tiled over four cores</source>
        <translation>分块到四个核心上的矩阵乘法</translation>
    </message>
    <message>
        <source>A training step on two replicas, with variables</source>
        <translation>两个副本上带变量的训练步</translation>
    </message>
    <message>
        <source>A cluster that calls back to the host</source>
        <translation>回调主机的集群</translation>
    </message>
    <message>
        <source>A graph with faults for you to fix</source>
        <translation>留给你修复的有错误的图</translation>
    </message>
    <message>
        <source>See what TensorFlow&apos;s TPU bridge does to a graph, pass by pass. Drop a file or a folder here.</source>
        <translation>逐个 Pass 查看 TensorFlow 的 TPU 桥如何处理计算图。请将文件或文件夹拖到此处。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>你打开过的文件会列在这里。</translation>
    </message>
</context>
<context>
    <name>bs::views::CoresPanel</name>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>What each core runs appears here from tf-tpu-rewrite on.</source>
        <translation>从 tf-tpu-rewrite 起，这里显示每个核心运行的内容。</translation>
    </message>
    <message>
        <source>Hosts, chips and cores</source>
        <translation>主机、芯片和核心</translation>
    </message>
    <message>
        <source>replica %1</source>
        <translation>副本 %1</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>主机 %1</translation>
    </message>
</context>
<context>
    <name>bs::views::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>集群：%1</translation>
    </message>
    <message>
        <source>Replicas × cores: %1 × %2</source>
        <translation>副本 × 核心：%1 × %2</translation>
    </message>
    <message>
        <source>Host ops: %1</source>
        <translation>主机算子：%1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The checks have not finished.</source>
        <translation>检查尚未完成。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 (predicted)</source>
        <translation>%1（预测）</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>What would stop the graph on a TPU, or slow it down, is listed here.</source>
        <translation>会使图在 TPU 上无法运行或变慢的问题将列在这里。</translation>
    </message>
</context>
<context>
    <name>bs::views::GraphPane</name>
    <message>
        <source>Graph before the step</source>
        <translation>此步之前的图</translation>
    </message>
    <message>
        <source>Graph after the step</source>
        <translation>此步之后的图</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>The groups that you have entered</source>
        <translation>已进入的组</translation>
    </message>
    <message>
        <source>%1 changed nothing</source>
        <translation>%1（无更改）</translation>
    </message>
</context>
<context>
    <name>bs::views::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Elements of the constant</source>
        <translation>常量的元素</translation>
    </message>
    <message>
        <source>Select a box to see its types and attributes.</source>
        <translation>选择一个框以查看其类型和属性。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Ops inside</source>
        <translation>内部算子</translation>
    </message>
    <message>
        <source>Types inside</source>
        <translation>内部类型</translation>
    </message>
</context>
<context>
    <name>bs::views::IrPanel</name>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>IR before the step</source>
        <translation>此步之前的 IR</translation>
    </message>
    <message>
        <source>IR after the step</source>
        <translation>此步之后的 IR</translation>
    </message>
</context>
<context>
    <name>bs::views::Navigator</name>
    <message>
        <source>This step changed nothing.</source>
        <translation>此步没有任何变更。</translation>
    </message>
    <message>
        <source>A watch stopped at step %1.</source>
        <translation>监视在步骤 %1 处停止。</translation>
    </message>
</context>
<context>
    <name>bs::views::PassList</name>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The graph as it was read. Press the right arrow key to step through the passes.</source>
        <translation>读入时的图。按右方向键逐个查看 Pass。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>bs::views::PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Copy Command Line</source>
        <translation>复制命令行</translation>
    </message>
</context>
<context>
    <name>bs::views::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search, or paste an error</source>
        <translation>搜索，或粘贴错误信息</translation>
    </message>
    <message>
        <source>Each word is a regular expression for a name or an op. The prefixes name:, op:, attr:, type: and device: say where to look.</source>
        <translation>每个词都是匹配名称或算子的正则表达式。前缀 name:、op:、attr:、type: 和 device: 指定搜索范围。</translation>
    </message>
    <message>
        <source>Nothing in this step matches.</source>
        <translation>此步中没有匹配项。</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>第 %1 个匹配，共 %2 个</translation>
    </message>
    <message>
        <source>%1 matches. Press Enter to go through them.</source>
        <translation>%1 个匹配。按 Enter 逐个查看。</translation>
    </message>
</context>
<context>
    <name>bs::views::ShardingPanel</name>
    <message>
        <source>Sharding</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Select a sharding annotation, a sharded argument, a split or a concat to see its tiles.</source>
        <translation>选择分片注解、已分片的参数、拆分或拼接以查看其分块。</translation>
    </message>
    <message>
        <source>A tile has a path through the graph from tf-tpu-rewrite on.</source>
        <translation>从 tf-tpu-rewrite 起，分块在图中才有路径。</translation>
    </message>
    <message>
        <source>padded by %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>核心 %1</translation>
    </message>
</context>
<context>
    <name>bs::views::ShardingPicker</name>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Input %1: %2</source>
        <translation>输入 %1：%2</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Tiles along dimension %1</source>
        <translation>维度 %1 上的分块数</translation>
    </message>
    <message>
        <source>Click a tile to give it another core.</source>
        <translation>单击分块可为其更换核心。</translation>
    </message>
    <message>
        <source>The number of tiles must divide the %1 cores of a replica.</source>
        <translation>分块数必须能整除一个副本的 %1 个核心。</translation>
    </message>
</context>
<context>
    <name>bs::views::TablePanel</name>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The inputs, outputs and variables of each cluster appear here, up to the rewrite.</source>
        <translation>在改写之前，这里显示每个集群的输入、输出和变量。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Transfers between host and TPU appear here once host ops have been extracted.</source>
        <translation>提取主机算子后，这里显示主机与 TPU 之间的传输。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Select an op to see where it came from and where it went.</source>
        <translation>选择一个算子以查看它的来源和去向。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Select an op to see why it is in a cluster, on the host or on a core.</source>
        <translation>选择一个算子以查看它为何位于集群、主机或核心上。</translation>
    </message>
</context>
<context>
    <name>bs::views::WatchPanel</name>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Type a search to watch, such as op:Split, and press Enter. Continue (F5) stops where a match changes.</source>
        <translation>输入要监视的搜索（如 op:Split）并按 Enter。继续（F5）会在匹配项变更处停止。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>This graph will not run on its TPU as it is.</source>
        <translation>此图目前无法在其 TPU 上运行。</translation>
    </message>
    <message>
        <source>This graph has no TPU cluster left to check. It is open for viewing.</source>
        <translation>此图已没有可检查的 TPU 集群，仅供查看。</translation>
    </message>
    <message>
        <source>This graph passes the bridge, but may not do what you expect.</source>
        <translation>此图能通过桥，但行为可能与预期不符。</translation>
    </message>
    <message>
        <source>Nothing was found that keeps this graph from running on its TPU.</source>
        <translation>未发现妨碍此图在其 TPU 上运行的问题。</translation>
    </message>
    <message>
        <source>%1 replicas × %2 cores need %3 TPU cores, and the devices have %4 (%5 hosts × %6). The bridge says: %7</source>
        <translation>%1 个副本 × %2 个核心需要 %3 个 TPU 核心，而设备有 %4 个（%5 台主机 × %6）。桥报告：%7</translation>
    </message>
    <message>
        <source>Give the cluster a topology and a device assignment that fit a large enough TPU.</source>
        <translation>为集群指定与足够大的 TPU 相符的拓扑和设备分配。</translation>
    </message>
    <message>
        <source>The topology has three dimensions, as TensorFlow wrote it before 2.3. It now needs four.</source>
        <translation>拓扑是三维的，这是 TensorFlow 2.3 之前的写法。现在需要四维。</translation>
    </message>
    <message>
        <source>Use a sharding that fits, such as %1.</source>
        <translation>请使用合适的分片，例如 %1。</translation>
    </message>
    <message>
        <source>The sharding cannot be read: %1</source>
        <translation>无法读取分片：%1</translation>
    </message>
    <message>
        <source>The sharding %1 has %2 tiles, but a replica has %3 cores.</source>
        <translation>分片 %1 有 %2 个分块，但一个副本有 %3 个核心。</translation>
    </message>
    <message>
        <source>The sharding names core %1, but a replica has %2 cores.</source>
        <translation>分片指定了核心 %1，但一个副本有 %2 个核心。</translation>
    </message>
    <message>
        <source>Dimension %1 of %2 does not divide into %3 tiles. The bridge pads only a shape that is fully known.</source>
        <translation>%2 的维度 %1 无法均分为 %3 块。桥只填充完全已知的形状。</translation>
    </message>
    <message>
        <source>Dimension %1 of %2 does not divide into %3 tiles. It is padded to %4, which costs %5 bytes.</source>
        <translation>%2 的维度 %1 无法均分为 %3 块。它被填充到 %4，多占 %5 字节。</translation>
    </message>
    <message>
        <source>%1 takes or gives a string, and a TPU has no strings. Soft placement is off.</source>
        <translation>%1 接收或产生字符串，而 TPU 不支持字符串。软放置已关闭。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU. It is part of the gradient of &apos;%2&apos;. Soft placement is off.</source>
        <translation>XLA 无法为 TPU 编译 %1。它属于“%2”的梯度。软放置已关闭。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU. Soft placement is off.</source>
        <translation>XLA 无法为 TPU 编译 %1。软放置已关闭。</translation>
    </message>
    <message>
        <source>%1 is on the host and shares a variant with an op on the TPU. A variant cannot be transferred, so that op goes to the host too.</source>
        <translation>%1 在主机上，并与 TPU 上的算子共用一个 variant。variant 无法传输，因此该算子也会移到主机。</translation>
    </message>
    <message>
        <source>Pass a plain tensor between the host and the TPU.</source>
        <translation>请在主机与 TPU 之间传递普通张量。</translation>
    </message>
    <message>
        <source>%1 is marked to run on the host. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>%1 被标记为在主机上运行。每步每个副本传输 %2 字节。</translation>
    </message>
    <message>
        <source>Soft placement moves %1 to the host, because a TPU has no strings. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>TPU 不支持字符串，因此软放置将 %1 移到主机。每步每个副本传输 %2 字节。</translation>
    </message>
    <message>
        <source>Soft placement moves %1 to the host, because XLA cannot compile it. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>XLA 无法编译 %1，因此软放置将它移到主机。每步每个副本传输 %2 字节。</translation>
    </message>
    <message>
        <source>If the TPU waits too long for it, move it out of the step.</source>
        <translation>如果 TPU 等待过久，请将它移出该步。</translation>
    </message>
    <message>
        <source>XLA has no kernel for %1 on %2, and soft placement does not look at types.</source>
        <translation>XLA 没有 %1 针对 %2 的内核，而软放置不检查类型。</translation>
    </message>
    <message>
        <source>Cast its input to another type, or move it to the host.</source>
        <translation>请将输入转换为其他类型，或将它移到主机。</translation>
    </message>
    <message>
        <source>Move it to the host, or switch soft placement on.</source>
        <translation>请将它移到主机，或开启软放置。</translation>
    </message>
    <message>
        <source>XLA must know input %1 of %2 when it compiles, but that input depends on the data in &apos;%3&apos;.</source>
        <translation>XLA 在编译时必须知道 %2 的输入 %1，但该输入依赖于“%3”中的数据。</translation>
    </message>
    <message>
        <source>Compute that input from constants and shapes only.</source>
        <translation>请只用常量和形状计算该输入。</translation>
    </message>
    <message>
        <source>A value of type %1 enters the cluster here. XLA compiles the cluster anew for each size that it meets.</source>
        <translation>类型为 %1 的值在此进入集群。XLA 每遇到一种大小都会重新编译集群。</translation>
    </message>
    <message>
        <source>Give the input a fixed size, such as by batching with drop_remainder=True.</source>
        <translation>请固定输入的大小，例如分批时使用 drop_remainder=True。</translation>
    </message>
    <message>
        <source>The size of the result of %1 depends on the data. XLA pads it, and not every later op allows that.</source>
        <translation>%1 的结果大小取决于数据。XLA 会填充它，但并非所有后续算子都允许。</translation>
    </message>
    <message>
        <source>Use a mask of fixed size instead.</source>
        <translation>请改用固定大小的掩码。</translation>
    </message>
    <message>
        <source>Value %1 of this loop starts as %2, and one turn makes it %3. XLA needs one shape.</source>
        <translation>此循环的值 %1 起初为 %2，迭代一次后变为 %3。XLA 要求形状一致。</translation>
    </message>
    <message>
        <source>Result %1 is %2 in one branch and %3 in another. XLA needs one shape.</source>
        <translation>结果 %1 在一个分支中为 %2，在另一个分支中为 %3。XLA 要求形状一致。</translation>
    </message>
    <message>
        <source>Pad both to the same shape.</source>
        <translation>请将两者填充为相同形状。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses this value outside the cluster without a replicated output. It silently gets the value of replica 0 of %2.</source>
        <translation>“%1”未经副本输出就在集群外使用此值。它会悄然得到 %2 个副本中副本 0 的值。</translation>
    </message>
    <message>
        <source>Return the value from the replicated function.</source>
        <translation>请从副本函数返回该值。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>Replica input %1</source>
        <translation>副本输入 %1</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>1 op</source>
        <translation>1 个算子</translation>
    </message>
    <message>
        <source>%1 ops</source>
        <translation>%1 个算子</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>未被调用</translation>
    </message>
    <message>
        <source>the module inside</source>
        <translation>内含的模块</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>TPU cluster function</source>
        <translation>TPU 集群函数</translation>
    </message>
    <message>
        <source>TPU cluster</source>
        <translation>TPU 集群</translation>
    </message>
    <message>
        <source>Marked for the TPU</source>
        <translation>已标记给 TPU</translation>
    </message>
    <message>
        <source>Replica %1</source>
        <translation>副本 %1</translation>
    </message>
    <message>
        <source>Split tree</source>
        <translation>拆分树</translation>
    </message>
    <message>
        <source>Concat tree</source>
        <translation>拼接树</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Of memory</source>
        <translation>内存占比</translation>
    </message>
    <message>
        <source>%1 is in the input</source>
        <translation>%1 存在于输入中</translation>
    </message>
    <message>
        <source>%1 is made by this pass</source>
        <translation>%1 由此 Pass 创建</translation>
    </message>
    <message>
        <source>%1 is made from %2</source>
        <translation>%1 由 %2 生成</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 被移除</translation>
    </message>
    <message>
        <source>%1 is moved</source>
        <translation>%1 被移动</translation>
    </message>
    <message>
        <source>%1 gets another device</source>
        <translation>%1 的设备改变</translation>
    </message>
    <message>
        <source>%1 gets another type</source>
        <translation>%1 的类型改变</translation>
    </message>
    <message>
        <source>%1 gets other inputs</source>
        <translation>%1 的输入改变</translation>
    </message>
    <message>
        <source>%1 gets other attributes</source>
        <translation>%1 的属性改变</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Because of</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>partitioned</source>
        <translation>已分区</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>已打包</translation>
    </message>
    <message>
        <source>per replica</source>
        <translation>每副本一份</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享方式</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>TPU → host</source>
        <translation>TPU → 主机</translation>
    </message>
    <message>
        <source>host → TPU</source>
        <translation>主机 → TPU</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The graph lists no devices, so it gets those that it implies: %1 × %2 (hosts × TPU cores) in the job &apos;%3&apos;.</source>
        <translation>图中未列出设备，因此使用它隐含的设备：作业“%3”中的 %1 × %2（主机 × TPU 核心）。</translation>
    </message>
    <message>
        <source>MLIR text</source>
        <translation>MLIR 文本</translation>
    </message>
    <message>
        <source>MLIR bytecode</source>
        <translation>MLIR 字节码</translation>
    </message>
    <message>
        <source>Dump of a run</source>
        <translation>运行的转储</translation>
    </message>
    <message>
        <source>Opened &apos;%1&apos;, one of %2 signatures and functions.</source>
        <translation>已打开“%1”，它是 %2 个签名和函数之一。</translation>
    </message>
    <message>
        <source>Opened part %1 of the %2 that &apos;// -----&apos; lines separate.</source>
        <translation>已打开由“// -----”行分隔的 %2 个部分中的第 %1 部分。</translation>
    </message>
    <message>
        <source>Removes cluster, colocation and device attributes from the ops in a cluster and in the functions that it calls. Only a placement on a logical core stays.</source>
        <translation>从集群内及其调用的函数内的算子上移除集群、共置和设备属性。只保留逻辑核心上的放置。</translation>
    </message>
    <message>
        <source>It is marked for compilation by _xla_compile_device_type.</source>
        <translation>它被 _xla_compile_device_type 标记为需要编译。</translation>
    </message>
    <message>
        <source>Its %1 attribute names the cluster %2.</source>
        <translation>它的 %1 属性指定了集群 %2。</translation>
    </message>
    <message>
        <source>Gathers the ops that name one cluster into a tf_device.cluster, with the settings of its TPUReplicateMetadata. With several replicas, a tf_device.replicate takes the place of the replicated inputs and outputs.</source>
        <translation>将指定同一集群的算子收集到 tf_device.cluster 中，并采用其 TPUReplicateMetadata 的设置。有多个副本时，tf_device.replicate 取代副本输入和输出。</translation>
    </message>
    <message>
        <source>Forms the early kind of cluster: a tf_device.launch of the ops with one _tpu_replicate.</source>
        <translation>形成早期形式的集群：包含同一 _tpu_replicate 的算子的 tf_device.launch。</translation>
    </message>
    <message>
        <source>Moves the body of each cluster into a function, which a tf_device.cluster_func calls. The values that the body used from outside become its arguments.</source>
        <translation>将每个集群的主体移入函数，由 tf_device.cluster_func 调用。主体用到的外部值成为其参数。</translation>
    </message>
    <message>
        <source>Replaces _tpu_replicate and _XlaMustCompile by _replication_info and _xla_compile_device_type. Later passes read only the new pair.</source>
        <translation>用 _replication_info 和 _xla_compile_device_type 替换 _tpu_replicate 和 _XlaMustCompile。后续 Pass 只读取新属性。</translation>
    </message>
    <message>
        <source>Turns _replication_info back into _tpu_replicate. The session runtime knows only the old name.</source>
        <translation>将 _replication_info 改回 _tpu_replicate。会话运行时只认识旧名称。</translation>
    </message>
    <message>
        <source>Copies the constants that a cluster uses into it. XLA then sees their values, and they are not passed as arguments.</source>
        <translation>将集群用到的常量复制到集群内。XLA 因此能看到其值，且无需作为参数传递。</translation>
    </message>
    <message>
        <source>Wraps each op that has a device in a tf_device.launch. The placement then survives the rewrites that follow.</source>
        <translation>将每个带设备的算子包装进 tf_device.launch。放置信息因此在后续改写中得以保留。</translation>
    </message>
    <message>
        <source>Lifts the ops out of their islands and graph into a plain function body. From here on the order of the ops stands for the control edges.</source>
        <translation>将算子从岛和图中提出，放入普通函数体。此后算子的顺序代表控制边。</translation>
    </message>
    <message>
        <source>Removes the nodes that no fetch depends on, by data or by control. Ops that must always execute stay.</source>
        <translation>移除没有任何 fetch 通过数据或控制依赖的节点。必须执行的算子会保留。</translation>
    </message>
    <message>
        <source>Ops that stay even if nothing needs them.</source>
        <translation>即使无人需要也保留的算子。</translation>
    </message>
    <message>
        <source>Gives each user of a function its own copy. Later passes can then specialise a function&apos;s types and body for that one use.</source>
        <translation>为函数的每个使用者提供单独的副本。后续 Pass 便可针对该次使用特化类型和函数体。</translation>
    </message>
    <message>
        <source>Upgrades TPUPartitionedInput and TPUPartitionedOutput to their V2 forms. The one partitioned dimension becomes a count for each dimension.</source>
        <translation>将 TPUPartitionedInput 和 TPUPartitionedOutput 升级为 V2 形式。单个分区维度变为每个维度的分区数。</translation>
    </message>
    <message>
        <source>Turns a replicated input of partitioned inputs into a partitioned input of replicated ones. Each core then has a replicated input of its own.</source>
        <translation>将分区输入的副本输入变为副本输入的分区输入。每个核心因此有自己的副本输入。</translation>
    </message>
    <message>
        <source>Checks that replicated and partitioned inputs and outputs fit their cluster, and that shardings name cores that exist. It changes nothing.</source>
        <translation>检查副本和分区的输入输出是否与集群相符，以及分片指定的核心是否存在。不做任何更改。</translation>
    </message>
    <message>
        <source>Checks that only functional TensorFlow ops are left, and that none is still marked for the host. It changes nothing.</source>
        <translation>检查是否只剩函数式 TensorFlow 算子，且没有算子仍被标记给主机。不做任何更改。</translation>
    </message>
    <message>
        <source>Turns a ReduceDataset that is marked for compilation into a loop over an iterator. Only the reducing function is then compiled.</source>
        <translation>将标记为编译的 ReduceDataset 变为遍历迭代器的循环。之后只编译归约函数。</translation>
    </message>
    <message>
        <source>Removes shape_invariant from all loops. Shape inference may then carry the shapes of a loop&apos;s inputs into it.</source>
        <translation>从所有循环中移除 shape_invariant。形状推断便可将输入的形状带入循环。</translation>
    </message>
    <message>
        <source>Removes shape_invariant from the loops in clusters. XLA needs a loop&apos;s values to keep their shapes, so shape inference may assume that they do.</source>
        <translation>从集群内的循环中移除 shape_invariant。XLA 要求循环的值保持形状，因此形状推断可作此假设。</translation>
    </message>
    <message>
        <source>Turns If, Case and While into their region forms, each region holding one call. The inliner then brings the branches and bodies in.</source>
        <translation>将 If、Case 和 While 变为区域形式，每个区域含一次调用。随后内联器引入分支和循环体。</translation>
    </message>
    <message>
        <source>A loop&apos;s condition also yields its arguments.</source>
        <translation>循环的条件也产出其参数。</translation>
    </message>
    <message>
        <source>Merges the conditionals in a cluster that have the same predicate. Host ops inside them then need fewer transfers.</source>
        <translation>合并集群中谓词相同的条件语句。其中的主机算子因此需要更少的传输。</translation>
    </message>
    <message>
        <source>Moves the regions of conditionals and loops into functions, as a GraphDef needs them. The values that a region used from outside become operands.</source>
        <translation>按 GraphDef 的要求，将条件和循环的区域移入函数。区域用到的外部值成为操作数。</translation>
    </message>
    <message>
        <source>Overlaps the steps of a loop with embedding ops, so that SparseCore and TensorCore work at the same time. One turn runs the backward part of one step, the dense part of the next and the lookup of a third.</source>
        <translation>使含嵌入算子的循环各步重叠，让 SparseCore 和 TensorCore 同时工作。一次迭代运行某一步的反向部分、下一步的稠密部分和再下一步的查找。</translation>
    </message>
    <message>
        <source>Splits the body of a loop with embedding ops into a forward, a TensorCore, a backward and a host function. They run one after the other, each TPU part as its own cluster.</source>
        <translation>将含嵌入算子的循环体拆为前向、TensorCore、反向和主机函数。它们依次运行，每个 TPU 部分自成集群。</translation>
    </message>
    <message>
        <source>Gives the ops that prepare embedding mini-batches the key of the compiled program. Those that came before the compile op move behind it.</source>
        <translation>将已编译程序的键交给准备嵌入小批次的算子。位于编译算子之前的会移到其后。</translation>
    </message>
    <message>
        <source>Turns the ops that receive embeddings and send their gradients into XLA&apos;s forms. Both then share one op&apos;s deduplication data.</source>
        <translation>将接收嵌入和发送其梯度的算子变为 XLA 形式。两者共用同一算子的去重数据。</translation>
    </message>
    <message>
        <source>Sets the mode of each embedding enqueue op. It is training if its layer sends gradients, and otherwise inference.</source>
        <translation>设置每个嵌入入队算子的模式。所在层发送梯度则为训练，否则为推理。</translation>
    </message>
    <message>
        <source>Colocates a split that has no device with the op that makes its input. Only the tiles then travel.</source>
        <translation>将没有设备的拆分与产生其输入的算子共置。这样只需传输分块。</translation>
    </message>
    <message>
        <source>Places identities, shapes and control flow on the TPU that their operands are on. Their values then need not leave that TPU.</source>
        <translation>将恒等、形状和控制流算子放到其操作数所在的 TPU 上。它们的值因此无需离开该 TPU。</translation>
    </message>
    <message>
        <source>Wraps the body of each function in a graph with one island. This is the first step back to a form that a GraphDef can hold.</source>
        <translation>将每个函数体包装进只含一个岛的图。这是回到 GraphDef 可容纳形式的第一步。</translation>
    </message>
    <message>
        <source>As for session graphs: islands may keep several ops, and control edges are kept.</source>
        <translation>与会话图相同：岛可含多个算子，并保留控制边。</translation>
    </message>
    <message>
        <source>Removes each launch and writes its device on the ops that were inside. A GraphDef knows placement only as an attribute.</source>
        <translation>移除每个 launch，并将其设备写到内部的算子上。GraphDef 只能用属性表示放置。</translation>
    </message>
    <message>
        <source>Turns each region of a parallel_execute into islands of its own. Their ops are marked with their branch, so that no control edge orders the branches.</source>
        <translation>将 parallel_execute 的每个区域变为独立的岛。算子带有所属分支的标记，因此控制边不会给分支排序。</translation>
    </message>
    <message>
        <source>Tells each embedding enqueue op which of its host&apos;s TPUs it feeds. That follows from its replica&apos;s number.</source>
        <translation>告知每个嵌入入队算子它为主机的哪个 TPU 供数。这由副本编号决定。</translation>
    </message>
    <message>
        <source>Writes out a replicate as one copy of its body for each replica. Device aliases and ordinals become those of the replica.</source>
        <translation>将 replicate 展开为每个副本一份主体。设备别名和序号变为该副本的值。</translation>
    </message>
    <message>
        <source>Gives each op an island of its own. The control edges between them are added later.</source>
        <translation>为每个算子分配独立的岛。它们之间的控制边稍后添加。</translation>
    </message>
    <message>
        <source>Replaces the control edges by those that the ops&apos; side effects call for. Ops of different replicas or cores are not ordered.</source>
        <translation>用算子副作用所需的控制边替换原有控制边。不同副本或核心的算子之间不排序。</translation>
    </message>
    <message>
        <source>Checks that each function is one graph whose islands hold one op each, as a GraphDef needs. It changes nothing.</source>
        <translation>按 GraphDef 的要求，检查每个函数是否为一个图且每个岛只含一个算子。不做任何更改。</translation>
    </message>
    <message>
        <source>It needs nothing from the TPU, so it runs on the host before the cluster.</source>
        <translation>它不需要 TPU 的任何结果，因此在集群之前于主机上运行。</translation>
    </message>
    <message>
        <source>The TPU needs nothing from it, so it runs on the host after the cluster.</source>
        <translation>TPU 不需要它的任何结果，因此它在集群之后于主机上运行。</translation>
    </message>
    <message>
        <source>Moves the host ops at the start and the end of a cluster out of it, into launches on the host. They need no transfer while the TPU runs.</source>
        <translation>将集群开头和结尾的主机算子移出，放入主机上的 launch。TPU 运行期间它们无需传输。</translation>
    </message>
    <message>
        <source>Moves the remaining host ops into a launch that runs beside the cluster, in a parallel_execute. Sends and receives carry their operands and results, and the host mirrors the loops and branches around them.</source>
        <translation>将其余主机算子移入在 parallel_execute 中与集群并行的 launch。发送和接收传递其操作数和结果，主机会镜像周围的循环和分支。</translation>
    </message>
    <message>
        <source>It only prepares an input of the cluster for ops on the host.</source>
        <translation>它只为主机上的算子准备集群的输入。</translation>
    </message>
    <message>
        <source>Marks for the host the casts and identities at the start of a cluster that feed only host ops. Their values then need not visit the TPU.</source>
        <translation>将集群开头只供给主机算子的类型转换和恒等算子标记给主机。它们的值因此无需经过 TPU。</translation>
    </message>
    <message>
        <source>It takes or gives a string, and a TPU has no strings.</source>
        <translation>它接收或产生字符串，而 TPU 不支持字符串。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU.</source>
        <translation>XLA 无法为 TPU 编译 %1。</translation>
    </message>
    <message>
        <source>It shares a variant with an op on the host, and a variant cannot be transferred.</source>
        <translation>它与主机上的算子共用一个 variant，而 variant 无法传输。</translation>
    </message>
    <message>
        <source>The graph marks it for the host with _xla_outside_compilation.</source>
        <translation>图用 _xla_outside_compilation 将它标记给主机。</translation>
    </message>
    <message>
        <source>Marks for the host the ops in a cluster that a TPU cannot run, if soft placement is on. Without soft placement such an op is an error.</source>
        <translation>软放置开启时，将集群中 TPU 无法运行的算子标记给主机。未开启时这类算子是错误。</translation>
    </message>
    <message>
        <source>Checks that no op is still marked for the host after the extraction. It changes nothing.</source>
        <translation>检查提取之后是否没有算子仍被标记给主机。不做任何更改。</translation>
    </message>
    <message>
        <source>Folds the reads before an execute op and the writes after it into that op, for the variables on its device. They are then updated in place.</source>
        <translation>对位于同一设备的变量，将执行算子之前的读和之后的写并入该算子。变量因此被原地更新。</translation>
    </message>
    <message>
        <source>Moves the ops that are the same for every replica out of the replicate, the compile op among them. They then run once.</source>
        <translation>将对所有副本都相同的算子（包括编译算子）移出 replicate。它们因此只运行一次。</translation>
    </message>
    <message>
        <source>It runs the program of logical core %1, which the device assignment puts on %2.</source>
        <translation>它运行逻辑核心 %1 的程序，设备分配将该核心放在 %2 上。</translation>
    </message>
    <message>
        <source>Replaces each cluster by an op that compiles it and an execute op for each core, on the devices that the topology assigns. Trees of splits and concats cut the sharded inputs into tiles and join the outputs.</source>
        <translation>将每个集群替换为一个编译算子和每个核心一个执行算子，放在拓扑指定的设备上。拆分树和拼接树将分片输入切成分块并合并输出。</translation>
    </message>
    <message>
        <source>Pads a static shape that does not divide into its tiles. If false, it is refused.</source>
        <translation>填充无法均分为分块的静态形状。为 false 时则拒绝。</translation>
    </message>
    <message>
        <source>Accepted as TensorFlow prints it, and ignored.</source>
        <translation>按 TensorFlow 打印的形式接受，但会忽略。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Lowering</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Session import</source>
        <translation>会话导入</translation>
    </message>
    <message>
        <source>Gives the cluster&apos;s inputs that are annotated as dynamic a bounded first dimension. The annotations themselves are removed.</source>
        <translation>为集群中标注为动态的输入赋予有界的第一维。注解本身会被移除。</translation>
    </message>
    <message>
        <source>Places the reads and writes of a packed variable on the replica&apos;s own core. The variable&apos;s device stands for all replicas, so it cannot say which copy is meant.</source>
        <translation>将打包变量的读写放在副本自己的核心上。变量的设备代表所有副本，无法指明是哪一份。</translation>
    </message>
    <message>
        <source>Spells out optimizer steps and other compound ops on variables as reads, arithmetic and writes. It does so everywhere, in and outside clusters.</source>
        <translation>将优化器步骤等变量上的复合算子展开为读、运算和写。集群内外均如此。</translation>
    </message>
    <message>
        <source>Spells out the optimizer steps and other compound ops on variables in a cluster as reads, arithmetic and writes. Plain reads and writes can then be lifted out of it.</source>
        <translation>将集群中的优化器步骤等变量上的复合算子展开为读、运算和写。普通的读写随后可被提出集群。</translation>
    </message>
    <message>
        <source>Moves a TPUCopyWithDynamicShape out of its host launch into a launch on the TPU. The copy runs on the device that receives the data.</source>
        <translation>将 TPUCopyWithDynamicShape 从主机 launch 移到 TPU 上的 launch。复制在接收数据的设备上运行。</translation>
    </message>
    <message>
        <source>Moves the read of a CPU variable that all replicas share out of the replicate. It is then read once and not once for each replica.</source>
        <translation>将所有副本共享的 CPU 变量的读取移出 replicate。它因此只读一次，而不是每个副本一次。</translation>
    </message>
    <message>
        <source>Moves the last write of a variable that all replicas share behind the replicate. The variable gets the value of replica 0.</source>
        <translation>将所有副本共享的变量的最后一次写入移到 replicate 之后。变量得到副本 0 的值。</translation>
    </message>
    <message>
        <source>Carries the device of each variable through identities, calls and control flow. Arguments and identities of resources get that device.</source>
        <translation>将每个变量的设备沿恒等、调用和控制流传播。资源的参数和恒等算子获得该设备。</translation>
    </message>
    <message>
        <source>Moves the reads of variables before each cluster and the writes after it, out of loops and branches too. The cluster becomes a pure function of values.</source>
        <translation>将变量的读移到集群之前、写移到之后，循环和分支中的也是如此。集群成为值的纯函数。</translation>
    </message>
    <message>
        <source>Adds a read, as an unused argument, for each variable that a cluster only writes. The new value can then take the old one&apos;s memory.</source>
        <translation>为集群只写不读的每个变量添加一次读取，作为未使用的参数。新值便可占用旧值的内存。</translation>
    </message>
    <message>
        <source>Lets XLA choose the layout of the mirrored variables that a training loop updates. They are brought into that layout before the first step, and back after the loop.</source>
        <translation>让 XLA 为训练循环更新的镜像变量选择布局。变量在第一步之前转为该布局，循环之后再转回。</translation>
    </message>
    <message>
        <source>On four or more cores, sends a value that all replicas share to replica 0 only. The TPUs hand it on among themselves, which is faster than a copy from the host to each.</source>
        <translation>有四个及以上核心时，所有副本共享的值只发给副本 0。TPU 之间自行传递，比主机逐个复制更快。</translation>
    </message>
    <message>
        <source>Gives each op an island of its own. Control edges keep the order that side effects and the old islands called for.</source>
        <translation>为每个算子分配独立的岛。控制边保持副作用和原有岛所要求的顺序。</translation>
    </message>
    <message>
        <source>Merges neighbouring islands for as long as that keeps the graph&apos;s order. Only v1 control flow is left between them.</source>
        <translation>在保持图的顺序的前提下合并相邻的岛。岛之间只剩 v1 控制流。</translation>
    </message>
    <message>
        <source>Merges the islands of each TPU cluster, with its replicated inputs and outputs, into one. The rest of the session graph stays as it is.</source>
        <translation>将每个 TPU 集群的岛连同其副本输入输出合并为一个。会话图的其余部分保持不变。</translation>
    </message>
    <message>
        <source>Moves each cluster&apos;s island into a function in a nested module. The function bridge can then run on that module alone.</source>
        <translation>将每个集群的岛移入嵌套模块中的函数。函数桥便可只在该模块上运行。</translation>
    </message>
    <message>
        <source>Brings the rewritten functions back from the nested module into their islands. The nested module is removed.</source>
        <translation>将改写后的函数从嵌套模块放回各自的岛。嵌套模块会被移除。</translation>
    </message>
    <message>
        <source>Marks the arguments of a cluster that hold the same data on every replica. These are mirrored variables and values from outside the replicate.</source>
        <translation>标记在所有副本上数据相同的集群参数。它们是镜像变量和来自 replicate 外部的值。</translation>
    </message>
    <message>
        <source>Marks each argument that is a variable&apos;s old value with the result that is its new one. XLA can then update the variable in place.</source>
        <translation>为作为变量旧值的每个参数标出作为其新值的结果。XLA 便可原地更新变量。</translation>
    </message>
    <message>
        <source>Turns a read or write of a partitioned variable into one for each core&apos;s part. The values, not the variables, are then partitioned.</source>
        <translation>将分区变量的读或写变为对每个核心那部分的读或写。此后被分区的是值而非变量。</translation>
    </message>
    <message>
        <source>SPMD is switched off, because a sharding names a single core or does not fit its tensor&apos;s rank.</source>
        <translation>SPMD 被关闭，因为某个分片只指定了单个核心或与张量的秩不符。</translation>
    </message>
    <message>
        <source>Argument %1 takes its sharding from this annotation.</source>
        <translation>参数 %1 的分片来自此注解。</translation>
    </message>
    <message>
        <source>Result %1 takes its sharding from this annotation.</source>
        <translation>结果 %1 的分片来自此注解。</translation>
    </message>
    <message>
        <source>Arguments and results without an annotation are on every core, since SPMD is on.</source>
        <translation>SPMD 已开启，因此没有注解的参数和结果位于每个核心上。</translation>
    </message>
    <message>
        <source>Arguments and results without an annotation are on core 0, since SPMD is off.</source>
        <translation>SPMD 已关闭，因此没有注解的参数和结果位于核心 0 上。</translation>
    </message>
    <message>
        <source>Finds how each argument and result of a cluster is laid out on the cores, from the nearest annotation. One without any is replicated under SPMD, and otherwise on core 0.</source>
        <translation>根据最近的注解确定集群每个参数和结果在核心上的布局。没有注解的在 SPMD 下被复制，否则位于核心 0。</translation>
    </message>
    <message>
        <source>Folds constants, simplifies patterns of ops and removes the ops that nothing needs. Equal constants are merged at the top of their function.</source>
        <translation>折叠常量、简化算子模式并移除无人需要的算子。相同的常量在函数顶部合并。</translation>
    </message>
    <message>
        <source>The most rounds over a function.</source>
        <translation>对一个函数的最大轮数。</translation>
    </message>
    <message>
        <source>Replaces calls by the bodies of their functions, and simplifies each function on the way. Private functions that are no longer called are removed.</source>
        <translation>用函数体替换调用，并顺带简化每个函数。不再被调用的私有函数会被移除。</translation>
    </message>
    <message>
        <source>Empty to inline without simplifying.</source>
        <translation>留空则只内联而不简化。</translation>
    </message>
    <message>
        <source>Merges the ops that compute the same value from the same operands. Ops with side effects stay.</source>
        <translation>合并由相同操作数计算相同值的算子。有副作用的算子会保留。</translation>
    </message>
    <message>
        <source>Removes the private functions that nothing refers to. They are left over from outlining and inlining.</source>
        <translation>移除未被引用的私有函数。它们是外提和内联留下的。</translation>
    </message>
    <message>
        <source>Works out the shape of each value from its op and operands, through calls, branches and loops. It computes constants where shapes depend on them, but leaves their ops in place.</source>
        <translation>根据算子和操作数推出每个值的形状，贯穿调用、分支和循环。形状依赖常量时会计算常量，但保留其算子。</translation>
    </message>
    <message>
        <source>Being exported</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Lowered to runtime ops</source>
        <translation>已降级为运行时算子</translation>
    </message>
    <message>
        <source>Through the bridge</source>
        <translation>已通过桥</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>已聚类</translation>
    </message>
    <message>
        <source>No TPU cluster</source>
        <translation>没有 TPU 集群</translation>
    </message>
    <message>
        <source>Session graph</source>
        <translation>会话图</translation>
    </message>
    <message>
        <source>Function graph</source>
        <translation>函数图</translation>
    </message>
    <message>
        <source>Turns the Switch and Merge control flow of clusters into If and While ops. TensorFlow does this while it imports a session graph.</source>
        <translation>将集群中的 Switch 和 Merge 控制流转换为 If 和 While 算子。TensorFlow 在导入会话图时执行此操作。</translation>
    </message>
    <message>
        <source>The graph has no tf.versions, so it gets that of TensorFlow 2.19.1.</source>
        <translation>图中没有 tf.versions，因此使用 TensorFlow 2.19.1 的值。</translation>
    </message>
    <message>
        <source>%1 ops: %2</source>
        <translation>%1 个算子：%2</translation>
    </message>
    <message>
        <source>Warns if a cluster still holds Switch and Merge control flow, which the passes after it cannot handle. It changes nothing.</source>
        <translation>若集群中仍有后续 Pass 无法处理的 Switch 和 Merge 控制流，则发出警告。不做任何更改。</translation>
    </message>
</context>
</TS>
