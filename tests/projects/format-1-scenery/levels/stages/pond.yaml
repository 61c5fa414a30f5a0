format: 1
kind: stage
id: pond
title: Pond
art: boards/lawn.svg
scoring: highest
start: [500, 900]
token_radius: 40
areas:
  - {id: patch-1, scenery: true, patch: 483f29e52f3b, sprite: patches/crate, at: [240, 240]}
  - {id: bush-1, scenery: true, sprite: bush, at: [700, 600]}
  - {id: area-1, points: 2, contour: M400 300h200v200h-200Z}
