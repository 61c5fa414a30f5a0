format: 1
resolved_by: Designer
about:
  level: hoard
  string: level.hoard.title
  locale: pl
author: Translator
date: "2026-03-14T09:33:00Z"
text: Is it a noun or a verb?
