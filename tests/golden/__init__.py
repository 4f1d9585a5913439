"""Writes the golden file from the model."""
