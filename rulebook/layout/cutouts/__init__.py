"""Boards, pieces and players' sheets at playing size, for a home printer."""
