// What makes the pages handier. With scripts off, all can still be read.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Finds text in any letter case, but not VM1 in VM10.
const pattern = (text) => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + (/\d$/.test(text) ? "(?!\\d)" : ""), "i");

for (const command of all(".command")) {
  // A page that is opened from a disk knows where its folder is now.
  if (location.protocol === "file:") {
    const folder = decodeURIComponent(location.pathname.replace(/\/[^/]*$/, ""));
    const quoted = /^[\w@%+=:,./-]*$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
    command.textContent = command.dataset.movable.replaceAll("%FOLDER%", () => quoted);
  }
  const button = command.nextElementSibling;
  button.hidden = false;
  button.addEventListener("click", () => {
    // Unlike navigator.clipboard, this also works on a page that a CI server sends over plain HTTP.
    getSelection().selectAllChildren(command);
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

for (const tools of all("#findings > .tools")) {
  const [search, tag, unfold, count] = all("input, select, button, output", tools);
  // The case's JSON, the chart and the command have words that every finding shares.
  const findings = all(".finding").map((element) => ({
    element,
    text: [element.id, ...all("h3, .sentence, .meaning, dd:not(:has(.command, details))", element).map((part) => part.textContent)].join("\n"),
    tags: all("h3 .tag", element).map((each) => each.textContent),
  }));
  const filter = () => {
    const wanted = search.value.trim().split(/\s+/).map(pattern);
    for (const { element, text, tags } of findings) {
      element.hidden = !wanted.every((word) => word.test(text)) || (tag.value !== "" && !tags.includes(tag.value));
    }
    for (const defect of all(".defect")) defect.hidden = !defect.querySelector(".finding:not([hidden])");
    count.value = `${all(".finding:not([hidden])").length} of ${findings.length} shown`;
  };
  const reveal = (hash) => {
    const finding = findings.find(({ element }) => `#${element.id}` === hash)?.element;
    if (!finding) return;
    if (finding.hidden) {
      search.value = tag.value = "";
      filter();
    }
    finding.firstElementChild.open = true;
    finding.scrollIntoView();
  };
  search.addEventListener("input", filter);
  tag.addEventListener("change", filter);
  unfold.addEventListener("click", () => {
    const open = unfold.textContent === "Unfold all";
    for (const details of all(".finding > details")) details.open = open;
    unfold.textContent = open ? "Fold all" : "Unfold all";
  });
  addEventListener("hashchange", () => reveal(location.hash));
  for (const link of all("a.chip")) link.addEventListener("click", () => reveal(link.hash));
  tools.hidden = false;
  filter();
  reveal(location.hash);
}
