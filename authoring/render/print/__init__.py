"""Cards, board and sheets as PDF and PNG. Python decides what goes where; the typst templates draw it."""
