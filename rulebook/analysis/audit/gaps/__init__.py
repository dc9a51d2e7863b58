"""Mutation testing for a game's examples. Start reading at `find_gaps`.

A *twin* is the game with one small change to its logic. A *gap* is a twin that plays differently from the game, and
yet passes every example.
"""
