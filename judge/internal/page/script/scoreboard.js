// Searches, filters and sorts the rows of each scoreboard.

const byName = new Intl.Collator(undefined, { numeric: true });
const byLetters = new Intl.Collator("en", { sensitivity: "base" });

const withoutAccents = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toUpperCase();
const punctuation = /[^\p{L}\p{M}\p{N} ]/gu;

// placeOf ignores case and accents. The collator also takes ø for o and ł for l, which have no accent to remove.
function placeOf(word, name) {
  for (let at = 0; at + word.length <= name.length; at++) {
    if (byLetters.compare(name.slice(at, at + word.length), word) === 0) return at;
  }
  return -1;
}

// hasWords reports whether each word is a different part of the name.
function hasWords(name, words) {
  return words.every((word) => {
    const at = placeOf(word, name);
    name = `${name.slice(0, at)} ${name.slice(at + word.length)}`;
    return at >= 0;
  });
}

function startScoreboard(board) {
  const [search, filter, shown, body] = ["input[type=search]", "select", "[role=status]", "tbody"].map((selector) => board.querySelector(selector));
  const heads = [...board.querySelectorAll("thead th")];
  const rows = [...body.rows].map((node) =>
    ({ node, name: withoutAccents(node.dataset.search).replace(punctuation, ""), filters: node.dataset.filters.split(" ") }));

  function applyFilters() {
    const words = withoutAccents(search.value).replace(punctuation, " ").split(" ").filter(Boolean).sort((a, b) => b.length - a.length);
    for (const row of rows) row.node.hidden = !(row.filters.includes(filter.value) && hasWords(row.name, words));
    const kept = rows.filter((row) => !row.node.hidden).length, [option] = filter.selectedOptions;
    const terms = [filter.selectedIndex > 0 && `${option.parentNode.label}: ${option.text}`, words.length > 0 && `“${search.value.trim()}”`];
    shown.textContent = [`${kept} of ${rows.length}`, ...terms].filter(Boolean).join(" · ");
    board.querySelector(".nobody").hidden = kept > 0;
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

  for (const head of heads) {
    const sort = () => sortBy(head);
    bindKeys(fill(head, { onclick: sort }), { Enter: sort, " ": sort });
  }
  for (const bar of board.querySelectorAll("button[value]")) {
    bar.addEventListener("click", () => {
      [search.value, filter.value] = ["", bar.value];
      applyFilters();
      filter.closest(".card").scrollIntoView();
    });
  }
  sortBy(heads[0]);
  follow([search, filter], applyFilters);
}

document.querySelectorAll(".scoreboard").forEach(startScoreboard);
