// The checker of the handout. It gives the verdicts and the words of the package checker, and a test holds it to that.
// It has no solver: each maze comes with a best answer, whose cost is the one to reach.

const cellText = ([x, y]) => `row ${y + 1}, column ${x + 1}`;
const quote = (word) => JSON.stringify(word.length > 40 ? word.slice(0, 40) + "..." : word);
const missingAnswer = () => ({ reason: "missing-answer", expected: "an answer", found: "the end of the output" });

function badHeader(number, found) {
  let hint = "";
  if (isMoves(found) || found === impossible) hint = "print the header before each answer, and each answer as one word";
  if (found.includes("M\0a\0")) hint = "the text is UTF-16 without a byte-order mark; save it as UTF-8";
  return { reason: "bad-header", expected: `"Maze #${number}"`, found: quote(found), hint };
}

function badAnswer(word) {
  const letters = word.search(/[^nsweNSWE]/);
  let hint = letters > 0 ? `character ${letters + 1} is not a move` : "";
  if (/^impossible[.!]*$/i.test(word)) hint = `write "${impossible}" with a capital I and a full stop`;
  if (word === "Maze") hint = "nothing was printed between this maze's header and the next";
  return { reason: "bad-answer", expected: `moves (the letters nswe and NSWE) or "${impossible}"`, found: quote(word), hint };
}

function describeCell(rows, cell, box) {
  if (rows[cell[1]]?.[cell[0]] === undefined) return "the edge of the maze";
  if (!isFloor(rows, cell)) return "rock";
  return sameCell(cell, box) ? "the box" : `empty floor; the box is at ${cellText(box)}`;
}

function illegalMove(rows, position, letter, reason) {
  const mover = reason === "box-blocked" ? "box" : "player", from = position[mover];
  const [wanted, hint] = {
    "walks-into-box": ["free floor", `walk round the box, or write a push in upper case: ${letter.toUpperCase()}`],
    "pushes-nothing": ["the box", `a walk is written in lower case: ${letter.toLowerCase()}`],
  }[reason] ?? ["floor", ""];
  return {
    reason, hint, move: position.pushes + position.walks + 1,
    expected: `${wanted} ${directionOf(letter).name} of the ${mover} at ${cellText(from)}, for the move ${letter}`,
    found: describeCell(rows, stepFrom(from, letter), position.box),
  };
}

// The functions that judge return a fault, or nothing where all is well.
function judgeMoves({ rows, best }, moves) {
  let position = startOf(rows);
  for (const letter of moves) {
    const broken = brokenRule(rows, position, letter);
    if (broken) return illegalMove(rows, position, letter, broken);
    position = afterMove(position, letter);
  }
  const target = findMark(rows, "T"), least = costOf(best), costs = { expected: costText(least), found: costText(position) };
  if (!sameCell(position.box, target)) {
    return { reason: "off-target", expected: `the box on the target at ${cellText(target)}`, found: `the box at ${cellText(position.box)}, after ${costs.found}` };
  }
  if (position.pushes > least.pushes) return { reason: "extra-pushes", ...costs };
  if (position.walks > least.walks) return { reason: "extra-walks", ...costs };
}

function judgeMaze(maze, number, [first, second, answer, following]) {
  if (first === undefined) return missingAnswer();
  if (first !== "Maze") return badHeader(number, first);
  if (second === undefined) return missingAnswer();
  if (second !== `#${number}`) return badHeader(number, `Maze ${second}`);
  if (answer === undefined) return missingAnswer();
  if (answer === impossible) {
    return maze.best === impossible ? undefined : { reason: "false-impossible", expected: costText(costOf(maze.best)), found: quote(answer), answer };
  }
  if (!isMoves(answer)) return badAnswer(answer);
  const fault = judgeMoves(maze, answer);
  if (fault?.reason === "off-target" && following && isMoves(following)) {
    fault.hint = "more moves follow after white space; print each answer as one word";
  }
  return fault && { ...fault, answer };
}

// judgeOutput judges an output whose input is the mazes of several parts, one after the other. It gives each part its
// first fault. After a fault it goes on at the header of the next part's first maze; without that header, the part is unread.
function judgeOutput(parts, output) {
  const words = output.match(/[^ \t\n\v\f\r]+/g) ?? [], wordsOfMaze = 3;
  let at = 0, before = 0, inStep = true;
  const results = parts.map(({ mazes }) => {
    const first = before + 1;
    before += mazes.length;
    if (!inStep) {
      const header = words.findIndex((word, i) => i >= at && word === "Maze" && words[i + 1] === `#${first}`);
      if (header < 0) return { unreadFrom: first };
      [at, inStep] = [header, true];
    }
    for (const [i, maze] of mazes.entries()) {
      const fault = judgeMaze(maze, first + i, words.slice(at, at + wordsOfMaze + 1));
      if (fault) {
        inStep = false;
        return { fault: { ...fault, maze, number: first + i } };
      }
      at += wordsOfMaze;
    }
    return {};
  });
  if (inStep && at < words.length) {
    results.at(-1).fault = { reason: "extra-output", expected: "nothing after the last answer", found: quote(words[at]) };
  }
  return results;
}
