# Runs the suite on GitHub Actions. Under the repository's Settings > Secrets and variables > Actions:
# - set the variable BOXJUDGE_REPOSITORY to the HTTPS URL of boxjudge's Git repository;
# - if that repository is private, set the secret BOXJUDGE_TOKEN to an access token that can read it.
name: boxjudge
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Fetch boxjudge
        id: fetch
        env:
          BOXJUDGE_REPOSITORY: ${{ vars.BOXJUDGE_REPOSITORY }}
          BOXJUDGE_TOKEN: ${{ secrets.BOXJUDGE_TOKEN }}
        # Git asks this helper only if the server wants a password, and stores nothing.
        run: |
          helper="!f() { echo username=x-access-token; echo \"password=\$BOXJUDGE_TOKEN\"; }; f"
          git -c credential.helper= -c credential.helper="$helper" clone --depth 1 \
            "${BOXJUDGE_REPOSITORY:?set this variable to the Git URL of boxjudge}" "$RUNNER_TEMP/source"
          sed -En 's/^go ([0-9]+[.][0-9]+).*/go=\1/p' "$RUNNER_TEMP/source/go.mod" >> "$GITHUB_OUTPUT"
      - uses: actions/setup-go@v7
        with:
          # The newest patch release of the version in go.mod, for its security fixes.
          go-version: ${{ steps.fetch.outputs.go }}
          check-latest: true
          cache: false
      - name: Build boxjudge
        run: |
          make -C "$RUNNER_TEMP/source" install PREFIX="$RUNNER_TEMP"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      # If a solution is a `command`, add your project's own build step here.
      - name: Test the suite
        run: boxjudge test suite.yaml --report report.md --report report.xml
      - name: Show the summary
        if: always()
        run: if [ -f report.md ]; then cat report.md >> "$GITHUB_STEP_SUMMARY"; fi
