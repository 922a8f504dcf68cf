"""The screens of Mahjong Solitaire and Shisen-Sho, written once for both."""
