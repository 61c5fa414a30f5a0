"""What follows from the project and is worked out in the background after each edit."""
