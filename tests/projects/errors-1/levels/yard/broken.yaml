format: 1
id: broken
size: large
