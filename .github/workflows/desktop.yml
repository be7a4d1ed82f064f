name: Desktop app

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        # npm installs the password hasher's binary for the machine it runs on, so each Mac processor has its own job.
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # A missing binary fails the Electron test instead of skipping it.
      TRIMESTRE_REQUIRE_ELECTRON: '1'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm audit --omit=dev --audit-level=high
      - run: node node_modules/electron/install.js
      - run: npm run build
      - name: Launch the app
        run: ${{ matrix.display }} npx playwright test electron.spec.ts
      - run: npx electron-builder --publish never
      - name: Launch the packed app
        run: ${{ matrix.display }} npm run test:app
      - uses: actions/upload-artifact@v5
        with:
          name: trimestre-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
