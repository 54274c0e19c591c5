name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  installer:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, targets: --linux, extension: AppImage }
          - { os: windows-latest, targets: --win, extension: exe }
          - { os: macos-latest, targets: --mac --arm64 --x64, extension: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npm test
      - name: Package
        # PowerShell would swallow the `--`.
        shell: bash
        run: npm run package -- ${{ matrix.targets }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.extension }}
          path: release/*.${{ matrix.extension }}
          if-no-files-found: error

  draft:
    needs: installer
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" installers/* --draft --generate-notes --verify-tag
