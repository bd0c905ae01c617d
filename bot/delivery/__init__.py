"""Getting messages onto Discord and keeping them current, within its rate limits."""
