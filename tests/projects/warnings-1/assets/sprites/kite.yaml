format: 1
art: kite.svg
size: [60, 80]
family: kite
contour: M0 0H30V40H0Z
