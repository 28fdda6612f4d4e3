"""The judge: a small neural network that values a move, and a short search on top of it.

The judge needs NumPy, which is slow to load, so import it inside the function that uses it. All
randomness comes from the caller's generator, and every sum that decides a move is exact, so a seed
gives the same choice on any machine.

A "world" is one guess at everything that a seat cannot know: the other hands, later deals and later
rolls. A "lead" is a seat's final total minus the mean of the other seats' totals. The comments give
an array's axes in order, so "by species and zoo" means `array[species, zoo]`.
"""
