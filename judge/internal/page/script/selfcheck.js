// The handout's self-check: it shows how to run a program on an input file, and judges the output that comes back.

const handout = JSON.parse(document.getElementById("data").textContent);
const selfCheck = document.getElementById("self-check");
const [inputChoice, languageChoice] = selfCheck.querySelectorAll("select");
const outputBox = selfCheck.querySelector("textarea"), verdicts = selfCheck.querySelector(".verdicts");
const largestOutput = 64 << 20;

const inputText = (mazes) => mazes.map(({ rows }) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`).join("") + "0 0\n";
const sentence = (text) => text[0].toUpperCase() + text.slice(1) + ".";

// chosenParts returns the mazes of the chosen input file, by group.
function chosenParts() {
  const chosen = handout.cases.filter((c) => inputChoice.value === c.file || (inputChoice.value === handout.joinedFile && c.isJoined));
  return [...new Set(chosen.map((c) => c.group))].map((name) => ({ name, mazes: chosen.filter((c) => c.group === name).flatMap((c) => c.mazes) }));
}

function showCommands() {
  const input = inputChoice.value, windowsInput = input.replaceAll("/", "\\"), { unix, windows } = languageChoice.selectedOptions[0].dataset;
  const commands = {
    powershell: `Get-Content ${windowsInput} | ${windows} > out.txt`,
    cmd: `${windows} < ${windowsInput} > out.txt`,
    unix: `${unix} < ${input} > out.txt`,
  };
  for (const [shell, command] of Object.entries(commands)) selfCheck.querySelector(`[data-shell=${shell}]`).textContent = command;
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

function groupVerdict(name, { fault, unreadFrom }) {
  const row = (tag, tone, code, words) =>
    html(tag, { class: "row" }, html("b", {}, name), html("span", { class: "soft" }, words), html("span", { class: `badge ${tone}` }, code));
  if (unreadFrom) return row("div", "odd", "not checked", `The output has no line "Maze #${unreadFrom}".`);
  if (!fault) return row("div", "good", "passed", "");
  const { verdict, meaning } = handout.reasons[fault.reason];
  return html("details", {}, row("summary", "bad", `${verdict} ${fault.reason}`, sentence(meaning)), explainFault(fault));
}

function showVerdicts() {
  if (outputBox.value === "") return verdicts.replaceChildren();
  const parts = chosenParts(), results = judgeOutput(parts, outputBox.value);
  const passed = results.filter((result) => !result.fault && !result.unreadFrom).length;
  const summary = passed === parts.length ? `Every answer to ${inputChoice.value} is right.` : `${passed} of ${count(parts.length, "group")} passed on ${inputChoice.value}.`;
  verdicts.replaceChildren(html("h3", { role: "status" }, summary), html("div", { class: "rows" }, parts.map(({ name }, i) => groupVerdict(name, results[i]))));
  verdicts.querySelector("details")?.setAttribute("open", "");
}

function readOutput(file) {
  const refuse = (why) => verdicts.replaceChildren(html("p", { class: "notice", role: "status" }, `${file.name} ${why}`));
  if (file.size === 0) return refuse("is empty: your program printed nothing.");
  if (file.size > largestOutput) return refuse("has more than 64 MiB. Does your program print in an endless loop?");
  // A FileReader follows a byte-order mark, which PowerShell writes before its UTF-16.
  const reader = new FileReader();
  reader.onerror = () => refuse("cannot be read.");
  reader.onload = () => {
    outputBox.value = reader.result;
    showVerdicts();
    verdicts.scrollIntoView({ block: "nearest" });
  };
  reader.readAsText(file);
}

// A file may be dropped anywhere, since a browser would leave the page to show one that missed the box.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  readOutput(file);
});
selfCheck.querySelector("input[type=file]").addEventListener("change", ({ target }) => {
  readOutput(target.files[0]);
  target.value = ""; // so that the same file can be chosen again after the next run
});
selfCheck.querySelector(".download").addEventListener("click", () =>
  download(inputChoice.value.split("/").at(-1), inputText(chosenParts().flatMap((part) => part.mazes))));
outputBox.addEventListener("input", showVerdicts);
inputChoice.addEventListener("change", showVerdicts);
for (const choice of [inputChoice, languageChoice]) choice.addEventListener("change", showCommands);
showCommands();
