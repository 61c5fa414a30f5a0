format: 1
art: crate.svg
size: [80, 80]
properties:
  weight: 20
contour: M0 0 80 0 80 80 0 80Z
