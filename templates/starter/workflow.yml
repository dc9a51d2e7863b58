# Checks the game on every push, and keeps its PDFs with the run.
name: Rulebook

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where pip finds rulebook: a git+https address, or a wheel in this repository. Put it between the quotes.
  RULEBOOK_SOURCE: ""

jobs:
  rulebook:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: pip install "${RULEBOOK_SOURCE:?Fill it in at the top of .github/workflows/rulebook.yml}"
      - run: rulebook verify . --strict --format github
      - run: rulebook audit . --format github
      - run: rulebook build . --out build
      - uses: actions/upload-artifact@v6
        with: {name: rulebook, path: build/*.pdf, if-no-files-found: error}
