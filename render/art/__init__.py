"""The artwork: cards, court figures, suit signs and icons."""
