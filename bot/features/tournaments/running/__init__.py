"""Running tournaments: commits, rounds, timers, the prize role and the scheduled event."""
