# Right, and as slow as a plain program gets: first in, first out, in a queue for threads, with tuples of tuples
# for states, a function call for each cell, the moves in each entry, and outdated entries expanded too.
import sys
from queue import Queue

STEPS = {"n": (-1, 0), "s": (1, 0), "w": (0, -1), "e": (0, 1)}


def solve(rows):
    def is_floor(cell):
        return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0]) and rows[cell[0]][cell[1]] != "#"

    def plus(cell, step):
        return (cell[0] + step[0], cell[1] + step[1])

    where = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    best, answer = {(where["B"], where["S"]): (0, 0)}, None
    queue = Queue()
    queue.put((where["B"], where["S"], 0, 0, ""))
    while not queue.empty():
        box, man, pushes, walks, moves = queue.get()
        if box == where["T"] and (answer is None or (pushes, walks) < answer[0]):
            answer = ((pushes, walks), moves)
        for letter, step in STEPS.items():
            to = plus(man, step)
            if to == box:
                state, cost, letter = (plus(box, step), to), (pushes + 1, walks), letter.upper()
            else:
                state, cost = (box, to), (pushes, walks + 1)
            if is_floor(state[0]) and is_floor(state[1]) and (state not in best or cost < best[state]):
                best[state] = cost
                queue.put((state[0], state[1], cost[0], cost[1], moves + letter))
    return answer[1] if answer else "Impossible."


words = iter(sys.stdin.read().split())
for number, height in enumerate(iter(lambda: int(next(words)), 0), 1):
    next(words)
    print("Maze #%d\n%s\n" % (number, solve([next(words) for _ in range(height)])))
