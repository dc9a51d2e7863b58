"""Checks that the `odds` questions are well put."""

from rulebook.analysis.stage import Stage
from rulebook.engine.program import END_GAME, END_TURN, Program
from rulebook.source.problems import Problems


def check_questions(program: Program, problems: Problems) -> None:
    for name, question in program.game.odds.items():
        with problems.caught():
            stage = Stage(program, question.start, f"the question `{name}`")
            stage.apply_given()
            for text in (question.chance, question.mean, question.until):
                if text and text.value.strip() not in (END_TURN, END_GAME):
                    stage.expression(text)
            for bot in (question.play, question.others):
                if bot and not (bot is question.play and bot.value == "best"):
                    program.bot(bot)
