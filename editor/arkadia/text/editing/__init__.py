"""What the Translate workspace lists, suggests and changes in bulk."""
