// The handout's maze to play by hand: with the arrow keys, with the buttons, or by touching the board beside the player.

function startGame(section) {
  const [choice, stage, score, message, letters] = ["select", ".stage", ".tally", ".message", ".moves"].map((selector) => section.querySelector(selector));
  let maze, board, moves;

  function ending(position) {
    if (!sameCell(position.box, findMark(maze.rows, "T"))) return "";
    const least = costOf(maze.best);
    if (position.pushes > least.pushes) return "The box is on the target, but fewer pushes would do.";
    return position.walks > least.walks ? "You have the fewest pushes, but fewer walks would do." : "That is a best answer.";
  }
  function show(next) {
    const { positions } = playMoves(maze.rows, (moves = next));
    board.show(positions, moves.length);
    score.textContent = costText(positions.at(-1));
    message.textContent = ending(positions.at(-1));
    letters.textContent = moves;
    letters.scrollTop = letters.scrollHeight;
  }
  const position = () => playMoves(maze.rows, moves).positions.at(-1);
  function go(walk) {
    const now = position(), move = sameCell(stepFrom(now.player, walk), now.box) ? walk.toUpperCase() : walk;
    if (!brokenRule(maze.rows, now, move)) show(moves + move);
  }
  function stepToward({ clientX, clientY }) {
    const touched = new DOMPoint(clientX, clientY).matrixTransform(board.node.getScreenCTM().inverse()), [x, y] = centre(position().player);
    const right = touched.x - x, down = touched.y - y;
    if (Math.max(Math.abs(right), Math.abs(down)) < 0.5) return;
    go(Math.abs(right) > Math.abs(down) ? (right > 0 ? "e" : "w") : down > 0 ? "s" : "n");
  }
  function load() {
    const option = choice.selectedOptions[0].dataset, chosen = handout.cases[option.case].mazes[option.maze];
    if (chosen === maze) return;
    maze = chosen;
    board = newBoard(maze.rows, "The maze to play");
    stage.replaceChildren(fill(board.node, { onclick: stepToward }));
    section.querySelector(".least").textContent = costText(costOf(maze.best));
    show("");
  }

  const actions = {
    ArrowUp: () => go("n"), ArrowDown: () => go("s"), ArrowLeft: () => go("w"), ArrowRight: () => go("e"),
    Backspace: () => show(moves.slice(0, -1)), Home: () => show(""),
  };
  for (const control of section.querySelectorAll("[data-key]")) control.addEventListener("click", actions[control.dataset.key]);
  bindKeys(section, actions);
  follow([choice], load);
  choice.addEventListener("change", () => stage.focus({ preventScroll: true }));
}

document.querySelectorAll("#play").forEach(startGame);
