"""Stage 2: what an agent would load from a snapshot, and the files that each package covers."""
