"""Follows data from the sources to the sinks that rules.yaml declares.

One engine holds what is known about values and files. A front end for each language walks the code and tells the
engine what is read, written, sent and run. Nothing is ever executed.
"""
