// Plays one answer, or two side by side. The controls stand above everything that changes, so they never move.

const widestPairOnPhone = 9; // columns of two boards that fit side by side

// faultsOf lists the moves that deserve a look. The replay opens at the last of them.
function faultsOf({ fork, illegal }, stopsAt) {
  return [
    fork > 0 && fork !== illegal && { move: fork, label: "First wrong move" },
    illegal > 0 && { move: illegal, label: "Illegal move" },
    !fork && !illegal && stopsAt > 0 && { move: stopsAt, label: "Last move" },
  ].filter(Boolean);
}

// showReplay fills node with a replay of the answers, of which pane.js says more. misstep is a cell to mark, or undefined.
function showReplay(node, rows, answers, misstep) {
  const panes = answers.map((answer) => newPane(rows, answer, misstep)), last = Math.max(...panes.map((pane) => pane.last));
  const faults = faultsOf(panes[0], answers[0].endsAstray ? panes[0].last : 0);
  let step = 0, timer = 0;
  const play = html("button", { class: "control main", onclick: toggle }, "Play");
  const input = (type) => html("input", { type, min: 0, max: last, "aria-label": "Move", oninput: ({ target }) => target.value && jump(target.valueAsNumber) });
  const slider = input("range"), selectNumber = () => number.select();
  const number = fill(input("number"), { class: "control", inputmode: "numeric", onfocus: selectNumber, onclick: selectNumber });

  function show(next) {
    slider.value = number.value = step = Math.max(0, Math.min(last, Math.round(next)));
    for (const pane of panes) pane.show(step);
  }
  function stop() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  }
  function jump(next) {
    stop();
    show(next);
  }
  function toggle() {
    if (timer) return stop();
    if (step === last) show(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      show(step + 1);
      if (step === last || !isOnScreen(node)) stop();
    }, Math.max(16, Math.min(350, 20000 / last)));
  }

  const keys = { Home: () => jump(0), ArrowLeft: () => jump(step - 1), ArrowRight: () => jump(step + 1), End: () => jump(last), " ": toggle };
  const faultButton = ({ move, label }) => html("button", { class: "control bad", onclick: () => jump(move) }, `${label}: ${move}`);
  const controls = html("div", { class: "controls" },
    html("div", {}, button("|‹", "To the start", keys.Home), button("‹", "One move back", keys.ArrowLeft), play,
      button("›", "One move on", keys.ArrowRight), button("›|", "To the end", keys.End)),
    slider, html("label", {}, html("span", {}, "Move"), number, html("span", {}, `of ${last}`)), faults.map(faultButton));
  node.replaceChildren();
  const isWide = panes.length > 1 && rows[0].length > widestPairOnPhone;
  fill(node, { class: "replay" },
    last > 0 && controls,
    html("div", { class: isWide ? "panes wide" : "panes", style: `--columns:${rows[0].length}` }, panes.map((pane) => pane.node)),
    html("p", { class: "legend" }, html("i", { class: "player" }), "player", html("i", { class: "box" }), "box", html("i", { class: "target" }), "target",
      misstep && [html("i", { class: "misstep" }), "where the search goes wrong"],
      last > 0 && html("span", { class: "keys" }, "Keys: ← → step, Space plays, Home and End jump")));
  if (last > 0) {
    bindKeys(fill(node, { tabindex: 0, role: "group", "aria-label": "Replay" }), keys);
    // Any key of the replay ends the typing of a number.
    number.addEventListener("keydown", ({ key }) => (key === "Enter" || keys[key]) && node.focus({ preventScroll: true }));
  }
  show(faults.at(-1)?.move ?? 0);
}

// focusReplay gives the keys to the first replay in what was just opened.
function focusReplay(opened) {
  const replay = opened?.querySelector(".replay[tabindex]");
  if (replay && !replay.closest("details:not([open])")) replay.focus({ preventScroll: true });
}
