format: 1
art: bush.svg
size: [120, 120]
scenery: true
properties:
  sways: yes
contour: M0 0 120 0 120 120 0 120Z
