"""What Mahjong Solitaire and Shisen-Sho share, because a move in both takes two matching tiles."""
