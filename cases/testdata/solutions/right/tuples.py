# Right, and slow: Dijkstra's algorithm with tuples for states and a string for each.
import heapq
import sys


def solve(rows):
    cells = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    where = {mark: cell for cell, mark in cells.items()}
    queue, settled = [(0, 0, where["B"], where["S"], "")], set()
    while queue:
        pushes, walks, box, man, moves = heapq.heappop(queue)
        if box == where["T"]:
            return moves
        if (box, man) in settled:
            continue
        settled.add((box, man))
        for letter, dr, dc in (("w", 0, -1), ("n", -1, 0), ("e", 0, 1), ("s", 1, 0)):
            to = (man[0] + dr, man[1] + dc)
            if to == box:
                beyond = (box[0] + dr, box[1] + dc)
                if beyond in cells:
                    heapq.heappush(queue, (pushes + 1, walks, beyond, to, moves + letter.upper()))
            elif to in cells and (box, to) not in settled:
                heapq.heappush(queue, (pushes, walks + 1, box, to, moves + letter))
    return "Impossible."


words = iter(sys.stdin.read().split())
for number, height in enumerate(iter(lambda: int(next(words)), 0), 1):
    next(words)
    print("Maze #%d\n%s\n" % (number, solve([next(words) for _ in range(height)])))
