"""Builds the page: the same Python, pygame-ce and SDL, compiled to WebAssembly."""
