"""World Mahjong as a pure state machine: a state, its legal actions, the next state."""
