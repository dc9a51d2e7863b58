name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  rulebooks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - run: make verify OPTIONS="--strict --format github"
      - run: make audit OPTIONS="--format github"
      - run: make rulebook
      - uses: actions/upload-artifact@v6
        with:
          name: rulebooks
          path: build/*/*.pdf
          if-no-files-found: error

  checks:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "${{ matrix.python }}"}
      - run: .ci/run  # ends with `make lowest`, so the lowest versions are tried on both Pythons
