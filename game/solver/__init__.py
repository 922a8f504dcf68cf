"""Works out what is best: hints, reviews, ratings and the CPU. Unlike dealing, it may change freely."""
