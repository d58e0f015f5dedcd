import { settings } from "./settings";

/** Start in seconds, pitch in hertz, length in seconds. */
type Note = [at: number, pitch: number, length: number];

interface Cue {
  /** Short notes that fall in pitch, like dice on wood. */
  knocks?: Note[];
  chimes?: Note[];
  buzz?: number[];
}

const run = (gap: number, length: number, pitches: number[]): Note[] =>
  pitches.map((pitch, n) => [n * gap, pitch, length]);

const CUES = {
  roll: { knocks: run(0.075, 0.04, [620, 840, 540, 760, 480]), buzz: [12] },
  hold: { knocks: run(0, 0.05, [920]), buzz: [6] },
  release: { knocks: run(0, 0.05, [560]), buzz: [6] },
  drop: { knocks: run(0.07, 0.07, [380, 300]), buzz: [12] },
  knockOut: { knocks: run(0.04, 0.14, [980, 420, 190]), buzz: [20, 30, 20] },
  score: { chimes: run(0.08, 0.35, [659, 880]), buzz: [15] },
  hurry: { chimes: run(0.1, 0.1, [880, 880]), buzz: [20, 50, 20] },
  win: { chimes: run(0.1, 0.6, [523, 659, 784, 1047]), buzz: [20, 50, 20, 50, 40] },
  lose: { chimes: run(0.18, 0.5, [392, 330, 262]) },
} satisfies Record<string, Cue>;

let audio: AudioContext | undefined;

/** Plays a quiet synthesised sound, with a light vibration, as the settings allow. */
export function play(name: keyof typeof CUES): void {
  // Browsers refuse both, noisily, until the visitor has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { knocks = [], chimes = [], buzz }: Cue = CUES[name];
  const { sound, vibration } = settings.read();
  if (vibration && buzz) navigator.vibrate?.(buzz);
  if (!sound) return;
  // Opening the audio device is slow, so the frame that shows the input goes first.
  setTimeout(() => {
    try {
      audio ??= new AudioContext();
    } catch {
      return; // No audio device, or none allowed.
    }
    audio.resume().catch(() => {});
    for (const note of knocks) strike(audio, note, 0.4);
    for (const note of chimes) strike(audio, note, 1);
  }, 20);
}

function strike(context: AudioContext, [at, pitch, length]: Note, bend: number): void {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: "triangle" });
  const volume = new GainNode(context);
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(pitch * bend, start + length);
  volume.gain.setValueAtTime(0.09, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
