"""Monte Carlo search over thousands of games at once. It needs NumPy, so import it late.

Every array holds integers and all chance comes from the caller's generator, so a seed gives the
same choice on any machine.
"""
