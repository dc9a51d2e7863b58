"""Colours, written as `#RRGGBB`."""

WHITE, BLACK = "#FFFFFF", "#000000"
SKY = "#7CC0FF"  # for flags and waves
LEAST_CONTRAST = 4.5


def mix(color: str, other: str, share: float) -> str:
    """A solid tint. Transparency would need flattening for print."""
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes([round(own + (added - own) * share) for own, added in channels]).hex()


def contrast(first: str, second: str) -> float:
    """The ratio that WCAG defines."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    red, green, blue = map(_linear, bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: int) -> float:
    share = level / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)
