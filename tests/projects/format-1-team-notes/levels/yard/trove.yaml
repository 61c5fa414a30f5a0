format: 1
id: trove
key: hoard
title: Hoard
art: boards/dock.svg
size: [1000, 800]
items:
  - {id: gull-1, family: gull, contour: M30 380 90 380 90 440 30 440Z}
  - {id: reward-1, role: reward, contour: M130 390h40v40h-40Z}
missions:
  - {id: mission-1, type: move, from: gull, points: 3}
