"""The YAML files that designers keep, and recovery copies of them."""
