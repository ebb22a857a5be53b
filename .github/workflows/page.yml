name: Page

# The tests call it, so it builds and deploys the very commit that they passed.
on: workflow_call

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: node web/build.js
      - run: tar --directory web/dist -cf artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
      - id: deploy
        uses: actions/deploy-pages@v5
