"""A level beside its earlier versions: what has changed, and taking one change back."""
