"""The tray: its rules, dealer, search and explanations, in Pairs and in Triples."""
