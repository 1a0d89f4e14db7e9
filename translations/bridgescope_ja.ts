<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Colouring</name>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスタ</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>レプリカ</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>シャーディング</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Not changed: %1</source>
        <translation>変更されませんでした: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete and &amp;Bypass</source>
        <translation>削除してバイパス(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add Op…</source>
        <translation>演算を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Set Attribute…</source>
        <translation>属性を設定…</translation>
    </message>
    <message>
        <source>Edit IR Te&amp;xt…</source>
        <translation>IR テキストを編集(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;TPU</source>
        <translation>&amp;TPU</translation>
    </message>
    <message>
        <source>Put in &amp;Cluster</source>
        <translation>クラスタに入れる(&amp;C)</translation>
    </message>
    <message>
        <source>Take &amp;out of Cluster</source>
        <translation>クラスタから出す(&amp;O)</translation>
    </message>
    <message>
        <source>Move to &amp;Host</source>
        <translation>ホストへ移動(&amp;H)</translation>
    </message>
    <message>
        <source>Set &amp;Sharding…</source>
        <translation>シャーディングを設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Replicas and Cores…</source>
        <translation>レプリカとコア(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose &amp;TPU…</source>
        <translation>TPU を選択(&amp;T)…</translation>
    </message>
    <message>
        <source>Soft &amp;Placement</source>
        <translation>ソフト配置(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;onnect…</source>
        <translation>接続(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>EditDialogs</name>
    <message>
        <source>Add Op</source>
        <translation>演算を追加</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>The selected boxes become its first inputs, and new arguments the rest.</source>
        <translation>選択したボックスが最初の入力になり、残りは新しい引数になります。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Set Attribute</source>
        <translation>属性を設定</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>MLIR, such as 3, true or &quot;text&quot;. Empty removes it.</source>
        <translation>3、true、&quot;text&quot; などの MLIR。空にすると削除します。</translation>
    </message>
    <message>
        <source>Replicas and Cores</source>
        <translation>レプリカとコア</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>レプリカ数</translation>
    </message>
    <message>
        <source>Cores per replica</source>
        <translation>レプリカあたりのコア数</translation>
    </message>
    <message>
        <source>Choose TPU</source>
        <translation>TPU を選択</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Pick a slice, or type hosts and cores for each host, such as 2x8.</source>
        <translation>スライスを選ぶか、ホスト数とホストごとのコア数を 2x8 のように入力します。</translation>
    </message>
    <message>
        <source>Set Sharding</source>
        <translation>シャーディングを設定</translation>
    </message>
    <message>
        <source>Edit IR Text</source>
        <translation>IR テキストを編集</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Result of the selected box</source>
        <translation>選択したボックスの結果</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接続先</translation>
    </message>
    <message>
        <source>A search, such as op:MatMul</source>
        <translation>検索（例: op:MatMul）</translation>
    </message>
    <message>
        <source>%1, input %2</source>
        <translation>%1 の入力 %2</translation>
    </message>
    <message>
        <source>%1, by a control edge</source>
        <translation>%1（制御エッジ）</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>キーとマウス(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About BridgeScope</source>
        <translation>BridgeScope について(&amp;A)</translation>
    </message>
    <message>
        <source>BridgeScope %1 shows what the TPU bridge of TensorFlow 2.19.1 does to a graph. It rewrites graphs, and does not run them.</source>
        <translation>BridgeScope %1 は、TensorFlow 2.19.1 の TPU ブリッジがグラフに何をするかを示します。グラフを書き換えますが、実行はしません。</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>キーとマウス</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Drag the background, or W, A, S, D</source>
        <translation>背景をドラッグ、または W、A、S、D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Open or close a group</source>
        <translation>グループの開閉</translation>
    </message>
    <message>
        <source>Double-click, or Enter</source>
        <translation>ダブルクリックまたは Enter</translation>
    </message>
    <message>
        <source>Select along links, or in order</source>
        <translation>リンクに沿って、または順に選択</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Drag from a box&apos;s lower port; with Shift for a control edge</source>
        <translation>ボックスの下のポートからドラッグ。Shift で制御エッジ</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>選択に追加</translation>
    </message>
    <message>
        <source>Ctrl+click, or Shift with ↑ ↓</source>
        <translation>Ctrl+クリック、または Shift と ↑ ↓</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>TPU cluster, program</source>
        <translation>TPU クラスタ、プログラム</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>レプリカ</translation>
    </message>
    <message>
        <source>sharding, split, concat</source>
        <translation>シャーディング、分割、連結</translation>
    </message>
    <message>
        <source>on the host</source>
        <translation>ホスト上</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>コア %1</translation>
    </message>
    <message>
        <source>data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>control</source>
        <translation>制御</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Another language takes effect at the next start. The translations are model-translated.</source>
        <translation>言語は次回の起動時に切り替わります。訳文はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Source editor</source>
        <translation>ソースエディタ</translation>
    </message>
</context>
<context>
    <name>RunActions</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Run on from Here</source>
        <translation>ここから先を実行</translation>
    </message>
    <message>
        <source>Edit &amp;Pipeline…</source>
        <translation>パイプラインを編集(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;First Step</source>
        <translation>最初のステップ(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>前のステップ(&amp;B)</translation>
    </message>
    <message>
        <source>Step For&amp;ward</source>
        <translation>次のステップ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>最後のステップ(&amp;L)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続行(&amp;C)</translation>
    </message>
    <message>
        <source>Previous Step, Even if Unchanged</source>
        <translation>前のステップ (変更なしも含む)</translation>
    </message>
    <message>
        <source>Next Step, Even if Unchanged</source>
        <translation>次のステップ (変更なしも含む)</translation>
    </message>
    <message>
        <source>&amp;Next Change in This Step</source>
        <translation>このステップの次の変更(&amp;N)</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>ブレークポイントの切り替え</translation>
    </message>
    <message>
        <source>Watch Selection</source>
        <translation>選択をウォッチ</translation>
    </message>
    <message>
        <source>Compare Other Steps with This One</source>
        <translation>他のステップをこのステップと比較</translation>
    </message>
    <message>
        <source>There is no earlier run yet. An edit makes one.</source>
        <translation>以前の実行はまだありません。編集すると作られます。</translation>
    </message>
    <message>
        <source>First Difference from the Earlier Run</source>
        <translation>以前の実行との最初の相違</translation>
    </message>
    <message>
        <source>Compare This Step with the Earlier Run</source>
        <translation>このステップを以前の実行と比較</translation>
    </message>
    <message>
        <source>Compare with Our Run</source>
        <translation>BridgeScope の実行と比較</translation>
    </message>
    <message>
        <source>Compare This Step with a File…</source>
        <translation>このステップをファイルと比較…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>%1 との比較</translation>
    </message>
    <message>
        <source>Two runs at step %1</source>
        <translation>ステップ %1 での 2 つの実行</translation>
    </message>
    <message>
        <source>The two runs do not differ.</source>
        <translation>2 つの実行に相違はありません。</translation>
    </message>
    <message>
        <source>First difference: step %1</source>
        <translation>最初の相違: ステップ %1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
</context>
<context>
    <name>SourceEditor</name>
    <message>
        <source>The source file %1 is not on this computer.</source>
        <translation>ソースファイル %1 はこのコンピュータにありません。</translation>
    </message>
    <message>
        <source>No editor is set up. Choose one under View › Settings.</source>
        <translation>エディタが未設定です。「表示 › 設定」で選んでください。</translation>
    </message>
    <message>
        <source>The editor %1 did not start.</source>
        <translation>エディタ %1 を起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Show Control Edges</source>
        <translation>制御エッジを表示</translation>
    </message>
    <message>
        <source>Fold Equal Replicas</source>
        <translation>同じレプリカをまとめる</translation>
    </message>
    <message>
        <source>Hide What Is Faded</source>
        <translation>薄く表示されたものを隠す</translation>
    </message>
    <message>
        <source>Hide Steps That Changed Nothing</source>
        <translation>変更のないステップを隠す</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Next Arrangement</source>
        <translation>次の並べ方</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右に並べる</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>重ねる</translation>
    </message>
    <message>
        <source>After only</source>
        <translation>後のみ</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>色: %1</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>次の色分け</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Clear Selection and Focus</source>
        <translation>選択とフォーカスを解除</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>ウィンドウに合わせる</translation>
    </message>
    <message>
        <source>Open More Groups</source>
        <translation>さらにグループを開く</translation>
    </message>
    <message>
        <source>Lay Out Again</source>
        <translation>再レイアウト</translation>
    </message>
    <message>
        <source>Enter Group</source>
        <translation>グループに入る</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Focus on Users</source>
        <translation>使用先にフォーカス</translation>
    </message>
    <message>
        <source>Focus on Inputs</source>
        <translation>入力にフォーカス</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>To depth %1</source>
        <translation>深さ %1 まで</translation>
    </message>
    <message>
        <source>Focus on the Path Between Two Ops</source>
        <translation>2 つの演算の間の経路にフォーカス</translation>
    </message>
    <message>
        <source>Select two ops, the second with Ctrl held.</source>
        <translation>演算を 2 つ選んでください。2 つ目は Ctrl を押しながら選びます。</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>パネルをリセット</translation>
    </message>
</context>
<context>
    <name>bs::app::Document</name>
    <message>
        <source>Step %1 has been edited, and an edit before it would discard that. Undo it first.</source>
        <translation>ステップ %1 は編集済みで、それより前を編集すると失われます。先に元に戻してください。</translation>
    </message>
    <message>
        <source>Wait until this step has run.</source>
        <translation>このステップの実行が終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>The file was reloaded meanwhile.</source>
        <translation>その間にファイルが再読み込みされました。</translation>
    </message>
</context>
<context>
    <name>bs::app::FileActions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Graph</source>
        <translation>新しいグラフ(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Graph</source>
        <translation>グラフを開く</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a SavedModel or a Folder of Dumps</source>
        <translation>SavedModel またはダンプのフォルダを開く</translation>
    </message>
    <message>
        <source>&amp;Paste as New Graph</source>
        <translation>新しいグラフとして貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>サンプル(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>最近のファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Signature or Function</source>
        <translation>シグネチャまたは関数</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Export Step…</source>
        <translation>ステップをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Step</source>
        <translation>ステップをエクスポート</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>図をエクスポート</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>図をエクスポート…</translation>
    </message>
    <message>
        <source>Export What Is on Screen…</source>
        <translation>表示中の範囲をエクスポート…</translation>
    </message>
    <message>
        <source>This file holds one graph</source>
        <translation>このファイルのグラフは 1 つです</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 に書き込みました</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>ファイルは書き込まれませんでした。</translation>
    </message>
    <message>
        <source>Save Step %1</source>
        <translation>ステップ %1 を保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it?</source>
        <translation>%1 がディスク上で変更されました。再読み込みしますか?</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it and lose your edits?</source>
        <translation>%1 がディスク上で変更されました。編集を破棄して再読み込みしますか?</translation>
    </message>
</context>
<context>
    <name>bs::app::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>ファイルを開けません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The run has no step %1.</source>
        <translation>この実行にステップ %1 はありません。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (復元)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>bs::app::StartPage</name>
    <message>
        <source>A matrix product, tiled over four cores</source>
        <translation>4 つのコアにタイル分割した行列積</translation>
    </message>
    <message>
        <source>A training step on two replicas, with variables</source>
        <translation>2 つのレプリカで変数を使う学習ステップ</translation>
    </message>
    <message>
        <source>A cluster that calls back to the host</source>
        <translation>ホストを呼び出すクラスタ</translation>
    </message>
    <message>
        <source>A graph with faults for you to fix</source>
        <translation>修正を試せる、誤りのあるグラフ</translation>
    </message>
    <message>
        <source>See what TensorFlow&apos;s TPU bridge does to a graph, pass by pass. Drop a file or a folder here.</source>
        <translation>TensorFlow の TPU ブリッジがグラフに何をするかをパスごとに確認できます。ファイルやフォルダをここにドロップしてください。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近のファイル</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>開いたファイルがここに並びます。</translation>
    </message>
</context>
<context>
    <name>bs::views::CoresPanel</name>
    <message>
        <source>Cores</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>What each core runs appears here from tf-tpu-rewrite on.</source>
        <translation>tf-tpu-rewrite 以降、各コアが実行するものをここに表示します。</translation>
    </message>
    <message>
        <source>Hosts, chips and cores</source>
        <translation>ホスト、チップ、コア</translation>
    </message>
    <message>
        <source>replica %1</source>
        <translation>レプリカ %1</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>コア %1</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>ホスト %1</translation>
    </message>
</context>
<context>
    <name>bs::views::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>クラスタ: %1</translation>
    </message>
    <message>
        <source>Replicas × cores: %1 × %2</source>
        <translation>レプリカ × コア: %1 × %2</translation>
    </message>
    <message>
        <source>Host ops: %1</source>
        <translation>ホスト演算: %1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>The checks have not finished.</source>
        <translation>検査はまだ終わっていません。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>%1 (predicted)</source>
        <translation>%1 (予測)</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>修正を適用</translation>
    </message>
    <message>
        <source>What would stop the graph on a TPU, or slow it down, is listed here.</source>
        <translation>TPU でグラフの実行を止めたり遅くしたりする問題がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>bs::views::GraphPane</name>
    <message>
        <source>Graph before the step</source>
        <translation>ステップ前のグラフ</translation>
    </message>
    <message>
        <source>Graph after the step</source>
        <translation>ステップ後のグラフ</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>前: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>後: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失敗: %1</translation>
    </message>
    <message>
        <source>The groups that you have entered</source>
        <translation>現在入っているグループ</translation>
    </message>
    <message>
        <source>%1 changed nothing</source>
        <translation>%1（変更なし）</translation>
    </message>
</context>
<context>
    <name>bs::views::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>インスペクタ</translation>
    </message>
    <message>
        <source>Elements of the constant</source>
        <translation>定数の要素</translation>
    </message>
    <message>
        <source>Select a box to see its types and attributes.</source>
        <translation>ボックスを選ぶと型と属性を表示します。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Ops inside</source>
        <translation>内部の演算</translation>
    </message>
    <message>
        <source>Types inside</source>
        <translation>内部の型</translation>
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
        <translation>ステップ前の IR</translation>
    </message>
    <message>
        <source>IR after the step</source>
        <translation>ステップ後の IR</translation>
    </message>
</context>
<context>
    <name>bs::views::Navigator</name>
    <message>
        <source>This step changed nothing.</source>
        <translation>このステップは何も変更していません。</translation>
    </message>
    <message>
        <source>A watch stopped at step %1.</source>
        <translation>ウォッチによりステップ %1 で停止しました。</translation>
    </message>
</context>
<context>
    <name>bs::views::PassList</name>
    <message>
        <source>Passes</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The graph as it was read. Press the right arrow key to step through the passes.</source>
        <translation>読み込んだままのグラフです。右矢印キーでパスを順に進みます。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>bs::views::PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Copy Command Line</source>
        <translation>コマンドラインをコピー</translation>
    </message>
</context>
<context>
    <name>bs::views::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search, or paste an error</source>
        <translation>検索、またはエラーを貼り付け</translation>
    </message>
    <message>
        <source>Each word is a regular expression for a name or an op. The prefixes name:, op:, attr:, type: and device: say where to look.</source>
        <translation>各語は名前または演算に対する正規表現です。接頭辞 name:、op:、attr:、type:、device: で検索先を指定します。</translation>
    </message>
    <message>
        <source>Nothing in this step matches.</source>
        <translation>このステップに一致するものはありません。</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>%2 件中 %1 件目</translation>
    </message>
    <message>
        <source>%1 matches. Press Enter to go through them.</source>
        <translation>%1 件が一致しました。Enter で順に移動します。</translation>
    </message>
</context>
<context>
    <name>bs::views::ShardingPanel</name>
    <message>
        <source>Sharding</source>
        <translation>シャーディング</translation>
    </message>
    <message>
        <source>Select a sharding annotation, a sharded argument, a split or a concat to see its tiles.</source>
        <translation>シャーディング注釈、分割された引数、分割、連結のいずれかを選ぶとタイルを表示します。</translation>
    </message>
    <message>
        <source>A tile has a path through the graph from tf-tpu-rewrite on.</source>
        <translation>タイルがグラフ内に経路を持つのは tf-tpu-rewrite 以降です。</translation>
    </message>
    <message>
        <source>padded by %1</source>
        <translation>パディング %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>コア %1</translation>
    </message>
</context>
<context>
    <name>bs::views::ShardingPicker</name>
    <message>
        <source>Result: %1</source>
        <translation>結果: %1</translation>
    </message>
    <message>
        <source>Input %1: %2</source>
        <translation>入力 %1: %2</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tiles along dimension %1</source>
        <translation>次元 %1 のタイル数</translation>
    </message>
    <message>
        <source>Click a tile to give it another core.</source>
        <translation>タイルをクリックすると別のコアに割り当てます。</translation>
    </message>
    <message>
        <source>The number of tiles must divide the %1 cores of a replica.</source>
        <translation>タイル数はレプリカのコア数 %1 の約数である必要があります。</translation>
    </message>
</context>
<context>
    <name>bs::views::TablePanel</name>
    <message>
        <source>Boundary</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>The inputs, outputs and variables of each cluster appear here, up to the rewrite.</source>
        <translation>書き換えの前まで、各クラスタの入力、出力、変数をここに表示します。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Transfers between host and TPU appear here once host ops have been extracted.</source>
        <translation>ホスト演算の抽出後、ホストと TPU の間の転送をここに表示します。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Select an op to see where it came from and where it went.</source>
        <translation>演算を選ぶと、その由来と行き先を表示します。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Select an op to see why it is in a cluster, on the host or on a core.</source>
        <translation>演算を選ぶと、クラスタ、ホスト、コアにある理由を表示します。</translation>
    </message>
</context>
<context>
    <name>bs::views::WatchPanel</name>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Type a search to watch, such as op:Split, and press Enter. Continue (F5) stops where a match changes.</source>
        <translation>op:Split のような検索を入力して Enter を押します。続行 (F5) は一致するものが変わる所で止まります。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>This graph will not run on its TPU as it is.</source>
        <translation>このグラフは、このままでは TPU で動きません。</translation>
    </message>
    <message>
        <source>This graph has no TPU cluster left to check. It is open for viewing.</source>
        <translation>このグラフには検査する TPU クラスタがありません。閲覧用に開いています。</translation>
    </message>
    <message>
        <source>This graph passes the bridge, but may not do what you expect.</source>
        <translation>このグラフはブリッジを通りますが、期待どおりに動かない可能性があります。</translation>
    </message>
    <message>
        <source>Nothing was found that keeps this graph from running on its TPU.</source>
        <translation>このグラフの TPU での実行を妨げるものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 replicas × %2 cores need %3 TPU cores, and the devices have %4 (%5 hosts × %6). The bridge says: %7</source>
        <translation>%1 レプリカ × %2 コアには TPU コアが %3 個必要ですが、デバイスには %4 個 (%5 ホスト × %6) あります。ブリッジの報告: %7</translation>
    </message>
    <message>
        <source>Give the cluster a topology and a device assignment that fit a large enough TPU.</source>
        <translation>十分な大きさの TPU に合うトポロジとデバイス割り当てをクラスタに指定してください。</translation>
    </message>
    <message>
        <source>The topology has three dimensions, as TensorFlow wrote it before 2.3. It now needs four.</source>
        <translation>トポロジが TensorFlow 2.3 より前の 3 次元形式です。現在は 4 次元が必要です。</translation>
    </message>
    <message>
        <source>Use a sharding that fits, such as %1.</source>
        <translation>%1 など、適合するシャーディングを使ってください。</translation>
    </message>
    <message>
        <source>The sharding cannot be read: %1</source>
        <translation>シャーディングを読み取れません: %1</translation>
    </message>
    <message>
        <source>The sharding %1 has %2 tiles, but a replica has %3 cores.</source>
        <translation>シャーディング %1 のタイルは %2 個ですが、レプリカのコアは %3 個です。</translation>
    </message>
    <message>
        <source>The sharding names core %1, but a replica has %2 cores.</source>
        <translation>シャーディングはコア %1 を指定していますが、レプリカのコアは %2 個です。</translation>
    </message>
    <message>
        <source>Dimension %1 of %2 does not divide into %3 tiles. The bridge pads only a shape that is fully known.</source>
        <translation>%2 の次元 %1 は %3 個のタイルに割り切れません。ブリッジがパディングするのは完全に既知の形状だけです。</translation>
    </message>
    <message>
        <source>Dimension %1 of %2 does not divide into %3 tiles. It is padded to %4, which costs %5 bytes.</source>
        <translation>%2 の次元 %1 は %3 個のタイルに割り切れません。%4 までパディングされ、%5 バイト増えます。</translation>
    </message>
    <message>
        <source>%1 takes or gives a string, and a TPU has no strings. Soft placement is off.</source>
        <translation>%1 は文字列を扱いますが、TPU に文字列はありません。ソフト配置はオフです。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU. It is part of the gradient of &apos;%2&apos;. Soft placement is off.</source>
        <translation>XLA は %1 を TPU 向けにコンパイルできません。これは「%2」の勾配の一部です。ソフト配置はオフです。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU. Soft placement is off.</source>
        <translation>XLA は %1 を TPU 向けにコンパイルできません。ソフト配置はオフです。</translation>
    </message>
    <message>
        <source>%1 is on the host and shares a variant with an op on the TPU. A variant cannot be transferred, so that op goes to the host too.</source>
        <translation>%1 はホスト上にあり、TPU 上の演算と variant を共有しています。variant は転送できないため、その演算もホストへ移ります。</translation>
    </message>
    <message>
        <source>Pass a plain tensor between the host and the TPU.</source>
        <translation>ホストと TPU の間では通常のテンソルを渡してください。</translation>
    </message>
    <message>
        <source>%1 is marked to run on the host. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>%1 はホストで実行するよう指定されています。ステップとレプリカごとに %2 バイトを転送します。</translation>
    </message>
    <message>
        <source>Soft placement moves %1 to the host, because a TPU has no strings. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>TPU に文字列がないため、ソフト配置が %1 をホストへ移します。ステップとレプリカごとに %2 バイトを転送します。</translation>
    </message>
    <message>
        <source>Soft placement moves %1 to the host, because XLA cannot compile it. Its transfers carry %2 bytes for each step and replica.</source>
        <translation>XLA がコンパイルできないため、ソフト配置が %1 をホストへ移します。ステップとレプリカごとに %2 バイトを転送します。</translation>
    </message>
    <message>
        <source>If the TPU waits too long for it, move it out of the step.</source>
        <translation>TPU の待ち時間が長い場合は、ステップの外へ移してください。</translation>
    </message>
    <message>
        <source>XLA has no kernel for %1 on %2, and soft placement does not look at types.</source>
        <translation>XLA には %2 に対する %1 のカーネルがなく、ソフト配置は型を見ません。</translation>
    </message>
    <message>
        <source>Cast its input to another type, or move it to the host.</source>
        <translation>入力を別の型にキャストするか、ホストへ移してください。</translation>
    </message>
    <message>
        <source>Move it to the host, or switch soft placement on.</source>
        <translation>ホストへ移すか、ソフト配置をオンにしてください。</translation>
    </message>
    <message>
        <source>XLA must know input %1 of %2 when it compiles, but that input depends on the data in &apos;%3&apos;.</source>
        <translation>XLA はコンパイル時に %2 の入力 %1 を知る必要がありますが、その入力は「%3」のデータに依存します。</translation>
    </message>
    <message>
        <source>Compute that input from constants and shapes only.</source>
        <translation>その入力は定数と形状だけから計算してください。</translation>
    </message>
    <message>
        <source>A value of type %1 enters the cluster here. XLA compiles the cluster anew for each size that it meets.</source>
        <translation>型 %1 の値がここでクラスタに入ります。XLA はサイズが変わるたびにクラスタを再コンパイルします。</translation>
    </message>
    <message>
        <source>Give the input a fixed size, such as by batching with drop_remainder=True.</source>
        <translation>drop_remainder=True でバッチ化するなどして、入力のサイズを固定してください。</translation>
    </message>
    <message>
        <source>The size of the result of %1 depends on the data. XLA pads it, and not every later op allows that.</source>
        <translation>%1 の結果のサイズはデータに依存します。XLA はパディングしますが、後続の演算がすべて対応するわけではありません。</translation>
    </message>
    <message>
        <source>Use a mask of fixed size instead.</source>
        <translation>代わりに固定サイズのマスクを使ってください。</translation>
    </message>
    <message>
        <source>Value %1 of this loop starts as %2, and one turn makes it %3. XLA needs one shape.</source>
        <translation>このループの値 %1 は %2 で始まり、1 回の反復で %3 になります。XLA には同一の形状が必要です。</translation>
    </message>
    <message>
        <source>Result %1 is %2 in one branch and %3 in another. XLA needs one shape.</source>
        <translation>結果 %1 は一方の分岐で %2、他方で %3 です。XLA には同一の形状が必要です。</translation>
    </message>
    <message>
        <source>Pad both to the same shape.</source>
        <translation>両方を同じ形状にパディングしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses this value outside the cluster without a replicated output. It silently gets the value of replica 0 of %2.</source>
        <translation>「%1」はレプリカ出力を介さずにクラスタの外でこの値を使います。警告なしに %2 個のうちレプリカ 0 の値になります。</translation>
    </message>
    <message>
        <source>Return the value from the replicated function.</source>
        <translation>レプリカ化された関数からその値を返してください。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>リージョン %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>コア %1</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>Replica input %1</source>
        <translation>レプリカ入力 %1</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>引数 %1</translation>
    </message>
    <message>
        <source>1 op</source>
        <translation>演算 1 個</translation>
    </message>
    <message>
        <source>%1 ops</source>
        <translation>演算 %1 個</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>呼び出しなし</translation>
    </message>
    <message>
        <source>the module inside</source>
        <translation>内部のモジュール</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>TPU cluster function</source>
        <translation>TPU クラスタ関数</translation>
    </message>
    <message>
        <source>TPU cluster</source>
        <translation>TPU クラスタ</translation>
    </message>
    <message>
        <source>Marked for the TPU</source>
        <translation>TPU 向けに指定</translation>
    </message>
    <message>
        <source>Replica %1</source>
        <translation>レプリカ %1</translation>
    </message>
    <message>
        <source>Split tree</source>
        <translation>分割ツリー</translation>
    </message>
    <message>
        <source>Concat tree</source>
        <translation>連結ツリー</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>パート %1</translation>
    </message>
    <message>
        <source>host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>コア %1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスタ</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>レプリカ数</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Of memory</source>
        <translation>メモリ比</translation>
    </message>
    <message>
        <source>%1 is in the input</source>
        <translation>%1 は入力にあります</translation>
    </message>
    <message>
        <source>%1 is made by this pass</source>
        <translation>%1 はこのパスで作られます</translation>
    </message>
    <message>
        <source>%1 is made from %2</source>
        <translation>%1 は %2 から作られます</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 は削除されます</translation>
    </message>
    <message>
        <source>%1 is moved</source>
        <translation>%1 は移動されます</translation>
    </message>
    <message>
        <source>%1 gets another device</source>
        <translation>%1 のデバイスが変わります</translation>
    </message>
    <message>
        <source>%1 gets another type</source>
        <translation>%1 の型が変わります</translation>
    </message>
    <message>
        <source>%1 gets other inputs</source>
        <translation>%1 の入力が変わります</translation>
    </message>
    <message>
        <source>%1 gets other attributes</source>
        <translation>%1 の属性が変わります</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>出来事</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Because of</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>partitioned</source>
        <translation>パーティション分割</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>per replica</source>
        <translation>レプリカごと</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有方法</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>シャーディング</translation>
    </message>
    <message>
        <source>TPU → host</source>
        <translation>TPU → ホスト</translation>
    </message>
    <message>
        <source>host → TPU</source>
        <translation>ホスト → TPU</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>The graph lists no devices, so it gets those that it implies: %1 × %2 (hosts × TPU cores) in the job &apos;%3&apos;.</source>
        <translation>グラフにデバイスの記載がないため、内容から推定します: ジョブ「%3」の %1 × %2 (ホスト × TPU コア)。</translation>
    </message>
    <message>
        <source>MLIR text</source>
        <translation>MLIR テキスト</translation>
    </message>
    <message>
        <source>MLIR bytecode</source>
        <translation>MLIR バイトコード</translation>
    </message>
    <message>
        <source>Dump of a run</source>
        <translation>実行のダンプ</translation>
    </message>
    <message>
        <source>Opened &apos;%1&apos;, one of %2 signatures and functions.</source>
        <translation>%2 個のシグネチャと関数のうち「%1」を開きました。</translation>
    </message>
    <message>
        <source>Opened part %1 of the %2 that &apos;// -----&apos; lines separate.</source>
        <translation>「// -----」行で区切られた %2 個のうち、パート %1 を開きました。</translation>
    </message>
    <message>
        <source>Removes cluster, colocation and device attributes from the ops in a cluster and in the functions that it calls. Only a placement on a logical core stays.</source>
        <translation>クラスタとその呼び出し先の演算から、クラスタ、コロケーション、デバイスの属性を取り除きます。論理コアへの配置だけが残ります。</translation>
    </message>
    <message>
        <source>It is marked for compilation by _xla_compile_device_type.</source>
        <translation>_xla_compile_device_type でコンパイル対象に指定されています。</translation>
    </message>
    <message>
        <source>Its %1 attribute names the cluster %2.</source>
        <translation>%1 属性がクラスタ %2 を指定しています。</translation>
    </message>
    <message>
        <source>Gathers the ops that name one cluster into a tf_device.cluster, with the settings of its TPUReplicateMetadata. With several replicas, a tf_device.replicate takes the place of the replicated inputs and outputs.</source>
        <translation>同じクラスタを指定する演算を、TPUReplicateMetadata の設定とともに tf_device.cluster にまとめます。レプリカが複数なら、tf_device.replicate がレプリカ入出力に代わります。</translation>
    </message>
    <message>
        <source>Forms the early kind of cluster: a tf_device.launch of the ops with one _tpu_replicate.</source>
        <translation>初期形式のクラスタ、つまり同じ _tpu_replicate を持つ演算の tf_device.launch を作ります。</translation>
    </message>
    <message>
        <source>Moves the body of each cluster into a function, which a tf_device.cluster_func calls. The values that the body used from outside become its arguments.</source>
        <translation>各クラスタの本体を関数に移し、tf_device.cluster_func から呼び出します。本体が外から使っていた値は引数になります。</translation>
    </message>
    <message>
        <source>Replaces _tpu_replicate and _XlaMustCompile by _replication_info and _xla_compile_device_type. Later passes read only the new pair.</source>
        <translation>_tpu_replicate と _XlaMustCompile を _replication_info と _xla_compile_device_type に置き換えます。以降のパスは新しい属性だけを読みます。</translation>
    </message>
    <message>
        <source>Turns _replication_info back into _tpu_replicate. The session runtime knows only the old name.</source>
        <translation>_replication_info を _tpu_replicate に戻します。セッションのランタイムは旧名しか知りません。</translation>
    </message>
    <message>
        <source>Copies the constants that a cluster uses into it. XLA then sees their values, and they are not passed as arguments.</source>
        <translation>クラスタが使う定数を中へコピーします。XLA から値が見え、引数として渡されなくなります。</translation>
    </message>
    <message>
        <source>Wraps each op that has a device in a tf_device.launch. The placement then survives the rewrites that follow.</source>
        <translation>デバイスを持つ各演算を tf_device.launch で包みます。配置は以降の書き換えでも保たれます。</translation>
    </message>
    <message>
        <source>Lifts the ops out of their islands and graph into a plain function body. From here on the order of the ops stands for the control edges.</source>
        <translation>演算をアイランドとグラフから通常の関数本体へ取り出します。以降は演算の順序が制御エッジを表します。</translation>
    </message>
    <message>
        <source>Removes the nodes that no fetch depends on, by data or by control. Ops that must always execute stay.</source>
        <translation>どの fetch もデータや制御で依存しないノードを削除します。必ず実行すべき演算は残ります。</translation>
    </message>
    <message>
        <source>Ops that stay even if nothing needs them.</source>
        <translation>不要でも残す演算。</translation>
    </message>
    <message>
        <source>Gives each user of a function its own copy. Later passes can then specialise a function&apos;s types and body for that one use.</source>
        <translation>関数の使用箇所ごとに専用のコピーを作ります。以降のパスは型と本体をその用途に特殊化できます。</translation>
    </message>
    <message>
        <source>Upgrades TPUPartitionedInput and TPUPartitionedOutput to their V2 forms. The one partitioned dimension becomes a count for each dimension.</source>
        <translation>TPUPartitionedInput と TPUPartitionedOutput を V2 形式にします。1 つの分割次元が次元ごとの個数になります。</translation>
    </message>
    <message>
        <source>Turns a replicated input of partitioned inputs into a partitioned input of replicated ones. Each core then has a replicated input of its own.</source>
        <translation>分割入力のレプリカ入力を、レプリカ入力の分割入力に変えます。各コアが専用のレプリカ入力を持ちます。</translation>
    </message>
    <message>
        <source>Checks that replicated and partitioned inputs and outputs fit their cluster, and that shardings name cores that exist. It changes nothing.</source>
        <translation>レプリカと分割の入出力がクラスタに合うこと、シャーディングのコアが存在することを検査します。何も変更しません。</translation>
    </message>
    <message>
        <source>Checks that only functional TensorFlow ops are left, and that none is still marked for the host. It changes nothing.</source>
        <translation>関数形式の TensorFlow 演算だけが残り、ホスト指定が残っていないことを検査します。何も変更しません。</translation>
    </message>
    <message>
        <source>Turns a ReduceDataset that is marked for compilation into a loop over an iterator. Only the reducing function is then compiled.</source>
        <translation>コンパイル対象の ReduceDataset をイテレータのループに変えます。コンパイルされるのは縮約関数だけになります。</translation>
    </message>
    <message>
        <source>Removes shape_invariant from all loops. Shape inference may then carry the shapes of a loop&apos;s inputs into it.</source>
        <translation>すべてのループから shape_invariant を取り除きます。形状推論が入力の形状をループ内へ伝えられます。</translation>
    </message>
    <message>
        <source>Removes shape_invariant from the loops in clusters. XLA needs a loop&apos;s values to keep their shapes, so shape inference may assume that they do.</source>
        <translation>クラスタ内のループから shape_invariant を取り除きます。XLA ではループの値の形状が不変なので、形状推論はそう仮定できます。</translation>
    </message>
    <message>
        <source>Turns If, Case and While into their region forms, each region holding one call. The inliner then brings the branches and bodies in.</source>
        <translation>If、Case、While を、各リージョンに呼び出しが 1 つあるリージョン形式にします。その後インライナが分岐と本体を取り込みます。</translation>
    </message>
    <message>
        <source>A loop&apos;s condition also yields its arguments.</source>
        <translation>ループの条件が引数も返します。</translation>
    </message>
    <message>
        <source>Merges the conditionals in a cluster that have the same predicate. Host ops inside them then need fewer transfers.</source>
        <translation>クラスタ内の同じ述語を持つ条件分岐を統合します。中のホスト演算の転送が減ります。</translation>
    </message>
    <message>
        <source>Moves the regions of conditionals and loops into functions, as a GraphDef needs them. The values that a region used from outside become operands.</source>
        <translation>GraphDef に合わせ、条件分岐とループのリージョンを関数に移します。外から使っていた値はオペランドになります。</translation>
    </message>
    <message>
        <source>Overlaps the steps of a loop with embedding ops, so that SparseCore and TensorCore work at the same time. One turn runs the backward part of one step, the dense part of the next and the lookup of a third.</source>
        <translation>埋め込み演算のあるループのステップを重ね、SparseCore と TensorCore を同時に働かせます。1 回の反復で、あるステップの逆伝播、次の密な部分、その次の参照を実行します。</translation>
    </message>
    <message>
        <source>Splits the body of a loop with embedding ops into a forward, a TensorCore, a backward and a host function. They run one after the other, each TPU part as its own cluster.</source>
        <translation>埋め込み演算のあるループ本体を、順伝播、TensorCore、逆伝播、ホストの関数に分けます。順に実行され、TPU の各部分は別のクラスタになります。</translation>
    </message>
    <message>
        <source>Gives the ops that prepare embedding mini-batches the key of the compiled program. Those that came before the compile op move behind it.</source>
        <translation>埋め込みのミニバッチを準備する演算に、コンパイル済みプログラムのキーを渡します。コンパイル演算より前のものは後ろへ移ります。</translation>
    </message>
    <message>
        <source>Turns the ops that receive embeddings and send their gradients into XLA&apos;s forms. Both then share one op&apos;s deduplication data.</source>
        <translation>埋め込みの受信と勾配の送信の演算を XLA の形式にします。両者は同じ重複排除データを共有します。</translation>
    </message>
    <message>
        <source>Sets the mode of each embedding enqueue op. It is training if its layer sends gradients, and otherwise inference.</source>
        <translation>各埋め込みエンキュー演算のモードを設定します。層が勾配を送るなら学習、そうでなければ推論です。</translation>
    </message>
    <message>
        <source>Colocates a split that has no device with the op that makes its input. Only the tiles then travel.</source>
        <translation>デバイスのない分割を、入力を作る演算と同じ場所に置きます。転送されるのはタイルだけになります。</translation>
    </message>
    <message>
        <source>Places identities, shapes and control flow on the TPU that their operands are on. Their values then need not leave that TPU.</source>
        <translation>恒等、形状、制御フローの演算をオペランドのある TPU に置きます。値がその TPU を離れずに済みます。</translation>
    </message>
    <message>
        <source>Wraps the body of each function in a graph with one island. This is the first step back to a form that a GraphDef can hold.</source>
        <translation>各関数の本体を、アイランドが 1 つのグラフで包みます。GraphDef で表せる形式へ戻る最初の段階です。</translation>
    </message>
    <message>
        <source>As for session graphs: islands may keep several ops, and control edges are kept.</source>
        <translation>セッショングラフと同様に、アイランドは複数の演算を持て、制御エッジも保たれます。</translation>
    </message>
    <message>
        <source>Removes each launch and writes its device on the ops that were inside. A GraphDef knows placement only as an attribute.</source>
        <translation>各 launch を取り除き、そのデバイスを中の演算に書き込みます。GraphDef は配置を属性でしか表せません。</translation>
    </message>
    <message>
        <source>Turns each region of a parallel_execute into islands of its own. Their ops are marked with their branch, so that no control edge orders the branches.</source>
        <translation>parallel_execute の各リージョンを個別のアイランドにします。演算には分岐の印が付き、制御エッジで分岐同士が順序付けられません。</translation>
    </message>
    <message>
        <source>Tells each embedding enqueue op which of its host&apos;s TPUs it feeds. That follows from its replica&apos;s number.</source>
        <translation>各埋め込みエンキュー演算に、ホストのどの TPU へ送るかを伝えます。これはレプリカ番号から決まります。</translation>
    </message>
    <message>
        <source>Writes out a replicate as one copy of its body for each replica. Device aliases and ordinals become those of the replica.</source>
        <translation>replicate をレプリカごとの本体のコピーに展開します。デバイスの別名と序数はそのレプリカのものになります。</translation>
    </message>
    <message>
        <source>Gives each op an island of its own. The control edges between them are added later.</source>
        <translation>各演算に専用のアイランドを与えます。間の制御エッジは後で追加されます。</translation>
    </message>
    <message>
        <source>Replaces the control edges by those that the ops&apos; side effects call for. Ops of different replicas or cores are not ordered.</source>
        <translation>制御エッジを、演算の副作用が必要とするものに置き換えます。別のレプリカやコアの演算は順序付けません。</translation>
    </message>
    <message>
        <source>Checks that each function is one graph whose islands hold one op each, as a GraphDef needs. It changes nothing.</source>
        <translation>GraphDef に必要なとおり、各関数が 1 つのグラフで各アイランドの演算が 1 つであることを検査します。何も変更しません。</translation>
    </message>
    <message>
        <source>It needs nothing from the TPU, so it runs on the host before the cluster.</source>
        <translation>TPU の結果を必要としないため、クラスタの前にホストで実行されます。</translation>
    </message>
    <message>
        <source>The TPU needs nothing from it, so it runs on the host after the cluster.</source>
        <translation>TPU がその結果を必要としないため、クラスタの後にホストで実行されます。</translation>
    </message>
    <message>
        <source>Moves the host ops at the start and the end of a cluster out of it, into launches on the host. They need no transfer while the TPU runs.</source>
        <translation>クラスタの先頭と末尾のホスト演算を、ホスト上の launch へ移します。TPU の実行中に転送は不要です。</translation>
    </message>
    <message>
        <source>Moves the remaining host ops into a launch that runs beside the cluster, in a parallel_execute. Sends and receives carry their operands and results, and the host mirrors the loops and branches around them.</source>
        <translation>残りのホスト演算を、parallel_execute 内でクラスタと並行する launch へ移します。送受信がオペランドと結果を運び、ホストは周囲のループと分岐を再現します。</translation>
    </message>
    <message>
        <source>It only prepares an input of the cluster for ops on the host.</source>
        <translation>ホスト上の演算のためにクラスタの入力を準備するだけです。</translation>
    </message>
    <message>
        <source>Marks for the host the casts and identities at the start of a cluster that feed only host ops. Their values then need not visit the TPU.</source>
        <translation>クラスタ先頭のキャストと恒等演算のうち、ホスト演算だけに値を渡すものをホストに指定します。値が TPU を経由せずに済みます。</translation>
    </message>
    <message>
        <source>It takes or gives a string, and a TPU has no strings.</source>
        <translation>文字列を扱いますが、TPU に文字列はありません。</translation>
    </message>
    <message>
        <source>XLA cannot compile %1 for a TPU.</source>
        <translation>XLA は %1 を TPU 向けにコンパイルできません。</translation>
    </message>
    <message>
        <source>It shares a variant with an op on the host, and a variant cannot be transferred.</source>
        <translation>ホスト上の演算と variant を共有しており、variant は転送できません。</translation>
    </message>
    <message>
        <source>The graph marks it for the host with _xla_outside_compilation.</source>
        <translation>グラフが _xla_outside_compilation でホストに指定しています。</translation>
    </message>
    <message>
        <source>Marks for the host the ops in a cluster that a TPU cannot run, if soft placement is on. Without soft placement such an op is an error.</source>
        <translation>ソフト配置がオンなら、TPU で実行できないクラスタ内の演算をホストに指定します。オフならそのような演算はエラーです。</translation>
    </message>
    <message>
        <source>Checks that no op is still marked for the host after the extraction. It changes nothing.</source>
        <translation>抽出後にホスト指定の演算が残っていないことを検査します。何も変更しません。</translation>
    </message>
    <message>
        <source>Folds the reads before an execute op and the writes after it into that op, for the variables on its device. They are then updated in place.</source>
        <translation>同じデバイスの変数について、実行演算の前の読み取りと後の書き込みをその演算に統合します。変数はその場で更新されます。</translation>
    </message>
    <message>
        <source>Moves the ops that are the same for every replica out of the replicate, the compile op among them. They then run once.</source>
        <translation>コンパイル演算など、全レプリカで同じ演算を replicate の外へ移します。実行は 1 回になります。</translation>
    </message>
    <message>
        <source>It runs the program of logical core %1, which the device assignment puts on %2.</source>
        <translation>論理コア %1 のプログラムを実行します。デバイス割り当てではこのコアは %2 にあります。</translation>
    </message>
    <message>
        <source>Replaces each cluster by an op that compiles it and an execute op for each core, on the devices that the topology assigns. Trees of splits and concats cut the sharded inputs into tiles and join the outputs.</source>
        <translation>各クラスタを、トポロジが割り当てるデバイス上のコンパイル演算とコアごとの実行演算に置き換えます。分割と連結のツリーが入力をタイルに切り、出力をつなぎます。</translation>
    </message>
    <message>
        <source>Pads a static shape that does not divide into its tiles. If false, it is refused.</source>
        <translation>タイルに割り切れない静的形状をパディングします。false なら拒否します。</translation>
    </message>
    <message>
        <source>Accepted as TensorFlow prints it, and ignored.</source>
        <translation>TensorFlow の出力どおり受け付けますが、無視します。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>クラスタリング</translation>
    </message>
    <message>
        <source>Lowering</source>
        <translation>ローワリング</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Session import</source>
        <translation>セッションのインポート</translation>
    </message>
    <message>
        <source>Gives the cluster&apos;s inputs that are annotated as dynamic a bounded first dimension. The annotations themselves are removed.</source>
        <translation>動的と注釈されたクラスタ入力の第 1 次元に上限を与えます。注釈自体は削除されます。</translation>
    </message>
    <message>
        <source>Places the reads and writes of a packed variable on the replica&apos;s own core. The variable&apos;s device stands for all replicas, so it cannot say which copy is meant.</source>
        <translation>パックされた変数の読み書きをレプリカ自身のコアに置きます。変数のデバイスは全レプリカを表すため、どのコピーかを示せません。</translation>
    </message>
    <message>
        <source>Spells out optimizer steps and other compound ops on variables as reads, arithmetic and writes. It does so everywhere, in and outside clusters.</source>
        <translation>オプティマイザの更新など変数の複合演算を、読み取り、計算、書き込みに展開します。クラスタの内外を問いません。</translation>
    </message>
    <message>
        <source>Spells out the optimizer steps and other compound ops on variables in a cluster as reads, arithmetic and writes. Plain reads and writes can then be lifted out of it.</source>
        <translation>クラスタ内のオプティマイザの更新など変数の複合演算を、読み取り、計算、書き込みに展開します。単純な読み書きは外へ出せます。</translation>
    </message>
    <message>
        <source>Moves a TPUCopyWithDynamicShape out of its host launch into a launch on the TPU. The copy runs on the device that receives the data.</source>
        <translation>TPUCopyWithDynamicShape をホストの launch から TPU の launch へ移します。コピーはデータを受け取るデバイスで実行されます。</translation>
    </message>
    <message>
        <source>Moves the read of a CPU variable that all replicas share out of the replicate. It is then read once and not once for each replica.</source>
        <translation>全レプリカが共有する CPU 変数の読み取りを replicate の外へ移します。読み取りはレプリカごとではなく 1 回になります。</translation>
    </message>
    <message>
        <source>Moves the last write of a variable that all replicas share behind the replicate. The variable gets the value of replica 0.</source>
        <translation>全レプリカが共有する変数の最後の書き込みを replicate の後ろへ移します。変数はレプリカ 0 の値になります。</translation>
    </message>
    <message>
        <source>Carries the device of each variable through identities, calls and control flow. Arguments and identities of resources get that device.</source>
        <translation>各変数のデバイスを恒等演算、呼び出し、制御フローに沿って伝えます。リソースの引数と恒等演算がそのデバイスを得ます。</translation>
    </message>
    <message>
        <source>Moves the reads of variables before each cluster and the writes after it, out of loops and branches too. The cluster becomes a pure function of values.</source>
        <translation>ループや分岐の中も含め、変数の読み取りをクラスタの前へ、書き込みを後ろへ移します。クラスタは値の純粋関数になります。</translation>
    </message>
    <message>
        <source>Adds a read, as an unused argument, for each variable that a cluster only writes. The new value can then take the old one&apos;s memory.</source>
        <translation>クラスタが書き込むだけの変数に、未使用の引数として読み取りを追加します。新しい値が古い値のメモリを使えます。</translation>
    </message>
    <message>
        <source>Lets XLA choose the layout of the mirrored variables that a training loop updates. They are brought into that layout before the first step, and back after the loop.</source>
        <translation>学習ループが更新するミラー変数のレイアウトを XLA に選ばせます。最初のステップの前に変換し、ループの後で戻します。</translation>
    </message>
    <message>
        <source>On four or more cores, sends a value that all replicas share to replica 0 only. The TPUs hand it on among themselves, which is faster than a copy from the host to each.</source>
        <translation>4 コア以上では、全レプリカが共有する値をレプリカ 0 だけに送ります。TPU 同士で受け渡すため、ホストから個別にコピーするより高速です。</translation>
    </message>
    <message>
        <source>Gives each op an island of its own. Control edges keep the order that side effects and the old islands called for.</source>
        <translation>各演算に専用のアイランドを与えます。制御エッジが、副作用と元のアイランドが求める順序を保ちます。</translation>
    </message>
    <message>
        <source>Merges neighbouring islands for as long as that keeps the graph&apos;s order. Only v1 control flow is left between them.</source>
        <translation>グラフの順序を保てる限り、隣り合うアイランドを統合します。間に残るのは v1 制御フローだけです。</translation>
    </message>
    <message>
        <source>Merges the islands of each TPU cluster, with its replicated inputs and outputs, into one. The rest of the session graph stays as it is.</source>
        <translation>各 TPU クラスタのアイランドを、レプリカ入出力とともに 1 つに統合します。セッショングラフの残りはそのままです。</translation>
    </message>
    <message>
        <source>Moves each cluster&apos;s island into a function in a nested module. The function bridge can then run on that module alone.</source>
        <translation>各クラスタのアイランドを、入れ子のモジュール内の関数に移します。関数ブリッジをそのモジュールだけに適用できます。</translation>
    </message>
    <message>
        <source>Brings the rewritten functions back from the nested module into their islands. The nested module is removed.</source>
        <translation>書き換えた関数を入れ子のモジュールから元のアイランドへ戻します。入れ子のモジュールは削除されます。</translation>
    </message>
    <message>
        <source>Marks the arguments of a cluster that hold the same data on every replica. These are mirrored variables and values from outside the replicate.</source>
        <translation>全レプリカで同じデータを持つクラスタの引数に印を付けます。ミラー変数と replicate の外の値が該当します。</translation>
    </message>
    <message>
        <source>Marks each argument that is a variable&apos;s old value with the result that is its new one. XLA can then update the variable in place.</source>
        <translation>変数の古い値である各引数に、新しい値である結果を対応付けます。XLA が変数をその場で更新できます。</translation>
    </message>
    <message>
        <source>Turns a read or write of a partitioned variable into one for each core&apos;s part. The values, not the variables, are then partitioned.</source>
        <translation>分割された変数の読み書きを、各コアの部分ごとの読み書きに変えます。分割されるのは変数ではなく値になります。</translation>
    </message>
    <message>
        <source>SPMD is switched off, because a sharding names a single core or does not fit its tensor&apos;s rank.</source>
        <translation>シャーディングが単一のコアを指定しているか、テンソルの階数に合わないため、SPMD はオフになります。</translation>
    </message>
    <message>
        <source>Argument %1 takes its sharding from this annotation.</source>
        <translation>引数 %1 のシャーディングはこの注釈に由来します。</translation>
    </message>
    <message>
        <source>Result %1 takes its sharding from this annotation.</source>
        <translation>結果 %1 のシャーディングはこの注釈に由来します。</translation>
    </message>
    <message>
        <source>Arguments and results without an annotation are on every core, since SPMD is on.</source>
        <translation>SPMD がオンなので、注釈のない引数と結果はすべてのコアに置かれます。</translation>
    </message>
    <message>
        <source>Arguments and results without an annotation are on core 0, since SPMD is off.</source>
        <translation>SPMD がオフなので、注釈のない引数と結果はコア 0 に置かれます。</translation>
    </message>
    <message>
        <source>Finds how each argument and result of a cluster is laid out on the cores, from the nearest annotation. One without any is replicated under SPMD, and otherwise on core 0.</source>
        <translation>最も近い注釈から、クラスタの各引数と結果のコア上の配置を求めます。注釈がなければ SPMD では複製され、それ以外はコア 0 に置かれます。</translation>
    </message>
    <message>
        <source>Folds constants, simplifies patterns of ops and removes the ops that nothing needs. Equal constants are merged at the top of their function.</source>
        <translation>定数を畳み込み、演算のパターンを簡約し、不要な演算を削除します。等しい定数は関数の先頭で統合されます。</translation>
    </message>
    <message>
        <source>The most rounds over a function.</source>
        <translation>1 つの関数に対する最大の反復回数。</translation>
    </message>
    <message>
        <source>Replaces calls by the bodies of their functions, and simplifies each function on the way. Private functions that are no longer called are removed.</source>
        <translation>呼び出しを関数の本体で置き換え、その過程で各関数を簡約します。呼ばれなくなったプライベート関数は削除されます。</translation>
    </message>
    <message>
        <source>Empty to inline without simplifying.</source>
        <translation>空にすると簡約せずにインライン化します。</translation>
    </message>
    <message>
        <source>Merges the ops that compute the same value from the same operands. Ops with side effects stay.</source>
        <translation>同じオペランドから同じ値を計算する演算を統合します。副作用のある演算は残ります。</translation>
    </message>
    <message>
        <source>Removes the private functions that nothing refers to. They are left over from outlining and inlining.</source>
        <translation>どこからも参照されないプライベート関数を削除します。関数の切り出しとインライン化の残りです。</translation>
    </message>
    <message>
        <source>Works out the shape of each value from its op and operands, through calls, branches and loops. It computes constants where shapes depend on them, but leaves their ops in place.</source>
        <translation>呼び出し、分岐、ループを通して、演算とオペランドから各値の形状を求めます。形状に必要な定数は計算しますが、演算は残します。</translation>
    </message>
    <message>
        <source>Being exported</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Lowered to runtime ops</source>
        <translation>ランタイム演算に変換済み</translation>
    </message>
    <message>
        <source>Through the bridge</source>
        <translation>ブリッジ通過済み</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>クラスタ化済み</translation>
    </message>
    <message>
        <source>No TPU cluster</source>
        <translation>TPU クラスタなし</translation>
    </message>
    <message>
        <source>Session graph</source>
        <translation>セッショングラフ</translation>
    </message>
    <message>
        <source>Function graph</source>
        <translation>関数グラフ</translation>
    </message>
    <message>
        <source>Turns the Switch and Merge control flow of clusters into If and While ops. TensorFlow does this while it imports a session graph.</source>
        <translation>クラスタ内の Switch と Merge による制御フローを If と While 演算に変換します。TensorFlow はセッショングラフのインポート時にこれを行います。</translation>
    </message>
    <message>
        <source>The graph has no tf.versions, so it gets that of TensorFlow 2.19.1.</source>
        <translation>グラフに tf.versions がないため、TensorFlow 2.19.1 の値を使います。</translation>
    </message>
    <message>
        <source>%1 ops: %2</source>
        <translation>%1 個の演算: %2</translation>
    </message>
    <message>
        <source>Warns if a cluster still holds Switch and Merge control flow, which the passes after it cannot handle. It changes nothing.</source>
        <translation>後続のパスが扱えない Switch と Merge の制御フローがクラスタに残っていれば警告します。何も変更しません。</translation>
    </message>
</context>
</TS>
