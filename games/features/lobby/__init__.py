"""Finding, opening, joining and leaving tables."""
