<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <context>
    <name>Text</name>
    <message>
      <source>--%1 is "%2", but must be one of %3.</source>
      <translation>--%1 的值是“%2”，但必须是以下之一：%3。</translation>
    </message>
    <message>
      <source>--%1 is "%2", but must be a whole number from 0.</source>
      <translation>--%1 的值是“%2”，但必须是不小于 0 的整数。</translation>
    </message>
    <message>
      <source>--%1 is %2, but there is none.</source>
      <translation>--%1 的值是 %2，但一个都没有。</translation>
    </message>
    <message>
      <source>--%1 is %2, but the last is %3.</source>
      <translation>--%1 的值是 %2，但最后一个是 %3。</translation>
    </message>
    <message>
      <source>--%1 is "%2", but must be FIELD=VALUE.</source>
      <translation>--%1 的值是“%2”，但必须写成 FIELD=VALUE。</translation>
    </message>
    <message>
      <source>standard output</source>
      <translation>标准输出</translation>
    </message>
    <message>
      <source>Writes the scenario as a Flink job in Java.</source>
      <translation>把场景写成一个 Java 的 Flink 作业。</translation>
    </message>
    <message>
      <source>The file to write; standard output by default.</source>
      <translation>要写入的文件；默认写到标准输出。</translation>
    </message>
    <message>
      <source>Writes the scenario that FILE and the options amount to.</source>
      <translation>把 FILE 连同各选项写成一个场景文件。</translation>
    </message>
    <message>
      <source>Draws a picture, an animation, a web page, slides or a handout.</source>
      <translation>绘制图片、动画、网页、幻灯片或讲义。</translation>
    </message>
    <message>
      <source>The file to write: .png, .svg, .pdf, .gif or .html.</source>
      <translation>要写入的文件：.png、.svg、.pdf、.gif 或 .html。</translation>
    </message>
    <message>
      <source>The view; the timeline by default.</source>
      <translation>视图；默认为时间线。</translation>
    </message>
    <message>
      <source>The step; the last by default.</source>
      <translation>第几步；默认为最后一步。</translation>
    </message>
    <message>
      <source>The steps of a GIF or a web page, or a numbered picture for each.</source>
      <translation>GIF 或网页包含的步骤范围；对图片则每步导出一张并编号。</translation>
    </message>
    <message>
      <source>In pixels; 1920x1080 by default, and 1280x720 for a GIF.</source>
      <translation>以像素计；默认 1920x1080，GIF 默认 1280x720。</translation>
    </message>
    <message>
      <source>The colours; light by default.</source>
      <translation>配色；默认为浅色。</translation>
    </message>
    <message>
      <source>Draws a second run with this change below the first. Repeatable.</source>
      <translation>在下方再画一次应用了此修改的运行。可以重复使用。</translation>
    </message>
    <message>
      <source>Writes a lesson as slides: one PDF, or numbered PNG files.</source>
      <translation>把课程写成幻灯片：一个 PDF，或一组带编号的 PNG 文件。</translation>
    </message>
    <message>
      <source>Writes a lesson as a PDF with its questions first and its answers last.</source>
      <translation>把课程导出为 PDF 讲义，题目在前，答案在后。</translation>
    </message>
    <message>
      <source>--%1 does not go with %2.</source>
      <translation>--%1 不能与 %2 一起使用。</translation>
    </message>
    <message>
      <source>Name the file to write with -o, such as -o picture.png.</source>
      <translation>请用 -o 指定要写入的文件，如 -o picture.png。</translation>
    </message>
    <message>
      <source>-o is "%1", but must end in .png, .svg, .pdf, .gif or .html.</source>
      <translation>-o 的值是“%1”，但必须以 .png、.svg、.pdf、.gif 或 .html 结尾。</translation>
    </message>
    <message>
      <source>--size is "%1", but must be a width and a height, such as 1280x720.</source>
      <translation>--size 的值是“%1”，但必须是宽和高，如 1280x720。</translation>
    </message>
    <message>
      <source>--steps is "%1", but must be all, or a first and a last step such as 3-9.</source>
      <translation>--steps 的值是“%1”，但必须是 all，或起止步骤，如 3-9。</translation>
    </message>
    <message>
      <source>Lists the lessons, or checks the lesson in FILE and prints it with its answers.</source>
      <translation>列出全部课程；或检查 FILE 中的课程，并连同答案一起输出。</translation>
    </message>
    <message>
      <source>Prints what the job would print, its whole trace, or its totals.</source>
      <translation>输出作业会打印的内容、完整的事件轨迹或汇总数字。</translation>
    </message>
    <message>
      <source>What to print; log by default.</source>
      <translation>输出的内容；默认为 log。</translation>
    </message>
    <message>
      <source>Says why a window has not fired or a record is late, and what would help.</source>
      <translation>说明窗口为什么没有触发、记录为什么迟到，以及怎样解决。</translation>
    </message>
    <message>
      <source>The step to explain; the last by default.</source>
      <translation>要解释第几步；默认为最后一步。</translation>
    </message>
    <message>
      <source>A record to explain, by its place in the file from 0.</source>
      <translation>要解释的记录，按它在文件中的位置从 0 数起。</translation>
    </message>
    <message>
      <source>What to print; text by default.</source>
      <translation>输出的格式；默认为 text。</translation>
    </message>
    <message>
      <source>Opens the window.</source>
      <translation>打开窗口。</translation>
    </message>
    <message>
      <source>The step to open at.</source>
      <translation>打开后停在第几步。</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
    <message>
      <source>Example: %1</source>
      <translation>示例：%1</translation>
    </message>
    <message>
      <source>Changes a field of the scenario, as in watermarks.delay_ms=2s. May be repeated.</source>
      <translation>修改场景的一个字段，如 watermarks.delay_ms=2s。可以重复使用。</translation>
    </message>
    <message>
      <source>The language; by default the system's.</source>
      <translation>界面语言；默认跟随系统。</translation>
    </message>
    <message>
      <source>Shows this help.</source>
      <translation>显示本帮助。</translation>
    </message>
    <message>
      <source>Shows the version.</source>
      <translation>显示版本。</translation>
    </message>
    <message>
      <source>Tideline shows how Apache Flink's watermarks and windows work.</source>
      <translation>Tideline 演示 Apache Flink 的水位线和窗口如何工作。</translation>
    </message>
    <message>
      <source>FILE is a scenario, a data file (- for standard input), or lesson:NAME.</source>
      <translation>FILE 可以是场景文件、数据文件（- 表示标准输入）或 lesson:NAME。</translation>
    </message>
    <message>
      <source>Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.</source>
      <translation>退出状态：0 完成，1 输入有误或写入失败，2 用法有误。</translation>
    </message>
    <message>
      <source>Name a FILE: a scenario, a data file, or lesson:NAME.</source>
      <translation>请指定 FILE：场景文件、数据文件或 lesson:NAME。</translation>
    </message>
    <message>
      <source>Name one FILE, not %1.</source>
      <translation>只能指定一个 FILE，现在有：%1。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. Without one, `tideline run FILE` prints the results and `tideline export FILE -o OUT.png` draws a picture.</source>
      <translation>没有可用的显示器，无法打开窗口。没有显示器时，可以用 `tideline run FILE` 输出结果，用 `tideline export FILE -o OUT.png` 导出图片。</translation>
    </message>
    <message>
      <source>See `%1`.</source>
      <translation>参见 `%1`。</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>There is not enough memory for this scenario.</source>
      <translation>内存不足，无法处理这个场景。</translation>
    </message>
    <message>
      <source>it is larger than the limit of 2 GiB.</source>
      <translation>超过了 2 GiB 的上限。</translation>
    </message>
    <message>
      <source>it cannot be read (%1).</source>
      <translation>无法读取（%1）。</translation>
    </message>
    <message>
      <source>it is a folder; name a file.</source>
      <translation>这是一个文件夹，请指定文件。</translation>
    </message>
    <message>
      <source>there is no such file.</source>
      <translation>文件不存在。</translation>
    </message>
    <message>
      <source>it cannot be written (%1).</source>
      <translation>无法写入（%1）。</translation>
    </message>
    <message>
      <source>as Java they would be past the limit of %1 MiB.</source>
      <translation>写成 Java 后会超过 %1 MiB 的上限。</translation>
    </message>
    <message>
      <source>there are %1, but a Java job holds at most %2.</source>
      <translation>共有 %1 条，但 Java 作业最多容纳 %2 条。</translation>
    </message>
    <message>
      <source>subtask %1</source>
      <translation>子任务 %1</translation>
    </message>
    <message>
      <source>subtasks %1</source>
      <translation>子任务 %1</translation>
    </message>
    <message>
      <source>This job makes no watermarks.</source>
      <translation>这个作业不生成水位线。</translation>
    </message>
    <message>
      <source>Watermarks are sent on ticks, and with an emit interval of 0 there are none.</source>
      <translation>水位线是定时发送的，而发送间隔为 0 时不会发送。</translation>
    </message>
    <message>
      <source>Nothing has come from %1, which holds back %2.</source>
      <translation>%1 还没有发来任何记录，拖住了%2。</translation>
    </message>
    <message>
      <source>The records of %1 are filtered out before watermarks are made, which holds back %2.</source>
      <translation>%1 的记录在生成水位线之前就被过滤掉了，拖住了%2。</translation>
    </message>
    <message>
      <source>There is no partition for %1, and %2 does not mark such a subtask idle.</source>
      <translation>%1 没有分到分区，而 %2 不会把这样的子任务标记为空闲。</translation>
    </message>
    <message>
      <source>Every subtask was idle when the input ended, so none sent the last watermark.</source>
      <translation>输入结束时所有子任务都处于空闲状态，因此没有一个发出最后的水位线。</translation>
    </message>
    <message>
      <source>Every subtask is idle, and time on the clock does not move a watermark.</source>
      <translation>所有子任务都已空闲，而处理时间的流逝不会推进水位线。</translation>
    </message>
    <message>
      <source>It waits for %1.</source>
      <translation>它在等%1。</translation>
    </message>
    <message>
      <source>No record is new enough yet: the newest is at %1.</source>
      <translation>还没有足够新的记录：最新的时间戳是 %1。</translation>
    </message>
    <message>
      <source>A new enough record has reached %1. The next tick sends its watermark, %2 on the clock.</source>
      <translation>足够新的记录已到达%1。它的水位线将在下一个发送时刻（处理时间 %2）发出。</translation>
    </message>
    <message>
      <source>A pause keeps records from %1.</source>
      <translation>分区暂停，记录到不了%1。</translation>
    </message>
    <message>
      <source>Only the idle timeout can end that wait.</source>
      <translation>只有空闲超时才能结束这种等待。</translation>
    </message>
    <message>
      <source>No record can change that.</source>
      <translation>再来什么记录都无济于事。</translation>
    </message>
    <message>
      <source>A record at %1 or later %2 would fire it.</source>
      <translation>只要%2有一条时间戳不早于 %1 的记录，它就会触发。</translation>
    </message>
    <message>
      <source>It takes a record at %1 or later on every partition that is behind.</source>
      <translation>每个落后的分区都需要一条时间戳不早于 %1 的记录。</translation>
    </message>
    <message>
      <source>It takes a record at %1 or later in every subtask that is behind.</source>
      <translation>每个落后的子任务都需要一条时间戳不早于 %1 的记录。</translation>
    </message>
    <message>
      <source>With the same key it would extend the session.</source>
      <translation>如果键相同，这条记录会延长会话。</translation>
    </message>
    <message>
      <source>dealt to subtask %1</source>
      <translation>子任务 %1 分到的记录中</translation>
    </message>
    <message>
      <source>on %1</source>
      <translation>分区 %1 上</translation>
    </message>
    <message>
      <source>on each of %1</source>
      <translation>分区 %1 中每个分区上</translation>
    </message>
    <message>
      <source>on any of %1</source>
      <translation>分区 %1 中任一分区上</translation>
    </message>
    <message>
      <source>The rebalance has yet to deal subtask %1 a record.</source>
      <translation>重分区还没有给子任务 %1 分过记录。</translation>
    </message>
    <message>
      <source>The newest record dealt to subtask %1 is at %2.</source>
      <translation>子任务 %1 分到的最新记录的时间戳是 %2。</translation>
    </message>
    <message>
      <source>The slowest of %1 has only reached %2.</source>
      <translation>%1 中最慢的只到 %2。</translation>
    </message>
    <message>
      <source>The newest record on %1 is at %2.</source>
      <translation>%1 上最新记录的时间戳是 %2。</translation>
    </message>
    <message>
      <source>It needs watermark %1, and there is none yet.</source>
      <translation>它需要水位线到达 %1，但现在还没有水位线。</translation>
    </message>
    <message>
      <source>It needs watermark %1, but has %2.</source>
      <translation>它需要水位线到达 %1，但现在只到 %2。</translation>
    </message>
    <message>
      <source>A processing-time window ignores watermarks. It fires when the clock reaches %1.</source>
      <translation>处理时间窗口不看水位线。处理时间到达 %1 时它就会触发。</translation>
    </message>
    <message>
      <source>This run stops before that, with %1 on the clock.</source>
      <translation>本次运行在此之前就停止了（处理时间 %1）。</translation>
    </message>
    <message>
      <source>This job has no window</source>
      <translation>这个作业没有窗口</translation>
    </message>
    <message>
      <source>Records pass straight through. Nothing waits for the watermark, and nothing is late.</source>
      <translation>记录直接通过。没有什么在等水位线，也不会有迟到数据。</translation>
    </message>
    <message>
      <source>No window is waiting</source>
      <translation>没有窗口在等待</translation>
    </message>
    <message>
      <source>A window only exists once a record joins it, and none has.</source>
      <translation>有记录加入，窗口才会存在；目前还没有记录加入。</translation>
    </message>
    <message>
      <source>Every window that has had a record has fired.</source>
      <translation>所有收到过记录的窗口都已触发。</translation>
    </message>
    <message>
      <source>Why is %1 still open?</source>
      <translation>为什么 %1 还没有触发？</translation>
    </message>
    <message>
      <source>It is idle.</source>
      <translation>它处于空闲状态。</translation>
    </message>
    <message>
      <source>It needs a record at %1 or later %2.</source>
      <translation>需要%2有一条时间戳不早于 %1 的记录。</translation>
    </message>
    <message>
      <source>Subtask %1: %2</source>
      <translation>子任务 %1：%2</translation>
    </message>
    <message>
      <source>The source was idle when its input ended, so it never sent Long.MAX_VALUE.</source>
      <translation>输入结束时数据源处于空闲状态，因此没有发出 Long.MAX_VALUE。</translation>
    </message>
    <message>
      <source>1 window stays open.</source>
      <translation>有 1 个窗口一直不会触发。</translation>
    </message>
    <message>
      <source>%1 windows stay open.</source>
      <translation>有 %1 个窗口一直不会触发。</translation>
    </message>
    <message>
      <source>Record #%1 on %2 is at %3, far ahead of the rest, and a watermark never goes back.</source>
      <translation>%2 上的记录 #%1 的时间戳是 %3，远远超前于其他记录，而水位线从不回退。</translation>
    </message>
    <message>
      <source>1 record after it is late.</source>
      <translation>它之后有 1 条记录迟到。</translation>
    </message>
    <message>
      <source>%1 records after it are late.</source>
      <translation>它之后有 %1 条记录迟到。</translation>
    </message>
    <message>
      <source>Timestamps such as %1 on %2 look like seconds. Flink counts milliseconds: multiply them by 1,000.</source>
      <translation>%2 上像 %1 这样的时间戳看起来以秒为单位。Flink 以毫秒计：请乘以 1,000。</translation>
    </message>
    <message>
      <source>The watermark moved on while %1 was left out as idle, which made record #%2 late.</source>
      <translation>%1 因空闲而不参与计算期间，水位线继续前进，导致记录 #%2 迟到。</translation>
    </message>
    <message>
      <source>Idleness makes %1 records late in all.</source>
      <translation>空闲共导致 %1 条记录迟到。</translation>
    </message>
    <message>
      <source>Healthy</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>Held back</source>
      <translation>被拖慢</translation>
    </message>
    <message>
      <source>Stalled</source>
      <translation>已停滞</translation>
    </message>
    <message>
      <source>no help</source>
      <translation>无效</translation>
    </message>
    <message>
      <source>only frees 1 other</source>
      <translation>只放行另外 1 个</translation>
    </message>
    <message>
      <source>only frees %1 others</source>
      <translation>只放行另外 %1 个</translation>
    </message>
    <message>
      <source>1 window fires</source>
      <translation>触发 1 个窗口</translation>
    </message>
    <message>
      <source>%1 windows fire</source>
      <translation>触发 %1 个窗口</translation>
    </message>
    <message>
      <source>%1 sooner</source>
      <translation>提前 %1</translation>
    </message>
    <message>
      <source>1 more fires</source>
      <translation>多触发 1 个</translation>
    </message>
    <message>
      <source>%1 more fire</source>
      <translation>多触发 %1 个</translation>
    </message>
    <message>
      <source>%1, %2 lost</source>
      <translation>%1，丢失 %2 条</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between names</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>%1 and %2 more</source>
      <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation>%1 和 %2</translation>
    </message>
    <message>
      <source>%1 %2</source>
      <comment>two sentences</comment>
      <translation>%1%2</translation>
    </message>
    <message>
      <source>It is on %1, which has a source of its own, and never reaches this job.</source>
      <translation>它在 %1 上，该主题有独立的数据源，因此不会进入这个作业。</translation>
    </message>
    <message>
      <source>It is on %1, which is paused for good, and never arrives.</source>
      <translation>它在 %1 上，该分区一直暂停，因此永远不会到达。</translation>
    </message>
    <message>
      <source>Its timestamp is %1. Source subtask %2 reads it from %3, with %4 on the clock.</source>
      <translation>它的时间戳是 %1。数据源子任务 %2 在处理时间 %4 从 %3 读到它。</translation>
    </message>
    <message>
      <source>A rebalance deals it to subtask %1.</source>
      <translation>重分区把它分给子任务 %1。</translation>
    </message>
    <message>
      <source>After the watermarks, a rebalance deals it to subtask %1.</source>
      <translation>生成水位线之后，重分区把它分给子任务 %1。</translation>
    </message>
    <message>
      <source>The ProcessFunction there has no watermark yet.</source>
      <translation>那里的 ProcessFunction 还没有水位线。</translation>
    </message>
    <message>
      <source>The ProcessFunction there sees watermark %1.</source>
      <translation>那里的 ProcessFunction 看到的水位线是 %1。</translation>
    </message>
    <message>
      <source>Its key, %1, takes it to window subtask %2.</source>
      <translation>它的键是 %1，因此进入窗口子任务 %2。</translation>
    </message>
    <message>
      <source>It misses %1, which the watermark had already closed.</source>
      <translation>它错过了 %1：水位线已经关闭了这个窗口。</translation>
    </message>
    <message>
      <source>It joins %1 within the allowed lateness, and fires it at once.</source>
      <translation>它在允许迟到时间内加入 %1，并立即触发该窗口。</translation>
    </message>
    <message>
      <source>It is counted in %1, which is still open.</source>
      <translation>它计入 %1，该窗口尚未触发。</translation>
    </message>
    <message>
      <source>It is counted in %1, which has fired.</source>
      <translation>它计入 %1，该窗口已经触发。</translation>
    </message>
    <message>
      <source>No window covers its timestamp, so no delay or allowed lateness would have saved it.</source>
      <translation>没有窗口覆盖它的时间戳，所以调整最大乱序时间或允许迟到时间都留不住它。</translation>
    </message>
    <message>
      <source>A delay of %1 would have saved it, and so would an allowed lateness of %2.</source>
      <translation>最大乱序时间设为 %1，或允许迟到时间设为 %2，都能留住它。</translation>
    </message>
    <message>
      <source>A delay of %1 would have saved it.</source>
      <translation>最大乱序时间设为 %1 就能留住它。</translation>
    </message>
    <message>
      <source>An allowed lateness of %1 would have saved it.</source>
      <translation>允许迟到时间设为 %1 就能留住它。</translation>
    </message>
    <message>
      <source>No delay or allowed lateness within 100 years would have saved it.</source>
      <translation>100 年以内的最大乱序时间或允许迟到时间都留不住它。</translation>
    </message>
    <message>
      <source>It is late from watermark %1 on, and met %2.</source>
      <translation>水位线一到 %1 它就算迟到，而它到达时水位线已是 %2。</translation>
    </message>
    <message>
      <source>The record at %2 (#%1) on %3 moved the watermark that far.</source>
      <translation>是 %3 上时间戳为 %2 的记录（#%1）把水位线推到了这里。</translation>
    </message>
    <message>
      <source>Its own input had been left out as idle, so nothing waited for it.</source>
      <translation>它所在的输入已因空闲而不参与计算，所以没有谁在等它。</translation>
    </message>
    <message>
      <source>What happens to the record at %1 (#%2)?</source>
      <translation>时间戳为 %1 的记录（#%2）经历了什么？</translation>
    </message>
    <message>
      <source>It is filtered out, but still drives its partition's watermark.</source>
      <translation>它被过滤掉了，但仍会推进所在分区的水位线。</translation>
    </message>
    <message>
      <source>It is filtered out before watermarks are made, so it moves none.</source>
      <translation>它在生成水位线之前就被过滤掉了，因此不会推进水位线。</translation>
    </message>
    <message>
      <source>Why is the record at %1 (#%2) late?</source>
      <translation>为什么时间戳为 %1 的记录（#%2）迟到了？</translation>
    </message>
    <message>
      <source>It falls between two windows and joins neither. No delay or allowed lateness changes that.</source>
      <translation>它落在两个窗口之间，哪个都不加入。调整最大乱序时间或允许迟到时间都改变不了这一点。</translation>
    </message>
    <message>
      <source>Parallelism %1</source>
      <translation>并行度 %1</translation>
    </message>
    <message>
      <source>The work is shared differently, and a new partition can stall the job again.</source>
      <translation>工作的分配方式会变，而且新增分区可能再次让作业停滞。</translation>
    </message>
    <message>
      <source>Source parallelism %1</source>
      <translation>数据源并行度 %1</translation>
    </message>
    <message>
      <source>Fewer subtasks read, and a rebalance mixes the order of the records.</source>
      <translation>读取数据的子任务变少，而且重分区会打乱记录的顺序。</translation>
    </message>
    <message>
      <source>Remove the pauses</source>
      <translation>取消暂停</translation>
    </message>
    <message>
      <source>Nothing, if the partition can be made to send again.</source>
      <translation>没有代价，前提是能让该分区恢复发送。</translation>
    </message>
    <message>
      <source>Records that fall behind the watermark can be late.</source>
      <translation>落在水位线之后的记录可能迟到。</translation>
    </message>
    <message>
      <source>Periodic watermarks</source>
      <translation>周期性水位线</translation>
    </message>
    <message>
      <source>Emit interval %1</source>
      <translation>发送间隔 %1</translation>
    </message>
    <message>
      <source>No delay</source>
      <translation>最大乱序时间设为 0</translation>
    </message>
    <message>
      <source>Records out of order can be late.</source>
      <translation>乱序的记录可能迟到。</translation>
    </message>
    <message>
      <source>Idle timeout %1</source>
      <translation>空闲超时 %1</translation>
    </message>
    <message>
      <source>When a quiet partition sends again, its records can be late.</source>
      <translation>沉寂的分区恢复发送时，它的记录可能迟到。</translation>
    </message>
    <message>
      <source>No idle timeout</source>
      <translation>关闭空闲超时</translation>
    </message>
    <message>
      <source>A quiet partition holds every window back.</source>
      <translation>一个沉寂的分区就会拖住所有窗口。</translation>
    </message>
    <message>
      <source>Every record crosses the network once more, and their order is mixed.</source>
      <translation>每条记录都要多经过一次网络传输，顺序也会被打乱。</translation>
    </message>
    <message>
      <source>Rebalance after the source</source>
      <translation>在数据源之后重分区</translation>
    </message>
    <message>
      <source>Rebalance before watermarks</source>
      <translation>在水位线之前重分区</translation>
    </message>
    <message>
      <source>Rebalance after watermarks</source>
      <translation>在水位线之后重分区</translation>
    </message>
    <message>
      <source>Watermarks in the source</source>
      <translation>在数据源中生成水位线</translation>
    </message>
    <message>
      <source>Every partition must keep sending, even one that is filtered out.</source>
      <translation>每个分区都必须持续发送，被过滤掉的也不例外。</translation>
    </message>
    <message>
      <source>Watermarks after the source</source>
      <translation>在数据源之后生成水位线</translation>
    </message>
    <message>
      <source>A subtask's fastest partition sets its watermark, so the slower ones' records can be late.</source>
      <translation>子任务的水位线由最快的分区决定，较慢分区的记录可能迟到。</translation>
    </message>
    <message>
      <source>%1 quiet topics</source>
      <translation>%1 个沉寂的主题</translation>
    </message>
    <message>
      <source>Separate source for %1</source>
      <translation>%1 使用独立数据源</translation>
    </message>
    <message>
      <source>The records of %1 no longer reach these windows.</source>
      <translation>%1 的记录不再进入这些窗口。</translation>
    </message>
    <message>
      <source>Processing-time windows</source>
      <translation>处理时间窗口</translation>
    </message>
    <message>
      <source>Timestamps are ignored: records are grouped by when they arrive.</source>
      <translation>时间戳不再起作用：记录按到达的时间分组。</translation>
    </message>
    <message>
      <source>End the input</source>
      <translation>结束输入</translation>
    </message>
    <message>
      <source>Only a bounded job's input ends; a live stream never does.</source>
      <translation>只有有界作业的输入才会结束；实时数据流永远不会。</translation>
    </message>
    <message>
      <source>Run on for %1</source>
      <translation>继续运行 %1</translation>
    </message>
    <message>
      <source>Nothing: the job only needs more time on the clock.</source>
      <translation>没有代价：作业只是需要再运行一会儿。</translation>
    </message>
    <message>
      <source>Windows fired: %1. Records lost: %2.</source>
      <translation>触发窗口 %1 个，丢失记录 %2 条。</translation>
    </message>
    <message>
      <source>The price: %1</source>
      <translation>代价：%1</translation>
    </message>
    <message>
      <source>What would help</source>
      <translation>有效的办法</translation>
    </message>
    <message>
      <source>What would not</source>
      <translation>无效的办法</translation>
    </message>
    <message>
      <source>Its key is %1. Windows open in all: %2.</source>
      <translation>它的键是 %1。未触发的窗口共 %2 个。</translation>
    </message>
    <message>
      <source>In this run it fires at step %1.</source>
      <translation>本次运行中，它在第 %1 步触发。</translation>
    </message>
    <message>
      <source>Step %1, %2 on the clock: %3</source>
      <translation>第 %1 步，处理时间 %2：%3</translation>
    </message>
    <message>
      <source>It waits for</source>
      <translation>它在等待</translation>
    </message>
    <message>
      <source>Late records: %1. --record %2 explains the first.</source>
      <translation>迟到记录共 %1 条。用 --record %2 查看第一条的原因。</translation>
    </message>
    <message>
      <source>What looks wrong</source>
      <translation>可疑之处</translation>
    </message>
    <message>
      <source>A topic needs a name that no other topic has.</source>
      <translation>主题必须有名称，且不能与其他主题重名。</translation>
    </message>
    <message>
      <source>%1: "%2" is not a whole number from %3 to %4.</source>
      <translation>%1：“%2”不是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
      <source>%1: "%2" is not a duration. Write one as 500ms, 2s or 1min.</source>
      <translation>%1：“%2”不是时长。请写成 500ms、2s 或 1min 这样。</translation>
    </message>
    <message>
      <source>%1: "%2" is not from %3 to 100 years.</source>
      <translation>%1：“%2”不在 %3 到 100 年之间。</translation>
    </message>
    <message>
      <source>%1: "%2" is not a number.</source>
      <translation>%1：“%2”不是数字。</translation>
    </message>
    <message>
      <source>%1: "%2" is not a time. Write one as 13000 or 2023-11-15 06:13:24.</source>
      <translation>%1：“%2”不是时间。请写成 13000 或 2023-11-15 06:13:24。</translation>
    </message>
    <message>
      <source>watermark %1</source>
      <translation>水位线 %1</translation>
    </message>
    <message>
      <source>%1 fired · %2 late · %3 open</source>
      <translation>触发 %1 · 迟到 %2 · 未触发 %3</translation>
    </message>
    <message>
      <source>Pauses: %1</source>
      <translation>暂停：%1 次</translation>
    </message>
    <message>
      <source>Its own records (%1)</source>
      <translation>记录不同（%1 条）</translation>
    </message>
    <message>
      <source>the same settings</source>
      <translation>设置相同</translation>
    </message>
    <message>
      <source>There are no records yet.</source>
      <translation>还没有记录。</translation>
    </message>
    <message>
      <source>Type a key and a timestamp, such as</source>
      <translation>输入键和时间戳即可添加一条，例如</translation>
    </message>
    <message>
      <source>Or paste rows, or open a file.</source>
      <translation>也可以粘贴多行，或打开文件。</translation>
    </message>
    <message>
      <source>No record has arrived yet.</source>
      <translation>还没有记录到达。</translation>
    </message>
    <message>
      <source>Until its first watermark, every subtask stands at Long.MIN_VALUE.</source>
      <translation>在第一个水位线之前，每个子任务都停在 Long.MIN_VALUE。</translation>
    </message>
    <message>
      <source>FlinkKafkaConsumer marks subtasks without a partition idle: %1 of %2.</source>
      <translation>FlinkKafkaConsumer 把没有分区的子任务标为空闲：%2 个中有 %1 个。</translation>
    </message>
    <message>
      <source>The clock reaches %1, which fires %2.</source>
      <translation>处理时间到达 %1，触发%2。</translation>
    </message>
    <message>
      <source>Processing-time windows follow the clock, and ignore timestamps and watermarks.</source>
      <translation>处理时间窗口只看时钟，不理会时间戳和水位线。</translation>
    </message>
    <message>
      <source>The input ends.</source>
      <translation>输入结束。</translation>
    </message>
    <message>
      <source>The input ends, which fires %1.</source>
      <translation>输入结束，触发%1。</translation>
    </message>
    <message>
      <source>Every active source sends Long.MAX_VALUE, the last watermark of all.</source>
      <translation>每个活跃的数据源都发送最后一个水位线 Long.MAX_VALUE。</translation>
    </message>
    <message>
      <source>A source that is idle sends nothing.</source>
      <translation>空闲的数据源什么也不发送。</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1：%2。</translation>
    </message>
    <message>
      <source>Step %1 · %2 on the clock</source>
      <translation>第 %1 步 · 处理时间 %2</translation>
    </message>
    <message>
      <source>The record at %1 on %2 is filtered out.</source>
      <translation>%2 上时间戳为 %1 的记录被过滤掉了。</translation>
    </message>
    <message>
      <source>The record at %1 joins no window, and is dropped without being late.</source>
      <translation>时间戳为 %1 的记录不属于任何窗口，被丢弃，但不算迟到。</translation>
    </message>
    <message>
      <source>The slide is longer than the size, which leaves gaps between windows.</source>
      <translation>滑动步长大于窗口大小，窗口之间留有空隙。</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2, which has no watermark yet: it sees Long.MIN_VALUE.</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，那里还没有水位线，它看到的是 Long.MIN_VALUE。</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2, and sees watermark %3.</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，看到的水位线是 %3。</translation>
    </message>
    <message>
      <source>The record at %1 is late, and goes to the late output.</source>
      <translation>时间戳为 %1 的记录迟到了，进入侧输出流。</translation>
    </message>
    <message>
      <source>The watermark is already past %1</source>
      <translation>水位线早已越过 %1</translation>
    </message>
    <message>
      <source>It lies between windows, and behind the watermark.</source>
      <translation>它落在窗口之间，又落后于水位线。</translation>
    </message>
    <message>
      <source>The record at %1 is within the allowed lateness, and at once fires %2.</source>
      <translation>时间戳为 %1 的记录还在允许迟到时间内，立即触发%2。</translation>
    </message>
    <message>
      <source>The watermark has passed the window, but not yet purged it</source>
      <translation>水位线已越过该窗口，但窗口还没有清除</translation>
    </message>
    <message>
      <source>The record at %1 is behind the watermark, but still counts in %2 for "%3".</source>
      <translation>时间戳为 %1 的记录落后于水位线，但仍计入“%3”的窗口 %2。</translation>
    </message>
    <message>
      <source>That window has not fired yet</source>
      <translation>该窗口还没有触发</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2 and joins %3 overlapping windows for "%4".</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，加入“%4”的 %3 个重叠窗口。</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2 and opens %3 for "%4".</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，为“%4”创建窗口 %3。</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2 and merges sessions into %3 for "%4".</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，把“%4”的会话合并成 %3。</translation>
    </message>
    <message>
      <source>The record at %1 reaches subtask %2 and joins %3 for "%4".</source>
      <translation>时间戳为 %1 的记录到达子任务 %2，加入“%4”的窗口 %3。</translation>
    </message>
    <message>
      <source>The filter comes before the watermarks, so this record does not move them.</source>
      <translation>过滤发生在生成水位线之前，所以这条记录不会推进水位线。</translation>
    </message>
    <message>
      <source>This job sends no watermarks.</source>
      <translation>这个作业不发送水位线。</translation>
    </message>
    <message>
      <source>%1 will send, on its next tick</source>
      <translation>%1 下一次将发送</translation>
    </message>
    <message>
      <source>%1 has already seen %2, so this record does not move its watermark.</source>
      <translation>%1 已经见过 %2，这条记录不会推进它的水位线。</translation>
    </message>
    <message>
      <source>in order</source>
      <translation>有序</translation>
    </message>
    <message>
      <source>out of order</source>
      <translation>乱序</translation>
    </message>
    <message>
      <source>behind, but counted</source>
      <translation>落后但仍计入</translation>
    </message>
    <message>
      <source>fired its window again</source>
      <translation>再次触发窗口</translation>
    </message>
    <message>
      <source>between windows</source>
      <translation>落在窗口之间</translation>
    </message>
    <message>
      <source>late</source>
      <translation>迟到</translation>
    </message>
    <message>
      <source>filtered out</source>
      <translation>被过滤</translation>
    </message>
    <message>
      <source>no watermark yet</source>
      <translation>尚无水位线</translation>
    </message>
    <message>
      <source>active</source>
      <translation>活跃</translation>
    </message>
    <message>
      <source>holds back</source>
      <translation>拖住水位线</translation>
    </message>
    <message>
      <source>idle</source>
      <translation>空闲</translation>
    </message>
    <message>
      <source>back, but behind</source>
      <translation>已恢复但落后</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>已结束</translation>
    </message>
    <message>
      <source>open</source>
      <translation>未触发</translation>
    </message>
    <message>
      <source>fired, kept</source>
      <translation>已触发，保留中</translation>
    </message>
    <message>
      <source>purged</source>
      <translation>已清除</translation>
    </message>
    <message>
      <source>merged away</source>
      <translation>已被合并</translation>
    </message>
    <message>
      <source>Subtask %1</source>
      <translation>子任务 %1</translation>
    </message>
    <message>
      <source>1 record</source>
      <translation>1 条记录</translation>
    </message>
    <message>
      <source>%1 records</source>
      <translation>%1 条记录</translation>
    </message>
    <message>
      <source>1 partition</source>
      <translation>1 个分区</translation>
    </message>
    <message>
      <source>%1 partitions</source>
      <translation>%1 个分区</translation>
    </message>
    <message>
      <source>%1 ms</source>
      <translation>%1 毫秒</translation>
    </message>
    <message>
      <source>no partition (%1)</source>
      <translation>没有分区（%1）</translation>
    </message>
    <message>
      <source>%1 is filtered out</source>
      <translation>%1 被过滤掉了</translation>
    </message>
    <message>
      <source>%1 has sent nothing</source>
      <translation>%1 没有发来数据</translation>
    </message>
    <message>
      <source>its %1 partitions have sent nothing</source>
      <translation>它的 %1 个分区都没有发来数据</translation>
    </message>
    <message>
      <source>%1 subtasks</source>
      <translation>%1 个子任务</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>min of %1 = %2</source>
      <translation>%1 路最小值 = %2</translation>
    </message>
    <message>
      <source>%1 sends its newest timestamp less the delay</source>
      <translation>%1 发送：最大时间戳减去最大乱序时间</translation>
    </message>
    <message>
      <source>%1 send watermarks. The lowest is from %2</source>
      <translation>%1发送了水位线，最低的来自 %2</translation>
    </message>
    <message>
      <source>%1: no record for more than %2, so idle and left out of the minimum.</source>
      <translation>%1：超过 %2没有记录，转为空闲，不再参与取最小值。</translation>
    </message>
    <message>
      <source>%1: no watermark within the idle timeout, so idle and left out of the minimum.</source>
      <translation>%1：空闲超时之内没有发出水位线，转为空闲，不再参与取最小值。</translation>
    </message>
    <message>
      <source>%1: active again, and counted once level with the minimum.</source>
      <translation>%1：恢复活跃，追上最小值后才重新计入。</translation>
    </message>
    <message>
      <source>Every subtask is idle, so the highest of their watermarks goes through.</source>
      <translation>所有子任务都已空闲，于是放行它们之中最高的水位线。</translation>
    </message>
    <message>
      <source>Every subtask is idle, so event time stands still.</source>
      <translation>所有子任务都已空闲，事件时间停止前进。</translation>
    </message>
    <message>
      <source>%1 takes the minimum of its partitions</source>
      <translation>%1 取各分区的最小值</translation>
    </message>
    <message>
      <source>Downstream, the slowest subtask decides</source>
      <translation>下游由最慢的子任务决定</translation>
    </message>
    <message>
      <source>Downstream, the minimum does not move</source>
      <translation>下游的最小值没有变</translation>
    </message>
    <message>
      <source>That fires %1</source>
      <translation>由此触发%1</translation>
    </message>
    <message>
      <source>A window fires once the watermark reaches its end less 1</source>
      <translation>水位线到达“窗口终点减 1”时，窗口触发</translation>
    </message>
    <message>
      <source>%1 is purged, as its allowed lateness is over</source>
      <translation>%1 的允许迟到时间已过，被清除</translation>
    </message>
    <message>
      <source>The watermark reaches %1 and fires %2.</source>
      <translation>水位线到达 %1，触发%2。</translation>
    </message>
    <message>
      <source>On this tick the watermark rises to %1.</source>
      <translation>这次发送后，水位线升到 %1。</translation>
    </message>
    <message>
      <source>%1 goes idle.</source>
      <translation>%1 转为空闲。</translation>
    </message>
    <message>
      <source>%1 go idle.</source>
      <translation>%1转为空闲。</translation>
    </message>
    <message>
      <source>%1 moves its watermark to %2.</source>
      <translation>%1 把水位线推进到 %2。</translation>
    </message>
    <message>
      <source>%1 move their watermarks.</source>
      <translation>%1推进了各自的水位线。</translation>
    </message>
    <message>
      <source>A partition returns from idleness.</source>
      <translation>一个分区从空闲中恢复。</translation>
    </message>
    <message>
      <source>%1 for "%2" (%3)</source>
      <translation>“%2”的窗口 %1（%3）</translation>
    </message>
    <message>
      <source>%1 for %2 keys</source>
      <translation>了 %2 个键的窗口 %1</translation>
    </message>
    <message>
      <source>%1 windows</source>
      <comment>what fires</comment>
      <translation>了 %1 个窗口</translation>
    </message>
    <message>
      <source>a place in the list, from 0, or %1 to add one</source>
      <translation>列表中的位置（从 0 开始），或用 %1 新增一项</translation>
    </message>
    <message>
      <source>a time zone such as Asia/Shanghai or +08:00</source>
      <translation>时区，如 Asia/Shanghai 或 +08:00</translation>
    </message>
    <message>
      <source>it is %1, which is newer than this Tideline reads (%2). Update Tideline to open it.</source>
      <translation>现在是 %1，比当前 Tideline 能读取的版本（%2）更新。请升级 Tideline 后再打开。</translation>
    </message>
    <message>
      <source>an object in { }</source>
      <translation>写在 { } 中的对象</translation>
    </message>
    <message>
      <source>it is missing, and must be %1.</source>
      <translation>缺少此字段，它必须是%1。</translation>
    </message>
    <message>
      <source>it is %1, but must be %2.</source>
      <translation>现在是 %1，但必须是%2。</translation>
    </message>
    <message>
      <source>there is no such field. The fields here are %1.</source>
      <translation>没有这个字段。这里可用的字段有：%1。</translation>
    </message>
    <message>
      <source>it is stated twice; keep one.</source>
      <translation>出现了两次，请只保留一个。</translation>
    </message>
    <message>
      <source>there are more than the limit of %1.</source>
      <translation>数量超过了 %1 的上限。</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
      <source>a list in [ ]</source>
      <translation>写在 [ ] 中的列表</translation>
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation>从 %1 到 %2 的数</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>布尔值 true 或 false</translation>
    </message>
    <message>
      <source>text in quotes</source>
      <translation>带引号的文本</translation>
    </message>
    <message>
      <source>one of %1</source>
      <translation>以下之一：%1</translation>
    </message>
    <message>
      <source>it is nested too deeply.</source>
      <translation>嵌套层次太深。</translation>
    </message>
    <message>
      <source>a whole number of milliseconds</source>
      <translation>整数毫秒数</translation>
    </message>
    <message>
      <source>it is longer than the limit of 64 KiB.</source>
      <translation>超过了 64 KiB 的长度上限。</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>a scenario must be one JSON object in { }.</source>
      <translation>场景必须是一个写在 { } 中的 JSON 对象。</translation>
    </message>
    <message>
      <source>it works only in a file that has no records; state one or the other.</source>
      <translation>只能用于没有 records 的文件，两者只能保留一个。</translation>
    </message>
    <message>
      <source>it is not valid JSON (%1).</source>
      <translation>不是有效的 JSON（%1）。</translation>
    </message>
    <message>
      <source>it is not valid JSON near line %1 (%2).</source>
      <translation>第 %1 行附近不是有效的 JSON（%2）。</translation>
    </message>
    <message>
      <source>%1, which is past the limit of %2.</source>
      <translation>%1，超过了 %2 的上限。</translation>
    </message>
    <message>
      <source>each record would be in %1 windows</source>
      <translation>每条记录会属于 %1 个窗口</translation>
    </message>
    <message>
      <source>records × windows per record is %1</source>
      <translation>记录数 × 每条记录的窗口数为 %1</translation>
    </message>
    <message>
      <source>a number, because window.aggregate is %1</source>
      <translation>数字，因为 window.aggregate 是 %1</translation>
    </message>
    <message>
      <source>a name that no other topic has</source>
      <translation>与其他主题都不同的名称</translation>
    </message>
    <message>
      <source>there are %1 partitions in all</source>
      <translation>分区总数为 %1</translation>
    </message>
    <message>
      <source>from 0 to %1, the last partition of %2</source>
      <translation>从 0 到 %1（%2 的最后一个分区）</translation>
    </message>
    <message>
      <source>one of the topics in source.topics: %1</source>
      <translation>source.topics 中的主题之一：%1</translation>
    </message>
    <message>
      <source>later than the end of the same partition's earlier pause</source>
      <translation>晚于同一分区上一次暂停结束的时刻</translation>
    </message>
    <message>
      <source>record %1 would arrive after the limit of 100 years.</source>
      <translation>记录 %1 的到达时间会超过 100 年的上限。</translation>
    </message>
    <message>
      <source>the job opens more than the limit of %1 windows.</source>
      <translation>作业创建的窗口超过了 %1 个的上限。</translation>
    </message>
    <message>
      <source>windows fire more than the limit of %1 times.</source>
      <translation>窗口触发次数超过了 %1 次的上限。</translation>
    </message>
    <message>
      <source>at most %1 bytes long</source>
      <translation>不超过 %1 字节的文本</translation>
    </message>
    <message>
      <source>the name of a topic, such as %1</source>
      <translation>某个主题的名称，例如 %1</translation>
    </message>
    <message>
      <source>source.topics already names the topics; leave out topics and partitions here.</source>
      <translation>source.topics 已经列出了主题，请去掉这里的 topics 和 partitions。</translation>
    </message>
    <message>
      <source>"%1"</source>
      <translation>“%1”</translation>
    </message>
    <message>
      <source>--zone is "%1", but must be a time zone such as Asia/Shanghai or +08:00.</source>
      <translation>--zone 是“%1”，但必须是时区，例如 Asia/Shanghai 或 +08:00。</translation>
    </message>
    <message>
      <source>%1 came twice in %2, as the clocks went back. Add its offset, or give --zone an offset.</source>
      <translation>由于时钟回拨，%1 在 %2 出现过两次。请写明它的时差，或给 --zone 一个时差。</translation>
    </message>
    <message>
      <source>%1 never came in %2, as the clocks went forward. Check --zone.</source>
      <translation>由于时钟拨快，%1 在 %2 并不存在。请检查 --zone。</translation>
    </message>
    <message>
      <source>%1 is not a number.</source>
      <translation>%1 不是数字。</translation>
    </message>
    <message>
      <source>%1 may have decimals or thousands. Say which mark is the decimal one with --decimal point or --decimal comma.</source>
      <translation>%1 中的符号可能是小数点，也可能是千位分隔符。请用 --decimal point 或 --decimal comma 指明小数点的写法。</translation>
    </message>
    <message>
      <source>%1 has another decimal mark than the rest of its column.</source>
      <translation>%1 的小数点写法与同列其他值不同。</translation>
    </message>
    <message>
      <source>%1 is out of range.</source>
      <translation>%1 超出范围。</translation>
    </message>
    <message>
      <source>%1 is past the limit of ±2^62 milliseconds.</source>
      <translation>%1 超过了 ±2^62 毫秒的上限。</translation>
    </message>
    <message>
      <source>%1 is not a time with its unit, such as 12s, as the rest of its column is.</source>
      <translation>%1 不是 12s 这样带单位的时间，而同列的其他值都是。</translation>
    </message>
    <message>
      <source>the time is missing.</source>
      <translation>缺少时间。</translation>
    </message>
    <message>
      <source>%1 is not a time, such as 1700000004000 or 2023-11-15 06:13:24.</source>
      <translation>%1 不是时间。时间形如 1700000004000 或 2023-11-15 06:13:24。</translation>
    </message>
    <message>
      <source>%1 has lost its last digits, as long numbers do in Excel. Format the column as a number without decimals in the original workbook, and save it again.</source>
      <translation>%1 的末尾数字已丢失，长数字在 Excel 中常会如此。请在原工作簿中把该列设为不带小数的数值格式，再重新保存。</translation>
    </message>
    <message>
      <source>%1 is a number, but the rest of its column is dates.</source>
      <translation>%1 是数字，但同列其他值是日期。</translation>
    </message>
    <message>
      <source>%1 is not whole milliseconds. Name its unit with --time-unit; if it is a date from Excel, format the column as a date and time.</source>
      <translation>%1 不是整数毫秒。请用 --time-unit 指明单位；如果它是 Excel 的日期，请把该列设为日期时间格式。</translation>
    </message>
    <message>
      <source>%1 looks like %2, but the rest of its column like %3. Correct it, or read them all in one unit with --time-unit.</source>
      <translation>%1 的单位像是%2，但同列其他值像是%3。请更正它，或用 --time-unit 统一单位。</translation>
    </message>
    <message>
      <source>%1 could have the day or the month first. Say which with --date-order dmy, mdy or ymd.</source>
      <translation>%1 可能日在前，也可能月在前。请用 --date-order dmy、mdy 或 ymd 指明。</translation>
    </message>
    <message>
      <source>%1 is not on the calendar.</source>
      <translation>日历上没有 %1。</translation>
    </message>
    <message>
      <source>%1 is not on the calendar, with day and month in its column's order.</source>
      <translation>按同列的日月顺序，日历上没有 %1。</translation>
    </message>
    <message>
      <source>%1 is unlike the rest of its column: give every time a date, or none.</source>
      <translation>%1 与同列其他值不一致：时间要么都带日期，要么都不带。</translation>
    </message>
    <message>
      <source>%1 is a date, but the rest of its column is plain numbers.</source>
      <translation>%1 是日期，但同列其他值是普通数字。</translation>
    </message>
    <message>
      <source>%1 names its zone by letters that several zones share. Name the zone with --zone.</source>
      <translation>%1 中的时区缩写可能指多个时区。请用 --zone 指明时区。</translation>
    </message>
    <message>
      <source>Times are read as %1 since 1970; --time-unit changes that.</source>
      <translation>时间按 1970 年以来的%1数读取；可用 --time-unit 更改。</translation>
    </message>
    <message>
      <source>Times are read as %1; --time-unit changes that.</source>
      <translation>时间按%1读取；可用 --time-unit 更改。</translation>
    </message>
    <message>
      <source>Times have no date, and are read as milliseconds since midnight.</source>
      <translation>时间不带日期，按零点以来的毫秒数读取。</translation>
    </message>
    <message>
      <source>Dates are read with the day first.</source>
      <translation>日期按日在前读取。</translation>
    </message>
    <message>
      <source>Dates are read with the month first.</source>
      <translation>日期按月在前读取。</translation>
    </message>
    <message>
      <source>Dates are read with the year first.</source>
      <translation>日期按年在前读取。</translation>
    </message>
    <message>
      <source>Times that state no zone are read as UTC; --zone changes that.</source>
      <translation>未写时区的时间按 UTC 读取；可用 --zone 更改。</translation>
    </message>
    <message>
      <source>its arrivals span more than the limit of 100 years.</source>
      <translation>到达时间的跨度超过了 100 年的上限。</translation>
    </message>
    <message>
      <source>--%1 is "%2", which could be any of the columns %3.</source>
      <translation>--%1 是“%2”，可能指以下任一列：%3。</translation>
    </message>
    <message>
      <source>--%1 is "%2", but there is no such column. The columns are %3.</source>
      <translation>--%1 是“%2”，但没有这一列。现有的列：%3。</translation>
    </message>
    <message>
      <source>--broker-order needs a Kafka dump with the broker's time. Use kcat -J, or the console consumer with print.timestamp=true.</source>
      <translation>--broker-order 需要带 broker 时间的 Kafka 导出数据。请使用 kcat -J，或给控制台消费者加上 print.timestamp=true。</translation>
    </message>
    <message>
      <source>no column looks like a time. Name one with --time; the columns are %1.</source>
      <translation>没有哪一列像时间。请用 --time 指定；现有的列：%1。</translation>
    </message>
    <message>
      <source>the time could be any of the columns %1. Name one with --time.</source>
      <translation>时间可能是以下任一列：%1。请用 --time 指定。</translation>
    </message>
    <message>
      <source>Columns chosen: %1.</source>
      <translation>选用的列：%1。</translation>
    </message>
    <message>
      <source>Column %1 is not numbers, so records have no value.</source>
      <translation>列 %1 不是数字，因此记录没有值。</translation>
    </message>
    <message>
      <source>Records have no key; --key names a column.</source>
      <translation>记录没有键；可用 --key 指定一列。</translation>
    </message>
    <message>
      <source>The date is taken from column %1.</source>
      <translation>日期取自列 %1。</translation>
    </message>
    <message>
      <source>None of the columns %1 is used; name one with --%2.</source>
      <translation>列 %1 均未使用；可用 --%2 指定其一。</translation>
    </message>
    <message>
      <source>it has more than the limit of %1 records.</source>
      <translation>记录数超过了 %1 条的上限。</translation>
    </message>
    <message>
      <source>it holds no records.</source>
      <translation>其中没有记录。</translation>
    </message>
    <message>
      <source>A dump cannot show an empty partition; give the topic's count with --partitions.</source>
      <translation>导出数据看不出空分区；请用 --partitions 给出主题的分区数。</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>line %1, column %2</source>
      <translation>第 %1 行，列 %2</translation>
    </message>
    <message>
      <source>Timestamp</source>
      <translation>时间戳</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>分区</translation>
    </message>
    <message>
      <source>Arrival</source>
      <translation>到达时间</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>milliseconds</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>microseconds</source>
      <translation>微秒</translation>
    </message>
    <message>
      <source>nanoseconds</source>
      <translation>纳秒</translation>
    </message>
    <message>
      <source>it is not %1 text. Name its encoding with --encoding, such as GB18030 for a file from Chinese Excel, or save it as CSV UTF-8.</source>
      <translation>它不是 %1 文本。请用 --encoding 指明编码（中文 Excel 保存的文件通常是 GB18030），或另存为 CSV UTF-8。</translation>
    </message>
    <message>
      <source>--encoding is "%1", but must be an encoding such as GB18030 or windows-1252.</source>
      <translation>--encoding 是“%1”，但必须是编码名称，例如 GB18030 或 windows-1252。</translation>
    </message>
    <message>
      <source>it is a workbook or an archive, not text. Save it as CSV UTF-8, or unpack it.</source>
      <translation>它是工作簿或压缩包，不是文本。请另存为 CSV UTF-8，或先解压。</translation>
    </message>
    <message>
      <source>it has more than the limit of %1 partitions.</source>
      <translation>分区数超过了 %1 个的上限。</translation>
    </message>
    <message>
      <source>Line %1 is not data, and is left out: %2</source>
      <translation>第 %1 行不是数据，已略过：%2</translation>
    </message>
    <message>
      <source>Skipped %1</source>
      <translation>已跳过 %1</translation>
    </message>
    <message>
      <source>Lines left out as not data: %1.</source>
      <translation>因不是数据而略过的行数：%1。</translation>
    </message>
    <message>
      <source>Bad rows skipped: %1.</source>
      <translation>已跳过的错误行数：%1。</translation>
    </message>
    <message>
      <source>This is a scenario, so the options for data files have no effect.</source>
      <translation>这是场景文件，数据文件的选项对它不起作用。</translation>
    </message>
    <message>
      <source>there is no such lesson; `tideline lessons` lists them.</source>
      <translation>没有这节课；`tideline lessons` 可以列出全部课程。</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>标准输入</translation>
    </message>
    <message>
      <source>A data file's column of timestamps: its name, its number from 1, or a JSON path.</source>
      <translation>数据文件中的时间戳列：列名、从 1 起的列号或 JSON 路径。</translation>
    </message>
    <message>
      <source>The column of keys.</source>
      <translation>键所在的列。</translation>
    </message>
    <message>
      <source>The column of values.</source>
      <translation>值所在的列。</translation>
    </message>
    <message>
      <source>The column of labels.</source>
      <translation>标签所在的列。</translation>
    </message>
    <message>
      <source>The column of topics.</source>
      <translation>主题所在的列。</translation>
    </message>
    <message>
      <source>The column of partitions.</source>
      <translation>分区所在的列。</translation>
    </message>
    <message>
      <source>The column of arrival times.</source>
      <translation>到达时间所在的列。</translation>
    </message>
    <message>
      <source>The unit of times that are numbers.</source>
      <translation>数字形式的时间所用的单位。</translation>
    </message>
    <message>
      <source>The time zone for reading and showing times, such as Asia/Shanghai.</source>
      <translation>读取和显示时间所用的时区，例如 Asia/Shanghai。</translation>
    </message>
    <message>
      <source>How to read a date such as 01/02/2023.</source>
      <translation>01/02/2023 这类日期的读法。</translation>
    </message>
    <message>
      <source>The decimal mark in a number such as 1,234.</source>
      <translation>1,234 这类数字中小数点的写法。</translation>
    </message>
    <message>
      <source>The encoding of text that is not UTF-8, such as GB18030.</source>
      <translation>非 UTF-8 文本的编码，例如 GB18030。</translation>
    </message>
    <message>
      <source>How many partitions each topic has, empty ones included.</source>
      <translation>每个主题的分区数，包括空分区。</translation>
    </message>
    <message>
      <source>A Kafka dump's records arrive at the broker's time.</source>
      <translation>Kafka 导出数据中的记录按 broker 时间到达。</translation>
    </message>
    <message>
      <source>Leaves out the rows that cannot be read, and counts them.</source>
      <translation>跳过无法读取的行，并报告行数。</translation>
    </message>
    <message>
      <source>Correct the row, or leave out such rows with --skip-bad-rows.</source>
      <translation>请更正该行，或用 --skip-bad-rows 跳过这类行。</translation>
    </message>
    <message>
      <source>the topic is missing.</source>
      <translation>缺少主题。</translation>
    </message>
    <message>
      <source>%1 is not a partition's number, from 0 to %2.</source>
      <translation>%1 不是分区号（0 到 %2）。</translation>
    </message>
    <message>
      <source>there is a partition %1, so --partitions must be more than that.</source>
      <translation>数据中有分区 %1，因此 --partitions 必须大于它。</translation>
    </message>
    <message>
      <source>%1 is not an arrival time, from 0 to 100 years.</source>
      <translation>%1 不是到达时间（0 到 100 年）。</translation>
    </message>
    <message>
      <source>The clock starts at the first arrival.</source>
      <translation>时钟从第一条记录到达时起算。</translation>
    </message>
    <message>
      <source>Records without a value: %1.</source>
      <translation>没有值的记录数：%1。</translation>
    </message>
    <message>
      <source>Output of kafka-console-consumer</source>
      <translation>kafka-console-consumer 的输出</translation>
    </message>
    <message>
      <source>%1 is not laid out like the first message.</source>
      <translation>%1 的格式与第一条消息不同。</translation>
    </message>
    <message>
      <source>it has more than the limit of 16,384 columns.</source>
      <translation>列数超过了 16,384 的上限。</translation>
    </message>
    <message>
      <source>%1 has a quotation mark that is not closed.</source>
      <translation>%1 中有未闭合的引号。</translation>
    </message>
    <message>
      <source>Text separated by tabs</source>
      <translation>制表符分隔的文本</translation>
    </message>
    <message>
      <source>Text separated by semicolons</source>
      <translation>分号分隔的文本</translation>
    </message>
    <message>
      <source>Text separated by bars</source>
      <translation>竖线分隔的文本</translation>
    </message>
    <message>
      <source>Text separated by spaces</source>
      <translation>空格分隔的文本</translation>
    </message>
    <message>
      <source>Text separated by commas</source>
      <translation>逗号分隔的文本</translation>
    </message>
    <message>
      <source>Line %1 is read as the columns' names.</source>
      <translation>第 %1 行作为列名读取。</translation>
    </message>
    <message>
      <source>The prompt "&gt;" at the start of each line is left out.</source>
      <translation>已略去每行开头的提示符“&gt;”。</translation>
    </message>
    <message>
      <source>%1 looks like a row of totals.</source>
      <translation>%1 像是合计行。</translation>
    </message>
    <message>
      <source>%1 does not have the table's number of columns (%2, not %3).</source>
      <translation>%1 的列数与表格不符（%2 列，应为 %3 列）。</translation>
    </message>
    <message>
      <source>%1 is stated twice.</source>
      <translation>%1 出现了两次。</translation>
    </message>
    <message>
      <source>%1 holds several values, not one.</source>
      <translation>%1 含有多个值，而不是一个。</translation>
    </message>
    <message>
      <source>%1 is not valid JSON.</source>
      <translation>%1 不是有效的 JSON。</translation>
    </message>
    <message>
      <source>JSON array</source>
      <translation>JSON 数组</translation>
    </message>
    <message>
      <source>JSON Lines</source>
      <translation>JSON Lines</translation>
    </message>
    <message>
      <source>Output of kcat -J</source>
      <translation>kcat -J 的输出</translation>
    </message>
    <message>
      <source>the list has no closing ], so the file may be cut short.</source>
      <translation>列表缺少结尾的 ]，文件可能不完整。</translation>
    </message>
    <message>
      <source>line %1 is longer than the limit of 16 MiB.</source>
      <translation>第 %1 行超过了 16 MiB 的上限。</translation>
    </message>
    <message>
      <source>This is a whole scenario, not records. Open it instead.</source>
      <translation>这是完整的场景，而不是记录。请改用“打开”。</translation>
    </message>
    <message>
      <source>in order</source>
      <comment>in a sentence</comment>
      <translation>有序</translation>
    </message>
    <message>
      <source>out of order</source>
      <comment>in a sentence</comment>
      <translation>乱序</translation>
    </message>
    <message>
      <source>behind the watermark but counted</source>
      <comment>in a sentence</comment>
      <translation>落后于水位线但仍被统计</translation>
    </message>
    <message>
      <source>counted, and fires its window at once</source>
      <translation>被统计，并立即触发所属窗口</translation>
    </message>
    <message>
      <source>between windows</source>
      <comment>in a sentence</comment>
      <translation>落在窗口之间</translation>
    </message>
    <message>
      <source>late</source>
      <comment>in a sentence</comment>
      <translation>迟到</translation>
    </message>
    <message>
      <source>filtered out</source>
      <comment>in a sentence</comment>
      <translation>被过滤</translation>
    </message>
    <message>
      <source>that record never reaches this job.</source>
      <translation>这条记录不会到达本作业。</translation>
    </message>
    <message>
      <source>that record is in no window at this moment.</source>
      <translation>此刻这条记录不在任何窗口中。</translation>
    </message>
    <message>
      <source>there is no such fact. Use a setting such as watermarks.delay_ms, or one of %1.</source>
      <translation>没有这个占位符。请使用 watermarks.delay_ms 这样的设置项，或以下之一：%1。</translation>
    </message>
    <message>
      <source>no record has arrived at this moment.</source>
      <translation>此刻还没有记录到达。</translation>
    </message>
    <message>
      <source>a brace has no partner. Write {{ or }} for the brace itself.</source>
      <translation>花括号不成对。要显示花括号本身，请写 {{ 或 }}。</translation>
    </message>
    <message>
      <source>the lesson expects %1, but the run gives %2.</source>
      <translation>课程预期为 %1，但运行结果是 %2。</translation>
    </message>
    <message>
      <source>a moment before the beat's own, or the picture gives the answer away</source>
      <translation>早于本小节 at 的时刻，否则画面会提前泄露答案</translation>
    </message>
    <message>
      <source>a moment after the start, or the picture gives the answer away</source>
      <translation>晚于 start 的时刻，否则画面会提前泄露答案</translation>
    </message>
    <message>
      <source>it is not a lesson: it has no lesson object.</source>
      <translation>这不是课程：文件中没有 lesson 对象。</translation>
    </message>
    <message>
      <source>a list of 1 to %1 beats</source>
      <translation>包含 1 到 %1 个小节的列表</translation>
    </message>
    <message>
      <source>Question: %1</source>
      <translation>问题：%1</translation>
    </message>
    <message>
      <source>Answer: %1</source>
      <translation>答案：%1</translation>
    </message>
    <message>
      <source>text in quotes, or an object with such text for en, zh or both</source>
      <translation>带引号的文本，或以 en、zh 为字段的对象</translation>
    </message>
    <message>
      <source>this run has %1 of these, and they are numbered from 0.</source>
      <translation>本次运行中共有 %1 个，编号从 0 开始。</translation>
    </message>
    <message>
      <source>the trace would have %1 lines and listed records, which is past the limit of %2. Try --format summary.</source>
      <translation>轨迹的行数加上列出的记录数将达到 %1，超过了 %2 的上限。可以改用 --format summary。</translation>
    </message>
    <message>
      <source>Parallelism</source>
      <translation>并行度</translation>
    </message>
    <message>
      <source>A watermark for each subtask</source>
      <translation>每个子任务各有一条水位线</translation>
    </message>
    <message>
      <source>Source subtasks</source>
      <translation>数据源子任务数</translation>
    </message>
    <message>
      <source>Where it differs from the parallelism, a rebalance follows the source</source>
      <translation>与并行度不同时，数据源之后会有一次重分区</translation>
    </message>
    <message>
      <source>Connector</source>
      <translation>连接器</translation>
    </message>
    <message>
      <source>FlinkKafkaConsumer marks a subtask without partitions idle; KafkaSource does not</source>
      <translation>FlinkKafkaConsumer 会把没有分区的子任务标为空闲，KafkaSource 不会</translation>
    </message>
    <message>
      <source>Record gap</source>
      <translation>记录间隔</translation>
    </message>
    <message>
      <source>Time on the clock between records that state no arrival</source>
      <translation>未写明到达时间的记录之间相隔的处理时间</translation>
    </message>
    <message>
      <source>Run on for</source>
      <translation>继续运行</translation>
    </message>
    <message>
      <source>How long the clock runs after the last arrival</source>
      <translation>最后一条记录到达后，时钟再走多久</translation>
    </message>
    <message>
      <source>Input ends</source>
      <translation>输入会结束</translation>
    </message>
    <message>
      <source>At the end every source sends Long.MAX_VALUE</source>
      <translation>结束时每个数据源都发送 Long.MAX_VALUE</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Rebalance</source>
      <translation>重分区</translation>
    </message>
    <message>
      <source>Deals the records round all the subtasks</source>
      <translation>把记录轮流分发给所有子任务（rebalance）</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>After source</source>
      <translation>数据源之后</translation>
    </message>
    <message>
      <source>After watermarks</source>
      <translation>水位线之后</translation>
    </message>
    <message>
      <source>Watermarks made</source>
      <translation>水位线生成位置</translation>
    </message>
    <message>
      <source>One generator per subtask after the source, or one per partition in it</source>
      <translation>在数据源之后每个子任务一个生成器，或在数据源内每个分区一个</translation>
    </message>
    <message>
      <source>In source</source>
      <translation>数据源内</translation>
    </message>
    <message>
      <source>Emission</source>
      <translation>发送方式</translation>
    </message>
    <message>
      <source>On every tick, after every record, or never</source>
      <translation>周期性发送、每条记录之后发送，或从不发送</translation>
    </message>
    <message>
      <source>Periodic</source>
      <translation>周期性</translation>
    </message>
    <message>
      <source>Punctuated</source>
      <translation>逐条发送</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>不发送</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>forBoundedOutOfOrderness subtracts 1; the older extractor does not</source>
      <translation>forBoundedOutOfOrderness 会再减 1，旧版的提取器不减</translation>
    </message>
    <message>
      <source>max − delay − 1</source>
      <translation>最大值 − 乱序 − 1</translation>
    </message>
    <message>
      <source>max − delay</source>
      <translation>最大值 − 乱序</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>最大乱序时间</translation>
    </message>
    <message>
      <source>How out of order records may be</source>
      <translation>允许记录乱序到什么程度</translation>
    </message>
    <message>
      <source>Emit interval</source>
      <translation>发送间隔</translation>
    </message>
    <message>
      <source>How often watermarks are sent</source>
      <translation>每隔多久发送一次水位线</translation>
    </message>
    <message>
      <source>Idle timeout</source>
      <translation>空闲超时</translation>
    </message>
    <message>
      <source>After this long without records a generator is left out; 0 is off</source>
      <translation>生成器这么久没有记录就不再计入；0 表示关闭</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <source>How records are grouped in time</source>
      <translation>记录如何按时间分组</translation>
    </message>
    <message>
      <source>Tumbling</source>
      <translation>滚动窗口</translation>
    </message>
    <message>
      <source>Sliding</source>
      <translation>滑动窗口</translation>
    </message>
    <message>
      <source>Session</source>
      <translation>会话窗口</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间语义</translation>
    </message>
    <message>
      <source>Whether windows follow the timestamps or the clock</source>
      <translation>窗口依据时间戳，还是依据时钟</translation>
    </message>
    <message>
      <source>Event time</source>
      <translation>事件时间</translation>
    </message>
    <message>
      <source>Processing time</source>
      <translation>处理时间</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>窗口大小</translation>
    </message>
    <message>
      <source>The length of each window</source>
      <translation>每个窗口的长度</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>滑动步长</translation>
    </message>
    <message>
      <source>The distance between the starts of windows</source>
      <translation>相邻窗口起点之间的距离</translation>
    </message>
    <message>
      <source>Session gap</source>
      <translation>会话间隔</translation>
    </message>
    <message>
      <source>The silence that ends a session</source>
      <translation>沉默多久就结束一个会话</translation>
    </message>
    <message>
      <source>Offset</source>
      <translation>偏移量</translation>
    </message>
    <message>
      <source>Shifts the windows, which are aligned to 1970 in UTC</source>
      <translation>平移窗口；窗口默认对齐到 UTC 的 1970 年</translation>
    </message>
    <message>
      <source>Allowed lateness</source>
      <translation>允许迟到时间</translation>
    </message>
    <message>
      <source>How long a fired window is kept for late records</source>
      <translation>窗口触发后为迟到数据保留多久</translation>
    </message>
    <message>
      <source>Window subtasks</source>
      <translation>窗口子任务数</translation>
    </message>
    <message>
      <source>Subtasks that share out the keys</source>
      <translation>分担各个键的子任务数</translation>
    </message>
    <message>
      <source>Aggregate</source>
      <translation>聚合方式</translation>
    </message>
    <message>
      <source>What a window puts out; all but count need a value on every record</source>
      <translation>窗口输出什么；除计数外都要求每条记录带有数值</translation>
    </message>
    <message>
      <source>count</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>sum</source>
      <translation>求和</translation>
    </message>
    <message>
      <source>min</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>max</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>Windowed</source>
      <translation>进入窗口</translation>
    </message>
    <message>
      <source>Filtered out</source>
      <translation>被过滤</translation>
    </message>
    <message>
      <source>Separate source</source>
      <translation>独立数据源</translation>
    </message>
    <message>
      <source>(no key)</source>
      <translation>（无键）</translation>
    </message>
    <message>
      <source>%1 d</source>
      <translation>%1 天</translation>
    </message>
    <message>
      <source>%1 h</source>
      <translation>%1 小时</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 分钟</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <source>end of input</source>
      <translation>输入结束</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间线</translation>
    </message>
    <message>
      <source>Pipeline</source>
      <translation>数据流图</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>Writing %1…</source>
      <translation>正在写入 %1…</translation>
    </message>
    <message>
      <source>Paste or drop some text, or one file on this computer.</source>
      <translation>请粘贴或拖入一段文本，或本机上的一个文件。</translation>
    </message>
    <message>
      <source>Recovering unsaved work…</source>
      <translation>正在恢复未保存的内容…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Scenarios (*.json)</source>
      <translation>场景 (*.json)</translation>
    </message>
    <message>
      <source>Export results</source>
      <translation>导出结果</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
      <source>Export the Flink job</source>
      <translation>导出 Flink 作业</translation>
    </message>
    <message>
      <source>Exported to %1</source>
      <translation>已导出到 %1</translation>
    </message>
    <message>
      <source>Exported %1 files, starting with %2</source>
      <translation>已导出 %1 个文件，第一个是 %2</translation>
    </message>
    <message>
      <source>Save your changes first?</source>
      <translation>要先保存修改吗？</translation>
    </message>
    <message>
      <source>Otherwise they will be lost.</source>
      <translation>不保存的话，这些更改将会丢失。</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>Unsaved work would not survive a crash. %1</source>
      <translation>程序若意外退出，未保存的内容将无法恢复。%1</translation>
    </message>
    <message>
      <source>Tideline stopped before your work was saved. Recover it?</source>
      <translation>Tideline 上次退出时有内容尚未保存。要恢复吗？</translation>
    </message>
    <message>
      <source>%1, last changed %2</source>
      <translation>%1，最后修改于 %2</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Ask next time</source>
      <translation>下次再问</translation>
    </message>
    <message>
      <source>Generate records</source>
      <translation>生成记录</translation>
    </message>
    <message>
      <source>They replace the scenario's records. The same choices always give the same stream.</source>
      <translation>生成的记录会替换场景中现有的记录。选项相同，生成的数据流就相同。</translation>
    </message>
    <message>
      <source>Generate</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>Generating records…</source>
      <translation>正在生成记录…</translation>
    </message>
    <message>
      <source>generating records</source>
      <translation>生成记录</translation>
    </message>
    <message>
      <source>Stream</source>
      <translation>数据流</translation>
    </message>
    <message>
      <source>Number of records</source>
      <translation>记录数</translation>
    </message>
    <message>
      <source>Records a second</source>
      <translation>每秒记录数</translation>
    </message>
    <message>
      <source>First timestamp</source>
      <translation>起始时间戳</translation>
    </message>
    <message>
      <source>Out of order by up to</source>
      <translation>乱序幅度上限</translation>
    </message>
    <message>
      <source>Share out of order (%)</source>
      <translation>乱序比例（%）</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Keys and values</source>
      <translation>键和值</translation>
    </message>
    <message>
      <source>Number of keys</source>
      <translation>键的个数</translation>
    </message>
    <message>
      <source>Key prefix</source>
      <translation>键的前缀</translation>
    </message>
    <message>
      <source>Least value</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Greatest value</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Number of topics</source>
      <translation>主题数</translation>
    </message>
    <message>
      <source>as now</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <source>Partitions in each</source>
      <translation>每个主题的分区数</translation>
    </message>
    <message>
      <source>A slow partition</source>
      <translation>慢分区</translation>
    </message>
    <message>
      <source>Which</source>
      <translation>哪些</translation>
    </message>
    <message>
      <source>Behind by</source>
      <translation>落后</translation>
    </message>
    <message>
      <source>A silent partition</source>
      <translation>无数据的分区</translation>
    </message>
    <message>
      <source>Starts</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Ends</source>
      <translation>结束</translation>
    </message>
    <message>
      <source>never</source>
      <translation>永不</translation>
    </message>
    <message>
      <source>Give a partition of the first topic as 2, any other as topic-1-2, or a whole topic by its name. Separate several with commas.</source>
      <translation>第一个主题的分区写成 2，其他主题的写成 topic-1-2，整个主题写主题名。多个之间用逗号分隔。</translation>
    </message>
    <message>
      <source>Type the next record</source>
      <translation>输入下一条记录</translation>
    </message>
    <message>
      <source>Edit the records</source>
      <translation>编辑记录</translation>
    </message>
    <message>
      <source>Generate records…</source>
      <translation>生成记录…</translation>
    </message>
    <message>
      <source>Add a record</source>
      <translation>添加一条记录</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Delete records</source>
      <translation>删除记录</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Go to the record's step</source>
      <translation>跳到该记录的那一步</translation>
    </message>
    <message>
      <source>Copy records</source>
      <translation>复制记录</translation>
    </message>
    <message>
      <source>Paste records</source>
      <translation>粘贴记录</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Go to step</source>
      <translation>跳到该步</translation>
    </message>
    <message>
      <source>adding records</source>
      <translation>添加记录</translation>
    </message>
    <message>
      <source>Adding records…</source>
      <translation>正在添加记录…</translation>
    </message>
    <message>
      <source>Windows are now %1 long, to suit these timestamps.</source>
      <translation>窗口大小已改为 %1，以配合这些时间戳。</translation>
    </message>
    <message>
      <source>deleting records</source>
      <translation>删除记录</translation>
    </message>
    <message>
      <source>moving records</source>
      <translation>移动记录</translation>
    </message>
    <message>
      <source>Copying records…</source>
      <translation>正在复制记录…</translation>
    </message>
    <message>
      <source>Record #%1 never reaches this job: its partition stays paused, or its topic is a separate one.</source>
      <translation>记录 #%1 不会到达本作业：它的分区一直暂停，或它的主题由其他作业读取。</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>Arrival (ms)</source>
      <translation>到达（毫秒）</translation>
    </message>
    <message>
      <source>never arrives</source>
      <translation>不会到达</translation>
    </message>
    <message>
      <source>Click to go to its step</source>
      <translation>单击跳到它的那一步</translation>
    </message>
    <message>
      <source>changing a record</source>
      <translation>修改记录</translation>
    </message>
    <message>
      <source>A key, a timestamp and perhaps a value. It arrives right after the current step.</source>
      <translation>依次是键、时间戳和值（可省略）。它会紧接着当前这一步到达。</translation>
    </message>
    <message>
      <source>Type the next record: %1</source>
      <translation>输入下一条记录：%1</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>dragging a record</source>
      <translation>拖动记录</translation>
    </message>
    <message>
      <source>changing the topics</source>
      <translation>修改主题</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Partitions</source>
      <comment>how many</comment>
      <translation>分区数</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>用途</translation>
    </message>
    <message>
      <source>Add topic</source>
      <translation>添加主题</translation>
    </message>
    <message>
      <source>Remove topic</source>
      <translation>移除主题</translation>
    </message>
    <message>
      <source>Deal its records in turn</source>
      <translation>将记录轮流分到各分区</translation>
    </message>
    <message>
      <source>Pause</source>
      <comment>noun</comment>
      <translation>暂停</translation>
    </message>
    <message>
      <source>The partition's records are held between these two times on the clock.</source>
      <translation>在这两个处理时间之间，该分区的记录暂不送达。</translation>
    </message>
    <message>
      <source>Add pause</source>
      <translation>添加暂停</translation>
    </message>
    <message>
      <source>Remove pause</source>
      <translation>移除暂停</translation>
    </message>
    <message>
      <source>Records there: %1.</source>
      <translation>其中的记录：%1 条。</translation>
    </message>
    <message>
      <source>Pauses that will be removed: %1.</source>
      <translation>将被移除的暂停：%1 个。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>The partitions from %1 on are in use. Remove them?</source>
      <translation>分区 %1 及之后的分区仍在使用。要移除吗？</translation>
    </message>
    <message>
      <source>Move records to the others</source>
      <translation>把记录移到其余分区</translation>
    </message>
    <message>
      <source>The topic %1 is in use. Remove it?</source>
      <translation>主题 %1 仍在使用。要移除吗？</translation>
    </message>
    <message>
      <source>Move records to %1</source>
      <translation>把记录移到 %1</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message>
      <source>Topic %1</source>
      <translation>主题 %1</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 topics with %2</source>
      <translation>%1 个主题，共 %2</translation>
    </message>
    <message>
      <source>Run A</source>
      <translation>运行 A</translation>
    </message>
    <message>
      <source>A4, with one question to a page and the answers last.</source>
      <translation>A4 纸，每页一题，答案在最后。</translation>
    </message>
    <message>
      <source>One file that opens in any browser, with no network. Each answer stays hidden until asked for.</source>
      <translation>只有一个文件，任何浏览器都能离线打开。答案点击后才显示。</translation>
    </message>
    <message>
      <source>A title, then a slide for each question and another for its answer.</source>
      <translation>先是标题页，然后每个问题一页，答案另起一页。</translation>
    </message>
    <message>
      <source>A numbered picture for each slide, to put into a deck of your own.</source>
      <translation>每页幻灯片一张带编号的图片，可放进你自己的课件。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>%1 exists already. Replace it?</source>
      <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>%1 files exist already, starting with %2. Replace them?</source>
      <translation>已有 %1 个同名文件，第一个是 %2。要替换吗？</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation>已取消，没有写入任何文件。</translation>
    </message>
    <message>
      <source>There is not enough memory for a picture of this size.</source>
      <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
      <source>Picture (PNG)</source>
      <translation>图片（PNG）</translation>
    </message>
    <message>
      <source>Vector drawing (SVG)</source>
      <translation>矢量图（SVG）</translation>
    </message>
    <message>
      <source>Vector drawing (PDF)</source>
      <translation>矢量图（PDF）</translation>
    </message>
    <message>
      <source>Animation (GIF)</source>
      <translation>动画（GIF）</translation>
    </message>
    <message>
      <source>Steps as a web page (HTML)</source>
      <translation>逐步演示网页（HTML）</translation>
    </message>
    <message>
      <source>Lesson as a web page (HTML)</source>
      <translation>课程网页（HTML）</translation>
    </message>
    <message>
      <source>Lesson as a handout (PDF)</source>
      <translation>课程讲义（PDF）</translation>
    </message>
    <message>
      <source>Lesson as slides (PDF)</source>
      <translation>课程幻灯片（PDF）</translation>
    </message>
    <message>
      <source>Lesson as slides (PNG)</source>
      <translation>课程幻灯片（PNG）</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>配色</translation>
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
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Pixels</source>
      <translation>像素</translation>
    </message>
    <message>
      <source>A numbered file for each step</source>
      <translation>每一步存为一个带编号的文件</translation>
    </message>
    <message>
      <source>First step</source>
      <translation>起始步骤</translation>
    </message>
    <message>
      <source>Last step</source>
      <translation>结束步骤</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Of these %1 steps, %2 are shown, evenly spaced. A shorter range shows every one.</source>
      <translation>共 %1 步，等间隔显示其中 %2 步。缩小范围即可显示每一步。</translation>
    </message>
    <message>
      <source>This scenario has no lesson, so it has no questions for a handout or slides.</source>
      <translation>这个场景不含课程，因此没有可放进讲义或幻灯片的问题。</translation>
    </message>
    <message>
      <source>Each side of the picture must be from 1 pixel to the limit of %1.</source>
      <translation>图片的每条边至少 1 像素，上限为 %1 像素。</translation>
    </message>
    <message>
      <source>The first step comes after the last.</source>
      <translation>起始步骤不能在结束步骤之后。</translation>
    </message>
    <message>
      <source>That is %1 pictures, and the limit is %2. Choose fewer steps.</source>
      <translation>这会生成 %1 张图片，而上限是 %2 张。请减少步骤。</translation>
    </message>
    <message>
      <source>a folder has that name</source>
      <translation>已有同名文件夹</translation>
    </message>
    <message>
      <source>it is read-only</source>
      <translation>文件是只读的</translation>
    </message>
    <message>
      <source>Question %1</source>
      <translation>问题 %1</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Drag the picture sideways to see the rest.</source>
      <translation>左右拖动图片可查看其余部分。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>%1 of the steps, evenly spaced.</source>
      <translation>等间隔选取的 %1 步。</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>显示答案</translation>
    </message>
    <message>
      <source>Skip bad rows</source>
      <translation>跳过错误行</translation>
    </message>
    <message>
      <source>Import data</source>
      <translation>导入数据</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>A dump cannot show an empty partition, and one may be why a window never fires. Enter how many partitions the topic has.</source>
      <translation>导出的消息里看不到空分区，而空分区可能正是窗口不触发的原因。请填写主题实际的分区数。</translation>
    </message>
    <message>
      <source>This is not %1 text. Choose its encoding: a file from Chinese Excel is GB18030.</source>
      <translation>这不是 %1 文本。请选择编码：中文版 Excel 保存的文件是 GB18030。</translation>
    </message>
    <message>
      <source>These dates could be read in more than one order. Choose the date order.</source>
      <translation>这些日期的年、月、日顺序无法确定。请选择日期顺序。</translation>
    </message>
    <message>
      <source>A number such as 1,234 could be read in two ways. Choose the decimal mark.</source>
      <translation>像 1,234 这样的数有两种读法。请选择小数点。</translation>
    </message>
    <message>
      <source>Choose the column that holds the event time.</source>
      <translation>请选择事件时间所在的列。</translation>
    </message>
    <message>
      <source>The event time could be any of: %1. Choose one.</source>
      <translation>这些列都可能是事件时间：%1。请选择其中一列。</translation>
    </message>
    <message>
      <source>From the data</source>
      <translation>自动判断</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>读取方式</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Choose a column</source>
      <translation>请选择一列</translation>
    </message>
    <message>
      <source>Time unit</source>
      <translation>时间单位</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>日期顺序</translation>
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
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>Point: 1.5</source>
      <translation>句点：1.5</translation>
    </message>
    <message>
      <source>Comma: 1,5</source>
      <translation>逗号：1,5</translation>
    </message>
    <message>
      <source>Partition count</source>
      <translation>分区数</translation>
    </message>
    <message>
      <source>Arrival order</source>
      <translation>到达顺序</translation>
    </message>
    <message>
      <source>As listed</source>
      <translation>按文件中的顺序</translation>
    </message>
    <message>
      <source>By the broker's time</source>
      <translation>按 broker 时间</translation>
    </message>
    <message>
      <source>Your job</source>
      <translation>你的作业</translation>
    </message>
    <message>
      <source>To suit the data</source>
      <translation>按数据自动选择</translation>
    </message>
    <message>
      <source>Found: %1</source>
      <translation>判断为%1</translation>
    </message>
    <message>
      <source>At least %1</source>
      <translation>至少 %1</translation>
    </message>
    <message>
      <source>%1 (broker)</source>
      <translation>%1（broker）</translation>
    </message>
    <message>
      <source>Column %1</source>
      <translation>第 %1 列</translation>
    </message>
    <message>
      <source>The first rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>Role of %1</source>
      <translation>%1 的用途</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>读取结果</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Predict: %1</source>
      <translation>猜一猜：%1</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Flink code</source>
      <translation>Flink 代码</translation>
    </message>
    <message>
      <source>Record #%1</source>
      <translation>记录 #%1</translation>
    </message>
    <message>
      <source>From %1, %2 on the clock</source>
      <translation>来自 %1，处理时间 %2</translation>
    </message>
    <message>
      <source>yet to arrive</source>
      <translation>尚未到达</translation>
    </message>
    <message>
      <source>Newest timestamp</source>
      <translation>最大时间戳</translation>
    </message>
    <message>
      <source>Watermark</source>
      <translation>水位线</translation>
    </message>
    <message>
      <source>Click it in the pipeline to resume it.</source>
      <translation>在数据流图中点击它可以恢复。</translation>
    </message>
    <message>
      <source>Click it in the pipeline to pause it.</source>
      <translation>在数据流图中点击它可以暂停。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Fires at watermark</source>
      <translation>触发所需水位线</translation>
    </message>
    <message>
      <source>Purged at watermark</source>
      <translation>清除所需水位线</translation>
    </message>
    <message>
      <source>Its windows are on subtask %1.</source>
      <translation>它的窗口在子任务 %1 上。</translation>
    </message>
    <message>
      <source>Click to see its inputs.</source>
      <translation>点击查看它的各路输入。</translation>
    </message>
    <message>
      <source>Click to go through the folded lanes.</source>
      <translation>点击逐页查看折叠的行。</translation>
    </message>
    <message>
      <source>This looks wrong</source>
      <translation>这里看起来不对</translation>
    </message>
    <message>
      <source>Trying fixes…</source>
      <translation>正在尝试各种办法…</translation>
    </message>
    <message>
      <source>Fixes, each tried on the whole run</source>
      <translation>解决办法（每种都完整运行过）</translation>
    </message>
    <message>
      <source>Show fewer</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>显示全部 %1 种</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Simulating…</source>
      <translation>正在模拟…</translation>
    </message>
    <message>
      <source>a partition's pause</source>
      <translation>分区的暂停</translation>
    </message>
    <message>
      <source>Step</source>
      <comment>noun</comment>
      <translation>步骤</translation>
    </message>
    <message>
      <source>● windows fire   × they stall</source>
      <translation>● 窗口会触发   × 停滞</translation>
    </message>
    <message>
      <source>Watermarks</source>
      <translation>水位线</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>数据源</translation>
    </message>
    <message>
      <source>old connector</source>
      <translation>旧版连接器</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>(a record is filtered out, and prints nothing)</source>
      <translation>（一条记录被过滤，没有输出）</translation>
    </message>
    <message>
      <source>%1 on the clock</source>
      <translation>处理时间 %1</translation>
    </message>
    <message>
      <source>fired again</source>
      <translation>再次触发</translation>
    </message>
    <message>
      <source>Console</source>
      <translation>控制台</translation>
    </message>
    <message>
      <source>The job has printed nothing yet.</source>
      <translation>作业还没有输出。</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>No window has fired yet.</source>
      <translation>还没有窗口触发。</translation>
    </message>
    <message>
      <source>Delay trade-off</source>
      <translation>乱序时间的取舍</translation>
    </message>
    <message>
      <source>This would give the answer away. Make your prediction first.</source>
      <translation>这会泄露答案，请先做出预测。</translation>
    </message>
    <message>
      <source>The delay matters only to event-time windows, and this job has none.</source>
      <translation>最大乱序时间只对事件时间窗口有意义，而这个作业没有。</translation>
    </message>
    <message>
      <source>A longer delay loses fewer records as late…</source>
      <translation>最大乱序时间越长，迟到的记录越少……</translation>
    </message>
    <message>
      <source>…but windows wait longer on the clock before they fire (mean)</source>
      <translation>……但窗口触发前等待的处理时间也越长（平均）</translation>
    </message>
    <message>
      <source>Delay (ms): click to try one</source>
      <translation>最大乱序时间（毫秒）：点击即可试用</translation>
    </message>
    <message>
      <source>now %1</source>
      <translation>当前 %1</translation>
    </message>
    <message>
      <source>the lesson's settings</source>
      <translation>课程的设置</translation>
    </message>
    <message>
      <source>Run B</source>
      <translation>运行 B</translation>
    </message>
    <message>
      <source>minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>watermark</source>
      <translation>水位线</translation>
    </message>
    <message>
      <source>a subtask's watermark</source>
      <translation>子任务的水位线</translation>
    </message>
    <message>
      <source>firing</source>
      <translation>触发</translation>
    </message>
    <message>
      <source>Event time (ms)</source>
      <translation>事件时间（毫秒）</translation>
    </message>
    <message>
      <source>Processing time (ms)</source>
      <translation>处理时间（毫秒）</translation>
    </message>
    <message>
      <source>(marks in seconds)</source>
      <translation>（标记内的数字以秒计）</translation>
    </message>
    <message>
      <source>Its watermark is the minimum of:</source>
      <translation>它的水位线取以下各路的最小值：</translation>
    </message>
    <message>
      <source>watermarks</source>
      <translation>水位线</translation>
    </message>
    <message>
      <source>Process</source>
      <translation>处理函数</translation>
    </message>
    <message>
      <source>Source with watermarks</source>
      <translation>数据源（含水位线）</translation>
    </message>
    <message>
      <source>filter</source>
      <translation>过滤</translation>
    </message>
    <message>
      <source>Partitions</source>
      <translation>分区</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>窗口</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>holds the minimum back</source>
      <translation>拖住最小值</translation>
    </message>
    <message>
      <source>end</source>
      <translation>结束</translation>
    </message>
    <message>
      <source>no keys</source>
      <translation>没有键</translation>
    </message>
    <message>
      <source>%1 keys</source>
      <translation>%1 个键</translation>
    </message>
    <message>
      <source>key %1</source>
      <translation>键 %1</translation>
    </message>
    <message>
      <source>1 key</source>
      <translation>1 个键</translation>
    </message>
    <message>
      <source>no partition</source>
      <translation>没有分区</translation>
    </message>
    <message>
      <source>max %1</source>
      <translation>最大 %1</translation>
    </message>
    <message>
      <source>no records</source>
      <translation>没有记录</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>separate</source>
      <translation>独立数据源</translation>
    </message>
    <message>
      <source>results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>printed</source>
      <translation>已打印</translation>
    </message>
    <message>
      <source>%1 more</source>
      <translation>另外 %1 个</translation>
    </message>
    <message>
      <source>%1 hold back</source>
      <translation>%1 个拖住水位线</translation>
    </message>
    <message>
      <source>Next to arrive</source>
      <translation>即将到达</translation>
    </message>
    <message>
      <source>%1 late</source>
      <comment>a timestamp</comment>
      <translation>%1 迟到</translation>
    </message>
    <message>
      <source>%1 earlier</source>
      <translation>更早的 %1 条</translation>
    </message>
    <message>
      <source>%1 later</source>
      <translation>更晚的 %1 条</translation>
    </message>
    <message>
      <source>%1 on the next tick</source>
      <translation>下次发送 %1</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>保留中</translation>
    </message>
    <message>
      <source>fired, purged</source>
      <translation>已触发并清除</translation>
    </message>
    <message>
      <source>fired</source>
      <translation>已触发</translation>
    </message>
    <message>
      <source>kept until</source>
      <translation>保留至</translation>
    </message>
    <message>
      <source>all idle · %1</source>
      <translation>全部空闲 · %1</translation>
    </message>
    <message>
      <source>Clock (ms)</source>
      <translation>时钟（毫秒）</translation>
    </message>
    <message>
      <source>After a shuffle</source>
      <translation>跨任务之后</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>时区</translation>
    </message>
    <message>
      <source>A name such as Asia/Shanghai, or an offset such as +08:00</source>
      <translation>时区名（如 Asia/Shanghai）或偏移量（如 +08:00）</translation>
    </message>
    <message>
      <source>"%1" is not a time zone. Write one as Asia/Shanghai or +08:00.</source>
      <translation>“%1”不是时区。请写成 Asia/Shanghai 或 +08:00。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Open a scenario or data</source>
      <translation>打开场景或数据</translation>
    </message>
    <message>
      <source>Copy the last 10,000 rows</source>
      <translation>复制最后 10,000 行</translation>
    </message>
    <message>
      <source>Copy all rows</source>
      <translation>复制所有行</translation>
    </message>
    <message>
      <source>Lesson: %1</source>
      <translation>课程：%1</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Clear the list</source>
      <translation>清空列表</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open from the clipboard…</source>
      <translation>从剪贴板打开…</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Export results as CSV…</source>
      <translation>将结果导出为 CSV…</translation>
    </message>
    <message>
      <source>Export the Flink job…</source>
      <translation>导出 Flink 作业…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>Undo %1</source>
      <translation>撤销 %1</translation>
    </message>
    <message>
      <source>Redo %1</source>
      <translation>重做 %1</translation>
    </message>
    <message>
      <source>&amp;Lesson</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>All lessons…</source>
      <translation>全部课程…</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>返回上一段</translation>
    </message>
    <message>
      <source>Return to the lesson</source>
      <translation>回到课程</translation>
    </message>
    <message>
      <source>Show answer</source>
      <translation>显示答案</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Jump to</source>
      <translation>跳转</translation>
    </message>
    <message>
      <source>Next record</source>
      <translation>下一条记录</translation>
    </message>
    <message>
      <source>Previous record</source>
      <translation>上一条记录</translation>
    </message>
    <message>
      <source>Next watermark</source>
      <translation>下一个水位线</translation>
    </message>
    <message>
      <source>Previous watermark</source>
      <translation>上一个水位线</translation>
    </message>
    <message>
      <source>Next firing</source>
      <translation>下一次触发</translation>
    </message>
    <message>
      <source>Previous firing</source>
      <translation>上一次触发</translation>
    </message>
    <message>
      <source>Next late record</source>
      <translation>下一条迟到记录</translation>
    </message>
    <message>
      <source>Previous late record</source>
      <translation>上一条迟到记录</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>减慢</translation>
    </message>
    <message>
      <source>Pause a partition</source>
      <translation>暂停分区</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>播放(&amp;P)</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>Step</source>
      <comment>verb</comment>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>One step forward</source>
      <translation>只前进一步</translation>
    </message>
    <message>
      <source>One step back</source>
      <translation>只后退一步</translation>
    </message>
    <message>
      <source>Go to the start</source>
      <translation>回到开头</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开头</translation>
    </message>
    <message>
      <source>Go to the end</source>
      <translation>跳到结尾</translation>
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
      <source>Pan left</source>
      <translation>向左平移</translation>
    </message>
    <message>
      <source>Pan right</source>
      <translation>向右平移</translation>
    </message>
    <message>
      <source>Fit everything</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>增大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>减小文字</translation>
    </message>
    <message>
      <source>Dark theme</source>
      <translation>深色主题</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>Pin this run and compare</source>
      <translation>固定本次运行并对比</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>Records yet to arrive</source>
      <translation>显示尚未到达的记录</translation>
    </message>
    <message>
      <source>Pipeline above, where there is room</source>
      <translation>空间足够时在上方显示数据流图</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Blank the screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Stop presenting</source>
      <translation>结束演示</translation>
    </message>
    <message>
      <source>Select nothing</source>
      <translation>取消选择</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
  </context>
</TS>
