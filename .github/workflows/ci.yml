name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  source:
    name: Format, lint, types and tests (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx prettier --check .
      - run: npm run lint
      - run: npm run types
      - run: npm test

  browser:
    name: Every check, and installs outside the checkout
    runs-on: ubuntu-latest
    timeout-minutes: 25
    env:
      UNRUN_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - name: Allow Chromium's sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  packaged:
    name: The packaged app's visual test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # Electron's installer declares 22.12 or later.
          node-version: 22
          cache: npm
      - name: Allow Chromium's sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run package -- --linux --dir
      - name: Visual test
        run: xvfb-run -a -s '-screen 0 1920x1080x24' release/linux-unpacked/unrun --visual-test
      - name: Capture
        env:
          UNRUN_CAPTURE_PATH: stage-2.png
        run: xvfb-run -a -s '-screen 0 1920x1080x24' release/linux-unpacked/unrun --stage 2
      - name: The command picks Electron
        shell: bash
        run: xvfb-run -a -s '-screen 0 1920x1080x24' npm start -- --visual-test | grep 'in Electron'
      - name: The command passes with no display, in Electron or else in a browser
        run: npm start -- --visual-test
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: capture
          path: stage-2.png
