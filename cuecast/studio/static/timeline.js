// Draws the timeline, and says what lies under the pointer. Only what is in view is drawn.

const LANES = { ruler: [0, 24], scenes: [26, 24], sound: [54, 56], cues: [114, 52], beats: [172, 54] };
const PEAKS_A_SECOND = 100, MARGIN = 16, GRIP = 6, CLOSEST = 600;
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

export function clock(time, decimals = 2) {
  const whole = Number(time.toFixed(decimals));
  return `${Math.floor(whole / 60)}:${(whole % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, "0")}`;
}

export class Timeline {
  start = 0;
  scale = 60;
  peaks = new Uint8Array();

  // `look()` gives what to draw: {draft, report, selected, now, duration}.
  constructor(canvas, look) {
    Object.assign(this, { canvas, look, pen: canvas.getContext("2d") });
    const style = getComputedStyle(canvas);
    this.colour = (name) => style.getPropertyValue(`--${name}`);
    this.colours = new Map();
  }

  get width() { return this.canvas.clientWidth; }
  get span() { return (this.width - 2 * MARGIN) / this.scale; }
  x(time) { return MARGIN + (time - this.start) * this.scale; }
  time(x) { return this.start + (x - MARGIN) / this.scale; }

  scrollTo(start) {
    this.start = Math.max(Math.min(start, this.look().duration - this.span), 0);
  }

  zoom(factor, x = this.width / 2) {
    const time = this.time(x);
    this.scale = Math.min(Math.max(this.scale * factor, (this.width - 2 * MARGIN) / this.look().duration), CLOSEST);
    this.scrollTo(time - (x - MARGIN) / this.scale);
  }

  reveal(time) {
    if (time < this.start || time > this.start + this.span) this.scrollTo(time - this.span / 8);
  }

  anchorTime(anchor) {
    const pinned = this.look().draft.pins[anchor.name];
    return typeof pinned === "number" ? pinned : anchor.time;
  }

  // {cue, part}, {anchor} or nothing.
  at(x, y) {
    const { draft, report } = this.look();
    const within = ([top, height]) => y >= top && y <= top + height;
    if (within(LANES.cues)) {
      const cue = draft.cues.findIndex((one) => this.x(one.start) <= x && x <= this.x(one.end));
      if (cue < 0) return {};
      const [left, right] = [this.x(draft.cues[cue].start), this.x(draft.cues[cue].end)];
      const grip = Math.min(GRIP, (right - left) / 4);
      return { cue, part: x < left + grip ? "start" : x > right - grip ? "end" : "whole" };
    }
    const inLane = (anchor) => within(anchor.kind === "opens" ? LANES.scenes : LANES.beats);
    const gaps = report.anchors.map((anchor, n) => (n && inLane(anchor) ? Math.abs(this.x(this.anchorTime(anchor)) - x) : Infinity));
    const anchor = gaps.reduce((best, gap, n) => (gap <= gaps[best] ? n : best), 0);
    return gaps[anchor] <= GRIP + 2 ? { anchor } : {};
  }

  draw() {
    const { canvas, pen } = this, view = this.look();
    const [width, height] = [this.width, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.dataset, { zero: this.x(0), scale: this.scale });
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { font: "12px Studio, sans-serif", textBaseline: "middle" });
    this.visible = this.width;
    this.ruler();
    this.sound();
    for (const scene of view.report.scenes) this.block(scene, LANES.scenes, "panel", [scene.title], "muted", 12);
    view.draft.cues.forEach((cue, n) => {
      const chosen = view.selected.cue === n;
      this.block(cue, LANES.cues, chosen ? "accent" : "cue", cue.text.split("\n").slice(0, 2), chosen ? "ground" : "text");
    });
    this.beats(view);
    for (const { time, severity } of view.report.problems) {
      if (time !== null) this.shape(severity, this.x(time), 19, [[0, -5], [5, 4], [-5, 4]]);
    }
    this.fill("error", this.x(view.now) - 1, 0, 2, canvas.clientHeight);
  }

  use(name) {
    if (!this.colours.has(name)) this.colours.set(name, this.colour(name));
    this.pen.fillStyle = this.colours.get(name);
  }

  fill(colour, ...box) {
    this.use(colour);
    this.pen.fillRect(...box);
  }

  shape(colour, x, y, corners) {
    if (x < -10 || x > this.visible + 10) return;
    this.use(colour);
    this.pen.beginPath();
    for (const [dx, dy] of corners) this.pen.lineTo(x + dx, y + dy);
    this.pen.fill();
  }

  text(colour, words, x, y, room) {
    const { pen } = this;
    if (room < 24) return;
    const width = pen.measureText(words).width;
    this.use(colour);
    pen.fillText(width <= room ? words : `${words.slice(0, Math.max(words.length * room / width - 2, 0))}…`, x, y, room);
  }

  block({ start, end }, [top, height], colour, lines, ink, indent = 8) {
    const left = Math.max(this.x(start), -GRIP), width = Math.min(this.x(end), this.visible + GRIP) - left - 1;
    if (width < -1) return;
    if (width < 12) return this.fill(colour, left, top, Math.max(width, 0.5), height);
    this.use(colour);
    this.pen.beginPath();
    this.pen.roundRect(left, top, width, height, Math.min(5, height / 2));
    this.pen.fill();
    lines.forEach((line, n) => this.text(ink, line, Math.max(left, 0) + indent, top + height / 2 + (n - (lines.length - 1) / 2) * 17, width - indent - 8));
  }

  ruler() {
    const step = TICKS.find((tick) => tick * this.scale >= 70) ?? TICKS.at(-1);
    for (let n = Math.floor(this.start / step); this.x(n * step) < this.visible; n++) {
      this.fill("surface", this.x(n * step), 24, 1, 300);
      this.fill("line", this.x(n * step), 4, 1, 20);
      this.text("muted", clock(n * step, step < 1 ? 1 : 0), this.x(n * step) + 5, 9, 70);
    }
  }

  sound() {
    const [top, height] = LANES.sound;
    this.use("wave");
    for (let x = 0; x < this.visible; x += 2) {
      const [first, last] = [x, x + 2].map((edge) => Math.floor(this.time(edge) * PEAKS_A_SECOND));
      let peak = 0;
      for (let n = first; n <= last; n += Math.ceil((last - first + 1) / 24)) peak = Math.max(peak, this.peaks[n] ?? 0);
      const size = Math.max(Math.min(peak / 170, 1) * height, 1);
      this.pen.fillRect(x, top + (height - size) / 2, 1.5, size);
    }
  }

  beats({ report, draft, selected }) {
    const [top] = LANES.beats;
    const named = report.beats.filter((beat) => beat.phrase);
    for (const beat of report.beats) {
      const squeezed = beat.speed === null || beat.speed > 1.005;
      if (!beat.wait) this.block(beat, [top + 12, 8], squeezed ? "warning" : "wave", []);
    }
    named.forEach((beat, n) => {
      const x = this.x(beat.start) - 4, room = Math.min(this.x(named[n + 1]?.start ?? Infinity) - x - 12, 300);
      if (x > -300 && x < this.visible) this.text("muted", beat.phrase, x, top + 38, room);
    });
    report.anchors.forEach((anchor, n) => {
      const size = (anchor.kind === "at" ? 7 : 5) + 2 * (selected.anchor === n);
      const colour = anchor.name in draft.pins ? "pin" : selected.anchor === n ? "text" : "beat";
      const y = anchor.kind === "opens" ? LANES.scenes[0] + 12 : top + 16;
      if (n) this.shape(colour, this.x(this.anchorTime(anchor)), y, [[0, -size], [size, 0], [0, size], [-size, 0]]);
    });
  }
}
