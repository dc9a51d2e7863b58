"""The built-in bot `search`, and the bot that a name on the command line stands for."""

from rulebook.engine.bots import SEARCH, Bot
from rulebook.engine.program import Program


def is_bot(name: str, program: Program) -> bool:
    return name in program.bots or name == SEARCH


def bot_called(name: str, program: Program, players: int) -> Bot:
    """`search` is not among the program's bots, since playtests and audits play all of those."""
    if name in program.bots:
        return program.bots[name]
    from rulebook.analysis.opponent.search_bot import SearchBot

    return SearchBot(program, players)
