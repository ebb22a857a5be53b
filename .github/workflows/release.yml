name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: clue-${{ matrix.name }}
      # Without it, the program does not start where the Visual C++ runtime is not installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: cargo +1.95 build --locked --release --target "$TARGET"
      - name: Pack it with the manual
        run: |
          mkdir "$FOLDER" packed
          cp -R README.md CHANGELOG.md LICENSE docs examples "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/clue.exe" "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp "target/$TARGET/release/clue" "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: packed

  wheels:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --manifest-path python/Cargo.toml --out packed
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: packed

  publish:
    needs: [build, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum clue* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes clue* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
