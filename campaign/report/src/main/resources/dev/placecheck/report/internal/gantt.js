// Large charts get a filter and a zoom. Everything else works with scripts off.
for (const chart of document.querySelectorAll(".gantt.large")) {
  const [search, zoom] = chart.querySelectorAll("input");
  const view = chart.querySelector(".scroll");
  const track = chart.querySelector(".backdrop");
  const lanes = [...chart.querySelectorAll(".lane")].map((element) => ({
    element,
    names: [...element.querySelectorAll("span")].map((name) => name.textContent.toLowerCase()),
    text: element.textContent.toLowerCase(),
  }));

  // A whole name wins, so that N1 does not bring N10 to N199 along.
  const filter = () => {
    const wanted = search.value.trim().toLowerCase();
    const named = lanes.filter((lane) => lane.names.includes(wanted));
    const shown = new Set(named.length ? named : lanes.filter((lane) => lane.text.includes(wanted)));
    for (const lane of lanes) lane.element.hidden = !shown.has(lane);
    chart.querySelector("output").value = `${shown.size} of ${lanes.length} lanes`;
  };

  search.addEventListener("input", filter);
  zoom.addEventListener("input", () => {
    const names = track.offsetLeft;
    const half = (view.clientWidth - names) / 2;
    // From the whole view, it closes in on the first violation.
    const violation = view.scrollLeft === 0 && track.querySelector("u");
    const focus = violation ? parseFloat(violation.style.left) / 100 : (view.scrollLeft + half) / track.offsetWidth;
    chart.querySelector(".sheet").style.width = `${2 ** zoom.value * 100}%`;
    for (const mark of chart.querySelectorAll("[data-zoom]")) mark.hidden = +mark.dataset.zoom > +zoom.value;
    view.scrollLeft = focus * track.offsetWidth - half;
  });
  for (const button of document.querySelectorAll("#violated button")) {
    button.disabled = false;
    button.addEventListener("click", () => {
      search.value = button.textContent;
      filter();
      chart.scrollIntoView();
    });
  }
  chart.querySelector(".tools").hidden = false;
  filter();
}
