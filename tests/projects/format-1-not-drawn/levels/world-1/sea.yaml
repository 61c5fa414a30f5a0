format: 1
id: sea
draft: true
art: boards/sea.png
source: sea.psd
not_drawn:
  - "These layers can't be drawn, and are not in the picture: “wall”."
