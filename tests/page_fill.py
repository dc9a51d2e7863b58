"""Measures how much of each printed page is used."""

import pypdfium2


def filled_shares(data, across=1):
    """For each page, the share of its height between the margins that has ink on it or close by."""
    for side in pypdfium2.PdfDocument(data):
        image = side.render(1 / 3).to_pil().convert("L")
        rows, width = range(int(image.height * 0.06), int(image.height * 0.92)), image.width // across
        for left in range(0, width * across, width):
            spans = (image.crop((left + 1, y - 2, left + width - 1, y + 3)).getextrema() for y in rows)
            yield sum(lightest - darkest > 8 for darkest, lightest in spans) / len(rows)
