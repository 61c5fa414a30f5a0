format: 1
kind: stage
id: pond
title: Pond
art: boards/lawn.svg
source: pond.tmx
scoring: highest
start: [500, 900]
token_radius: 40
properties:
  sky: 102030
areas:
  - {id: area-1, points: 2, layer: object-1, properties: {sound: sounds\thud.wav}, contour: M400 300h200v200h-200Z}
imported:
  - {id: object-1, properties: {sound: sounds/pop.wav}}
imported_properties:
  sky: "#102030"
