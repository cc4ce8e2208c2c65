"""Judges, installs and rechecks the skills that an agent loads."""
