"""What git knows of a project. Nothing here changes the repository, its index or the working tree."""
