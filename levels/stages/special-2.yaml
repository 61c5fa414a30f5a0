format: 1
kind: stage
id: special-2
title: The Treasure Beach
brief: Flick your token! Every pot that it touches pays.
hint: The big pot is easy to hit, but a token that stops between pots is paid by them all.
art: boards/special-2.svg
scoring: sum
start: [500, 880]
token_radius: 40
layout:
  brief: [130, 954, 740, 36]
areas:
  - {id: pot-1, points: 2, sprite: stages/pot-big, at: [500, 650], badge: [586, 672, 48, 48]}
  - {id: pot-2, points: 3, sprite: stages/pot-jewels, at: [628, 262], badge: [606, 160, 44, 44]}
  - {id: pot-3, points: 2, sprite: stages/pot-gold, at: [680, 368], badge: [658, 414, 44, 44]}
  - {id: pot-4, points: 1, sprite: stages/pot-silver, at: [572, 366], badge: [550, 412, 44, 44]}
  - {id: pot-5, points: 2, sprite: stages/pot-gold, at: [214, 450], flip: true, badge: [182, 498, 44, 44]}
  - {id: pot-6, points: 2, sprite: stages/pot-goblet, at: [304, 506], badge: [282, 560, 44, 44]}
