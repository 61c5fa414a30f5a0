format: 1
about:
  level: hoard
  at: [700, 200]
author: Designer
date: "2026-03-14T09:30:00Z"
text: This corner is empty.
