import { settings } from './settings.svelte.ts';

/** zzfx's parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide… */
type Tone = readonly number[];

/** A short burst of noise, as of paper or clay. */
function tap(volume: number, frequency: number, release: number, noise: number): Tone {
  return [volume, 0.15, frequency, 0.001, 0.002, release, 0, 1, 0, 0, 0, 0, 0, noise];
}

function chime(frequency: number, release = 0.45): Tone {
  return [0.4, 0, frequency, 0.008, 0.03, release, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.45, 0.06];
}

/** Each sound is a row of tones, `gap` milliseconds apart. */
const SOUNDS = {
  card: { gap: 0, tones: [tap(0.35, 420, 0.035, 12)] },
  flip: { gap: 0, tones: [tap(0.25, 700, 0.05, 20)] },
  shuffle: { gap: 45, tones: Array.from({ length: 10 }, () => tap(0.2, 520, 0.03, 16)) },
  chip: { gap: 45, tones: [tap(0.35, 2300, 0.02, 0.3), tap(0.2, 2700, 0.025, 0.3)] },
  chips: { gap: 55, tones: [2300, 2700, 2100, 2600, 2400].map((pitch) => tap(0.28, pitch, 0.025, 0.3)) },
  stone: { gap: 0, tones: [tap(0.7, 310, 0.05, 0.6)] },
  score: { gap: 70, tones: [chime(784, 0.15), chime(1047, 0.25)] },
  refuse: { gap: 80, tones: [tap(0.5, 160, 0.07, 0), tap(0.4, 130, 0.09, 0)] },
  win: { gap: 120, tones: [523, 659, 784, 1047].map((frequency) => chime(frequency)) },
  lose: { gap: 190, tones: [392, 330, 262].map((frequency) => chime(frequency)) },
} satisfies Record<string, { gap: number; tones: readonly Tone[] }>;

export type SoundName = keyof typeof SOUNDS;

/** A sound that had to wait longer than this for the speakers no longer belongs to its move. */
const LATEST_MS = 1000;

let hadGesture = false;
let speakers: AudioContext | undefined;

// iOS stops the context for a call, an alarm or another app's sound, and may let only a gesture start it again.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(
    gesture,
    () => {
      hadGesture = true;
      if (settings.sound) wake().catch(() => undefined);
    },
    { capture: true },
  );
}

async function wake(): Promise<void> {
  if (speakers?.state !== 'running') await speakers?.resume();
}

/** Silent until the first gesture: zzfx opens an AudioContext on import, which browsers refuse before one. */
export function playSound(name: SoundName): void {
  if (!settings.sound || !hadGesture || document.hidden) return;
  // A sound that cannot be loaded or played is not worth a message.
  play(name).catch(() => undefined);
}

async function play(name: SoundName): Promise<void> {
  const { zzfx, ZZFX } = await import('zzfx');
  speakers = ZZFX.audioContext;
  const asked = performance.now();
  await wake();
  if (performance.now() - asked > LATEST_MS) return;
  const { gap, tones } = SOUNDS[name];
  // The timer also lets the move be painted before its sound is computed.
  tones.forEach((tone, index) => setTimeout(() => zzfx(...tone), index * gap));
}
