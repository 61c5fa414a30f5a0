format: 1
id: sketch
draft: true
size: [1000, 800]
