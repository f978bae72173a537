// Draws a maze as SVG, one unit to a cell, with its rows and columns numbered as messages count them.

const largestBoard = 100; // rows or columns; the cells of a larger maze are too small to see
const trailLength = 40; // moves, before and after the one that is shown

const centre = ([x, y]) => [x + 0.5, y + 0.5];

function drawTerrain(rows, misstep) {
  const width = rows[0].length, height = rows.length, [cx, cy] = centre(findMark(rows, "T"));
  const rock = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  const lines = [...rows.map((_, y) => `M0 ${y}H${width}`), ...[...rows[0]].map((_, x) => `M${x} 0V${height}`)];
  return [
    svg("rect", { class: "floor", width, height }),
    svg("path", { class: "lines", d: lines.join("") }),
    svg("path", { class: "rock", d: rock.join("") }),
    svg("rect", { class: "frame", x: -0.04, y: -0.04, width: width + 0.08, height: height + 0.08, rx: 0.05 }),
    misstep && svg("rect", { class: "misstep", x: misstep[0], y: misstep[1], width: 1, height: 1 }),
    ...[0.42, 0.17].map((r) => svg("circle", { class: "target", cx, cy, r })),
  ];
}

function drawNumbers(width, height, fontSize) {
  const size = Math.max(width, height), every = size <= 20 ? 1 : size <= 50 ? 5 : 10;
  const numbered = (length) => Array.from({ length }, (_, i) => i + 1).filter((n) => n === 1 || n % every === 0);
  return svg("g", { class: "numbers", "font-size": fontSize, "aria-hidden": true },
    numbered(width).map((n) => svg("text", { x: n - 0.5, y: -0.1 - fontSize * 0.35, "text-anchor": "middle" }, String(n))),
    numbered(height).map((n) => svg("text", { x: -0.1 - fontSize * 0.3, y: n - 0.5 + fontSize * 0.35, "text-anchor": "end" }, String(n))));
}

// ringAround marks the cell that a move leads to.
function ringAround([x, y], tone) {
  return svg("rect", { class: `ring ${tone}`, x, y, width: 1, height: 1, rx: 0.12 });
}

// crossAt marks the cell that an illegal move would enter, or the edge if that cell is outside.
function crossAt(rows, [x, y]) {
  const clamp = (value, size) => Math.max(0, Math.min(size, value + 0.5));
  const d = `M${clamp(x, rows[0].length) - 0.2} ${clamp(y, rows.length) - 0.2}l.4 .4m0 -.4l-.4 .4`;
  return svg("g", {}, svg("path", { class: "halo", d }), svg("path", { class: "cross", d }));
}

// newBoard returns the drawing, and a function that shows one of a route's positions on it, with a mark if there is one.
// The cell of a misstep, if one is given, stays marked throughout.
function newBoard(rows, label, misstep) {
  const width = rows[0].length, height = rows.length;
  const fontSize = Math.max(0.3, Math.max(width, height) * 0.031), margin = fontSize * 1.7 + 0.1, edge = 0.3;
  const trail = (kind) => svg("polyline", { class: `trail ${kind}` });
  const parts = {
    box: { past: trail("pushed"), ahead: trail("pushed ahead"), piece: svg("path", { class: "piece box", d: "M.18 .18h.64v.64H.18zL.82 .82M.82 .18L.18 .82" }) },
    player: { past: trail("walked"), ahead: trail("walked ahead"), piece: svg("circle", { class: "piece player", cx: 0.5, cy: 0.5, r: 0.3 }) },
  };
  const markLayer = svg("g", {}), across = width + margin + edge, down = height + margin + edge;
  const node = svg("svg",
    { class: "board", viewBox: `${-margin} ${-margin} ${across} ${down}`, role: "img", "aria-label": label, style: `--across:${across};--down:${down}` },
    drawTerrain(rows, misstep), drawNumbers(width, height, fontSize),
    ["ahead", "past", "piece"].flatMap((layer) => [parts.box[layer], parts.player[layer]]), markLayer);

  function show(positions, now, mark) {
    for (const [name, { past, ahead, piece }] of Object.entries(parts)) {
      const points = (from, to) => positions.slice(Math.max(0, from), to + 1).map((position) => centre(position[name])).join(" ");
      past.setAttribute("points", points(now - trailLength, now));
      ahead.setAttribute("points", points(now, now + trailLength));
      piece.style.transform = `translate(${positions[now][name].join("px, ")}px)`;
    }
    markLayer.replaceChildren(mark || "");
  }
  return { node, show };
}
