// A page is readable as it is written. This adds what needs a script: replays, and buttons that copy and download.

// A part that a page has many times stands once, in a template, and a placeholder names it.
function includeShared(placeholder) {
  const part = document.getElementById(placeholder.dataset.shared).content.firstElementChild.cloneNode(true);
  placeholder.replaceWith(part);
  enhance(part.parentNode);
}

function addFileButtons(file) {
  const pre = file.querySelector("pre"), copy = button("Copy", "Copy the input", async () => {
    getSelection().selectAllChildren(pre); // so that Ctrl-C works where the page may not use the clipboard
    await navigator.clipboard.writeText(pre.textContent);
    copy.textContent = "Copied";
  });
  const lines = pre.textContent.split("\n"), mostLinesInOneColumn = 40; // on paper
  if (lines.length > mostLinesInOneColumn) fill(pre, { class: "long", style: `--letters:${lines.reduce((most, line) => Math.max(most, line.length), 0)}` });
  file.querySelector(".line").append(copy, button("Download", "Download the input", () => download(file.dataset.file, pre.textContent)));
}

function startReplay(node) {
  const answers = [...node.querySelectorAll(".answer")].map((answer) => ({
    title: answer.querySelector("b").textContent,
    text: answer.querySelector("code").textContent,
    length: Number(answer.dataset.length) || undefined,
    fork: Number(node.dataset.fork ?? 0),
    walks: node.dataset.walks,
    isBest: answer.matches(".best"),
    endsAstray: node.matches("[data-astray]"),
  }));
  const misstep = node.dataset.misstep?.split(" ").map((number) => number - 1);
  showReplay(node, node.querySelector("pre").textContent.trim().split("\n"), answers, misstep);
}

const enhanced = new WeakSet();

// enhance leaves what is folded away until it is opened, so that a long page starts at once.
function enhance(root) {
  for (const [selector, add] of [["[data-shared]", includeShared], ["[data-file]", addFileButtons], [".playable", startReplay]]) {
    for (const node of root.querySelectorAll(selector)) {
      if (enhanced.has(node) || !node.isConnected || node.closest("details:not([open])")) continue;
      enhanced.add(node);
      add(node);
    }
  }
}

document.addEventListener("toggle", ({ target }) => {
  enhance(target);
  if (document.activeElement === target.firstElementChild) focusReplay(target);
}, true);

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const node of folded) node.open = true;
  enhance(document);
  addEventListener("afterprint", () => folded.forEach((node) => (node.open = false)), { once: true });
});

enhance(document);
focusReplay(document.querySelector(".first, .answers [open]"));
