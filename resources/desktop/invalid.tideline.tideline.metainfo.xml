<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.tideline.tideline</id>
  <name>Tideline</name>
  <summary>See how Apache Flink's watermarks and windows work</summary>
  <summary xml:lang="zh-CN">看懂 Apache Flink 的水位线和窗口如何工作</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>The Tideline developers</developer_name>
  <description>
    <p>
      Tideline steps through a streaming job record by record, draws its watermarks and windows, and says why a
      window has not fired or a record is late.
    </p>
    <p xml:lang="zh-CN">Tideline 逐条记录地演示流处理作业，画出水位线和窗口，并解释窗口为何没有触发、记录为何迟到。</p>
    <p>
      It has lessons in English and Chinese, reads CSV, JSON and Kafka dumps, and exports pictures, animations, web
      pages, slides and handouts.
    </p>
    <p xml:lang="zh-CN">它内置中英文课程，能读取 CSV、JSON 和 Kafka 导出的数据，并可导出图片、动画、网页、幻灯片和讲义。</p>
  </description>
  <launchable type="desktop-id">tideline.desktop</launchable>
  <provides>
    <binary>tideline</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
