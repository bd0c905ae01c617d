"""How a deal's score came about, for pictures and messages to tell."""
