"""Saves, settings and records. `docs/formats.md` describes the files."""
