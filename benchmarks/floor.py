"""The baseline for a build: ReportLab alone sets nine pages, with 2,520 words and 504 dice."""

import sys
from itertools import cycle, islice
from pathlib import Path

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate

FONT = Path(__file__).parents[1] / "fonts" / "Lato-Regular.ttf"
SENTENCE = "pick up the dice and try to cover one more card in your row or let the next player go"
PAGES, BLOCKS_ON_A_PAGE, WORDS_IN_A_BLOCK, DICE_IN_A_BLOCK = 9, 4, 70, 14


class RowOfDice(Flowable):
    def wrap(self, width: float, height: float) -> tuple[float, float]:
        return width, 40

    def draw(self) -> None:
        for place, face in enumerate(islice(cycle(range(1, 7)), DICE_IN_A_BLOCK)):
            self.canv.roundRect(33 * place, 5, 29, 29, 6)
            for row, column in (divmod(pip, 2) for pip in range(face)):
                self.canv.circle(33 * place + 9.5 + 10 * column, 11.5 + 8 * row, 2.5, stroke=0, fill=1)


def main() -> None:
    pdfmetrics.registerFont(ttfonts.TTFont("Lato", FONT))
    style = ParagraphStyle("text", fontName="Lato", fontSize=11, leading=15, spaceAfter=8)
    prose = " ".join(islice(cycle(SENTENCE.split()), WORDS_IN_A_BLOCK))
    flowables: list[Flowable] = []
    for _ in range(PAGES):
        for _ in range(BLOCKS_ON_A_PAGE):
            flowables += [Paragraph(prose, style), RowOfDice()]
        flowables.append(PageBreak())
    SimpleDocTemplate(sys.argv[1], pagesize=(612, 792), invariant=1).build(flowables)


if __name__ == "__main__":
    main()
