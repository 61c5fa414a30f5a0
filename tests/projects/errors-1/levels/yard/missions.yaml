format: 1
id: missions
title: Missions
brief: Find {it}.
art: boards/gone.svg
size: [1000, 800]
items:
  - {id: boat-1, family: boat, contour: M100 300h60v60h-60Z}
  - {id: boat-2, family: boat, contour: M300 300h60v60h-60Z}
missions:
  - {id: fly, type: move, from: gull}
  - {id: spot, type: mark}
  - {id: sail, type: move, from: boat, times: 12}
adventures:
  - {id: gains, family: boat, effect: gain}
  - {id: traps, family: boat, effect: trap}
