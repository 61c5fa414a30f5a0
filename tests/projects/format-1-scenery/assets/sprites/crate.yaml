format: 1
art: crate.svg
size: [80, 80]
contour: M0 0 80 0 80 80 0 80Z
