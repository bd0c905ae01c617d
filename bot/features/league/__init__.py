"""The league: weekly divisions, with promotion."""
