# What one Linux machine cannot do. See docs/project/platforms.md.
name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  replay:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo xtask test replay
      - uses: mamba-org/setup-micromamba@v3
      - run: cargo xtask demo

  miri:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: nightly
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install nightly --profile minimal --component miri,rust-src --no-self-update
      - run: cargo xtask miri

  libraries:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - name: linux
            os: ubuntu-24.04
            targets: x86_64-unknown-linux-gnu,aarch64-unknown-linux-gnu,wasm32-unknown-emscripten
          # The runner has the NDK, and names it in ANDROID_NDK_HOME.
          - name: android
            os: ubuntu-24.04
            targets: aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
          - name: windows
            os: windows-2025
            targets: x86_64-pc-windows-msvc,i686-pc-windows-msvc,aarch64-pc-windows-msvc
          - name: apple
            os: macos-15
            targets: aarch64-apple-darwin,x86_64-apple-darwin,aarch64-apple-ios,aarch64-apple-ios-sim
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install stable --profile minimal --target "${{ matrix.targets }}" --no-self-update
      - run: cargo xtask package --no-layout --target "${{ matrix.targets }}"
      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.name }}
          path: target/libraries
          if-no-files-found: error

  packages:
    needs: [replay, miri, libraries]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          path: target/libraries
          merge-multiple: true
      - run: cargo xtask package --no-build
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: target/package
          if-no-files-found: error

  wheels:
    if: github.ref_type == 'tag'
    needs: [replay, miri]
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo xtask wheel
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: target/package/python
          if-no-files-found: error
