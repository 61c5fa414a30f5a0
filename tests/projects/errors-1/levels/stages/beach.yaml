format: 1
kind: stage
id: beach
title: Beach
art: boards/plain.svg
size: [1000, 800]
scoring: highest
start: [500, 900]
token_radius: 25
areas:
  - {id: sea, deadly: true, contour: M100 100h600v200h-600Z}
