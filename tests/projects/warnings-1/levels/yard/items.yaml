format: 1
id: items
size: [1000, 800]
accepted:
  - {warning: no-art, reason: It is blank.}
  - {warning: button-without-zone, about: button-1, reason: It is a decoy button.}
  - {warning: key-without-cage, about: key-1, reason: It is a decoy key.}
  - {warning: item-off-board, about: rock-1, reason: It peeps in.}
  - {warning: item-under-strip, about: rock-2, reason: It hides.}
  - {warning: same-figure, about: rock-4, reason: It counts twice.}
  - {warning: small-target, about: boat-1, reason: It is far away.}
  - {warning: short-link, about: boat-1, reason: It has nearly landed.}
  - {warning: edge-lane, about: crab-1, reason: Let them slip past.}
  - {warning: sprite-contour, about: kite-1, reason: Only its tip counts.}
items:
  - {id: boat-1, family: boat, contour: M200 200h10v10h-10Z}
  - {id: pier-1, family: pier, contour: M230 180h80v80h-80Z}
  - {id: button-1, role: button, color: blue, contour: M400 100h40v40h-40Z}
  - {id: key-1, role: key, contour: M500 100h40v40h-40Z}
  - {id: rock-1, family: rock, contour: M970 300h60v60h-60Z}
  - {id: rock-2, family: rock, contour: M500 720h60v60h-60Z}
  - {id: rock-3, family: rock, contour: M600 300h60v60h-60Z}
  - {id: rock-4, family: rock, contour: M600 300h60v60h-60Z}
  - {id: crab-1, family: crab, contour: M15 400h60v60h-60Z}
  - {id: kite-1, family: kite, sprite: kite, at: [800, 200]}
  - {id: kite-2, family: kite, sprite: kite, at: [800, 500]}
missions:
  - {id: sail, type: link, from: boat, to: pier}
adventures:
  - {id: crabs, family: crab, effect: trap}
