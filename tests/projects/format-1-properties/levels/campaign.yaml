format: 1
language: en
worlds:
  - {id: yard, name: Yard, levels: [lawn], properties: {music: sounds/yard tune.wav, sky: "#8cf"}}
stages: [pond]
families:
  - {id: crate, properties: {sound: sounds/thud.wav, weight: 10}}
properties:
  - {id: sound, type: file, applies_to: [items, sprites, families], default: sounds/pop.wav, description: Played at a touch}
  - {id: weight, type: number, applies_to: [items, sprites, families], min: 0, max: 99.5}
  - {id: hitPoints, type: number, applies_to: [items], whole: true}
  - {id: tag, type: text, applies_to: [items, levels]}
  - {id: sways, type: flag, applies_to: [sprites], default: no}
  - id: weather
    type: choice
    applies_to: [levels]
    choices: [sun, rain, no]
    default: sun
  - {id: sky, type: colour, applies_to: [levels, worlds]}
  - {id: glow, type: color, applies_to: [items]}
  - {id: music, type: file, applies_to: [levels, worlds]}
