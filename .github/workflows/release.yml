# A tag of v and the version builds the three systems' executables and the site, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/check-platforms
      - run: scripts/check-install --debug

  executable:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      NAME: tercet-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      # An executable needs the glibc that it was built with. AlmaLinux 8 has 2.28, and updates until 2029.
      - name: Build against an old glibc
        if: runner.os == 'Linux'
        run: |
          docker run --rm -v "$PWD:/tercet" -w /tercet -v "$(rustc --print sysroot):/rust:ro" almalinux:8 bash -ec '
            dnf install -y gcc pkgconf-pkg-config alsa-lib-devel systemd-devel
            export PATH=/rust/bin:$PATH
            cargo install --locked --path . --root installed --target-dir /tmp/target'
          sudo apt-get update && sudo apt-get install -y libasound2-dev
      - if: runner.os != 'Linux'
        run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: if grep -qaiE 'vcruntime[0-9_]+\.dll' installed/bin/tercet.exe; then exit 1; fi
      - run: installed/bin/tercet deal --game stack --seed 7 | installed/bin/tercet solve -
      - name: Gather the executable and its licences
        run: |
          mkdir "$NAME" archives
          cp -r installed/bin/* LICENSE-* CREDITS.md assets/licenses "$NAME"
          scripts/crate-licenses "$TARGET" >"$NAME/licenses/crates.txt"
      - if: runner.os == 'Windows'
        run: 7z a "archives/$NAME.zip" "$NAME"
      - if: runner.os != 'Windows'
        run: tar -czf "archives/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/web --build
      - run: tar -czf tercet-web.tar.gz -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: tercet-web.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [check, executable, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
