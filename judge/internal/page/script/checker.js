// The checker of the handout. It gives the verdicts and the words of the package checker, and a test holds it to that.
// It has no solver: each maze comes with a best answer, whose cost is the one to reach.

const cellText = ([x, y]) => `row ${y + 1}, column ${x + 1}`;
const quote = (word) => JSON.stringify(word.length > 40 ? word.slice(0, 40) + "..." : word);
const missingAnswer = () => ({ reason: "missing-answer", expected: "an answer", found: "the end of the output" });

const keptMoves = 4096; // a longer answer gets no hint that needs all its moves

function badHeader(number, found, isRightAnswer) {
  let hint = isRightAnswer ? "this is a right answer; print the header before it" : "";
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
  const wanted = { "walks-into-box": "free floor", "pushes-nothing": "the box" }[reason] ?? "floor";
  return {
    reason, move: position.pushes + position.walks + 1,
    expected: `${wanted} ${directionOf(letter).name} of the ${mover} at ${cellText(from)}, for the move ${letter}`,
    found: describeCell(rows, stepFrom(from, letter), position.box),
  };
}

// lastPosition returns the position after the last legal move. An endless loop prints millions of moves between
// a few places, so each place remembers where a move leads from it.
function lastPosition(rows, moves) {
  const places = new Map();
  function placeAt(position) {
    const key = `${position.player} ${position.box}`;
    return places.get(key) ?? places.set(key, { position, next: [] }).get(key);
  }
  const step = ({ position }, move) => !brokenRule(rows, position, move) && placeAt(afterMove(position, move));
  let place = placeAt(startOf(rows)), played = 0, pushes = 0;
  for (; played < moves.length; played++) {
    const next = (place.next[moves.charCodeAt(played)] ??= step(place, moves[played]));
    if (!next) break;
    if (!sameCell(next.position.box, place.position.box)) pushes++;
    place = next;
  }
  return { ...place.position, pushes, walks: played - pushes };
}

// caseHint speaks only if the case of letters is all that keeps the moves from working, and they do not work backwards.
function caseHint(rows, moves, letter) {
  function solves(letters, spell) {
    let position = startOf(rows);
    for (const given of letters) {
      const move = spell(position, given);
      if (brokenRule(rows, position, move)) return false;
      position = afterMove(position, move);
    }
    return sameCell(position.box, findMark(rows, "T"));
  }
  const recase = ({ player, box }, move) => (sameCell(stepFrom(player, move), box) ? move.toUpperCase() : move.toLowerCase());
  if (moves.length > keptMoves || !solves(moves, recase) || solves([...moves].reverse(), (_, move) => move)) return "";
  return isPush(letter) ? `a walk is written in lower case: ${letter.toLowerCase()}` : `a push is written in upper case: ${letter.toUpperCase()}`;
}

// The functions that judge return a fault, or nothing where all is well.
function judgeMoves({ rows, best }, moves) {
  const position = lastPosition(rows, moves), letter = moves[position.pushes + position.walks];
  if (letter) return { ...illegalMove(rows, position, letter, brokenRule(rows, position, letter)), hint: caseHint(rows, moves, letter) };
  const target = findMark(rows, "T"), least = costOf(best), costs = { expected: costText(least), found: costText(position) };
  if (!sameCell(position.box, target)) {
    return { reason: "off-target", expected: `the box on the target at ${cellText(target)}`, found: `the box at ${cellText(position.box)}, after ${costs.found}` };
  }
  if (position.pushes > least.pushes) return { reason: "extra-pushes", ...costs };
  if (position.walks > least.walks) return { reason: "extra-walks", ...costs };
}

function judgeMaze(maze, number, [first, second, answer, following]) {
  if (first === undefined) return missingAnswer();
  if (first !== "Maze") {
    const isRight = maze.best === impossible ? first === impossible : first.length <= keptMoves && isMoves(first) && !judgeMoves(maze, first);
    return badHeader(number, first, isRight);
  }
  if (second === undefined) return missingAnswer();
  if (second !== `#${number}`) return badHeader(number, `Maze ${second}`);
  if (answer === undefined) return missingAnswer();
  if (answer === impossible) {
    return maze.best === impossible ? undefined : { reason: "false-impossible", expected: costText(costOf(maze.best)), found: quote(answer), answer };
  }
  if (!isMoves(answer)) return badAnswer(answer);
  const fault = judgeMoves(maze, answer);
  if (fault?.reason === "off-target" && following && isMoves(following) && !judgeMoves(maze, answer + following)?.move) {
    fault.hint = "more moves follow after white space; print each answer as one word";
  }
  return fault && { ...fault, answer };
}
