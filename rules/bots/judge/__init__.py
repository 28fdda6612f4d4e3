"""The judge: a small network that values a move, and a short search on top of it.

It needs NumPy, so import it late. All chance comes from the caller's generator, and every sum
that decides a move is exact, so a seed gives the same choice on any machine.
"""
