"""The exact searches, each for the boards whose rules it relies on. `game.solver.search` is the door to them."""
