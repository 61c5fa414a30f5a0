"""What several commands use. Commands never import each other."""
