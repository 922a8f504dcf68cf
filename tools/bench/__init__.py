"""Benchmarks. `docs/speed.md` holds their figures."""
