"""What a project can be exported as."""
