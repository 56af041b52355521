"""Reads what earlier releases stored. Nothing here is written, and nothing here may be dropped."""
