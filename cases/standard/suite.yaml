# The fixed mazes, in every orientation, are what makes the suite strong for any
# seed. The generated ones guard against mistakes that nobody has thought of, and
# against programs that have the public answers built in.
version: 1
name: standard
groups:
  - name: sample
    points: 4
    cases:
      - {name: sample, file: sample.in}

  - name: tiny
    points: 6
    hint: Everything beyond the edge is rock, on all four sides, and a maze may have a single row or column.
    cases:
      - {name: one-maze, maze: SB.T, expect: {pushes: 2, walks: 0}}
      - {name: tiny, file: tiny.in, orient: all, light: true}

  - name: floor
    points: 8
    hint: The cells marked S, B and T are floor. The player and the box may both cross them.
    cases:
      - {name: floor, file: floor.in, orient: all, light: true}

  - name: fewest-pushes
    points: 8
    hint: Pushes count first, however many walks that takes, and the box may have to move away from the target.
    cases:
      - {name: pushes, file: pushes.in, orient: all, light: true}

  - name: fewest-walks
    points: 12
    hint: The first route to reach a state may not have the fewest walks. Compare pushes and then walks at every state, not only at the target.
    cases:
      - {name: walks, file: walks.in, orient: all, light: true}

  - name: box-returns
    points: 8
    hint: The box may have to come back to a cell, also its first, with the player on another side. A state is more than the box's cell.
    cases:
      - {name: returns, file: returns.in, orient: all, light: true}

  - name: impossible
    points: 6
    hidden: true
    hint: The player must be able to walk to the cell behind the box, without passing through the box. Otherwise print "Impossible."
    cases:
      - {name: small, generate: {family: impossible, rows: 8, cols: 8, count: 30, seed: 1, vary_size: true}, light: true}
      - {name: large, generate: {family: impossible, count: 10, seed: 2}, light: true}

  - name: many-mazes
    points: 6
    hidden: true
    hint: Something is usually left over from the maze before, such as the grid, visited marks, a queue or the best answer.
    cases:
      - {name: sequence, file: sequence.in}
      - {name: mixed, generate: {family: random, count: 30, seed: 3, vary_size: true}, light: true}
      - {name: thin, generate: {family: thin, count: 30, seed: 4, vary_size: true}, light: true}

  - name: close-calls
    points: 12
    hidden: true
    hint: Several routes have the fewest pushes, and only some of them the fewest walks. A search that closes a state too early misses those.
    cases:
      - {name: known, file: close-calls.in, orient: all, light: true}
      - {name: ties, generate: {family: ties, rows: 10, cols: 10, count: 60, seed: 5}, light: true}
      - {name: detours, generate: {family: detours, rows: 11, cols: 11, count: 60, seed: 6}, light: true}

  - name: roundabout
    points: 8
    hidden: true
    hint: The best route may lead far from the target, double back several times, or need a long walk to save a push. Check any pruning.
    cases:
      - {name: known, file: roundabout.in, orient: all, light: true}
      - {name: winding, file: winding.in, orient: random, light: true}
      - {name: backtrack, generate: {family: backtrack, rows: 9, cols: 12, count: 30, seed: 7}, light: true}
      - {name: trade, generate: {family: trade, rows: 12, cols: 9, count: 30, seed: 8}, light: true}

  - name: full-size
    points: 8
    hidden: true
    hint: Arrays must hold 20 rows and 20 columns, with room for a border or a string's terminator, and state numbers must not collide.
    cases:
      - {name: edges, file: edges.in, orient: all, light: true}
      - {name: corridors, generate: {family: corridors, count: 12, seed: 9}, light: true}
      - {name: ties, generate: {family: ties, count: 6, seed: 10}, light: true}
      - {name: detours, generate: {family: detours, count: 12, seed: 11}, light: true}

  - name: open-rooms
    points: 6
    hidden: true
    hint: An open room has 160,000 states, and a search may queue each one several times. Check the size of queues and counters.
    cases:
      - {name: known, file: open.in, orient: random, light: true}
      - {name: rooms, generate: {family: rooms, count: 4, seed: 12}, light: true}

  - name: long-answers
    points: 5
    hidden: true
    hint: An answer can have thousands of moves and hundreds of pushes, and a single walk hundreds of steps. Check buffers, counters and the value of infinity.
    cases:
      - {name: longest-answer, file: longest-answer.in, orient: random}
      - {name: most-pushes, file: most-pushes.in, orient: random}
      - {name: longest-walk, file: longest-walk.in, orient: random}
      - {name: longest-detour, file: longest-detour.in, orient: random}
      - {name: rings, generate: {family: rings, count: 12, seed: 13}, light: true}

  - name: one-push-more
    points: 3
    hidden: true
    hint: One push more can save hundreds of walks, so a cost folded into one number needs a very large weight for pushes.
    cases:
      - {name: best-trade, file: best-trade.in, orient: random}
