"""The pictures of a table. `pictures` composes them from the parts in the other modules."""
