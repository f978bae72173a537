
const steps = { n: [0, -1], s: [0, 1], w: [-1, 0], e: [1, 0] };
const isPush = (move) => move < "a";

function stepFrom([x, y], move) {
  const [right, down] = steps[move.toLowerCase()];
  return [x + right, y + down];
}

function find(rows, mark) {
  const y = rows.findIndex((row) => row.includes(mark));
  return [rows[y].indexOf(mark), y];
}

// The checker has said which move is illegal, so the rules are not applied again here.
function positions(rows, legalMoves) {
  const all = [{ player: find(rows, "S"), box: find(rows, "B"), pushes: 0 }];
  for (const move of legalMoves) {
    const { player, box, pushes } = all.at(-1);
    all.push({ player: stepFrom(player, move), box: isPush(move) ? stepFrom(box, move) : box, pushes: pushes + isPush(move) });
  }
  return all;
}

function drawMaze(rows, label) {
  const width = rows[0].length, height = rows.length, margin = 0.45;
  const rock = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  const lines = [...rows.map((_, y) => `M0 ${y}H${width}`), ...[...rows[0]].map((_, x) => `M${x} 0V${height}`)];
  const [x, y] = find(rows, "T");
  const viewBox = `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`;
  return svg("svg", { viewBox, role: "img", "aria-label": label, style: `max-width:${(width + 1) * 64}px` },
    svg("rect", { class: "floor", width, height }),
    svg("path", { class: "grid", d: lines.join("") }),
    svg("path", { class: "rock", d: rock.join("") }),
    svg("rect", { class: "frame", x: -0.05, y: -0.05, width: width + 0.1, height: height + 0.1, rx: 0.06 }),
    [0.4, 0.17].map((r) => svg("circle", { class: "target", cx: x + 0.5, cy: y + 0.5, r })));
}

// cross marks where the illegal move would have led, or the edge if that is outside.
function cross(rows, position, move, boxIsBlocked) {
  const [x, y] = stepFrom(boxIsBlocked ? position.box : position.player, move);
  const clamp = (value, size) => Math.max(0, Math.min(size, value + 0.5));
  const d = `M${clamp(x, rows[0].length) - 0.18} ${clamp(y, rows.length) - 0.18}l.36 .36m0 -.36l-.36 .36`;
  return svg("g", {}, svg("path", { class: "halo", d }), svg("path", { class: "cross", d }));
}

function movesAround(moves, current) {
  const from = Math.max(0, current - 40), to = from + 64;
  if (current === 0) return [html("span", { class: "later" }, moves.slice(0, to), to < moves.length && "…")];
  return [(from > 0 ? "…" : "") + moves.slice(from, current - 1), html("mark", {}, moves[current - 1]),
    html("span", { class: "later" }, moves.slice(current, to), to < moves.length && "…")];
}

// pane shows one answer. Its last step is the illegal move, if it has one.
function pane(title, rows, { moves = "", length = 0, illegal = 0, reason, meaning }, withoutMoves) {
  const stops = illegal > 0 && illegal <= moves.length;
  const all = positions(rows, stops ? moves.slice(0, illegal - 1) : moves);
  const last = stops ? illegal : moves.length;
  const trails = { box: svg("polyline", { class: "trail pushed" }), player: svg("polyline", { class: "trail walked" }) };
  const pieces = {
    box: svg("path", { class: "piece box", d: "M.18 .18h.64v.64H.18zL.82 .82M.82 .18L.18 .82" }),
    player: svg("circle", { class: "piece player", cx: 0.5, cy: 0.5, r: 0.3 }),
  };
  const mark = stops && cross(rows, all.at(-1), moves[illegal - 1], reason === "box-blocked");
  const board = fill(drawMaze(rows, title), {}, [trails.box, trails.player, pieces.box, pieces.player, mark]);
  const status = html("p", { class: "status" }), letters = html("code", { class: "moves" });

  function ending() {
    if (stops) return html("span", { class: "badge bad" }, `✕ Move ${illegal} is illegal: ${meaning}`);
    if (length > moves.length) return `The replay ends here, after ${moves.length} of ${length} moves.`;
    const onTarget = String(all.at(-1).box) === String(find(rows, "T"));
    return onTarget ? "The box is on the target." : "The box is not on the target.";
  }

  function show(step) {
    const current = Math.min(step, last), made = Math.min(current, all.length - 1), now = all[made];
    for (const piece of ["box", "player"]) {
      pieces[piece].style.transform = `translate(${now[piece][0]}px, ${now[piece][1]}px)`;
      trails[piece].setAttribute("points", all.slice(0, made + 1).map((p) => p[piece].map((n) => n + 0.5)).join(" "));
    }
    if (mark) mark.style.display = current === last ? "" : "none";
    const cost = html("b", {}, `${count(now.pushes, "push", "pushes")}, ${count(made - now.pushes, "walk")}`);
    status.replaceChildren(...(moves ? [cost, html("br", {}), current === last ? ending() : `Move ${current} of ${length}`] : [withoutMoves]));
    letters.replaceChildren(...movesAround(moves, current));
  }
  return { node: html("div", {}, html("h3", {}, title), board, status, letters), last, stops, show };
}

// replay opens at its end, where the fault shows. Play starts again from the beginning.
function replay(outcome) {
  const { rows, optimal, length } = data.mazes[outcome.maze - 1];
  const panes = [
    pane("This answer", rows, outcome, outcome.reason === "false-impossible" ? "Impossible." : "No moves were given."),
    pane("An optimal answer", rows, { moves: optimal, length }, "Impossible."),
  ];
  const last = Math.max(...panes.map((p) => p.last));
  const pause = panes[0].stops ? panes[0].last : last;
  let step = 0, timer = 0;
  const button = (label, name, onclick) => html("button", { class: "control", "aria-label": name, title: name, onclick }, label);
  const play = html("button", { class: "control main", onclick: toggle }, "Play");
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Move", oninput: () => jump(slider.valueAsNumber) });

  function show(next) {
    slider.value = step = Math.max(0, Math.min(last, next));
    for (const p of panes) p.show(step);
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
    if (step === pause || step === last) show(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      show(step + 1);
      if (step === pause || step === last || !node.checkVisibility()) stop();
    }, Math.max(16, Math.min(320, 20000 / last)));
  }
  function onkeydown(event) {
    const action = { ArrowLeft: () => jump(step - 1), ArrowRight: () => jump(step + 1), Home: () => jump(0), End: () => jump(last), " ": toggle }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || (event.key === " " && event.target.matches("button"))) return;
    event.preventDefault();
    action();
  }

  const node = html("div", { class: "replay", tabindex: -1, style: "outline:none", onkeydown },
    html("div", { class: "panes" }, panes.map((p) => p.node)),
    last > 0 && html("div", { class: "line controls" },
      button("|‹", "To the start", () => jump(0)), button("‹", "One move back", () => jump(step - 1)), play,
      button("›", "One move on", () => jump(step + 1)), button("›|", "To the end", () => jump(last)), slider),
    html("p", { class: "soft legend" }, "● player, ☒ box, ◎ target. Keys: ← → step, Space plays, Home and End jump."));
  show(pause);
  return node;
}
