format: 1
title: Harbour
language: en
worlds:
  - {id: bay, name: Bay, levels: [dock]}
families:
  - {id: crate, name: crate, plural: crates}
  - {id: crab, name: crab, plural: crabs}
