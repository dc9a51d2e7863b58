"""Drawings in the page. Their sizes are in ems, so they grow with the reader's type."""

from markupsafe import Markup

from rulebook.drawing.nodes import Drawing
from rulebook.output.html.elements import joined, tag
from rulebook.output.svg import SvgWriter, view_box
from rulebook.pieces.scene import SMALLEST_SCALE, Scene, scene_drawing
from rulebook.source.theme import Theme

POINTS_PER_EM = 12
PHONE, DESKTOP = 250, 480  # the width of the text, in points; a picture may shrink a little from the first


class WebPictures:
    def __init__(self, theme: Theme) -> None:
        self._theme, self._writer = theme, SvgWriter()

    def drawing(self, drawing: Drawing, alt: str = "", kind: str = "") -> Markup:
        """With no `alt`, it is decoration."""
        if not (drawing.width and drawing.height):
            return Markup()
        return tag(
            f"svg.{kind}",
            Markup(self._writer.content(drawing)),
            viewBox=view_box(drawing),
            width=f"{drawing.width / POINTS_PER_EM:.2f}em",
            height=f"{drawing.height / POINTS_PER_EM:.2f}em",
            **({"role": "img", "aria_label": alt} if alt else {"aria_hidden": "true"}),
        )

    def scene(
        self, scene: Scene | None, alt: str, scale: float = 1, room: float = DESKTOP, least: float = SMALLEST_SCALE
    ) -> Markup:
        """One that is too wide for a phone is also drawn with its rows wrapped, and the style sheet chooses."""
        if not scene:
            return Markup()
        wide = self.fitted(scene, scale, room, least)
        if wide.width <= PHONE:
            return self.drawing(wide, alt)
        narrow = self.fitted(scene, scale, PHONE, least)
        return joined(self.drawing(wide, alt, "wide"), self.drawing(narrow, alt, "narrow"))

    def shared_parts(self) -> Markup:
        """Comes after every drawing."""
        return tag("svg.parts", Markup(self._writer.definitions()), aria_hidden="true")

    def fitted(self, scene: Scene, scale: float, room: float, least: float = SMALLEST_SCALE) -> Drawing:
        """Pieces shrink, to the `least` scale, before rows wrap. Labels keep their size."""
        width = scene_drawing(scene, self._theme, scale).width
        fitting = round(scale * min(room / (width or 1), 1) - 0.005, 2) if width > room else scale
        if fitting >= least:
            return scene_drawing(scene, self._theme, fitting)
        return scene_drawing(scene, self._theme, max(min(scale, 1), least), room)
