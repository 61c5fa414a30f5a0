format: 1
id: boxes
title: This title is far too long for the narrow box that it was given
brief: Find the rune ᛜ.
art: boards/plain.svg
size: [1000, 800]
layout:
  label: [10, 10, 240, 40]
  title: [200, 10, 100, 20]
accepted:
  - {warning: boxes-overlap, about: title, reason: It covers the label.}
  - {warning: boxes-overlap, about: crabs, reason: It covers the coins.}
  - {warning: box-off-strip, about: spot, reason: It floats.}
  - {warning: box-too-small, about: crabs, reason: It is a secret.}
  - {warning: box-off-board, about: cage-1, reason: Its coin rolled away.}
  - {warning: text-overflow, about: title, reason: It trails off.}
  - {warning: missing-characters, about: brief, reason: Any rune will do.}
items:
  - {id: shell-1, family: shell, contour: M200 300h60v60h-60Z}
  - {id: coin-1, family: coin, contour: M400 300h60v60h-60Z}
  - {id: crab-1, family: crab, contour: M600 500h60v60h-60Z}
  - {id: key-1, role: key, contour: M600 300h60v60h-60Z}
  - {id: cage-1, role: cage, points: 2, badge: [980, 300, 40, 40], contour: M800 300h60v60h-60Z}
missions:
  - {id: spot, type: move, from: shell, box: [10, 100, 130, 80]}
adventures:
  - {id: coins, family: coin, effect: gain, box: [800, 710, 130, 80]}
  - {id: crabs, family: crab, effect: trap, box: [900, 720, 40, 20]}
