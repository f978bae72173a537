// Right, and as slow as a plain program gets: first in, first out, with strings for the keys of a
// map, the moves in each entry, and outdated entries expanded too.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
const beats = (a, b) => !b || a.pushes < b.pushes || (a.pushes === b.pushes && a.walks < b.walks);
const steps = { n: [-1, 0], s: [1, 0], w: [0, -1], e: [0, 1] };

function solve(grid, cols) {
  const find = (mark) => [Math.floor(grid.join("").indexOf(mark) / cols), grid.join("").indexOf(mark) % cols];
  const isFloor = ([r, c]) => r >= 0 && r < grid.length && c >= 0 && c < cols && grid[r][c] !== "#";
  const queue = [{ box: find("B"), man: find("S"), pushes: 0, walks: 0, moves: "" }];
  const best = new Map();
  let answer;
  while (queue.length > 0) {
    const from = queue.shift();
    if (grid[from.box[0]][from.box[1]] === "T" && beats(from, answer)) answer = from;
    for (const [letter, [down, right]] of Object.entries(steps)) {
      const man = [from.man[0] + down, from.man[1] + right];
      const to = man[0] === from.box[0] && man[1] === from.box[1]
        ? { ...from, man, box: [man[0] + down, man[1] + right], pushes: from.pushes + 1, moves: from.moves + letter.toUpperCase() }
        : { ...from, man, walks: from.walks + 1, moves: from.moves + letter };
      const key = `${to.box},${to.man}`;
      if (!isFloor(to.man) || !isFloor(to.box) || !beats(to, best.get(key))) continue;
      best.set(key, to);
      queue.push(to);
    }
  }
  return answer ? answer.moves : "Impossible.";
}

for (let k = 1; words[0] !== "0"; k++) {
  const [rows, cols] = words.splice(0, 2).map(Number);
  console.log(`Maze #${k}\n${solve(words.splice(0, rows), cols)}\n`);
}
