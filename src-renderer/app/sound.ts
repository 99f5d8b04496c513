import { settings } from './settings.svelte.ts';

/** A sweep from one pitch to another, in hertz, `at` seconds into its sound. */
type Note = readonly [wave: OscillatorType | 'noise', from: number, to: number, seconds: number, at?: number];

const SOUNDS = {
  step: [['noise', 900, 300, 0.05]],
  place: [['triangle', 260, 140, 0.09]],
  strike: [
    ['noise', 4200, 900, 0.12],
    ['triangle', 620, 380, 0.14],
  ],
  shot: [['noise', 2600, 400, 0.18]],
  blast: [
    ['noise', 700, 60, 0.5],
    ['sine', 110, 40, 0.45],
  ],
  roll: [
    ['noise', 2400, 1600, 0.03],
    ['noise', 2000, 1400, 0.03, 0.08],
    ['noise', 2600, 1500, 0.04, 0.19],
  ],
  good: [
    ['sine', 660, 660, 0.12],
    ['sine', 880, 880, 0.2, 0.1],
  ],
  bad: [['triangle', 200, 150, 0.18]],
  alert: [
    ['triangle', 880, 880, 0.2],
    ['triangle', 660, 660, 0.2, 0.22],
    ['triangle', 880, 880, 0.35, 0.44],
  ],
  victory: [
    ['triangle', 392, 392, 0.18],
    ['triangle', 523, 523, 0.18, 0.16],
    ['triangle', 784, 784, 0.6, 0.32],
  ],
  defeat: [
    ['triangle', 330, 330, 0.25],
    ['triangle', 262, 247, 0.7, 0.25],
  ],
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

/** The gain at full volume. The ear hears its square root, roughly. */
const LOUDEST = 0.33;
const SILENCE = 0.0005;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return buffer;
}

function playNote(audio: AudioContext, [wave, from, to, seconds, at = 0]: Note): void {
  const start = audio.currentTime + at;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)) })
      : new OscillatorNode(audio, { type: wave });
  // Noise has no pitch of its own, so a filter's cut-off sweeps instead.
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  (pitched as OscillatorNode | BiquadFilterNode).frequency
    .setValueAtTime(from, start)
    .exponentialRampToValueAtTime(to, start + seconds);
  const envelope = new GainNode(audio);
  envelope.gain
    .setValueAtTime(LOUDEST * settings.current.volume ** 2, start)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

export function playSound(sound: Sound): void {
  if (!settings.current.sound) return;
  context ??= new AudioContext();
  for (const note of SOUNDS[sound]) playNote(context, note);
}
