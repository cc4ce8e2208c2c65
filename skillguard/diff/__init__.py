"""Stage 6: what a change touches, and what it adds."""
