format: 1
id: stray
key: items
art: boards/plain.svg
size: [1000, 800]
items:
  - {id: boat-1, family: boat, contour: M100 300h60v60h-60Z}
missions:
  - {id: sail, type: move, from: boat}
