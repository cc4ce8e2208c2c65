"""Stage 5: the verdict on each package."""
