"""Writes a set of finished files: all of them or none, and never half of one."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click

_Undo = Callable[[Callable[[], object]], object]


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the files over any that exist. A symlink at one of the names is itself replaced, never followed."""
    # The name is random, so nobody can have put a symlink there in advance.
    aside = folder / f".{os.urandom(8).hex()}.part"
    drafts, old, failing = aside / "new", aside / "old", folder
    try:
        with _all_or_nothing() as on_failure:
            for needed in (drafts, old):
                _make_folder(needed, on_failure)
            for name, content in files.items():
                failing = folder / name
                on_failure((drafts / name).unlink)
                (drafts / name).write_bytes(content)
            for name in files:
                failing = folder / name
                _replace(folder / name, drafts / name, old / name, on_failure)
    except OSError as error:
        hint = "close any viewer that has the file open, or choose another folder"
        if any(os.path.lexists(old / name) for name in files):
            hint = f"the earlier files could not all be put back, and are in {old}"
        raise click.UsageError(f"Cannot write to {failing}: {error.strerror}; {hint}.") from None
    shutil.rmtree(aside, ignore_errors=True)


def create_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes new files, and fails if one exists. A name may include folders."""
    with _all_or_nothing() as on_failure:
        for name, content in files.items():
            path = folder / name
            _make_folder(path.parent, on_failure)
            with path.open("xb") as file:
                on_failure(path.unlink)
                file.write(content)


@contextmanager
def _all_or_nothing() -> Iterator[_Undo]:
    """Yields a function that registers how to undo a step. A failure or Ctrl-C undoes the steps, the last first."""

    def attempt(undo: Callable[[], object]) -> None:
        with suppress(OSError):
            undo()

    with ExitStack() as steps:
        yield lambda undo: steps.callback(attempt, undo)
        steps.pop_all()


def _make_folder(folder: Path, on_failure: _Undo) -> None:
    for level in reversed((folder, *folder.parents)):
        if not level.is_dir():
            level.mkdir(exist_ok=True)
            on_failure(level.rmdir)


def _replace(target: Path, draft: Path, backup: Path, on_failure: _Undo) -> None:
    def put_back() -> None:
        if draft.exists():  # the target was never touched
            backup.unlink()
        elif existed:
            backup.replace(target)
        else:
            target.unlink()

    existed = os.path.lexists(target)
    if existed and not (target.is_symlink() or target.is_file()):
        raise OSError(errno.EEXIST, "a folder or a device has that name")
    on_failure(put_back)
    if existed:  # copied, not moved, so that an open PDF viewer never finds the file missing
        shutil.copyfile(target, backup, follow_symlinks=False)
        with suppress(OSError):
            shutil.copystat(target, backup, follow_symlinks=False)
    if existed and not target.is_symlink():
        with suppress(OSError):
            shutil.copymode(target, draft)
    draft.replace(target)
