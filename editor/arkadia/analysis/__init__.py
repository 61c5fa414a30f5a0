"""What can be learnt from a play beyond its verdict."""
