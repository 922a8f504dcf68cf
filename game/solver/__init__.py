"""What is best: hints, review, ratings and the CPU. Free to improve."""
