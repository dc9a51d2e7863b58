"""How often the bot `search` beats random play, and how long it takes to choose.

python benchmarks/search_bot.py GAMES SHARE_OF_EFFORT GAME...
"""

import sys
from pathlib import Path
from time import process_time

from rulebook.analysis.opponent import search_bot
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.language.names import WINNERS


def measure(game: Path, games: int) -> str:
    program = load_program(game, [], Problems())
    assert program
    bots = [search_bot.SearchBot(program, 2), program.bots["random"]]
    wins, draws, slowest = 0, 0, 0.0
    for seed in range(games):
        match, seat = Match(program, ["Maya", "Theo"], luck := Seeded(seed)), seed % 2
        match.settle()
        while not match.over:
            start = process_time()
            move = bots[match.actor.seat != seat].move_in(match, luck)
            slowest = max(slowest, process_time() - start)
            match.play(*move)
            match.settle()
        winners = [winner.seat for winner in match.state[WINNERS]]
        wins += winners == [seat]
        draws += len(winners) != 1
    return f"{game.stem:20} won {wins} of {games}, drew {draws}; slowest move {slowest:.2f} s of CPU"


if __name__ == "__main__":
    count, share, *paths = sys.argv[1:]
    search_bot.EFFORT = round(search_bot.EFFORT * float(share))
    for path in paths:
        print(measure(Path(path), int(count)), flush=True)
