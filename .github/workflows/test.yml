name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./zb test
      - run: ./zb package
      - uses: actions/upload-artifact@v4
        with:
          name: ZBuffer-win64
          path: build/package/*.zip

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
      # The dialog's tests read the screen, and need the window to fit on it.
      - run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
        shell: powershell
      - run: ./zb test
      - run: ./zb package
      - uses: actions/upload-artifact@v4
        with:
          name: ZBuffer-win64-msys2
          path: build/package/*.zip
