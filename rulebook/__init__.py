"""Illustrated, verified rulebooks for dice and card games, from one YAML description."""
