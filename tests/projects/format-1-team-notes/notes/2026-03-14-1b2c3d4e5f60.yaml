format: 1
about:
  level: hoard
  item: gull-1
  at: [60, 410]
author: QA
date: "2026-03-14T09:31:00Z"
text: "Is <b>this</b> too near the edge?"
replies:
  - {author: Designer, date: "2026-03-14T11:00:00+01:00", text: "no"}
