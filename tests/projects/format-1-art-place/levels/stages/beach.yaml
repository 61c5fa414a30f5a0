format: 1
kind: stage
id: beach
title: Beach
art: boards/quay.svg
art_place: {rect: [-100, 0, 1000, 500], turn: 180, flip: true, crop: [0.1, 0, 0.8, 1]}
size: [800, 500]
scoring: highest
start: [500, 425]
token_radius: 40
areas:
  - {id: top, points: 5, contour: M0 350h100v50h-100Z}
moved: [1, 0, 0, -1, -100, 500]
