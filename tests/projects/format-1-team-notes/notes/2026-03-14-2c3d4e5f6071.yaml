format: 1
about:
  level: hoard
  at: [352.5, 410]
  replay: sweep.json
  moment: 1.5
author: QA
date: "2026-03-14T09:32:00Z"
text: The line goes on too far.
