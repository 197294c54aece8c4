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

function rowsLink(type, className, label) {
  const link = element("a", `chip ${className}`, label);
  link.href = "#rows";
  Object.assign(link.dataset, { type, split: "training" });
  return link;
}

/** A filtered list that draws one page at a time. Returns a function that sets its filters. */
function explorer(section, { noun, pageSize, choices, select, searchText, card }) {
  const form = section.querySelector("form");
  const list = section.querySelector(".list");
  const more = section.querySelector(".more");
  let found = [];

  function showPage() {
    list.append(...found.slice(list.children.length, list.children.length + pageSize).map((item) => card(item, filters())));
    more.hidden = list.children.length === found.length;
  }
  function filters() {
    return Object.fromEntries(new FormData(form));
  }
  function refresh() {
    const fold = (text) => text.normalize("NFC").toLowerCase();
    const words = fold(filters().search).split(/\s+/).filter(Boolean);
    found = select(filters()).filter((item) => words.every((word) => (item.folded ??= fold(searchText(item))).includes(word)));
    form.querySelector("output").value = `${found.length.toLocaleString("en")} ${noun}${found.length === 1 ? "" : "s"}`;
    list.replaceChildren();
    showPage();
  }

  for (const [name, values] of Object.entries(choices)) {
    form.elements[name].append(...[...new Set(values)].sort().map((value) => new Option(value)));
  }
  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", showPage);
  refresh();
  return (settings) => {
    for (const [name, value] of Object.entries({ search: "", ...settings })) form.elements[name].value = value;
    refresh();
  };
}

function rowExplorer(section, { rows, rules, training }) {
  const inSplit = (row, split) => (split === "training" ? training.includes(row.split) : !split || row.split === split);
  const parameters = (kwargs) => Object.entries(kwargs).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const facts = (row) => [
    row.id,
    row.split,
    row.source,
    `${row.wording} wording`,
    ...(row.rollouts ? [`${row.rollouts} rollouts, mean reward ${row.reward}`] : []),
  ];
  return explorer(section, {
    noun: "row",
    pageSize: 10,
    choices: { rule: Object.values(rules) },
    select: ({ split, rule }) => rows.filter((row) => inSplit(row, split) && (!rule || row.ids.some((id) => rules[id] === rule))),
    searchText: (row) => [row.id, row.source, row.task, ...row.prompts, ...row.ids].join("\n"),
    card: (row) =>
      element(
        "article",
        "card",
        element("small", "", facts(row).join(" · ")),
        ...(row.task ? [element("p", "text note", `Task: ${row.task}`)] : []),
        ...row.prompts.map((prompt, turn) => element("p", "text", row.prompts.length > 1 ? `Turn ${turn + 1}: ` : "", prompt)),
        ...row.ids.map((id, index) => rowsLink(id, "", [id, ...parameters(row.kwargs[index])].join(" "))),
      ),
  });
}

function answerExplorer(section, { prompts, useful }) {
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

  function verdictChip({ id, held, expected, found }) {
    const [mark, className] = held === null ? ["?", ""] : held ? ["✓", "better"] : ["✗", "worse"];
    const reason = expected ? `Expected: ${expected}\nFound: ${found ?? "no verdict"}` : "";
    const chip = rowsLink(id, className, `${mark} ${id}${held === false && reason ? `\n${reason}` : ""}`);
    chip.title = reason;
    return chip;
  }

  function answerBox(answer, { rules }) {
    const shares = ["reward", "quality"].filter((name) => answer[name] !== null);
    const facts = [`${answer.words} words`, ...shares.map((name) => `${name} ${Math.round(100 * answer[name])}%`), answer.id];
    return element(
      "div",
      "answer",
      element("b", "", answer.model),
      " ",
      element("small", "", facts.join(" · ")),
      element("p", "text", answer.text),
      ...(answer.cut ? [element("span", "chip", "cut off at the token cap")] : []),
      ...(answer.junk ? [element("span", "chip worse", `junk: ${answer.junk}`)] : []),
      ...verdicts(answer, { rules }).map(verdictChip),
    );
  }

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
        element("small", "", `${prompt.benchmark} · ${prompt.key} · turn ${prompt.turn} · run ${prompt.run}`),
        element("p", "text", prompt.prompt),
        element("div", "columns", ...prompt.answers.map((answer) => answerBox(answer, filters))),
      ),
  });
}

const payload = await readPayload();
const showRows = rowExplorer(document.getElementById("rows"), payload);
const showAnswers = payload.prompts.length ? answerExplorer(document.getElementById("answers"), payload) : null;

document.querySelector("main").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link?.hash) return;
  const { benchmark, model, rules, metric, type, split } = link.dataset;
  if (link.hash === "#rows") {
    showRows({ split, rule: payload.rules[type] });
  } else {
    const show = { useful_share: "useless", quality: "useless", junk_share: "junk", cut_off_share: "cut" }[metric] ?? "failuresFirst";
    showAnswers({ benchmark, model, rules, type, show });
  }
});
