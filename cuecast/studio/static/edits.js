// The editor's unsaved changes, with undo and redo. A draft is {cues, pins}, and is never changed in place.

const SHORTEST = 0.1;
const rounded = (time) => Math.round(time * 1000) / 1000;
const clamp = (value, low, high) => Math.max(Math.min(value, high), low);

export class History {
  constructor(saved) {
    this.saved = saved;
    this.steps = [{ cues: saved.cues, pins: saved.pins }];
    this.at = 0;
  }

  get draft() { return this.steps[this.at]; }

  // Changes with one `gesture`, such as a drag or a run of typing, are undone together.
  change(draft, gesture) {
    if (!gesture || gesture !== this.gesture) this.at += 1;
    this.steps.splice(this.at, Infinity, draft);
    this.gesture = gesture;
  }

  step(by) {
    this.at = clamp(this.at + by, 0, this.steps.length - 1);
    this.gesture = null;
  }

  get edits() {
    const { saved, draft } = this;
    const differs = (cue, n) => ["start", "end", "text"].some((key) => cue[key] !== saved.cues[n][key]);
    const names = Object.keys({ ...saved.pins, ...draft.pins }).filter((name) => saved.pins[name] !== draft.pins[name]);
    return {
      revision: saved.revision,
      cues: Object.fromEntries([...draft.cues.entries()].filter(([n, cue]) => differs(cue, n))),
      pins: Object.fromEntries(names.map((name) => [name, draft.pins[name] ?? null])),
    };
  }

  get dirty() {
    const { cues, pins } = this.edits;
    return Object.keys(cues).length + Object.keys(pins).length > 0;
  }
}

// Move a cue's "start", "end" or "whole" by some seconds, as far as its neighbours allow.
export function moveCue({ cues, pins }, index, part, by, ripple) {
  const cue = cues[index];
  const before = (cues[index - 1]?.end ?? 0) - cue.start;
  const after = ripple ? Infinity : (cues[index + 1]?.start ?? Infinity) - cue.end;
  const slack = Math.max(cue.end - cue.start - SHORTEST, 0);
  const shift = rounded(clamp(by, part === "end" ? -slack : before, part === "start" ? slack : after));
  const moved = (one, start, end) => ({ text: one.text, start: rounded(one.start + start), end: rounded(one.end + end) });
  const carries = ripple && part !== "start";
  const from = part === "end" ? cue.end : cue.start;
  const follows = (time) => carries && typeof time === "number" && time >= from;
  return {
    cues: cues.map((one, n) => {
      if (n === index) return moved(one, part === "end" ? 0 : shift, part === "start" ? 0 : shift);
      return n > index && carries ? moved(one, shift, shift) : one;
    }),
    pins: Object.fromEntries(Object.entries(pins).map(([name, time]) => [name, follows(time) ? rounded(time + shift) : time])),
  };
}

export function reword({ cues, pins }, index, text) {
  return { cues: cues.with(index, { ...cues[index], text }), pins };
}

// Tie an anchor to a time between its neighbours.
export function pin({ cues, pins }, anchors, index, time) {
  const [low, high] = [anchors[index - 1].time, anchors[index + 1]?.time ?? Infinity];
  return { cues, pins: { ...pins, [anchors[index].name]: rounded(clamp(time, low, high)) } };
}

export function unpin({ cues, pins }, name) {
  return { cues, pins: Object.fromEntries(Object.entries(pins).filter(([other]) => other !== name)) };
}
