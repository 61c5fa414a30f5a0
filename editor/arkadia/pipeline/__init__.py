"""New projects, import and export."""
