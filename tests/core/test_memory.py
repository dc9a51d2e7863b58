import gc

import pytest
from support import PIG, chapter, errors, example, write

from rulebook.cli.pipeline import Options, check
from rulebook.core.memory import BUILDS_REMEMBERED, Memory, remembered


@remembered
def fresh_list(name):
    return [name]


def in_a_build(memory, name):
    with memory.for_build():
        return fresh_list(name)


def test_nothing_is_kept_without_a_memory_or_shared_between_two():
    assert fresh_list("a") is not fresh_list("a")
    assert in_a_build(Memory(), "a") is not in_a_build(Memory(), "a")


def test_a_result_lasts_while_it_is_used_and_for_a_few_builds_more():
    memory = Memory()
    first = in_a_build(memory, "a")
    for idle_builds, is_kept in ((0, True), (BUILDS_REMEMBERED - 1, True), (BUILDS_REMEMBERED, False)):
        for _ in range(idle_builds):
            in_a_build(memory, "b")
        assert (in_a_build(memory, "a") is first) == is_kept


@pytest.mark.thorough
def test_a_watched_game_does_not_grow(tmp_path):
    memory, counts = Memory(), []
    for edit in range(BUILDS_REMEMBERED + 8):
        text = chapter(f"Edit {edit}.\n:: rule throw lose hold win\n:: example one") + example(steps=[{"roll": [3]}])
        game = write(tmp_path, PIG.replace("pot > 0", f"pot > -{edit}") + text)
        with memory.for_build():
            assert errors(check(game, Options(draw=True))) == []
        gc.collect()
        counts.append(len(gc.get_objects()))
    assert counts[-1] - counts[-7] < 60  # each build that was never forgotten would add hundreds
