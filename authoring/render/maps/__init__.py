"""Maps of the story: what is drawn (`diagram`), where (`layout`), and in which format."""
