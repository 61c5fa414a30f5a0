"""The campaign's worlds and levels: the gallery, the level tree, and their commands."""
