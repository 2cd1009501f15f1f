const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const video = byId("video");
const { languages } = data; // The film's own comes first.
const clock = (time) => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Subtitles. A page opened from a file may not load <track> files, so the cues come with the page.
const tracks = new Map();
for (const tag of data.burned ? [] : languages) {
  const track = video.addTextTrack("subtitles", nameOf(tag), tag);
  for (const cue of data.subtitles[tag]) track.addCue(new VTTCue(...cue));
  tracks.set(tag, track);
}

function nameOf(tag) {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag);
  return name[0].toUpperCase() + name.slice(1);
}

let spoken = [];

function chooseLanguage() {
  const chosen = byId("language").value;
  for (const track of video.textTracks) track.mode = track === tracks.get(chosen) ? "showing" : "disabled";
  // Burned subtitles can't be taken off the picture, so another language goes beneath it.
  Object.assign(byId("beneath"), { hidden: !data.burned || chosen === languages[0], lang: chosen });
  const tag = chosen || languages[0];
  spoken = data.transcripts[tag];
  byId("transcript").lang = tag;
  byId("transcript").replaceChildren(...spoken.map(([start, , words]) => {
    const time = element("span", { className: "time" }, clock(start));
    const button = element("button", { type: "button" }, time, element("span", { dir: "auto" }, words));
    button.dataset.time = start;
    return element("li", {}, button);
  }));
  follow();
}

function followPlayersMenu() {
  const chosen = languages.find((tag) => tracks.get(tag)?.mode === "showing") ?? "";
  if (data.burned || chosen === byId("language").value) return;
  byId("language").value = chosen;
  chooseLanguage();
}

// Chapters and transcript.
function markCurrent(list) {
  const current = [...list.querySelectorAll("button")].findLast((b) => b.dataset.time <= video.currentTime + 0.02);
  const last = list.querySelector("[aria-current]");
  if (current === last) return null;
  last?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  return current;
}

function follow() {
  markCurrent(byId("chapters"));
  const list = byId("transcript");
  if (!list) return;
  const current = markCurrent(list);
  if (current) {
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
    list.scrollTo({ top: current.offsetTop - list.clientHeight / 3, behavior });
  }
  const now = video.currentTime;
  byId("beneath").textContent = spoken.find(([start, end]) => start <= now && now < end)?.[2] ?? "";
}

// Questions. One is asked when playback crosses its time, and not when a seek jumps over it.
let lastTime = -1;

function askIfDue() {
  const due = data.questions.find(({ time }) => lastTime < time && time <= video.currentTime);
  if (video.seeking) return;
  lastTime = video.currentTime;
  if (due && byId("asking").checked) ask(due);
}

function ask(question) {
  const dialog = byId("question");
  video.pause();
  if (document.fullscreenElement) document.exitFullscreen();
  if (video.webkitDisplayingFullscreen) video.webkitExitFullscreen();
  dialog.className = byId("explanation").textContent = "";
  byId("prompt").textContent = question.prompt;
  byId("resume").textContent = "Skip";
  const buttons = question.choices.map((choice, index) => element("button", { type: "button", onclick: () => answer(index) }, choice));
  function answer(index) {
    if (dialog.className) return;
    buttons[index].className = "wrong";
    buttons[question.answer].className = "right";
    for (const button of buttons) button.ariaDisabled = "true";
    const verdict = index === question.answer ? "Right." : `Not quite. The answer is “${question.choices[question.answer]}”.`;
    byId("explanation").replaceChildren(element("strong", {}, verdict), " ", question.explanation);
    dialog.className = "answered";
    byId("resume").textContent = "Keep watching";
    byId("resume").focus();
  }
  byId("choices").replaceChildren(...buttons);
  dialog.showModal();
}

function onEachFrame() {
  askIfDue();
  if (!video.paused) requestAnimationFrame(onEachFrame);
}

video.addEventListener("play", onEachFrame);
video.addEventListener("timeupdate", askIfDue);
video.addEventListener("timeupdate", follow);
video.addEventListener("seeking", () => { lastTime = video.currentTime; });
byId("resume").onclick = () => byId("question").close();
byId("question").onclose = () => video.ended || video.play();
byId("print").onclick = () => print();
document.querySelector("main").addEventListener("click", ({ target }) => {
  const time = target.closest("[data-time]")?.dataset.time;
  if (time === undefined) return;
  video.currentTime = Number(time) + 0.001;
  video.scrollIntoView({ block: "nearest" });
  video.play();
});
if (languages.length) {
  byId("language").append(...languages.map((tag) => element("option", { value: tag, lang: tag }, nameOf(tag))));
  if (!data.burned) byId("language").append(element("option", { value: "", selected: data.off }, "Off"));
  byId("language").onchange = chooseLanguage;
  video.addEventListener("loadedmetadata", () => {
    chooseLanguage();
    video.textTracks.onchange = followPlayersMenu;
  });
  chooseLanguage();
}
follow();
