"""What every game ends with: a celebration, its rewards and the ways onward."""
