"""Stage 1: the files of a folder, the index, a commit or an archive."""
