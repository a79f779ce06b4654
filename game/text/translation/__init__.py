"""The catalogues that hold each language, and how a language writes figures."""
