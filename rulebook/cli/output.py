"""Writes finished files so that a reader never meets half of one."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import click


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """All are written aside first, so a full disk leaves the old ones as they were."""
    drafts = {name: folder / f".{name}.{os.getpid()}.part" for name in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        for name, draft in drafts.items():
            draft.replace(folder / name)
    except OSError as error:
        hint = "close any viewer that has the PDF open, or choose another folder"
        raise click.UsageError(f"Cannot write to {folder}: {error.strerror}; {hint}.") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
