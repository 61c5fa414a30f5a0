format: 1
id: rings
art: boards/plain.svg
size: [1000, 800]
accepted:
  - {warning: no-ring-room, about: buoy-1, reason: It is meant to be tight.}
  - {warning: frame-wins, about: moor, reason: Let them find it.}
items:
  - {id: buoy-1, family: buoy, contour: M400 300h60v60h-60Z}
  - {id: crab-1, family: crab, contour: M475 300h60v60h-60Z}
missions:
  - {id: moor, type: ring, target: buoy, points: 2}
adventures:
  - {id: crabs, family: crab, effect: trap}
