"""Mutation tests of the core. From the root: python3 -m tests.quality.mutation."""
