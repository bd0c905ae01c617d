"""Tables in motion: their locks, their timers, and the threads that work for them."""
