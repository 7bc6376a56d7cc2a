// The sound at the end of a round's time.

const NOTES_HZ = [880, 660, 880, 660, 440];
const NOTE_SECONDS = 0.28;

/** @type {AudioContext | null} */
let audio = null;

export class Bell {
  #timedRound = 0; // the number of the round whose time was last seen running

  /** @param {HTMLElement} view a browser allows sound only once the user has done something there */
  constructor(view) {
    for (const type of ["click", "keydown"]) {
      view.addEventListener(type, () => {
        audio ??= new AudioContext();
        if (audio.state !== "running") void audio.resume();
      });
    }
  }

  /**
   * Rings once when a round's time runs out or is stopped, even if the server is away.
   * @param {import("./connection.js").LivePart} live
   */
  follow({ room, secondsLeft }) {
    const number = room?.round?.number ?? 0;
    const isRunning = ["playing", "paused"].includes(room?.phase ?? "") && secondsLeft !== 0;
    if (!isRunning && number > 0 && number === this.#timedRound) ring();
    this.#timedRound = isRunning ? number : 0;
  }
}

function ring() {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * (index === NOTES_HZ.length - 1 ? 4 : 1);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.02, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
