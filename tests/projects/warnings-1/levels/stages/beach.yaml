format: 1
kind: stage
id: beach
size: [1000, 800]
scoring: highest
start: [500, 720]
token_radius: 25
accepted:
  - {warning: no-art, reason: The stage is blank.}
  - {warning: item-off-board, about: sand, reason: It runs on.}
areas:
  - {id: sand, points: 5, contour: M600 100h600v200h-600Z}
