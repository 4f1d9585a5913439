"""The core's recipes, through the Python package, against the model."""
