format: 1
id: lawn
title: Lawn
art: boards/lawn.svg
source: lawn.tmx
properties:
  tag: 1.10  # The version of the script.
  weather: Rain
items:
  - {id: bush-1, scenery: true, sprite: bush, at: [800, 500]}
  - {id: crate-1, family: crate, properties: {hitPoints: 3, tag: no}, sprite: crate, at: [500, 500]}
  - {id: crate-2, family: crate, properties: {glow: "#FF880080", sound: "", weight: 0.5}, sprite: crate, at: [300, 500]}
  - {id: crate-3, family: crate, layer: object-1, properties: {tag: 010}, contour: M200 200h80v80h-80Z}
missions:
  - {id: mission-1, type: mark, target: crate, times: 1, points: 1}
imported:
  - {id: object-1, properties: {tag: 010}}
imported_properties:
  weather: rain
