format: 1
id: hoard
title: Hoard
art: boards/dock.svg
size: [1000, 800]
items:
  - {id: gull-1, family: gull, contour: M30 380 90 380 90 440 30 440Z}
  - {id: reward-1, role: reward, contour: M130 390h40v40h-40Z}
  - {id: reward-2, role: reward, contour: M190 390h40v40h-40Z}
  - {id: reward-3, role: reward, contour: M250 390h40v40h-40Z}
  - {id: penalty-4, role: penalty, contour: M310 390h40v40h-40Z}
  - {id: goblin-5, role: goblin, contour: M370 390h40v40h-40Z}
  - {id: crab-1, family: crab, contour: M430 390h40v40h-40Z}
missions:
  - {id: mission-1, type: move, from: gull, points: 3}
adventures:
  - {id: adventure-1, family: crab, effect: trap}
