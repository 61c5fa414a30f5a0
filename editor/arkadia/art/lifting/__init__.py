"""Taking a figure out of a picture, and painting the ground that it hid."""
