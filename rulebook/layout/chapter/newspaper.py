"""Two columns that share a text."""

from rulebook.layout.boxes import Abreast, Box


class Newspaper(Abreast):
    """One text that runs down the left column and on into the right."""

    def __init__(self, text: Box, gutter: float) -> None:
        self.text = text
        rooms = (text.height * (0.5 + step * 0.02) for step in range(25))
        halves = (parts for room in rooms if (parts := text.cut(room)) and parts[1].height <= room)
        super().__init__([half.but(give=0) for half in next(halves, (text, Box(text.width, 0)))], gutter)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        first = self.text.cut(room)
        second = first and first[1].cut(room)
        if not first or not second:
            return None
        return Abreast([first[0], second[0]], self.gap).like(self), Newspaper(second[1], self.gap).like(self)
