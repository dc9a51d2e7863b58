"""Scenes to vector drawings."""
