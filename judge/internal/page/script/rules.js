// The rules of the game. A maze is a list of rows, and a cell is [column, row], counted from zero.

const directions = {
  n: { name: "north", right: 0, down: -1 },
  s: { name: "south", right: 0, down: 1 },
  w: { name: "west", right: -1, down: 0 },
  e: { name: "east", right: 1, down: 0 },
};
const impossible = "Impossible.";

const directionOf = (move) => directions[move.toLowerCase()];
const isPush = (move) => move < "a";
const isMoves = (text) => !/[^nsweNSWE]/.test(text);
const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
const isFloor = (rows, [x, y]) => (rows[y]?.[x] ?? "#") !== "#";
const stepFrom = ([x, y], move) => [x + directionOf(move).right, y + directionOf(move).down];
const costText = ({ pushes, walks }) => `${count(pushes, "push", "pushes")} and ${count(walks, "walk")}`;

// A Sokoban level may start with the player (+) or the box (*) on the target.
const marks = { S: /[S+]/, B: /[B*]/, T: /[T+*]/ };

function findMark(rows, mark) {
  const y = rows.findIndex((row) => marks[mark].test(row));
  return [rows[y].search(marks[mark]), y];
}

function costOf(moves) {
  const pushes = moves.replace(/[a-z]/g, "").length;
  return { pushes, walks: moves.length - pushes };
}

const startOf = (rows) => ({ player: findMark(rows, "S"), box: findMark(rows, "B"), pushes: 0, walks: 0 });

// brokenRule returns the checker's reason for refusing a move, or "" if the move is legal.
function brokenRule(rows, { player, box }, move) {
  const next = stepFrom(player, move);
  if (!isFloor(rows, next)) return "hits-wall";
  if (!isPush(move)) return sameCell(next, box) ? "walks-into-box" : "";
  if (!sameCell(next, box)) return "pushes-nothing";
  return isFloor(rows, stepFrom(box, move)) ? "" : "box-blocked";
}

function afterMove({ player, box, pushes, walks }, move) {
  player = stepFrom(player, move);
  return isPush(move) ? { player, box: stepFrom(box, move), pushes: pushes + 1, walks } : { player, box, pushes, walks: walks + 1 };
}

// playMoves returns the position before each move and after the last legal one, and the rule that the next move breaks.
function playMoves(rows, moves) {
  const positions = [startOf(rows)];
  for (const move of moves) {
    const broken = brokenRule(rows, positions.at(-1), move);
    if (broken) return { positions, broken };
    positions.push(afterMove(positions.at(-1), move));
  }
  return { positions, broken: "" };
}
