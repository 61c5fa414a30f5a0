"""What the box holds besides boards and screens. Lengths are in millimetres."""
