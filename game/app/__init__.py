"""The running application: its launch, its loop, its scene stack, and its recovery from errors."""
