"""What makes `assets/` and `levels/`, and the benchmarks."""
