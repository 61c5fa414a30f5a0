format: 1
art: bush.svg
size: [120, 120]
scenery: true
contour: M0 0 120 0 120 120 0 120Z
