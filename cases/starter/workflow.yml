# Runs the suite on GitHub Actions. Set BOXJUDGE_REPOSITORY, under the repository's
# Settings > Secrets and variables > Actions > Variables, to the Git URL of boxjudge.
name: boxjudge
on: [push, pull_request]
permissions:
  contents: read
env:
  BOXJUDGE_REPOSITORY: ${{ vars.BOXJUDGE_REPOSITORY }}
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          cache: false
      - name: Build boxjudge
        run: |
          git clone --depth 1 "${BOXJUDGE_REPOSITORY:?set this variable to the Git URL of boxjudge}" "$RUNNER_TEMP/source"
          go build -C "$RUNNER_TEMP/source" -o "$RUNNER_TEMP/bin/boxjudge" ./cmd/boxjudge
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Test the suite
        run: boxjudge test suite.yaml --report report.md --report report.xml
      - name: Show the summary
        if: always()
        run: if [ -f report.md ]; then cat report.md >> "$GITHUB_STEP_SUMMARY"; fi
