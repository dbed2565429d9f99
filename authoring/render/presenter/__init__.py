"""What a screen shows of a play, worded once for the terminal and the page. They only fill in values."""
