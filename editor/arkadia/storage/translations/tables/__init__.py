"""Translation tables, as CSV and XLSX."""
