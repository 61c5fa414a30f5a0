format: 1
id: dash
title: Dash
brief: Mark the crab.
hint: Take your time.
items:
  - {id: crab, family: crab, contour: M400 400h90v90h-90Z}
missions:
  - {id: mission-1, type: mark, target: crab, times: 1, points: 1}
