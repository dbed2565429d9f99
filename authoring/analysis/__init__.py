"""What can be learnt of a game: its graph, proofs about all plays, and simulated plays."""
