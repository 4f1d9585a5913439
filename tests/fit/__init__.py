"""The built library against SciPy and mpmath."""
