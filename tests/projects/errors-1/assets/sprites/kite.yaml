format: 1
art: gone.svg
size: [60, 80]
family: kite
contour: M20 0 60 30 30 80 0 30Z
