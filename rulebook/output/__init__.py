"""Writers, which turn drawings into files."""
