"""What calls into Python's and Node's libraries do with their arguments."""
