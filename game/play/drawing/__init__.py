"""Where everything on a board is drawn, and its markup. The page only puts that in place."""
