"""Text on its way to a vendor and back, whatever the file's format."""
