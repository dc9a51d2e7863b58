"""Puts questions to the engine: are the examples true, and does the game hold up?"""
