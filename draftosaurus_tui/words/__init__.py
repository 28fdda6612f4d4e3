"""The game's wording, in the reader's language. The numbers all come from `rules`.

The screens and plain mode share these sentences. Those that only plain mode says are in
`plain.words`. A function whose name ends in `_told` returns the words that describe something.
"""
