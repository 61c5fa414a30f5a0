format: 1
id: lawn
title: Lawn
art: boards/lawn.svg
items:
  - {id: patch-1, scenery: true, patch: 483f29e52f3b, sprite: patches/crate, at: [240, 240]}
  - {id: bush-1, scenery: true, sprite: bush, at: [980, 500]}
  - {id: crate, family: crate, sprite: crate, at: [500, 500]}
missions:
  - {id: mission-1, type: mark, target: crate, times: 1, points: 1}
