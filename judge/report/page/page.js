
const label = (outcome) => [outcome.verdict, outcome.reason].filter(Boolean).join(" ") || "interrupted";
const accepted = (outcome) => outcome.verdict === "AC";
const tone = (outcome) => (accepted(outcome) ? "good" : !outcome.verdict || outcome.verdict === "JE" ? "odd" : "bad");
const badge = (outcome) => html("span", { class: `badge ${tone(outcome)}` }, label(outcome));
const sentence = (text) => text[0].toUpperCase() + text.slice(1) + ".";
const card = (...children) => html("section", { class: "card" }, ...children);

function explanation(outcome, hint) {
  const facts = [["Case", outcome.case], ["Expected", outcome.expected], ["Found", outcome.found], ["Hint", outcome.hint]];
  return html("div", {},
    html("p", {}, html("b", {}, outcome.headline ?? sentence(outcome.meaning))),
    html("dl", {}, facts.filter(([, value]) => value).flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)])),
    hint && outcome.verdict !== "JE" && html("p", { class: "hint" }, hint),
    outcome.text && html("pre", { tabindex: 0 }, outcome.text),
    outcome.maze > 0 && replay(outcome));
}

function openDialog(title, outcome, hint, warnings) {
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() },
    html("div", { class: "line" }, html("h2", {}, title), html("button", { class: "control", onclick: () => dialog.close() }, "Close")),
    explanation(outcome, hint),
    warnings && html("details", {}, html("summary", {}, "Compiler warnings"), html("pre", {}, warnings)));
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector(".replay")?.focus({ preventScroll: true });
}

function opener(text, title, outcome, hint, warnings) {
  const onclick = () => openDialog(title, outcome, hint, warnings);
  return html("button", { class: `badge ${tone(outcome)}`, title: outcome.meaning, onclick }, text);
}

function scoreRow(board, row) {
  const outcome = data.outcomes[row.outcome], hint = board.groups[row.groups.indexOf(row.outcome)]?.hint;
  const cell = (group, i) => {
    const result = data.outcomes[row.groups[i]];
    if (!result) return html("td", { class: "soft" }, "–");
    if (accepted(result)) return html("td", { class: "tick", "aria-label": "accepted" }, "✓");
    return html("td", {}, opener(result.verdict, row.name, result, group.hint, row.warnings));
  };
  return html("tr", {},
    html("td", { class: "name" }, row.name, html("small", {}, row.language)),
    html("td", {}, accepted(outcome) ? badge(outcome) : opener(label(outcome), row.name, outcome, hint, row.warnings)),
    html("td", {}, html("b", {}, row.score ?? "–")),
    board.groups.map(cell));
}

// filters lists the outcomes and the failed groups, each with the rows that have it, the commonest first.
function filters(board) {
  const outcomeOf = (row) => data.outcomes[row.outcome];
  const commonestFirst = (list) => list.filter((f) => f.rows.length).sort((a, b) => b.rows.length - a.rows.length);
  const outcomes = [...new Map(board.rows.map((row) => [label(outcomeOf(row)), outcomeOf(row)]))];
  return {
    outcomes: commonestFirst(outcomes.map(([name, { meaning }]) =>
      ({ name, title: meaning, rows: board.rows.filter((row) => label(outcomeOf(row)) === name) }))),
    groups: commonestFirst(board.groups.map((group, i) =>
      ({ name: group.name, title: group.hint, rows: board.rows.filter((row) => row.groups.length && !accepted(data.outcomes[row.groups[i]])) }))),
  };
}

function scoreboard(board) {
  const { outcomes, groups } = filters(board), choices = [{ rows: board.rows }, ...outcomes, ...groups];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const byText = (text) => (a, b) => collator.compare(text(a), text(b));
  const columns = [
    { name: "Submission", compare: byText((row) => row.name) },
    { name: "Verdict", compare: byText((row) => label(data.outcomes[row.outcome])) },
    { name: "Score", note: `of ${board.maxScore}`, compare: (a, b) => (a.score ?? -1) - (b.score ?? -1) },
    ...board.groups.map((group, i) =>
      ({ name: group.name, note: count(group.points, "pt"), compare: byText((row) => data.outcomes[row.groups[i]]?.verdict ?? "") })),
  ];
  const body = html("tbody", {}), shown = html("span", { class: "soft", role: "status" });
  const search = html("input", { class: "control", type: "search", placeholder: "Find a name", "aria-label": "Find a name", oninput: render });
  const options = (name, list) => html("optgroup", { label: name }, list.map((f) => html("option", {}, f.name)));
  const select = html("select", { class: "control", "aria-label": "Filter", onchange: render },
    html("option", {}, "Everyone"), options("Verdict", outcomes), options("Failed group", groups));
  const heads = columns.map((column, i) =>
    html("th", { scope: "col" }, html("button", { onclick: () => sortBy(i) }, column.name), html("small", {}, column.note ?? "\u00a0")));
  let sorted = -1, direction = 1, pending = 0;

  function sortBy(i) {
    heads[sorted]?.removeAttribute("aria-sort");
    [sorted, direction] = [i, sorted === i ? -direction : 1];
    heads[i].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    render();
  }
  // Rows come in batches, so that the first screen of a large class is there at once.
  function append(rows) {
    const batch = body.childElementCount ? 500 : 50;
    body.append(...rows.slice(0, batch).map((row) => scoreRow(board, row)));
    if (rows.length > batch) pending = setTimeout(() => append(rows.slice(batch)), 30);
  }
  function render() {
    const wanted = search.value.trim().toLowerCase();
    const rows = choices[select.selectedIndex].rows.filter((row) => row.name.toLowerCase().includes(wanted));
    if (sorted >= 0) rows.sort((a, b) => direction * columns[sorted].compare(a, b));
    shown.textContent = `${rows.length} of ${board.rows.length}`;
    clearTimeout(pending);
    body.replaceChildren();
    append(rows);
  }
  function bars(title, list) {
    const choose = (filter) => {
      select.selectedIndex = choices.indexOf(filter);
      render();
      select.scrollIntoView({ block: "nearest" });
    };
    return list.length > 0 && card(html("h2", {}, title), list.slice(0, 8).map((filter) =>
      html("button", { class: "bar", title: filter.title, onclick: () => choose(filter) }, html("span", {}, filter.name),
        html("i", { style: `width:${(100 * filter.rows.length) / board.rows.length}%` }), html("span", {}, filter.rows.length))));
  }

  render();
  return [
    html("div", { class: "pair" }, bars("Commonest mistakes", outcomes.filter((f) => f.name !== "AC")), bars("Groups failed most", groups)),
    card(html("div", { class: "line" }, html("h2", {}, "Scoreboard"), shown, search, select),
      html("div", { class: "scroll" }, html("table", { class: "scoreboard" }, html("thead", {}, html("tr", {}, heads)), body))),
  ];
}

function checkList(checks) {
  const row = (check) => {
    const outcome = data.outcomes[check.outcome];
    const status = { passed: "good", failed: "bad" }[check.status] ?? "odd";
    return html("tr", {},
      html("td", {}, html("span", { class: `badge ${status}` }, check.status)),
      html("td", { class: "name" }, check.name, html("small", {}, check.place)),
      html("td", {}, check.expected),
      html("td", {}, outcome && !accepted(outcome) ? opener(label(outcome), check.name, outcome) : check.found));
  };
  const failuresFirst = [...checks].sort((a, b) => (a.status === "passed") - (b.status === "passed"));
  const head = html("tr", {}, ["Status", "Entry", "Expected", "Found"].map((name) => html("th", { scope: "col" }, name)));
  return card(html("h2", {}, "Checks"),
    html("div", { class: "scroll" }, html("table", { class: "checks" }, html("thead", {}, head), html("tbody", {}, failuresFirst.map(row)))));
}

function studentPage(board) {
  const row = board.rows[0], outcome = data.outcomes[row.outcome];
  const failures = row.groups.filter((index) => !accepted(data.outcomes[index])).length;
  const groupCard = (index, i) => {
    const group = board.groups[i], result = data.outcomes[index];
    const points = row.score === null ? "" : `${accepted(result) ? group.points : 0} / ${group.points}`;
    return card(html("div", { class: "line" }, html("h2", {}, group.name), group.hidden && html("span", { class: "soft" }, "hidden"), badge(result), points),
      !accepted(result) && explanation(result, group.hint));
  };
  return [
    html("p", { class: "soft" }, board.setting),
    card(html("div", { class: "line" },
      html("span", { class: "score" }, row.score === null ? "No score" : `${row.score} / ${board.maxScore}`), badge(outcome), row.language),
      row.groups.length === 0 && explanation(outcome),
      failures > 1 && html("p", { class: "soft" }, "Start with the first failure: one mistake often fails several groups.")),
    row.warnings && card(html("h2", {}, "Compiler warnings"), html("pre", { tabindex: 0 }, row.warnings)),
    ...row.groups.map(groupCard),
  ];
}

const instructorPage = (board) =>
  [html("p", { class: "soft" }, board.setting), board.checks && checkList(board.checks), ...(board.rows.length ? scoreboard(board) : [])];

document.title = `${data.title} · Pushing Boxes`;
fill(document.querySelector("main"), { class: data.boards ? "" : "narrow" }, [
  html("p", { class: "eyebrow" }, "Pushing Boxes"),
  html("h1", {}, data.title),
  data.summary && html("p", {}, data.summary),
  data.notice && html("p", { class: "notice" }, data.notice),
  (data.boards ?? []).flatMap(instructorPage),
  data.student ? studentPage(data.student) : [],
  (data.answers ?? []).map((index) => card(badge(data.outcomes[index]), explanation(data.outcomes[index]))),
]);
if (data.answers) document.querySelector(".replay")?.focus({ preventScroll: true });
