"""The catalogue of all that the game says, a module for each topic.

Every entry is a whole sentence or label, with named blanks for `str.format`, so that a translator
never meets a fragment.
"""
