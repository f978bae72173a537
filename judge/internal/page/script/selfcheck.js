// The handout's self-check: it shows how to run a program on an input file, and takes the output that comes back.

const selfCheck = document.getElementById("self-check");
const [inputChoice, languageChoice] = selfCheck.querySelectorAll("select");
const outputBox = selfCheck.querySelector("textarea"), verdicts = selfCheck.querySelector(".verdicts");
const largestFile = 64 << 20;
const longestInBox = 100_000; // characters; a browser takes seconds to lay out millions

// held is an output that is not in the text box: its name, and its text or else why it was refused.
let held = null;

const savedName = () => inputChoice.value.split("/").at(-1);

function showCommands() {
  const input = savedName(), { unix, windows } = languageChoice.selectedOptions[0].dataset;
  const commands = {
    powershell: `Get-Content ${input} | ${windows} > out.txt`,
    cmd: `${windows} < ${input} > out.txt`,
    unix: `${unix} < ${input} > out.txt`,
  };
  for (const [shell, command] of Object.entries(commands)) selfCheck.querySelector(`[data-shell=${shell}]`).textContent = command;
}

// isPastLimit leaves room for a right output besides the limit, since a joined input has more mazes than any that is graded.
function isPastLimit(text) {
  const limit = casesOf(inputChoice.value).reduce((most, c) => Math.max(most, c.outputLimit), 0), headerAndLineEnds = 24;
  return text.length > mazesOf(inputChoice.value).reduce((sum, { best }) => sum + best.length + headerAndLineEnds, limit);
}

function chooseInput(file) {
  inputChoice.value = file;
  inputChoice.dispatchEvent(new Event("change"));
}

function showVerdicts() {
  if (outputBox.value !== "") held = null;
  const { name = "The output", text = "", refusal } = held ?? { text: outputBox.value };
  outputBox.placeholder = held?.text ? `${name} is too long for this box. It is checked below.` : "Maze #1";
  if (refusal) return verdicts.replaceChildren(notice(`${name} ${refusal}`));
  if (isPastLimit(text)) return verdicts.replaceChildren(notice(`${name} is past the output limit (OLE). Does your program print in an endless loop?`));
  const files = [...inputChoice.options].map((option) => option.value);
  verdicts.replaceChildren(...(text ? verdictsOn(text.replace(/^\ufeff/, ""), inputChoice.value, files, chooseInput) : []));
}

function takeOutput(output) {
  held = output;
  outputBox.value = output.text?.length <= longestInBox ? output.text : "";
  showVerdicts();
  verdicts.firstChild?.scrollIntoView({ block: "center" });
}

function readOutput(file) {
  const refuse = (refusal) => takeOutput({ name: file.name, refusal });
  if (file.size > largestFile) return refuse("has more than 64 MiB. Does your program print in an endless loop?");
  // A FileReader follows a byte-order mark, which PowerShell writes before its UTF-16.
  const reader = new FileReader();
  reader.onerror = () => refuse("cannot be read.");
  reader.onload = () => (reader.result ? takeOutput({ name: file.name, text: reader.result }) : refuse("is empty: your program printed nothing."));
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
outputBox.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text.length <= longestInBox) return;
  event.preventDefault();
  takeOutput({ name: "The pasted output", text });
});
selfCheck.querySelector(".download").addEventListener("click", () => download(savedName(), inputText(mazesOf(inputChoice.value))));
follow([inputChoice, languageChoice], showCommands);
follow([inputChoice, outputBox], showVerdicts);
