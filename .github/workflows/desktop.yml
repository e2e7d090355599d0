name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # kinect2's install script fails without Microsoft's SDK, and npm would then drop the package unnoticed.
      - run: npm ci --ignore-scripts
      - run: npm run dist
        env:
          # Else a pull request's app lacks its ad hoc signature, and will not start on Apple silicon.
          CSC_FOR_PULL_REQUEST: true
      - name: The Windows installer has the Kinect v2 addon
        if: runner.os == 'Windows'
        shell: bash
        run: ls dist/win-unpacked/resources/app/node_modules/kinect2/prebuilds/win32-x64/*.node
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ runner.os }}
          path: dist/Limn-*
          if-no-files-found: error
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a -s "-screen 0 1920x1080x24"' || '' }} npm run test:desktop
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
