"""The one painter, for the canvas and for exported pictures. It needs no display."""
