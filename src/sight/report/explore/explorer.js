"use strict";
// Draws the level whose data explorer.cpp puts into the page. Names only ever become text.

const byId = (id) => document.getElementById(id);
const level = JSON.parse(byId("level").textContent);
const canvas = byId("map");
const pen = canvas.getContext("2d");
const view = {x: 0, y: 0, scale: 1};
const ink = "#1f2430";
let floorImage;

/** @param {Array<?number>} runs @returns {Array<?number>} a value for each cell */
function unpacked(runs) {
  const values = new Array(level.columns * level.rows);
  for (let i = 0, at = 0; i < runs.length; i += 2) values.fill(runs[i], at, (at += runs[i + 1]));
  return values;
}

const storeys = level.storeys.map((storey) => ({...storey, heights: unpacked(storey.heights), groups: unpacked(storey.groups)}));
const chosen = (id) => Number(byId(id).value);
const toScreen = ([x, y]) => [(x - view.x) * view.scale, (y - view.y) * view.scale];
const toWorld = (event) => [view.x + event.offsetX / view.scale, view.y + event.offsetY / view.scale];

/** @param {number[]} point @returns {number} its cell, or -1 */
function cellAt(point) {
  const [column, row] = [0, 1].map((axis) => Math.floor((point[axis] - level.origin[axis]) / level.cell));
  return column < 0 || row < 0 || column >= level.columns || row >= level.rows ? -1 : row * level.columns + column;
}

/** Whether the point is over the storey that is shown, or over none. @param {number[]} point */
function isShown(point) {
  const under = storeys.findLastIndex((storey) => (storey.heights[cellAt(point)] ?? Infinity) <= point[2] + 40);
  return under < 0 || under === chosen("storey");
}

/** @returns {{legend: string[][], bands: Array<?number>}} how the floor is coloured now */
function colouring() {
  const storey = storeys[chosen("storey")];
  const observer = chosen("observer");
  if (observer < 0) return {legend: level.layers[chosen("layer")].legend, bands: unpacked(storey.layers[chosen("layer")])};
  const name = level.observers[observer].name;
  const sees = level.groups.map((group) => Number(group.includes(observer)));
  return {legend: [[`Never seen by ${name}`, "#fbd9a5"], [`Seen by ${name}`, "#56b4e9"]], bands: storey.groups.map((group) => (group === null ? null : sees[group]))};
}

function paintFloor() {
  const {legend, bands} = colouring();
  const colours = legend.map(([, colour]) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).concat(255));
  const pixels = new ImageData(level.columns, level.rows);
  bands.forEach((band, cell) => {
    if (band !== null) pixels.data.set(colours[band], 4 * cell);
    else if (storeys.some((storey) => storey.heights[cell] !== null)) pixels.data.set([233, 235, 239, 255], 4 * cell);
  });
  const picture = Object.assign(document.createElement("canvas"), {width: level.columns, height: level.rows});
  picture.getContext("2d").putImageData(pixels, 0, 0);
  floorImage = {picture, legend, bands};
  byId("legend").replaceChildren(...legend.map(([label, colour]) => {
    const entry = document.createElement("span");
    entry.append(Object.assign(document.createElement("i"), {style: `background: ${colour}`}), label);
    return entry;
  }));
  byId("answer").textContent = level.layers[chosen("layer")].answer;
  byId("answer").hidden = byId("answer").textContent === "";
  draw();
}

/** @param {number[][][]} paths @param {string} colour @param {number} width */
function stroke(paths, colour, width) {
  pen.beginPath();
  for (const path of paths) path.forEach((point, i) => pen[i === 0 ? "moveTo" : "lineTo"](...toScreen(point)));
  Object.assign(pen, {strokeStyle: colour, lineWidth: width, lineCap: "round"});
  pen.stroke();
}

/** What `draw` has still to write. @type {{point: number[], text: string}[]} */
const labels = [];

/** @param {number[]} point @param {string} text */
function label(point, text) {
  if (text) labels.push({point, text});
}

/** Each takes a free corner of its point. One that finds none is left out until the view is closer. */
function drawLabels() {
  Object.assign(pen, {font: "13px system-ui, sans-serif", strokeStyle: "#fff", lineWidth: 3, lineJoin: "round", fillStyle: ink});
  const taken = [];
  for (const {point, text} of labels.splice(0)) {
    const [x, y] = toScreen(point);
    const {width} = pen.measureText(text);
    const box = [[9, -7], [9, 16], [-9 - width, -7], [-9 - width, 16]]
      .map(([right, down]) => ({x: x + right, y: y + down, width}))
      .find((own) => taken.every((other) => Math.abs(own.y - other.y) > 14 || own.x > other.x + other.width + 4 || other.x > own.x + width + 4));
    if (!box) continue;
    taken.push(box);
    pen.strokeText(text, box.x, box.y);
    pen.fillText(text, box.x, box.y);
  }
}

/** @param {number[]} point @param {string} fill @param {string} text */
function dot(point, fill, text) {
  pen.beginPath();
  pen.arc(...toScreen(point), 5.5, 0, 2 * Math.PI);
  Object.assign(pen, {fillStyle: fill, strokeStyle: ink, lineWidth: 1.5});
  pen.fill();
  pen.stroke();
  label(point, text);
}

/** The outline of its view now, from its eye. @param {{angle: number, frames: number[][]}} observer */
function coneOf({angle, frames}) {
  const [x, y, z, yaw, ...reaches] = frames[Math.round((frames.length - 1) * (chosen("time") / level.duration || 0))];
  return [[x, y, z], ...reaches.map((reach, i) => {
    const heading = (yaw + angle * (i / (reaches.length - 1) - 0.5)) * Math.PI / 180;
    return [x + 10 * reach * Math.cos(heading), y + 10 * reach * Math.sin(heading)];
  })];
}

/** @param {number[][]} keys each x, y, z and time @returns {number[]} where it is now */
function placeOn(keys) {
  const next = keys.findIndex((key) => key[3] > chosen("time"));
  if (next <= 0) return keys.at(next);
  const [from, to] = [keys[next - 1], keys[next]];
  return from.map((value, axis) => value + (to[axis] - value) * (chosen("time") - from[3]) / (to[3] - from[3]));
}

function drawPeople() {
  level.observers.forEach((observer, i) => {
    const cone = coneOf(observer);
    if (!isShown(cone[0]) || (chosen("observer") >= 0 && chosen("observer") !== i)) return;
    stroke([observer.frames], "#1f243066", 1.2);
    stroke([[...cone, cone[0]]], "#e69f00", 1.5);
    pen.fillStyle = "#e69f0055";
    pen.fill();
    dot(cone[0], "#e69f00", observer.name);
  });
  for (const {name, keys} of level.walkers) {
    if (isShown(placeOn(keys))) dot(placeOn(keys), "#00e0a0", name);
  }
}

function draw() {
  const ratio = window.devicePixelRatio;
  Object.assign(canvas, {width: canvas.clientWidth * ratio, height: canvas.clientHeight * ratio});
  pen.scale(ratio, ratio);
  pen.imageSmoothingEnabled = false;
  const size = level.cell * view.scale;
  pen.drawImage(floorImage.picture, ...toScreen(level.origin), level.columns * size, level.rows * size);
  const lines = (list) => Array.from({length: list.length / 4}, (_, i) => [list.slice(4 * i, 4 * i + 2), list.slice(4 * i + 2, 4 * i + 4)]);
  stroke(lines(storeys[chosen("storey")].cover), "#b5651d", 1.5);
  stroke(lines(storeys[chosen("storey")].walls), ink, 2);
  const layer = level.layers[chosen("layer")];
  for (const mark of layer.marks.filter(({points}) => points.some(isShown))) {
    if (mark.points.length === 1) {
      dot(mark.points[0], mark.fill, mark.label);
    } else {
      stroke([mark.points], mark.line, 3);
      label(mark.points[0], mark.label);
    }
  }
  if (layer.observers || chosen("observer") >= 0) drawPeople();
  drawLabels();
  byId("now").value = `${chosen("time").toFixed(1)} of ${level.duration.toFixed(1)} s`;
}

function fit() {
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (const {heights} of storeys) {
    heights.forEach((z, cell) => [cell % level.columns, Math.floor(cell / level.columns)].forEach((at, axis) => {
      if (z !== null) [low[axis], high[axis]] = [Math.min(low[axis], at), Math.max(high[axis], at + 1)];
    }));
  }
  const room = [canvas.clientWidth, canvas.clientHeight];
  view.scale = 0.92 * Math.min(...room.map((pixels, axis) => pixels / ((high[axis] - low[axis]) * level.cell)));
  [view.x, view.y] = room.map((pixels, axis) => level.origin[axis] + (low[axis] + high[axis]) / 2 * level.cell - pixels / 2 / view.scale);
  draw();
}

/** @param {number} factor @param {{offsetX: number, offsetY: number}} about the pixel that stays */
function zoom(factor, about = {offsetX: canvas.clientWidth / 2, offsetY: canvas.clientHeight / 2}) {
  const [x, y] = toWorld(about);
  view.scale = Math.min(Math.max(view.scale * factor, 1e-4), 20);
  [view.x, view.y] = [x - about.offsetX / view.scale, y - about.offsetY / view.scale];
  draw();
}

/** @param {number[]} point @returns {string[]} its location, and what is known of it */
function describe(point) {
  const cell = cellAt(point);
  const storey = storeys[chosen("storey")];
  const z = storey.heights[cell] ?? null;
  const location = `(X=${Math.round(point[0])},Y=${Math.round(point[1])}${z === null ? "" : `,Z=${z}`})`;
  if (z === null) return [location, "No floor on this storey"];
  const lines = [location, floorImage.legend[floorImage.bands[cell]][0]];
  const seers = level.groups[storey.groups[cell]].map((i) => level.observers[i].name).join(", ") || "nobody";
  if (level.observers.length > 0 && level.knowsSeers) lines.push(`${level.duration > 0 ? "Ever seen" : "Seen"} by: ${seers}`);
  return lines;
}

let playedAt = null;
/** @param {number} clock in milliseconds */
function play(clock) {
  if (playedAt === null) return;
  byId("time").value = (chosen("time") + Math.max(clock - playedAt, 0) / 1000) % level.duration;
  playedAt = clock;
  draw();
  requestAnimationFrame(play);
}

const offer = (id, names, first = 0) => byId(id).append(...names.map((name, i) => new Option(name, i + first)));
offer("layer", level.layers.map(({title}) => title));
offer("storey", storeys.map(({name}) => name));
offer("observer", ["All", ...level.observers.map(({name}) => name)], -1);
const floorCount = (storey) => storey.heights.filter((z) => z !== null).length;
byId("storey").value = storeys.indexOf(storeys.reduce((best, storey) => (floorCount(storey) > floorCount(best) ? storey : best)));
document.title = byId("name").textContent = level.name;
byId("time").max = level.duration;
byId("clock").hidden = level.duration === 0;
for (const id of ["layer", "storey", "observer"]) byId(id).onchange = paintFloor;
byId("time").oninput = draw;
byId("fit").onclick = window.onresize = fit;
byId("nearer").onclick = () => zoom(1.5);
byId("further").onclick = () => zoom(1 / 1.5);
byId("play").onclick = () => {
  playedAt = playedAt === null ? performance.now() : null;
  byId("play").textContent = playedAt === null ? "Play" : "Pause";
  requestAnimationFrame(play);
};
canvas.onwheel = (event) => {
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.25 : 0.8, event);
};
let grabbed = null;
canvas.onpointerdown = (event) => (grabbed = {point: toWorld(event), hasMoved: false});
canvas.onpointerup = (event) => {
  if (grabbed !== null && !grabbed.hasMoved && navigator.clipboard) navigator.clipboard.writeText(describe(toWorld(event))[0]).catch(() => {});
  grabbed = null;
};
canvas.onpointermove = (event) => {
  if (grabbed !== null && event.buttons !== 0) {
    grabbed.hasMoved = true;
    [view.x, view.y] = [grabbed.point[0] - event.offsetX / view.scale, grabbed.point[1] - event.offsetY / view.scale];
    draw();
  }
  byId("spot").value = describe(toWorld(event)).join("\n");
};
paintFloor();
fit();
