"""What `skillguard init` adds to a repository."""
