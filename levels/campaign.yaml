format: 1
title: Arkadia
language: en
worlds:
  - {id: training, name: Training, training: true}
  - {id: jungle, name: Jungle, levels: [1-1]}
  - {id: ice, name: Ice}
  - {id: desert, name: Desert}
  - {id: temple, name: Temple}
  - {id: magma, name: Magma}
  - {id: mechanical, name: Mechanical}
  - {id: legend, name: Legend}
families:
  - {id: monkey, name: monkey, plural: monkeys}
  - {id: bananas, name: bunch of bananas, plural: bunches of bananas}
  - {id: pineapple, name: pineapple, plural: pineapples}
  - {id: crocodile, name: crocodile, plural: crocodiles}
