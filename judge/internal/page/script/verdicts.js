// What the handout's self-check says of an output.

const handout = JSON.parse(document.getElementById("data").textContent);

const inputText = (mazes) => mazes.map(({ rows }) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`).join("") + "0 0\n";
const sentence = (text) => text[0].toUpperCase() + text.slice(1) + ".";
const notice = (...children) => html("p", { class: "notice", role: "status" }, ...children);

const casesOf = (file) => handout.cases.filter((c) => file === c.file || (file === handout.joinedFile && c.isJoined));
const mazesOf = (file) => casesOf(file).flatMap((c) => c.mazes);

// partsOf returns the mazes of an input file, by group.
function partsOf(file) {
  const chosen = casesOf(file);
  return [...new Set(chosen.map((c) => c.group))].map((name) => ({ name, mazes: chosen.filter((c) => c.group === name).flatMap((c) => c.mazes) }));
}

function explainFault({ reason, number, move, expected, found, hint, maze, answer }) {
  const place = [number && `Maze ${number}`, move && `move ${move}`].filter(Boolean).join(", "), { meaning } = handout.reasons[reason];
  const facts = [["Expected", expected], ["Found", found], ["Hint", hint]].filter(([, value]) => value);
  const canPlay = maze && Math.max(maze.rows.length, maze.rows[0].length) <= largestBoard;
  const story = html("div", { class: "story" },
    html("p", { class: "headline" }, place ? `${place}: ${meaning}.` : sentence(meaning)),
    html("dl", {}, facts.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)])),
    maze && html("div", { class: "file", "data-file": `maze-${number}.in` },
      html("div", { class: "line" }, html("h4", {}, "This maze alone")), html("pre", { tabindex: 0 }, inputText([maze]))),
    number > 1 && html("p", { class: "soft" }, "If your program gets this maze right alone, the fault needs the mazes before it."));
  const replay = html("div", {}), longestPlayed = 20000;
  if (canPlay) {
    const own = answer && { title: "Your answer", text: answer.slice(0, longestPlayed), length: answer.length, endsAstray: reason === "off-target" };
    showReplay(replay, maze.rows, [own, { title: "A best answer", text: maze.best }].filter(Boolean));
  }
  return html("div", { class: "failure" }, story, replay);
}

// groupVerdict takes the fault of every run, if there is one, which also fails a group whose answers are right.
function groupVerdict(name, { fault, unreadFrom }, everywhere) {
  const row = (tag, tone, code, words) =>
    html(tag, { class: "row" }, html("b", {}, name), html("span", { class: "soft" }, words), html("span", { class: `badge ${tone}` }, code));
  const codeOf = ({ reason }) => `${handout.reasons[reason].verdict} ${reason}`;
  if (unreadFrom) return row("div", "odd", "not checked", `The output has no line "Maze #${unreadFrom}".`);
  if (fault && fault !== everywhere) {
    return html("details", {}, row("summary", "bad", codeOf(fault), sentence(handout.reasons[fault.reason].meaning)), explainFault(fault));
  }
  if (!everywhere) return row("div", "good", "passed", "");
  return row("div", "bad", codeOf(everywhere), fault ? "" : "Its answers are right, and would pass once that is mended.");
}

// likelierInput returns another of the files, if the output fits that well, and better than the chosen one.
function likelierInput(output, chosen, files) {
  const fit = likeness(output), least = Math.max(0.5, fit(mazesOf(chosen)));
  return files.map((file) => [file, fit(mazesOf(file))]).filter(([, share]) => share > least).sort((a, b) => b[1] - a[1])[0]?.[0];
}

// verdictsOn judges an output for one of the input files. Its reader may choose another.
function verdictsOn(output, file, files, choose) {
  const parts = partsOf(file), results = judgeOutput(parts, output);
  const passed = results.filter((result) => !result.fault && !result.unreadFrom).length;
  const other = passed < parts.length && likelierInput(output, file, files);
  const everywhere = faultAtStart(results) || (!other && faultAtEnd(parts, output, results));
  let summary = passed === parts.length ? `Every answer to ${file} is right.` : `${passed} of ${count(parts.length, "group")} passed on ${file}.`;
  if (everywhere) summary = `This fails every input, and would score 0: each run ${everywhere.number ? "starts" : "ends"} like this one.`;
  const rows = html("div", { class: "rows" }, parts.map(({ name }, i) => groupVerdict(name, results[i], everywhere)));
  if (!everywhere) rows.querySelector("details")?.setAttribute("open", "");
  return [
    other && notice(`This output fits ${other}. Did your program read that? `, html("button", { class: "control", onclick: () => choose(other) }, "Check it for that input")),
    html("h3", { role: "status" }, summary),
    everywhere && explainFault({ ...everywhere, maze: null, number: 0 }),
    rows,
  ].filter(Boolean);
}
