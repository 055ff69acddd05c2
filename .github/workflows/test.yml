name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      NIMBER_SCREENSHOTS: ${{ github.workspace }}/.vscode-test/screenshots
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install pdflatex, and let VS Code start its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends texlive-latex-base poppler-utils xvfb xauth
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Keep the path of VS Code's socket within what macOS allows
        if: runner.os == 'macOS'
        run: echo "TMPDIR=/private/tmp" >> "$GITHUB_ENV"
      - run: npm ci --no-audit --no-fund
      - run: npx biome check --error-on-warnings .
      - run: npm run typecheck
      # With no code-server on PATH, the tests download desktop VS Code.
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" ' || '' }}npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screenshots-${{ matrix.os }}
          path: ${{ env.NIMBER_SCREENSHOTS }}
          include-hidden-files: true
          if-no-files-found: ignore
