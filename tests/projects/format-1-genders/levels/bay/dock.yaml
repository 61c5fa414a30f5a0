format: 1
id: dock
title: The Yellow Boat
brief: Circle the crates.
hint: Start on the left.
items:
  - {id: crate-1, family: crate, contour: M100 300 170 300 170 370 100 370Z}
  - {id: crate-2, family: crate, contour: M260 300 330 300 330 370 260 370Z}
  - {id: crate-3, family: crate, contour: M420 300 490 300 490 370 420 370Z}
  - {id: crate-4, family: crate, contour: M580 300 650 300 650 370 580 370Z}
  - {id: crate-5, family: crate, contour: M740 300 810 300 810 370 740 370Z}
  - {id: crab-1, family: crab, contour: M100 600 170 600 170 670 100 670Z}
  - {id: crab-2, family: crab, contour: M260 600 330 600 330 670 260 670Z}
missions:
  - {id: ring, type: link, from: crate, to: crab, times: 1, points: 1}
adventures:
  - {id: trap, family: crab, effect: trap, points: 2}
