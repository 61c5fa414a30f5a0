format: 1
id: walls
art: boards/plain.svg
size: [1000, 800]
accepted:
  - {warning: no-way, about: sail, reason: The pier is shut.}
  - {warning: skull-in-the-way, about: net-1, reason: The net shuts it.}
  - {warning: no-way, about: coin-1, reason: The coin is bait.}
  - {warning: no-way, about: cage-1, reason: The cage is bait.}
  - {warning: no-way, about: goblin-1, reason: The goblin is bait.}
  - {warning: gain-in-skull, about: coin-1, reason: It lies in the net.}
items:
  - {id: boat-1, family: boat, contour: M100 150h60v60h-60Z}
  - {id: gull-1, family: gull, contour: M100 450h60v60h-60Z}
  - {id: key-1, role: key, contour: M300 450h60v60h-60Z}
  - {id: net-1, family: net, contour: M500 100H900V600H500ZM600 200H800V500H600Z}
  - {id: pier-1, family: pier, contour: M670 230h60v60h-60Z}
  - {id: coin-1, family: coin, contour: M530 300h40v40h-40Z}
  - {id: cage-1, role: cage, points: 2, contour: M670 320h60v60h-60Z}
  - {id: goblin-1, role: goblin, contour: M670 410h60v60h-60Z}
missions:
  - {id: sail, type: link, from: boat, to: pier, points: 3}
  - {id: fly, type: move, from: gull, points: 2}
adventures:
  - {id: coins, family: coin, effect: gain}
  - {id: nets, family: net, effect: skull}
