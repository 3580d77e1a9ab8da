// Plays whatever wave each console's speaker is repeating.

const SILENCE = 32768;
const LOUDNESS = 0.25; // the wave is harsh at full scale
const BUFFER_RATE_HZ = 48000;
const CYCLES = 64; // in the loop, since a very short one is not played cleanly everywhere
const LAG_S = 0.035; // notes are fetched once a frame, and played this late to keep their rhythm
const GLIDE_S = 0.002; // a sudden change of level clicks
const RESUME_MS = 1000; // a context that has not gone on by then never will

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resuming;
let wasSuspended = false;

/** A browser allows sound only after a touch or a key. @param {boolean} on */
export function allowSound(on) {
  if (on && navigator.userActivation?.hasBeenActive !== false) audio ??= new AudioContext();
  if (!audio) return;
  if (on) return resume(audio);
  clearTimeout(resuming);
  resuming = undefined;
  wasSuspended = true;
  audio.suspend().catch(() => {}); // the browser has closed it already
}

/**
 * An iPhone on silent mutes all but "playback". That stops other apps' music, so a game whose
 * sound is off does not ask for it.
 * @param {boolean} hasSound
 */
export function setAudioSession(hasSound) {
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = hasSound ? "playback" : "ambient";
}

/**
 * After a switch of apps, an iPhone's context may refuse, or claim to run while its clock stands.
 * @param {AudioContext} context
 */
function resume(context) {
  if (context.state === "running" && !wasSuspended) return;
  wasSuspended = false;
  const stoodAt = context.currentTime;
  context.resume().catch(() => {}); // a refusal leaves the clock standing too
  resuming ??= setTimeout(() => {
    resuming = undefined;
    if (context.currentTime > stoodAt) return;
    context.close().catch(() => {});
    audio = new AudioContext();
  }, RESUME_MS);
}

export class Voice {
  /** @type {{ source: AudioBufferSourceNode, level: GainNode } | undefined} */
  #nodes;

  /** @param {Note} note */
  play({ ageMs, rateHz, samples }) {
    if (!audio) return;
    if (this.#nodes?.source.context !== audio) this.#nodes = undefined;
    const peak = rateHz ? Math.max(...samples) - SILENCE : 0;
    if (peak) this.#nodes ??= start(audio, samples, peak);
    const isRunning = audio.state === "running";
    const when = audio.currentTime + (isRunning ? Math.max(0, LAG_S - ageMs / 1000) : 0);
    if (!isRunning) {
      // Its clock has stopped, and only the latest note matters when it goes on.
      this.#nodes?.source.playbackRate.cancelScheduledValues(when);
      this.#nodes?.level.gain.cancelScheduledValues(when);
    }
    if (peak) this.#nodes?.source.playbackRate.setValueAtTime(rateHz / BUFFER_RATE_HZ, when);
    this.#nodes?.level.gain.setTargetAtTime((LOUDNESS * peak) / SILENCE, when, GLIDE_S);
  }

  stop() {
    this.#nodes?.source.stop();
  }
}

/**
 * Every note has the same shape, so one loop serves, at changing speeds and levels.
 * @param {AudioContext} context @param {number[]} samples @param {number} peak
 */
function start(context, samples, peak) {
  const buffer = new AudioBuffer({ length: CYCLES * samples.length, sampleRate: BUFFER_RATE_HZ });
  const wave = buffer.getChannelData(0);
  wave.set(wave.map((_, at) => (samples[at % samples.length] - SILENCE) / peak));
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const level = new GainNode(context, { gain: 0 });
  source.connect(level).connect(context.destination);
  source.start();
  return { source, level };
}
