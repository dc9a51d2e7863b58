"""Cuts a scene down to a small picture, to stand beside a rule."""

from rulebook.pieces.scene import Scene


def close_up(scene: Scene) -> Scene:
    return scene
