format: 1
kind: stage
id: beach
draft: true
art: boards/beach.png
source: beach.pdf
page: 1
scoring: highest
start: [500, 900]
token_radius: 40
accepted:
  - {warning: not-drawn, reason: They are the printer's remarks.}
not_drawn:
  - "Comments and other annotations are left out: 2 Text."
