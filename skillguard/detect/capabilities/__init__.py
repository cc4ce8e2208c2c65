"""What the code of a package can do, whether or not any of it is dangerous."""
