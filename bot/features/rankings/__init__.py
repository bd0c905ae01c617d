"""What results count for: stats, ratings, and the standings behind any board."""
