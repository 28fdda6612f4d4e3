"""The ring: everyone's zoos laid out round a middle that holds the screen's own messages.

It is used by the screens that the whole table looks at: the hand-over, the reveal and the count.
"""
