# Each group but the last two has mazes with the traits of its topic and no others, so that one mistake costs
# one topic. Fixed mazes, in every orientation, make a score the same at every seed. Seeded ones guard against
# mistakes that nobody has thought of, and against programs that have the public answers built in.
# Heavy cases are there to overflow fixed arrays, and not to race anybody, so they have multiples of the limits.
# A hint says what a group's mazes are like, and never guesses at the program.
version: 1
name: standard
groups:
  - name: sample
    points: 4
    cases:
      - {name: sample, file: sample.in}

  - name: tiny
    points: 6
    hint: These mazes are very small, some have a single row or column, and the target is often in a corner. All beyond the edge is rock.
    cases:
      - {name: one-maze, maze: SB.T, expect: {pushes: 2, walks: 0}}
      - {name: tiny, file: tiny.in, orient: all, variants: 16, light: true}

  - name: floor
    points: 8
    hint: The best answer pushes the box over the cell marked S, or walks over S, B or T. All three are floor.
    cases:
      - {name: floor, file: floor.in, orient: all, variants: 12, light: true}

  - name: fewest-pushes
    points: 8
    hint: A route with more pushes would have fewer moves in all. Pushes count first, however many walks that takes.
    cases:
      - {name: pushes, file: pushes.in, orient: all, variants: 12, light: true}

  - name: fewest-walks
    points: 12
    hint: Several answers have the fewest pushes, and only some of them the fewest walks.
    cases:
      - {name: walks, file: walks.in, orient: all, variants: 10, light: true}

  - name: box-returns
    points: 8
    hint: The box must come back to a cell where it has been, which may be its first, with the player on another side.
    cases:
      - {name: returns, file: returns.in, orient: all, variants: 12, light: true}

  - name: impossible
    points: 6
    hidden: true
    hint: Most of these mazes have no answer. In some, that is only because the player cannot get behind the box without passing through it.
    cases:
      - {name: small, generate: {family: impossible, rows: 8, cols: 8, count: 30, seed: 1, vary_size: true}, light: true}
      - {name: large, generate: {family: impossible, rows: 19, cols: 19, count: 5, seed: 2}, light: true}
      - {name: possible, file: possible.in, variants: 8}

  - name: many-mazes
    points: 6
    hidden: true
    hint: One input holds 30 easy mazes. Small ones follow large ones, and impossible ones follow possible ones.
    cases:
      - {name: sequence, file: sequence.in, variants: 8}

  - name: close-calls
    points: 8
    hidden: true
    hint: Routes with the fewest pushes meet on the way, and the one that gets there first may not have the fewest walks.
    cases:
      - {name: close-calls, file: close-calls.in, orient: all, variants: 12, light: true}

  - name: roundabout
    points: 5
    hidden: true
    hint: The box must first move further from the target than it starts.
    cases:
      - {name: roundabout, file: roundabout.in, orient: all, variants: 6}

  - name: full-size
    points: 6
    hidden: true
    hint: These mazes have 20 rows or 20 columns, and their answers use the last of them.
    cases:
      - {name: edges, file: edges.in, orient: all, variants: 6, light: true}

  - name: open-rooms
    points: 4
    hidden: true
    hint: These rooms are nearly empty. The box and the player can stand in them in over 100,000 ways, and a search may reach each one several times.
    cases:
      - {name: open, file: open.in, variants: 2, light: true, limits: &rooms {time: 4x, memory: 2x}}

  - name: long-answers
    points: 4
    hidden: true
    hint: The answers have hundreds of moves, and a single walk can have over 150 steps.
    cases:
      - {name: long, file: long.in, variants: 4, light: true}

  - name: one-push-more
    points: 3
    hidden: true
    hint: Each push more would save dozens of walks. Pushes still count first.
    cases:
      - {name: trade, file: trade.in, variants: 4, light: true}

  - name: all-topics
    points: 8
    hidden: true
    hint: These mazes have no one topic. They combine those of all the groups before.
    cases:
      - {name: known, file: mixed.in, orient: all, light: true}
      - {name: sequence, file: mixed-sequence.in}
      - {name: winding, file: winding.in, light: true}
      - {name: known-rooms, file: rooms.in, orient: random, light: true, limits: *rooms}
      - {name: random, generate: {family: random, count: 30, seed: 3, vary_size: true}, light: true}
      - {name: thin, generate: {family: thin, count: 30, seed: 4, vary_size: true}, light: true}
      - {name: ties, generate: {family: ties, rows: 10, cols: 10, count: 30, seed: 5}, light: true}
      - {name: detours, generate: {family: detours, rows: 11, cols: 11, count: 30, seed: 6}, light: true}
      - {name: backtrack, generate: {family: backtrack, rows: 9, cols: 12, count: 30, seed: 7}, light: true}
      - {name: trade, generate: {family: trade, rows: 12, cols: 9, count: 30, seed: 8}, light: true}
      - {name: corridors, generate: {family: corridors, count: 6, seed: 9}, light: true}
      - {name: large-detours, generate: {family: detours, count: 6, seed: 11}, light: true, limits: {time: 2x}}
      - {name: rooms, generate: {family: rooms, count: 2, seed: 12}, light: true, limits: *rooms}

  - name: hardest-known
    points: 4
    hidden: true
    hint: These mazes were searched for their extremes. Answers have thousands of moves and hundreds of pushes, one push more saves hundreds of walks, and a queue can get millions of entries.
    cases:
      - {name: longest-answer, file: longest-answer.in, limits: {time: 2x, memory: 3x}}
      - {name: most-pushes, file: most-pushes.in}
      - {name: longest-walk, file: longest-walk.in}
      - {name: longest-detour, file: longest-detour.in}
      - {name: best-trade, file: best-trade.in, limits: {memory: 2x}}
      - {name: largest-heap, file: largest-heap.in}
      - {name: longest-queue, file: longest-queue.in, limits: {time: 10x, memory: 3x}}
      - {name: rings, generate: {family: rings, count: 12, seed: 13}, light: true}
