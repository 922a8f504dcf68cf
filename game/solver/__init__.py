"""What is best: search, hints, review, ratings, the CPU and the worker thread. Free to improve."""
