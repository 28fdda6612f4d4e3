"""The sentences that only plain mode says, and the words that it understands.

They are written to be read aloud, so they have no symbols, abbreviated species or columns.
"""
