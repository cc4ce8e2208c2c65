"""Stage 4: findings. Detectors see documents, never the file system."""
