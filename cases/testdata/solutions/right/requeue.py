# Right, and slow: first in, first out, with a state queued again at each improvement, in a list that keeps every entry.
import sys


def solve(rows):
    height, width = len(rows), len(rows[0])
    where = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    start = where["B"] + where["S"]
    best, before, goal = {start: (0, 0)}, {}, None
    queue = [(start, 0, 0)]
    for state, pushes, walks in queue:
        box_r, box_c, man_r, man_c = state
        if rows[box_r][box_c] == "T":
            if goal is None or best[state] < best[goal]:
                goal = state
            continue
        for letter, dr, dc in (("n", -1, 0), ("s", 1, 0), ("w", 0, -1), ("e", 0, 1)):
            r, c = man_r + dr, man_c + dc
            if not (0 <= r < height and 0 <= c < width) or rows[r][c] == "#":
                continue
            if (r, c) == (box_r, box_c):
                if not (0 <= r + dr < height and 0 <= c + dc < width) or rows[r + dr][c + dc] == "#":
                    continue
                to, cost, letter = (r + dr, c + dc, r, c), (pushes + 1, walks), letter.upper()
            else:
                to, cost = (box_r, box_c, r, c), (pushes, walks + 1)
            if to not in best or cost < best[to]:
                best[to], before[to] = cost, (state, letter)
                queue.append((to, cost[0], cost[1]))
    if goal is None:
        return "Impossible."
    moves = ""
    while goal != start:
        goal, letter = before[goal]
        moves = letter + moves
    return moves


words = iter(sys.stdin.read().split())
for number, height in enumerate(iter(lambda: int(next(words)), 0), 1):
    next(words)
    print("Maze #%d\n%s\n" % (number, solve([next(words) for _ in range(height)])))
