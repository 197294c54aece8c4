// The answer and row explorers. Data only ever enters the page as text nodes.

async function readPayload() {
  const binary = atob(document.getElementById("payload").textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const [head, ...records] = (await new Response(stream).text()).split("\n").map((line) => JSON.parse(line));
  return { ...head, rows: records.slice(0, head.rows), prompts: records.slice(head.rows) };
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function link(section, filters, className, label) {
  const node = element("a", className, label);
  node.href = `#${section}?${new URLSearchParams(filters)}`;
  return node;
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** For search, which ignores case, accents and apostrophes. */
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’‘ʼ`]/g, "");

/** A filtered list that draws one page at a time. Returns functions that get and set its filters. */
function explorer(section, { noun, pageSize, choices, select, searchText, card, explain }) {
  const form = section.querySelector("form");
  const list = section.querySelector(".list");
  const more = section.querySelector(".more");
  const filters = () => Object.fromEntries(new FormData(form));
  const defaults = filters();
  let found = [];

  function showPage() {
    const page = found.slice(list.children.length, list.children.length + pageSize);
    list.append(...page.map((item) => card(item, filters())));
    more.hidden = list.children.length === found.length;
  }
  function refresh() {
    const words = fold(filters().search).split(/\s+/).filter(Boolean);
    found = select(filters()).filter((item) => words.every((word) => (item.folded ??= fold(searchText(item))).includes(word)));
    form.querySelector("output").value = `${found.length.toLocaleString("en")} ${noun}${found.length === 1 ? "" : "s"}`;
    explain?.(filters());
    list.replaceChildren();
    showPage();
  }
  function setFilters(settings) {
    const before = JSON.stringify(filters());
    for (const [name, value] of Object.entries({ ...defaults, ...settings })) {
      const control = form.elements.namedItem(name);
      const isOffered = !control?.options || [...control.options].some((option) => option.value === value);
      if (control && isOffered) control.value = value;
    }
    // An unchanged list stays as it is, with the pages and rows that were opened.
    if (JSON.stringify(filters()) !== before) refresh();
  }

  for (const [name, values] of Object.entries(choices)) {
    form.elements[name].append(...[...new Set(values)].sort().map((value) => new Option(value)));
  }
  form.addEventListener("input", () => {
    refresh();
    history.replaceState(null, "", `#${section.id}?${new URLSearchParams(filters())}`);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", showPage);
  refresh();
  return { filters, setFilters };
}

function recordsTable(records) {
  const names = Object.keys(records[0]).filter((name) => records.some((record) => record[name] !== null));
  const isShare = (name) => /reward|quality|worst|best/.test(name);
  function cell(record, name) {
    const node = element("td", "", ...(record[name] === null ? [] : [isShare(name) ? percent(record[name]) : `${record[name]}`]));
    node.dataset.label = name;
    return node;
  }
  const lines = records.map((record) => element("tr", "", ...names.map((name) => cell(record, name))));
  return element("table", "prose stacks", element("tr", "", ...names.map((name) => element("th", "", name))), ...lines);
}

function rowExplorer(section, { rows, prompts, lessons, training, chosenStep, decontaminated }) {
  const inSplit = (row, split) => (split === "training" ? training.includes(row.split) : !split || row.split === split);
  const parameters = (kwargs) => Object.entries(kwargs).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const relation = (kwargs) => Object.entries(kwargs).find(([name]) => name.endsWith("relation"))?.[1] ?? "";
  const lessonsOf = (row) => (row.lessons ??= row.ids.map((id, index) => lessons[`${id}|${relation(row.kwargs[index])}`]));
  const asks = (split, rule) => rows.some((row) => inSplit(row, split) && lessonsOf(row).includes(rule));

  function explain({ split, rule }) {
    const note = section.querySelector(".why");
    note.hidden = split !== "training" || !rule || asks("training", rule);
    if (!note.hidden) note.textContent = asks("held_out", rule) ? `“${rule}” was held out of training.` : `No training row asks for “${rule}”.`;
  }

  function scoresOf(id) {
    const asking = prompts.filter((prompt) => prompt.answers[0].verdicts.some((one) => one.id === id));
    return [...new Set(asking.map((prompt) => prompt.benchmark))].map((benchmark) => {
      const ofType = (answer) => answer.verdicts.filter((one) => one.id === id && one.rules === "corrected" && one.held !== null);
      const shares = asking[0].answers.map(({ model }, index) => {
        const verdicts = asking.filter((prompt) => prompt.benchmark === benchmark).flatMap((prompt) => ofType(prompt.answers[index]));
        return `${model} ${verdicts.filter((one) => one.held).length} of ${verdicts.length}`;
      });
      return link("answers", { benchmark, type: id, show: "failuresFirst" }, "chip", `${id} on ${benchmark}: ${shares.join(", ")}`);
    });
  }

  function historyOf(row) {
    const text = (words) => (words ? [element("p", "text", words)] : []);
    const table = (records) => (records ? [recordsTable(records)] : []);
    const kin = rows.filter((other) => other.taskId === row.taskId && other !== row);
    const answered = new Set(prompts.filter((prompt) => prompt.key === row.id).map((prompt) => prompt.benchmark));
    const kept = row.steps && chosenStep !== null && `The chosen checkpoint, step ${chosenStep}, came ${chosenStep < row.steps[0].step ? "before" : "after"} this row.`;
    const undrawn = !row.steps && chosenStep !== null && row.split !== "fitted" && training.includes(row.split) && "No GRPO step drew this row.";
    const parts = {
      Source: text(`${row.source}, record ${row.record}; task ${row.taskId}.${decontaminated ? " It matched no benchmark prompt." : ""}`),
      "Copies left out": table(row.copies),
      "Rules that were cut from the task": text(row.oldRules),
      Style: text(row.style),
      "Bare answer": text(row.bare),
      "Answer before fitting": text(row.unfitted),
      "Answer for SFT": text(row.response),
      "LLM attempts": table(row.calls),
      Ballots: table(row.ballots),
      "GRPO steps": [...table(row.steps), ...text(kept || undrawn)],
      "Other rows of this task": kin.map((other) => link("rows", { search: other.id }, "chip", `${other.split} ${other.id}`)),
      "Evaluation answers": [...answered].map((benchmark) => link("answers", { benchmark, search: row.id }, "chip", benchmark)),
      "Its types in evaluation": [...new Set(row.ids)].flatMap(scoresOf),
    };
    return Object.entries(parts).flatMap(([title, nodes]) => (nodes.length ? [element("h4", "", title), ...nodes] : []));
  }

  function card(row, { search }) {
    const history = element("details", "history", element("summary", "", "History"));
    history.addEventListener("toggle", () => history.append(...historyOf(row)), { once: true });
    history.open = search === row.id;
    const chip = (id, index) => link("rows", { split: "training", rule: lessonsOf(row)[index] }, "chip", [id, ...parameters(row.kwargs[index])].join(" "));
    return element(
      "article",
      "card",
      element("small", "", link("rows", { search: row.id }, "", row.id), ` · ${row.split} · ${row.source} · ${row.wording} wording`),
      ...(row.task ? [element("p", "text note", `Task: ${row.task}`)] : []),
      ...row.prompts.map((prompt, turn) => element("p", "text", row.prompts.length > 1 ? `Turn ${turn + 1}: ` : "", prompt)),
      ...row.ids.map(chip),
      history,
    );
  }

  return explorer(section, {
    noun: "row",
    pageSize: 10,
    choices: { rule: Object.values(lessons) },
    select: ({ split, rule }) => rows.filter((row) => inSplit(row, split) && (!rule || lessonsOf(row).includes(rule))),
    searchText: (row) => [row.id, row.taskId, row.source, row.task, ...row.prompts, ...row.ids].join("\n"),
    card,
    explain,
  });
}

function answerExplorer(section, { rows, prompts, lessons, useful }) {
  const verdicts = (answer, { rules, type }) => answer.verdicts.filter((one) => one.rules === rules && (!type || one.id === type));
  const failures = (answer, filters) => verdicts(answer, filters).filter((one) => one.held === false).length;
  const inBenchmark = (prompt, name) => (name === "levels" ? /^level_\d+$/.test(prompt.benchmark) : prompt.benchmark === name);

  function select(filters) {
    const own = (prompt) => prompt.answers.find((answer) => answer.model === filters.model);
    const failed = (prompt) => failures(own(prompt), filters);
    const mended = (prompt) => failures(prompt.answers[0], filters) - failed(prompt);
    const asksForVerdicts = filters.type || filters.rules === "published";
    const shown = {
      failed,
      better: (prompt) => mended(prompt) > 0,
      worse: (prompt) => mended(prompt) < 0,
      useless: (prompt) => own(prompt).quality !== null && own(prompt).quality < useful,
      junk: (prompt) => own(prompt).junk,
      cut: (prompt) => own(prompt).cut,
    }[filters.show];
    const found = prompts
      .filter((prompt) => inBenchmark(prompt, filters.benchmark))
      .filter((prompt) => !asksForVerdicts || verdicts(own(prompt), filters).length)
      .filter(shown ?? Boolean);
    return filters.show === "failuresFirst" ? found.sort((a, b) => failed(b) - failed(a)) : found;
  }

  function verdictChip({ id, wording, held, expected, found }) {
    const [mark, className] = held === null ? ["?", ""] : held ? ["✓", "better"] : ["✗", "worse"];
    const reason = expected ? `Expected: ${expected}\nFound: ${found ?? "no verdict"}` : "";
    const chip = link("rows", { split: "training", rule: lessons[wording] }, `chip ${className}`, `${mark} ${id}${held === false && reason ? `\n${reason}` : ""}`);
    chip.title = reason;
    return chip;
  }

  function answerBox(answer, { benchmark, rules }) {
    const shares = ["reward", "quality"].filter((name) => answer[name] !== null);
    const facts = [`${answer.words} words`, ...shares.map((name) => `${name} ${percent(answer[name])}`)];
    return element(
      "div",
      "answer",
      element("b", "", answer.model),
      " ",
      element("small", "", `${facts.join(" · ")} · `, link("answers", { benchmark, search: answer.id }, "", answer.id)),
      element("p", "text", answer.text),
      ...(answer.cut ? [element("span", "chip", "cut off at the token cap")] : []),
      ...(answer.junk ? [element("span", "chip worse", `junk: ${answer.junk}`)] : []),
      ...verdicts(answer, { rules }).map(verdictChip),
    );
  }

  const isRow = new Set(rows.map((row) => row.id));
  const keyOf = ({ key }) => (isRow.has(key) ? link("rows", { search: key }, "", key) : key);
  return explorer(section, {
    noun: "answer",
    pageSize: 4,
    choices: { type: prompts.flatMap((prompt) => prompt.answers[0].verdicts.map((one) => one.id)) },
    select,
    searchText: (prompt) => [prompt.key, prompt.prompt, ...prompt.answers.flatMap((one) => [one.id, one.text])].join("\n"),
    card: (prompt, filters) =>
      element(
        "article",
        "card",
        element("small", "", `${prompt.benchmark} · `, keyOf(prompt), ` · turn ${prompt.turn} · run ${prompt.run}`),
        element("p", "text", prompt.prompt),
        element("div", "columns", ...prompt.answers.map((answer) => answerBox(answer, filters))),
      ),
  });
}

const payload = await readPayload();
const explorers = { rows: rowExplorer(document.getElementById("rows"), payload) };
if (payload.prompts.length) explorers.answers = answerExplorer(document.getElementById("answers"), payload);

/** An address such as `#rows?search=rain` names an explorer and its filters. */
function showAddress() {
  const [, name, query] = location.hash.match(/^#(rows|answers)\?(.*)/) ?? [];
  if (!explorers[name]) return;
  explorers[name].setFilters(Object.fromEntries(new URLSearchParams(query)));
  document.getElementById(name).scrollIntoView();
}

// Before a link is followed, the entry that Back leads to gets every explorer's filters and the place on the page.
document.addEventListener("click", (event) => {
  if (!event.target.closest("a[href^='#']")) return;
  const filters = Object.entries(explorers).map(([name, one]) => [name, one.filters()]);
  history.replaceState({ filters, top: scrollY }, "");
});
addEventListener("popstate", ({ state }) => {
  if (!state) return showAddress();
  for (const [name, filters] of state.filters) explorers[name].setFilters(filters);
  scrollTo(0, state.top);
});
showAddress();
