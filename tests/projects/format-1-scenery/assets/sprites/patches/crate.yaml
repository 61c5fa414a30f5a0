format: 1
art: crate.svg
size: [100, 100]
scenery: true
contour: M0 0 100 0 100 100 0 100Z
