"""The rules of play: shapes, fields, attempts and their figures."""
