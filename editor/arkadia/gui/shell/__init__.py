"""The main window. It alone knows every feature, and hands each what it needs."""
