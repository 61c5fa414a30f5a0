format: 1
id: hoard
title: Hoard
size: [1000, 800]
items:
  - {id: gull-1, family: gull, contour: M30 380 90 380 90 440 30 440Z}
  - {id: reward-1, role: reward, contour: M130 390h40v40h-40Z}
  - {id: penalty-1, role: penalty, contour: M250 390h40v40h-40Z}
  - {id: penalty-2, role: penalty, contour: M310 390h40v40h-40Z}
missions:
  - {id: mission-1, type: move, from: gull, points: 3}
