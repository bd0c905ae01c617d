"""A small network that learned belote by playing itself. It is compiled, as the search is.

`inputs` turns what a seat knows into bits, `layers` turns those into a liking for each move, and
`table` lets the network play whole deals: to value a move, and to be trained.
"""
