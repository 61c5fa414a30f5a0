"""What is wrong with a project. Errors block the export of a ready level; warnings block nothing."""
