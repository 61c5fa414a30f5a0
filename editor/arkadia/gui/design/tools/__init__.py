"""What the pointer does on the board in Design. Each tool is one class."""
