format: 1
about:
  level: hoard
  item: crab-1
  at: [450, 410]
  deleted: item
author: QA
date: "2026-03-14T09:34:00Z"
text: The crab blocks the way.
