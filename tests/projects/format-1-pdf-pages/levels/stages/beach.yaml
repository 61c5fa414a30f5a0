format: 1
kind: stage
id: beach
draft: true
art: boards/boards-p1.png
source: boards.pdf
page: 1
size: [1000, 250]
scoring: highest
start: [500, 225]
token_radius: 40
