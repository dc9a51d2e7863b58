"""Runs work in forked processes, or in this one where the system cannot fork."""
