// Brings the page up to date after each build. Pictures are changed in place, so the reader's place is kept.

const main = document.querySelector("main");
const large = document.getElementById("large");
const stopped = document.getElementById("stopped");

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > main.offsetTop && top < innerHeight;
}

function copyAttributes(from, to) {
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

// A browser shows the old picture until the new one has come. Those in view are asked for first.
async function refreshPages(fresh) {
  const old = [...main.querySelectorAll("img")];
  const figures = [...fresh.children];
  const pairs = old.slice(0, figures.length).map((image, place) => [figures[place].firstElementChild, image]);
  old.slice(figures.length).forEach((image) => image.parentElement.remove());
  main.append(...figures.slice(old.length));
  const inView = pairs.filter(([, image]) => isInView(image));
  inView.forEach((pair) => copyAttributes(...pair));
  await Promise.allSettled(inView.map(([, image]) => image.decode()));
  pairs.forEach((pair) => copyAttributes(...pair));
}

async function refresh() {
  const text = await (await fetch(location.href)).text();
  const page = new DOMParser().parseFromString(text, "text/html");
  const wereOpen = document.querySelector(".doubts[open]");
  for (const id of ["files", "open", "problems"]) {
    document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
  }
  if (wereOpen) document.querySelector(".doubts")?.setAttribute("open", "");
  document.title = page.title;
  document.body.dataset.build = page.body.dataset.build;

  const fresh = page.querySelector("main");
  const isSameFile = fresh.dataset.file && fresh.dataset.file === main.dataset.file;
  const frame = main.querySelector("iframe");
  copyAttributes(fresh, main);
  if (!isSameFile) {
    main.replaceChildren(...fresh.childNodes);
  } else if (!frame) {
    await refreshPages(fresh);
  } else if (frame.dataset.digest !== fresh.firstElementChild.dataset.digest) {
    frame.dataset.digest = fresh.firstElementChild.dataset.digest;
    frame.contentWindow.location.reload();
  }
}

// A browser opens few connections to one server, so a tab that is out of sight gives its own up.
let waiting = new AbortController();
document.addEventListener("visibilitychange", () => waiting.abort());

async function follow() {
  while (true) {
    waiting = new AbortController();
    const { signal } = waiting;
    if (document.hidden) {
      await new Promise((wake) => signal.addEventListener("abort", wake));
      continue;
    }
    try {
      const seen = document.body.dataset.build;
      const latest = await (await fetch(`/next-build?after=${seen}`, { signal })).text();
      stopped.hidden = true;
      if (latest !== seen) await refresh();
    } catch {
      if (signal.aborted) continue;
      stopped.hidden = false;
      await new Promise((wake) => setTimeout(wake, 1000));
    }
  }
}

large.checked = Boolean(localStorage.getItem("large"));
large.addEventListener("change", () => {
  localStorage.setItem("large", large.checked ? "yes" : "");
  const reading = [...main.children].find((page) => page.getBoundingClientRect().bottom > innerHeight / 2);
  main.toggleAttribute("data-large", large.checked);
  reading?.scrollIntoView();
});
main.toggleAttribute("data-large", large.checked);

// Each file keeps its own place.
const place = () => `place in ${main.dataset.file}`;
scrollTo(0, Number(sessionStorage.getItem(place())));
addEventListener("pagehide", () => sessionStorage.setItem(place(), scrollY));

follow();
