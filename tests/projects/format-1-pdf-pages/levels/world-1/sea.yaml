format: 1
id: sea
draft: true
art: boards/boards-p2.png
source: boards.pdf
page: 2
size: [1000, 250]
