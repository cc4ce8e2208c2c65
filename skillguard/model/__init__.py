"""The immutable records that make up a report."""
