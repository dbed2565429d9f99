"""What people look at: printed cards, maps, web pages and the terminal."""
