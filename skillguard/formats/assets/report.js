"use strict";
const control = (id) => document.getElementById(id);
const packages = [...document.querySelectorAll(".package")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
  findings: [...element.querySelectorAll(".finding")],
}));

function applyFilters() {
  const words = control("search").value.toLowerCase().split(/\s+/);
  const result = control("result").value;
  const capability = control("capability").value;
  const severity = Number(control("severity").value);
  const onlyNew = control("only-new").checked;
  for (const { element, text, findings } of packages) {
    for (const finding of findings) {
      finding.hidden = Number(finding.dataset.severity) < severity || (onlyNew && finding.dataset.new !== "1");
    }
    for (const category of element.querySelectorAll(".category")) {
      category.hidden = !category.querySelector(".finding:not([hidden])");
    }
    const hasFinding = findings.some((finding) => !finding.hidden);
    element.hidden = !(
      words.every((word) => text.includes(word)) &&
      (!result || element.dataset.result === result) &&
      (!capability || element.dataset.capabilities.split(" ").includes(capability)) &&
      (!severity || hasFinding) &&
      (!onlyNew || hasFinding || element.dataset.new === "1")
    );
  }
  const shown = packages.filter(({ element }) => !element.hidden).length;
  control("count").textContent = `${shown} of ${packages.length}`;
  control("none").hidden = shown > 0;
}

control("filters").addEventListener("input", applyFilters);
control("filters").addEventListener("submit", (event) => event.preventDefault());
control("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const current = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = current === "dark" ? "light" : "dark";
});
