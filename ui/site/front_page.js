// The search box and the heat map. The page is whole without them, so they start hidden.
"use strict";

const rows = [...document.querySelectorAll("#standings tbody tr")];
const names = rows.map((row) => row.querySelector("bdi").textContent);

function withoutAccents(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function setUpSearch(search) {
  const searched = names.map(withoutAccents);
  search.hidden = false;
  search.addEventListener("input", () => {
    const wanted = withoutAccents(search.value.trim());
    rows.forEach((row, place) => (row.hidden = !searched[place].includes(wanted)));
  });
}

function setUpHeatMap(field) {
  const lines = document.getElementById("scores").textContent.split("\n");
  const score = (row, column) => parseInt(lines[row].substr(2 * column, 2), 36) / 1000;
  const canvas = field.querySelector("canvas");
  const [rowChoice, columnChoice] = field.querySelectorAll("select");
  const size = names.length;

  function draw() {
    const steps = [0.01, 0.05, 0.15, 0.4];
    const colours = [...field.querySelectorAll(".legend i")].map((swatch) =>
      getComputedStyle(swatch).backgroundColor.match(/\d+/g).slice(0, 3).map(Number).concat(255),
    );
    const image = new ImageData(size, size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const lead = score(row, column) - score(column, row);
        if (!Number.isNaN(lead)) {
          const heat = steps.reduce((sum, step) => sum + (lead > step) - (lead < -step), 4);
          image.data.set(colours[heat], 4 * (row * size + column));
        }
      }
    }
    canvas.width = canvas.height = size;
    canvas.getContext("2d").putImageData(image, 0, 0);
  }

  function tell() {
    const [row, column] = [rowChoice.selectedIndex, columnChoice.selectedIndex];
    const result = score(row, column);
    field.querySelector("output").textContent = Number.isNaN(result)
      ? "These two did not meet."
      : `${names[row]} scores ${(100 * result).toFixed(1)}% against ${names[column]}.`;
  }

  function point(event) {
    const place = (offset, length) =>
      Math.max(0, Math.min(size - 1, Math.floor((offset / length) * size)));
    rowChoice.selectedIndex = place(event.offsetY, canvas.clientHeight);
    columnChoice.selectedIndex = place(event.offsetX, canvas.clientWidth);
    tell();
  }

  for (const choice of [rowChoice, columnChoice]) {
    choice.append(...names.map((name, place) => new Option(`${place + 1}. ${name}`)));
    choice.addEventListener("change", tell);
  }
  columnChoice.selectedIndex = 1;
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerdown", point);
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", draw);
  field.hidden = false;
  draw();
  tell();
}

document.querySelectorAll("#search").forEach(setUpSearch);
document.querySelectorAll("#field").forEach(setUpHeatMap);
