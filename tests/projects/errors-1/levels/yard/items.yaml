format: 1
id: items
title: Items
brief: Sail home.
hint: Mind the crab.
art: boards/plain.svg
size: [1000, 800]
accepted:
  - {warning: no-mission, reason: An error can't be accepted.}
  - {warning: no-color, about: zone-1, reason: An error can't be accepted.}
  - {warning: early-boss, about: items, reason: A warning of the campaign can't be accepted.}
  - {warning: item-off-board, about: far, reason: It is far away.}
items:
  - {id: crossing, family: rock, contour: M100 100 200 200 200 100 100 200Z}
  - {id: overlap, family: rock, contour: M300 100h60v60h-60ZM330 130h60v60h-60Z}
  - {id: flat, family: rock, contour: M500 100 550 100 600 100Z}
  - {id: far, family: kite, sprite: kite, at: [999990, 300], scale: 2}
  - {id: lost, family: kite, sprite: gone, at: [700, 300]}
  - {id: nameless, contour: M100 300h60v60h-60Z}
  - {id: zone-1, role: zone, contour: M200 300h60v60h-60Z}
  - {id: zone-2, role: zone, color: blue, contour: M300 300h60v60h-60Z}
  - {id: cage-1, role: cage, points: 2, contour: M400 300h60v60h-60Z}
