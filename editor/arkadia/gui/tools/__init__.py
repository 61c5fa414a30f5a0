"""What the pointer does on the board. One class a tool."""
