"""Adding languages, and exchanging text with translators."""
