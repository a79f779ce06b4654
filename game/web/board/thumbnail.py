"""A board as a small picture. It shows no number, so it gives away nothing of a paused game."""

from ...play.picture import Picture, outline_path


def thumbnail(picture: Picture) -> str:
    """SVG markup, with a path of its own class for each sort of square."""
    shape = picture.shape
    layers = {
        "covered": shape.squares,
        "opened": picture.opened,
        "marked": picture.flags | picture.hit,
        "mined": picture.mines,
    }
    paths = (f'<path class="{name}" d="{outline_path(shape, layers[name])}"/>' for name in layers)
    return (
        f'<svg class="thumbnail" viewBox="0 0 {shape.width} {shape.height}">{"".join(paths)}</svg>'
    )
