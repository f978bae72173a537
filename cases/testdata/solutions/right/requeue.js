// Right: first in, first out, with a state queued again at each improvement.
const words = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s+/);
const beats = (a, b) => !b || a.pushes < b.pushes || (a.pushes === b.pushes && a.walks < b.walks);

function solve(grid, width) {
  const steps = [["n", -width], ["e", 1], ["s", width], ["w", -1]];
  const best = new Map();
  let queue = [{ box: grid.indexOf("B"), man: grid.indexOf("S"), pushes: 0, walks: 0, move: "", before: null }];
  let goal;
  for (let head = 0; head < queue.length; ) {
    const from = queue[head++];
    if (head === 1 << 16) (queue = queue.slice(head)), (head = 0);
    if (grid[from.box] === "T" && beats(from, goal)) goal = from;
    for (const [letter, step] of steps) {
      const man = from.man + step, push = man === from.box ? 1 : 0, box = from.box + push * step;
      const to = { box, man, pushes: from.pushes + push, walks: from.walks + 1 - push, move: push ? letter.toUpperCase() : letter, before: from };
      if (grid[man] === "#" || grid[box] === "#" || !beats(to, best.get(box * grid.length + man))) continue;
      best.set(box * grid.length + man, to);
      queue.push(to);
    }
  }
  let moves = goal ? "" : "Impossible.";
  for (; goal; goal = goal.before) moves = goal.move + moves;
  return moves;
}

for (let k = 1; words[0] !== "0"; k++) {
  const [rows, cols] = words.splice(0, 2).map(Number), border = "#".repeat(cols + 2);
  console.log(`Maze #${k}\n${solve(border + words.splice(0, rows).map((row) => `#${row}#`).join("") + border, cols + 2)}\n`);
}
