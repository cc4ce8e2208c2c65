"""Edits files that people maintain, keeping their encoding, line ends, comments and order."""
