// Sorts and searches the table of students, and keeps the teacher's place. The page reads well
// without it.
/* global readTrail, withTrail */

const grid = document.getElementById("grid");
const search = document.getElementById("search");
const verdict = document.getElementById("verdict");
const shown = document.getElementById("shown");
const headings = Array.from(grid.tHead.rows[0].cells);
const collator = new Intl.Collator(undefined, { numeric: true });

// Without case, accents and punctuation, so that obrien and o'brien both find O’Brien.
function wordsIn(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{Pd}_,]/gu, " ");
  return plain.replace(/[^\p{L}\p{N}\s]|\p{Lm}/gu, "").split(/\s+/).filter(Boolean);
}

const students = Array.from(grid.tBodies[0].rows, (row) => ({
  row,
  name: wordsIn(`${row.cells[0].textContent} ${row.cells[0].dataset.ascii || ""}`).join(" "),
  remark: wordsIn(row.lastElementChild.textContent),
  verdicts: Array.from(row.querySelectorAll("td[title]"), (cell) => cell.title),
}));
for (const name of Array.from(new Set(students.flatMap((student) => student.verdicts))).sort()) {
  verdict.add(new Option(name));
}

// A cell without a score sorts below zero.
function numberIn(cell) {
  const digits = cell.textContent.match(/[\d.]+/);
  return digits ? Number(digits[0]) : -1;
}

let sorting = null;

function sortBy(column, sign) {
  const heading = headings[column];
  const numeric = heading.hasAttribute("data-numeric");
  const keyed = students.map(({ row }) => {
    const cell = row.cells[column];
    return { row, key: numeric ? numberIn(cell) : cell.textContent };
  });
  keyed.sort((a, b) => sign * (numeric ? a.key - b.key : collator.compare(a.key, b.key)));
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  // Taking all rows out at once is far quicker than moving each within the page.
  grid.tBodies[0].replaceChildren();
  grid.tBodies[0].append(...keyed.map(({ row }) => row));
  sorting = { column, sign };
}

// Any part of a name or id matches, but only a whole word of a remark: Ted is not "adjusted".
function filter() {
  const wanted = wordsIn(search.value);
  let count = 0;
  for (const { row, name, remark, verdicts } of students) {
    row.hidden = !wanted.every((word) => name.includes(word) || remark.includes(word))
      || (verdict.value !== "" && !verdicts.includes(verdict.value));
    count += row.hidden ? 0 : 1;
  }
  shown.textContent = wanted.length > 0 || verdict.value ? `${count} of ${students.length}` : "";
  shown.dataset.search = [search.value, verdict.value].filter(Boolean).join(", ");
}

function pageOf(link) {
  return decodeURIComponent(link.pathname.split("/").pop());
}

function linksIn(list) {
  return Array.from(list.querySelectorAll("a")).filter((link) => !link.closest("[hidden]"));
}

// The list and the page of the link that was last followed.
let followed = {};

function currentView() {
  const boxes = Array.from(document.querySelectorAll(".scroll, .rows[id]"));
  return {
    ...followed,
    sorting,
    search: search.value,
    verdict: verdict.value,
    open: Array.from(document.querySelectorAll("details[id][open]"), (details) => details.id),
    boxes: boxes.map((box) => [box.id, box.scrollLeft, box.scrollTop]),
    top: window.scrollY,
  };
}

function linkFollowedIn(view) {
  const list = document.getElementById(view.list);
  return list && linksIn(list).find((link) => pageOf(link) === view.page);
}

function restore(view) {
  if (view.sorting && headings[view.sorting.column]) {
    sortBy(view.sorting.column, view.sorting.sign);
  }
  search.value = view.search;
  verdict.selectedIndex = Math.max(0, Array.from(verdict.options, (o) => o.value).indexOf(view.verdict));
  filter();
  for (const details of document.querySelectorAll("details[id]")) {
    details.open = view.open.includes(details.id);
  }
  for (const [id, left, top] of view.boxes) {
    const box = document.getElementById(id);
    if (box) {
      box.scrollTo(left, top);
    }
  }
  window.scrollTo(0, view.top);
  const link = linkFollowedIn(view);
  if (link) {
    link.focus({ preventScroll: true });
    // Next and previous may have led to a student who is out of sight.
    if (view.page !== view.firstPage) {
      link.scrollIntoView({ block: "nearest" });
    }
    followed = { list: view.list, page: view.page, firstPage: view.page };
  }
}

let pendingSave = 0;

function save() {
  clearTimeout(pendingSave);
  history.replaceState({ view: currentView() }, "");
}

// Browsers limit how often the history may be written.
function saveSoon() {
  clearTimeout(pendingSave);
  pendingSave = setTimeout(save, 300);
}

function handOver(event) {
  const link = event.target.closest("[data-students] a");
  if (!link) {
    return;
  }
  const list = link.closest("[data-students]");
  const links = linksIn(list);
  followed = { list: list.id, page: pageOf(link), firstPage: pageOf(link) };
  save();
  link.dataset.address = link.dataset.address || link.getAttribute("href");
  const [address, task = ""] = link.dataset.address.split("#");
  link.href = withTrail(address, {
    view: history.state.view, pages: links.map(pageOf), at: links.indexOf(link), task,
  });
}

for (const heading of headings) {
  heading.querySelector("button").addEventListener("click", () => {
    sortBy(heading.cellIndex, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1);
    save();
  });
}
search.addEventListener("input", filter);
verdict.addEventListener("change", filter);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
// The last two open a link in a new tab.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, handOver);
}
for (const type of ["scroll", "input", "toggle"]) {
  document.addEventListener(type, saveSoon, { capture: true, passive: true });
}
// Chromium may drop the focus of a page that it keeps in memory for Back.
window.addEventListener("pageshow", (event) => {
  const link = event.persisted && linkFollowedIn(followed);
  if (link && document.activeElement === document.body) {
    link.focus({ preventScroll: true });
  }
});

history.scrollRestoration = "manual";
const trail = readTrail();
if (trail) {
  restore(trail.view);
}
