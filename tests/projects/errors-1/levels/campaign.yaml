# The project has every error, and every warning that a designer can't accept.
format: 1
title: Errors
worlds:
  - {id: yard, name: Yard, levels: [items, missions, gone, beach], boss: items}
  - {id: harbour, name: Harbour, levels: [sketch], boss: nobody}
families:
  - {id: boat, name: boat, plural: boats}
