name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# Runs on one branch take turns, so an older commit is never published after a newer one.
concurrency: test-${{ github.ref }}

jobs:
  everything:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup component add rustfmt clippy
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 test --locked

  page:
    if: github.event_name == 'push'
    needs: [everything, other-systems]
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/page.yml
