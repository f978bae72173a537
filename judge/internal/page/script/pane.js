// One answer in a replay: its cost, its board, and all its moves as text.
//
// An answer has a title and a text, which is moves or "Impossible.". It may have a length, where the text is only the
// start of the moves, and a fork: the number of the move at which it parts from the answer beside it.
// Its walks are the letters of north, south, west and east, where those are not the contest's.

function newPane(rows, { title, text, length = text.length, fork = 0, isBest = false, walks = "nswe" }, misstep) {
  const written = text === impossible ? "" : text, alphabet = walks + walks.toUpperCase();
  const moves = written.replace(/./g, (letter) => "nsweNSWE"[alphabet.indexOf(letter)]), { positions, broken } = playMoves(rows, moves);
  const legal = positions.length - 1, illegal = broken ? legal + 1 : 0, last = illegal || legal;
  const board = newBoard(rows, title, misstep), status = html("p", { class: "status" }), letters = html("code", { class: "moves", tabindex: 0 });

  function total() {
    if (text === impossible) return text;
    if (illegal) return `move ${illegal} is illegal`;
    return length > moves.length ? count(length, "move") : costText(positions.at(-1));
  }
  function progress(current) {
    if (!moves) return "";
    if (current < last) return `So far: ${costText(positions[current])}`;
    if (illegal) return `✕ Stopped after ${costText(positions[legal])}`;
    if (length > moves.length) return `Only the first ${moves.length} moves were kept.`;
    return sameCell(positions[legal].box, findMark(rows, "T")) ? "The box is on the target." : "The box is not on the target.";
  }
  function markAt(current) {
    if (illegal && current === illegal) return crossAt(rows, stepFrom(positions[legal][broken === "box-blocked" ? "box" : "player"], moves[legal]));
    return fork > 0 && current === fork && ringAround(positions[fork].player, isBest ? "good" : "bad");
  }
  // spell writes the moves out, with the current one, the fork and an illegal one standing out.
  function spell(current) {
    const classes = new Map([[fork, isBest ? "good" : "bad"], [illegal, "bad"]]);
    classes.set(current, `current ${classes.get(current) ?? ""}`);
    const parts = [];
    let done = 0;
    for (const number of [...classes.keys()].filter((n) => n > 0).sort((a, b) => a - b)) {
      parts.push(written.slice(done, number - 1), html("mark", { class: classes.get(number) }, written[number - 1]));
      done = number;
    }
    letters.replaceChildren(...parts, written.slice(done));
    letters.scrollTop = (letters.querySelector(".current")?.offsetTop ?? 0) - letters.clientHeight / 3;
  }
  function show(step) {
    const current = Math.min(step, last);
    board.show(positions, Math.min(current, legal), markAt(current));
    status.textContent = progress(current);
    spell(current);
  }

  const heading = html("h4", {}, html("span", {}, title), html("b", {}, total()));
  return { node: html("div", { class: "pane" }, heading, board.node, status, moves && letters), last, illegal, fork, show };
}
