# The proof of the bonus on large mazes. All three solutions are right, and two are fast enough.
name: large-proof
extends: [standard, large]
solutions:
  - {path: right/Blocks.java, verdict: AC, score: 110}
  - {path: right/blocks.cpp, verdict: AC, score: 110}
  - {path: right/nested_bfs.cpp, verdict: AC, score: 100}
