"""The team's notes: their list, their pins, and the commands that write them."""
