"""What every feature of the window builds on: the document, background work, the canvas and widgets."""
