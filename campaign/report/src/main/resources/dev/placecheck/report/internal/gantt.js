// Large charts get a search, a zoom, and a way to a moment.
for (const chart of all(".gantt.large")) {
  const [search, zoom, moment] = all("input", chart);
  const view = chart.querySelector(".scroll");
  const track = chart.querySelector(".backdrop");
  const cursor = track.querySelector("mark");
  const ticks = chart.dataset.ticks.split(",").map(Number);
  const lanes = all(".lane", chart);
  const rows = all(".lane .row:not(.summary)", chart).map((element) => ({
    element,
    name: element.firstElementChild.textContent.toLowerCase(),
    text: all("span, em", element).map((part) => part.textContent).join(" "),
  }));
  const share = (length) => parseFloat(length) / 100;
  const half = () => (view.clientWidth - track.offsetLeft) / 2;
  const centre = (at) => (view.scrollLeft = at * track.offsetWidth - half());
  const middleOf = ({ style }) => share(style.left) + share(style.width) / 2;
  const bringUp = (row) => (view.scrollTop += row.getBoundingClientRect().top - view.getBoundingClientRect().top - view.clientHeight / 3);

  // A whole name wins over the bars that mention it. An allocation's row is named "VM resource".
  const filter = () => {
    const wanted = search.value.trim().toLowerCase();
    const words = pattern(wanted);
    const named = rows.filter(({ name }) => `${name} `.startsWith(`${wanted} `));
    const found = !wanted ? [] : (named.length ? named : rows.filter(({ text }) => words.test(text))).map((row) => row.element);
    for (const row of all(".found", chart)) row.classList.remove("found");
    for (const row of found) row.classList.add("found");
    const shown = new Set(wanted ? found.map((row) => row.parentElement) : lanes);
    for (const lane of lanes) lane.hidden = !shown.has(lane);
    chart.querySelector("output").value = `${shown.size} of ${lanes.length} lanes`;
    if (found.length) bringUp(found[0]);
  };

  const resize = () => {
    chart.querySelector(".sheet").style.width = `${2 ** zoom.value * 100}%`;
    for (const mark of all("[data-zoom]", chart)) mark.hidden = +mark.dataset.zoom > +zoom.value;
    all(".axis b:not([hidden])", chart).forEach((label, i, labels) => {
      label.style.width = `calc(${labels[i + 1]?.style.left ?? "100%"} - ${label.style.left})`;
    });
  };

  // Marks the column that has the state at the chosen moment.
  const point = () => {
    cursor.hidden = moment.value === "";
    if (cursor.hidden) return;
    cursor.style.left = `${(100 * Math.max(0, ticks.findLastIndex((tick) => tick <= +moment.value))) / ticks.length}%`;
    cursor.style.width = `${100 / ticks.length}%`;
    centre(middleOf(cursor));
  };

  search.addEventListener("input", filter);
  zoom.addEventListener("input", () => {
    // It closes in on the chosen moment or, from the whole view, on the first violation.
    const violation = view.scrollLeft === 0 && track.querySelector("u");
    const focus = !cursor.hidden ? middleOf(cursor) : violation ? share(violation.style.left) : (view.scrollLeft + half()) / track.offsetWidth;
    resize();
    centre(focus);
  });
  moment.addEventListener("input", () => {
    if (+zoom.value === 0) zoom.value = Math.max(0, ...all(".axis [data-zoom]", chart).map((mark) => +mark.dataset.zoom));
    resize();
    point();
    const at = middleOf(cursor);
    const acting = all(".lane:not([hidden]) i:is(.arriving, .leaving, .node_changing, .other)", chart)
      .find(({ style }) => share(style.left) <= at && at <= share(style.left) + share(style.width));
    if (acting && !search.value) bringUp(acting.closest(".row"));
  });
  for (const button of all("#violated button")) {
    button.disabled = false;
    button.addEventListener("click", () => {
      search.value = button.textContent;
      moment.value = button.parentElement.dataset.tick;
      filter();
      point();
      chart.scrollIntoView();
    });
  }
  chart.querySelector(".tools").hidden = false;
  filter();
  resize();
}
