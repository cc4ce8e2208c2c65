"""GitHub Actions events, and the REST API."""
