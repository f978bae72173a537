// Right: Dijkstra's algorithm over pushes, with one flood of the floor from each.
const words = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s+/);

function solve(grid, width) {
  const steps = [["e", 1], ["w", -1], ["s", width], ["n", -width]];
  const settled = new Set();
  const queue = [{ box: grid.indexOf("B"), man: grid.indexOf("S"), pushes: 0, moves: "" }];
  while (queue.length) {
    const { box, man, pushes, moves } = queue.sort((a, b) => b.pushes - a.pushes || b.moves.length - a.moves.length).pop();
    if (grid[box] === "T") return moves;
    if (settled.has(`${box},${man}`)) continue;
    settled.add(`${box},${man}`);
    const walks = new Map([[man, ""]]);
    for (const [cell, walk] of walks)
      for (const [letter, step] of steps)
        if (grid[cell + step] !== "#" && cell + step !== box && !walks.has(cell + step)) walks.set(cell + step, walk + letter);
    for (const [letter, step] of steps)
      if (grid[box + step] !== "#" && walks.has(box - step))
        queue.push({ box: box + step, man: box, pushes: pushes + 1, moves: moves + walks.get(box - step) + letter.toUpperCase() });
  }
  return "Impossible.";
}

for (let k = 1; words[0] !== "0"; k++) {
  const [rows, cols] = words.splice(0, 2).map(Number), border = "#".repeat(cols + 2);
  console.log(`Maze #${k}\n${solve(border + words.splice(0, rows).map((row) => `#${row}#`).join("") + border, cols + 2)}\n`);
}
