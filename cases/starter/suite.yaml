# yaml-language-server: $schema=suite.schema.json
#
# Check this suite:       boxjudge test suite.yaml
# Grade a class with it:  boxjudge grade --suite suite.yaml submissions/
#
# These few cases let wrong programs pass. For real grading, replace `cases` with
# `extends: standard`, and add your own under `groups`. There, a group named like a
# standard one changes it: `{name: sample, points: 0}`, or `{name: tiny, omit: true}`.
version: 1
name: starter
limits: {time: 2s, memory: 256MiB, output: 16MiB, size: 20}

# A case is one run of a program, and is worth one point.
cases:
  - name: corridor
    maze: |
      SB....T
    # What you expect of the reference solver. This is optional.
    expect: {pushes: 5, walks: 0}
    # Answers to this maze, and what the checker must say of them.
    candidates:
      - {moves: EEEEE, verdict: AC}
      - {moves: EEEE, verdict: WA, reason: off-target}

  - name: two-ways
    # Indent all rows alike: outside the block, # starts a comment.
    maze: |
      #..#
      SB..
      ...T
    expect: {pushes: 3, walks: 4}
    candidates:
      - {moves: EneSwsE, verdict: AC}
      - {moves: seennwSwsEE, verdict: WA, reason: extra-walks}

  - name: blocked
    maze: |
      SB..#.T
    expect: impossible

  # The same seed gives the same mazes everywhere. `boxjudge gen --list` shows the families.
  - name: detours
    generate: {family: detours, rows: 10, cols: 10, count: 20, seed: 7}

  # A case for each file. Paths start at this file's folder.
  # - file: data/*.in

# Programs, and what the judge must say of them.
# solutions:
#   - {path: solutions/right.cpp, verdict: AC}
#   - {path: solutions/first_arrival.cpp, verdict: WA, reason: extra-walks}
#   - {path: solutions/slow.py, verdict: [TLE, MLE]}
#   - {command: [./build/solver, --contest], verdict: AC}
