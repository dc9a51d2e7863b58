// Stepping through examples, search, and the reader's place in the contents. The page is whole without them.
// The book's words are only ever written as text, never as markup.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const filled = (wording, blanks) => wording.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
const showers = new Map(); // for each step of an example, how to bring it into view

function made(name, ...content) {
  const element = document.createElement(name);
  element.append(...content);
  return element;
}

// With the names of dice and icons.
function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches("svg")) return node.matches(".icon") ? ` ${node.getAttribute("aria-label") ?? ""}` : "";
  const words = [...node.childNodes].map(wordsOf).join("");
  return node.matches("td, th, br, p, .number") ? `${words} ` : words;
}
const tidyWords = (node) => wordsOf(node).replaceAll("\u00ad", "").replace(/\s+/g, " ").trim();

function offerSteps(controls) {
  const example = controls.parentElement;
  const panels = all(".panel", example);
  const steps = panels.flatMap((panel) => (panel.querySelector(".trick") ? all(".trick li", panel) : panel));
  const [back, count, next, mode, status] = controls.children;
  let current = 0;

  function show(place) {
    current = Math.max(0, Math.min(place, steps.length - 1));
    steps.forEach((each, place) => each.classList.toggle("later", place > current));
    panels.forEach((panel) => panel.classList.toggle("current", panel.contains(steps[current])));
    count.textContent = filled(count.dataset.wording, { number: current + 1, count: steps.length });
    back.setAttribute("aria-disabled", current === 0); // a disabled button would lose the focus
    next.setAttribute("aria-disabled", current === steps.length - 1);
  }
  function step(by) {
    show(current + by);
    status.textContent = `${count.textContent}. ${tidyWords(steps[current])}`;
  }
  function setStepping(isOn) {
    example.classList.toggle("stepping", isOn);
    mode.textContent = isOn ? mode.dataset.all : mode.dataset.each;
  }

  back.addEventListener("click", () => step(-1));
  next.addEventListener("click", () => step(1));
  mode.addEventListener("click", () => setStepping(!example.matches(".stepping")));
  controls.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey && example.matches(".stepping")) step(by);
  });
  steps.forEach((each, place) => showers.set(each, () => show(place)));
  show(0);
  setStepping(panels.length > 1 && matchMedia("(max-width: 40em)").matches);
  controls.hidden = false;
}

function bringIntoView(element) {
  showers.get(element.closest(".trick li, .panel"))?.();
  element.scrollIntoView();
}

// Letter for letter, so that a place in it is the same place in the text.
function folded(text) {
  const bare = (letter) => letter.toLowerCase().normalize("NFD").replace(/(?<=.)\p{M}/gu, "").normalize()[0];
  return text.replace(/[^ ]/g, bare).replace(/[’‘]/g, "'").replaceAll("ı", "i");
}

function passages() {
  const found = [];
  let section = "";
  for (const element of all("main :is(h2, h3, h4, h5, h6, p, tr, dt, pre, .index li, .art > figcaption, .captioned > figcaption)")) {
    const text = tidyWords(element);
    const isHeading = /^H\d$/.test(element.tagName);
    const aside = element.closest(".callout, .sidebar, .told, .episode, .brief, .rule, .cards li");
    const own = aside?.querySelector("h2, h3, h4, h5, h6, .name");
    if (isHeading && !aside) section = text;
    const title = own && own !== element ? tidyWords(own) : section;
    if (text) found.push({ element, text, isHeading, key: folded(text), title: title === text ? "" : title });
  }
  return found;
}

function excerpt({ text, key }, terms) {
  const first = Math.min(...terms.map((term) => key.indexOf(term)));
  const start = first > 70 ? text.lastIndexOf(" ", first - 40) + 1 : 0;
  const stop = text.indexOf(" ", first + 110);
  const end = stop < 0 ? text.length : stop;
  const parts = [start ? "…" : ""];
  for (let place = start; place < end; ) {
    const term = terms.find((each) => key.startsWith(each, place));
    parts.push(term ? made("mark", text.slice(place, place + term.length)) : text[place]);
    place += term?.length ?? 1;
  }
  const line = made("span", ...parts, end < text.length ? "…" : "");
  line.normalize();
  return line;
}

function offerSearch(button, dialog) {
  const [field, close, status, list] = all("input, button, p, ol", dialog);
  let known;

  function go(element) {
    dialog.close();
    all(".found").forEach((earlier) => earlier.classList.remove("found"));
    element.classList.add("found");
    element.tabIndex = -1;
    bringIntoView(element);
    element.focus({ preventScroll: true });
  }
  function result(passage, terms) {
    const link = made("a", made("b", passage.title), excerpt(passage, terms));
    link.href = "#";
    link.addEventListener("click", (event) => {
      event.preventDefault();
      go(passage.element);
    });
    return made("li", link);
  }
  function search() {
    known ??= passages();
    const terms = folded(field.value.normalize()).split(/\s+/).filter(Boolean);
    const hits = terms.length ? known.filter(({ key }) => terms.every((term) => key.includes(term))) : [];
    hits.sort((one, other) => other.isHeading - one.isHeading);
    list.replaceChildren(...hits.map((hit) => result(hit, terms)));
    const none = terms.length ? status.dataset.none : "";
    status.textContent = hits.length ? filled(status.dataset.found, { count: hits.length }) : none;
  }

  button.addEventListener("click", () => {
    dialog.showModal();
    field.select();
  });
  close.addEventListener("click", () => dialog.close());
  field.addEventListener("input", search);
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") dialog.close();
    else list.querySelector("a")?.focus();
  });
  button.hidden = false;
}

const targetOf = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));

function followReader(contents) {
  const links = all(":scope > ol > li > a", contents);
  function mark() {
    const reached = links.findLast((link) => targetOf(link).getBoundingClientRect().top < innerHeight / 3) ?? links[0];
    links.forEach((link) => (link.ariaCurrent = link === reached ? "true" : null));
  }
  addEventListener("scroll", mark, { passive: true });
  mark();
  contents.classList.add("following");
}

all(".controls").forEach(offerSteps);
all("#contents").forEach(followReader);
offerSearch(document.getElementById("find"), document.getElementById("search"));
addEventListener("hashchange", () => all(".panel :target").forEach(bringIntoView));
