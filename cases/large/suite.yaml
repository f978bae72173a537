# A bonus for programs that do not search for a walk before every push. In a cave the box stands in the
# mouth of a dead end at thousands of places, and at each of them such a search floods the whole maze in vain.
version: 1
name: large
groups:
  - name: large
    points: 10
    bonus: true
    hidden: true
    limits: {size: 500}
    hint: Mazes have up to 500 rows and 500 columns, and answers tens of thousands of moves. There is no time to search the whole maze for each push.
    cases:
      - {name: cave, generate: {family: caves, rows: 500, cols: 500, seed: 1}}
      - {name: narrow-caves, generate: {family: caves, rows: 100, cols: 500, count: 4, seed: 2}}
      - {name: room, generate: {family: rooms, rows: 500, cols: 400, seed: 3}}
      - {name: corridors, generate: {family: corridors, rows: 500, cols: 500, seed: 4}}
      - {name: ring, generate: {family: rings, rows: 100, cols: 100, seed: 5}}
      - {name: random, generate: {family: random, rows: 300, cols: 300, count: 8, seed: 6, vary_size: true}}
