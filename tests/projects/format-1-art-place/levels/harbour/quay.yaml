format: 1
id: quay
title: Quay
art: boards/quay.svg
art_place: {rect: [-500, 400, 2000, 1000], turn: 270, flip: true, crop: [0, 0, 0.9, 1]}
size: [1000, 2000]
items:
  - {id: crab, family: crab, contour: M200 100h100v200h-100Z}
missions:
  - {id: mission-1, type: mark, target: crab, times: 1, points: 1}
moved: [0, 1, 1, 0, 0, 0]
