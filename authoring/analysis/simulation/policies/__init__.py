"""How simulated players decide. `base.py` has the protocol."""
