// Judges a whole output, whose input is the mazes of several parts, one after the other.
// An endless loop may have printed it, so it is never split into all its words.

const space = "[ \\t\\n\\v\\f\\r]", notSpace = "[^ \\t\\n\\v\\f\\r]";

// findFrom returns the first match of a pattern at or after a place, or null.
const findFrom = (output, at, pattern) => Object.assign(pattern, { lastIndex: at }).exec(output);

const findHeader = (output, at, numbers) => findFrom(output, at, new RegExp(`(?<!${notSpace})Maze${space}+#(${numbers.join("|")})(?!${notSpace})`, "g"));

// readMaze returns a maze's header and answer and the word that follows, as far as they exist, and where the answer ends.
function readMaze(output, at) {
  const pattern = new RegExp(`${notSpace}+`, "g"), words = [];
  let end = at;
  for (let word = findFrom(output, at, pattern); word && words.length < 4; word = pattern.exec(output)) {
    if (words.push(word[0]) <= 3) end = pattern.lastIndex;
  }
  return { words, end };
}

const extraOutput = (word) => ({ reason: "extra-output", expected: "nothing after the last answer", found: quote(word) });

// judgeOutput gives each part its first fault. After a fault it goes on at the next header of a part's first maze.
// A part without that header is unread.
function judgeOutput(parts, output) {
  let before = 0, at = 0, isInStep = true, header, following;
  const firsts = parts.map(({ mazes }) => (before += mazes.length) - mazes.length + 1);
  const results = parts.map(({ mazes }, p) => {
    if (!isInStep) {
      if (header === undefined) header = findHeader(output, at, firsts.slice(p));
      if (Number(header?.[1]) !== firsts[p]) return { unreadFrom: firsts[p] };
      [at, isInStep, header] = [header.index, true, undefined];
    }
    for (const [i, maze] of mazes.entries()) {
      const { words, end } = readMaze(output, at), fault = judgeMaze(maze, firsts[p] + i, words);
      isInStep = !fault;
      if (fault) return { fault: { ...fault, maze, number: firsts[p] + i } };
      [at, following] = [end, words[3]];
    }
    return {};
  });
  if (isInStep && following) results.at(-1).fault = extraOutput(following);
  return results;
}

// Grading runs a program anew for each input, so it meets a fault at the very start or end of the output every time.
const faultAtStart = ([{ fault }]) => fault?.reason === "bad-header" && fault.number === 1 && fault;

function faultAtEnd(parts, output, results) {
  const last = results.at(-1).fault;
  if (last?.reason === "extra-output") return last;
  const header = findHeader(output, 0, [parts.flatMap((part) => part.mazes).length]);
  const [, , answer, following] = header ? readMaze(output, header.index).words : [];
  if (following && !isMoves(following) && following !== "Maze" && (answer === impossible || isMoves(answer))) return extraOutput(following);
}

// likeness returns a function that says, from 0 to 1, how well the output's moves fit some mazes.
// "Impossible." says nothing of its maze, so it does not count.
function likeness(output) {
  const longestRead = 1 << 20, answers = [...output.slice(0, longestRead).matchAll(/Maze\s+#(\d+)\s+([nsweNSWE]+)(?!\S)/g)];
  const byNumber = new Map(answers.map(([, number, moves]) => [Number(number), moves]));
  function solves({ rows }, i) {
    const moves = byNumber.get(i + 1), end = moves && lastPosition(rows, moves);
    return end && end.pushes + end.walks === moves.length && sameCell(end.box, findMark(rows, "T"));
  }
  return (mazes) => mazes.filter(solves).length / Math.max(1, answers.length, mazes.filter(({ best }) => best !== impossible).length);
}
