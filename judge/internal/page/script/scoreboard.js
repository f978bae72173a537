// Searches, filters and sorts the rows of each scoreboard.

const byName = new Intl.Collator(undefined, { numeric: true });
const byLetters = new Intl.Collator("en", { sensitivity: "base" });

const withoutAccents = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toUpperCase();

// contains ignores case and accents. The collator also takes ø for o and ł for l, which have no accent to remove.
function contains(text, wanted) {
  for (let at = 0; at + wanted.length <= text.length; at++) {
    if (byLetters.compare(text.slice(at, at + wanted.length), wanted) === 0) return true;
  }
  return false;
}

function startScoreboard(board) {
  const [search, filter, shown, body] = ["input[type=search]", "select", "[role=status]", "tbody"].map((selector) => board.querySelector(selector));
  const heads = [...board.querySelectorAll("thead th")];
  const rows = [...body.rows].map((node) => ({ node, name: withoutAccents(node.dataset.search), filters: node.dataset.filters.split(" ") }));

  function applyFilters() {
    const wanted = withoutAccents(search.value.trim());
    for (const row of rows) row.node.hidden = !(row.filters.includes(filter.value) && contains(row.name, wanted));
    shown.textContent = `${rows.filter((row) => !row.node.hidden).length} of ${rows.length}`;
  }
  function sortBy(head) {
    const direction = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const isScore = head.matches(".points"), keys = new Map(rows.map((row) => [row, row.node.cells[head.cellIndex].firstChild?.textContent ?? ""]));
    const score = (text) => (isNaN(text) ? -1 : Number(text));
    rows.sort((a, b) => direction * (isScore ? score(keys.get(a)) - score(keys.get(b)) : byName.compare(keys.get(a), keys.get(b))));
    body.replaceChildren(...rows.map((row) => row.node));
  }

  for (const head of heads) fill(head, { onclick: () => sortBy(head), onkeydown: ({ key }) => key === "Enter" && sortBy(head) });
  for (const control of [search, filter]) control.addEventListener("input", applyFilters);
  for (const bar of board.querySelectorAll("button[value]")) {
    bar.addEventListener("click", () => {
      filter.value = bar.value;
      applyFilters();
      filter.closest(".card").scrollIntoView();
    });
  }
  sortBy(heads[0]);
  applyFilters();
}

document.querySelectorAll(".scoreboard").forEach(startScoreboard);
