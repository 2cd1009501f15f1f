// Ties the page together. Every time of a beat or scene comes from the server: no timing rule is here.

import { History, moveCue, pin, reword, unpin } from "./edits.js";
import { Timeline, clock } from "./timeline.js";

const byId = (id) => document.getElementById(id);
const video = byId("video"), canvas = byId("timeline");
const NO_REPORT = { duration: 0, scenes: [], beats: [], anchors: [], problems: [] };
const PREVIEW_DELAY = 250, MOST_PROBLEMS = 200;

const state = { version: 0 };
let history = new History({ cues: [], pins: {} });
let selected = { cue: 0 }, preview = null, failure = "", saving = false, drag = null, playhead = 0;

const report = () => preview ?? state.report ?? NO_REPORT;
const duration = () => Math.max(report().duration, (history.draft.cues.at(-1)?.end ?? 0) + 1);
const conflicted = () => !saving && state.document && state.document.revision !== history.saved.revision;
const timeline = new Timeline(canvas, () => ({ draft: history.draft, report: report(), selected, now: playhead, duration: duration() }));

async function post(path, body) {
  const response = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const answer = await response.json().catch(() => ({ error: `The studio answered ${response.status}.` }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// Showing.

let queued = false, listed = null;

function refresh() {
  if (!queued) requestAnimationFrame(show);
  queued = true;
}

function show() {
  queued = false;
  if (!video.paused && video.readyState) {
    playhead = video.currentTime;
    if (!drag) timeline.reveal(playhead);
    refresh();
  }
  timeline.draw();
  showControls();
  showSelection();
  if (listed !== report()) showProblems((listed = report()).problems);
}

function put(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showControls() {
  const { draft = {}, final } = state, dirty = history.dirty, rendering = final?.progress !== undefined;
  const conflict = conflicted() && `${history.saved.file} has changed on disk. Saving would overwrite that, so it is refused.`;
  const alert = state.offline ? "The studio's server has stopped. Start it again on this port; your edits stay here." : conflict || failure || draft.error || final?.error || "";
  const drafting = draft.progress !== undefined;
  const done = final?.done ? ` · ${final.done}` : "";
  put("status", (dirty ? "Unsaved edits" : drafting ? "Updating the draft…" : draft.error ? "The draft is out of date" : "Draft up to date") + done);
  put("alert-text", alert);
  const { length } = report().problems;
  put("problem-count", length ? `Problems and notes: ${length}` : alert || !state.report ? "Problems" : "No problems");
  put("time", `${clock(playhead)} / ${clock(duration())}`);
  put("play", video.paused ? "Play" : "Pause");
  put("final", rendering ? `Rendering ${Math.round(final.progress * 100)}%` : "Render final film");
  byId("alert").hidden = !alert;
  byId("reload").hidden = !conflict;
  Object.assign(byId("progress"), { hidden: !drafting, value: draft.progress ?? 0 });
  byId("final").style.setProperty("--done", `${(final?.progress ?? 0) * 100}%`);
  byId("final").disabled = rendering;
  byId("save").disabled = !dirty || saving;
  byId("undo").disabled = history.at === 0;
  byId("redo").disabled = history.at === history.steps.length - 1;
  Object.assign(byId("scroll"), { max: Math.max(duration() - timeline.span, 0), value: timeline.start });
  byId("scroll").style.setProperty("--thumb", `${Math.max(Math.min(timeline.span / duration(), 1) * timeline.width, 30)}px`);
}

function showSelection() {
  const { cues, pins } = history.draft, cue = cues[selected.cue], anchor = report().anchors[selected.anchor];
  const field = (id, value) => { if (byId(id).shown !== value) byId(id).value = byId(id).shown = value; };
  byId("cue-panel").hidden = !cue;
  byId("beat-panel").hidden = !anchor;
  if (cue) {
    put("cue-name", `Cue ${selected.cue + 1} of ${cues.length}`);
    field("words", cue.text);
    field("start", cue.start.toFixed(3));
    field("end", cue.end.toFixed(3));
  } else if (anchor) {
    put("beat-name", anchor.name);
    field("pin-time", timeline.anchorTime(anchor).toFixed(3));
    byId("unpin").disabled = !(anchor.name in pins);
  }
}

function showProblems(problems) {
  const worstFirst = ["error", "warning", "note"].flatMap((kind) => problems.filter(({ severity }) => severity === kind));
  byId("problems").replaceChildren(...worstFirst.slice(0, MOST_PROBLEMS).map(({ severity, message, time }) => {
    const item = document.createElement("li"), button = document.createElement("button");
    item.append(Object.assign(button, { className: severity, textContent: message, onclick: () => seek(time ?? playhead) }));
    return item;
  }));
}

// Playing.

function seek(time) {
  playhead = Math.min(Math.max(time, 0), duration());
  if (video.readyState) video.currentTime = playhead;
  timeline.reveal(playhead);
  refresh();
}

const togglePlay = () => (video.paused ? video.play().catch(() => {}) : video.pause());

function stepFrame(by) {
  video.pause();
  seek((Math.floor(playhead * state.fps + 0.001) + by + 0.01) / state.fps);
}

async function loadVideo(key) {
  const playing = !video.paused;
  video.onloadedmetadata = () => {
    video.currentTime = playhead;
    if (playing) togglePlay();
  };
  video.src = `/video?${state.version}`;
  const peaks = new Uint8Array(await (await fetch(`/waveform?${key}`)).arrayBuffer());
  if (key === state.video) timeline.peaks = peaks;
  refresh();
}

// Editing.

let previewTimer;

function changed() {
  failure = "";
  clearTimeout(previewTimer);
  previewTimer = setTimeout(fetchPreview, PREVIEW_DELAY);
  refresh();
}

async function fetchPreview() {
  const draft = history.draft;
  if (drag || saving || conflicted()) return;
  try {
    const answer = history.dirty ? await post("/preview", history.edits) : null;
    if (draft === history.draft) preview = history.dirty ? answer : null;
  } catch (error) {
    if (draft === history.draft && history.dirty && !saving) failure = error.message;
  }
  refresh();
}

function edit(draft, gesture) {
  history.change(draft, gesture);
  changed();
}

function step(by) {
  history.step(by);
  changed();
}

function selectCue(index) {
  const { cues } = history.draft;
  selected = { cue: Math.min(Math.max(index, 0), cues.length - 1) };
  seek(cues[selected.cue].start);
}

async function save() {
  if (saving || !history.dirty) return !saving;
  const sent = history.draft;
  saving = true;
  failure = "";
  try {
    const saved = (history.saved = state.document = await post("/save", history.edits));
    // The file tidies spaces and blank lines; what was sent now reads as the file does.
    Object.assign(sent, { cues: saved.cues, pins: saved.pins });
    history.gesture = null;
  } catch (error) {
    failure = error.message;
  }
  saving = false;
  refresh();
  return !failure;
}

function loadDocument() {
  history = new History(state.document);
  preview = null;
  failure = "";
  refresh();
}

function onPointerDown({ offsetX, offsetY, pointerId, button }) {
  if (button) return;
  canvas.focus({ preventScroll: true }); // A time that is being typed goes to the cue that it was typed for.
  const hit = timeline.at(offsetX, offsetY), anchor = report().anchors[hit.anchor];
  drag = { ...hit, x: offsetX, draft: history.draft, time: anchor && timeline.anchorTime(anchor) };
  if (anchor || hit.part) selected = hit;
  else seek(timeline.time(offsetX));
  canvas.setPointerCapture(pointerId);
  refresh();
}

function onPointerMove({ offsetX, offsetY, shiftKey }) {
  if (!drag) {
    const { part, anchor } = timeline.at(offsetX, offsetY);
    canvas.style.cursor = part === "whole" ? "grab" : part || anchor ? "ew-resize" : "default";
    return;
  }
  if (!(drag.moved ||= Math.abs(offsetX - drag.x) > 2)) return;
  const by = (offsetX - drag.x) / timeline.scale;
  if (drag.part) edit(moveCue(drag.draft, drag.cue, drag.part, by, byId("ripple").checked !== shiftKey), drag);
  else if (drag.anchor) edit(pin(drag.draft, report().anchors, drag.anchor, drag.time + by), drag);
  else seek(timeline.time(offsetX));
}

function onPointerUp() {
  const ended = drag;
  drag = null;
  if (ended?.moved) changed();
  else if (ended) seek(timeline.time(ended.x));
}

function onWheel(event) {
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) timeline.zoom(Math.exp(-event.deltaY / 300), event.offsetX);
  else timeline.scrollTo(timeline.start + (event.deltaX + event.deltaY) / timeline.scale);
  refresh();
}

function zoom(factor) {
  timeline.zoom(factor, Math.min(Math.max(timeline.x(playhead), 0), timeline.width));
  refresh();
}

function onKey(event) {
  const name = (event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
  const anywhere = { "ctrl+s": save, "ctrl+z": () => step(-1), "ctrl+shift+z": () => step(1), "ctrl+y": () => step(1) };
  const cueAtPlayhead = () => history.draft.cues.findLastIndex(({ start }) => start <= playhead + 0.001);
  const outsideFields = {
    " ": togglePlay,
    arrowleft: () => stepFrame(-1),
    arrowright: () => stepFrame(1),
    arrowup: () => selectCue(cueAtPlayhead() - 1),
    arrowdown: () => selectCue(cueAtPlayhead() + 1),
    "+": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
  };
  const typing = event.target.matches("textarea, [type=number]") || (name === " " && event.target.matches("button, [type=checkbox]"));
  const action = anywhere[name] ?? (typing ? null : outsideFields[name]);
  if (!action) return;
  event.preventDefault();
  if (event.target.matches("[type=number]")) event.target.blur();
  action();
}

function onTimeTyped(id, apply) {
  byId(id).onchange = ({ target }) => {
    target.shown = null;
    if (Number.isFinite(target.valueAsNumber)) edit(apply(target.valueAsNumber));
    refresh();
  };
}

for (const part of ["start", "end"]) {
  onTimeTyped(part, (time) => {
    const cue = history.draft.cues[selected.cue], passes = part === "start" ? time >= cue.end : time <= cue.start;
    return moveCue(history.draft, selected.cue, passes ? "whole" : part, time - cue[part], byId("ripple").checked);
  });
}
onTimeTyped("pin-time", (time) => pin(history.draft, report().anchors, selected.anchor, time));
byId("words").oninput = ({ target }) => edit(reword(history.draft, selected.cue, (target.shown = target.value)), `words ${selected.cue}`);
byId("scroll").oninput = ({ target }) => {
  timeline.scrollTo(target.valueAsNumber);
  refresh();
};
const clicks = {
  undo: () => step(-1),
  redo: () => step(1),
  save,
  reload: loadDocument,
  final: async () => (await save()) && post("/final", {}),
  play: togglePlay,
  video: togglePlay,
  previous: () => selectCue(selected.cue - 1),
  next: () => selectCue(selected.cue + 1),
  unpin: () => edit(unpin(history.draft, report().anchors[selected.anchor].name)),
  "zoom-in": () => zoom(1.5),
  "zoom-out": () => zoom(1 / 1.5),
  "zoom-fit": () => zoom(0),
};
for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
Object.assign(canvas, { onpointerdown: onPointerDown, onpointermove: onPointerMove, onpointerup: onPointerUp, onpointercancel: onPointerUp });
canvas.addEventListener("wheel", onWheel, { passive: false });
video.onplay = video.onpause = refresh;
document.fonts.onloadingdone = refresh;
addEventListener("resize", refresh);
addEventListener("keydown", onKey);
// After a click, Space plays. It presses only a button that was reached by keyboard.
addEventListener("click", ({ target, detail }) => detail && target.closest("button")?.blur());
addEventListener("beforeunload", (event) => history.dirty && event.preventDefault());

// Following the server.

for (;;) {
  try {
    const news = await (await fetch(`/state?since=${state.version}`)).json();
    Object.assign(state, news, { offline: false });
    if (news.title) document.title = `${(byId("title").textContent = news.title)} · Cuecast studio`;
    if (conflicted() && !history.dirty) loadDocument();
    if (news.report && history.dirty) changed();
    else if (news.report) preview = null;
    if (news.video) loadVideo(news.video);
  } catch {
    Object.assign(state, { offline: true, version: 0 });
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  refresh();
}
