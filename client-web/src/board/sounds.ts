import { settings } from '../settings';

export type Sound = 'drop' | 'gather' | 'chime' | 'notice';

type Note = [hertz: number, startsAfter: number, lasts: number];

const click = (after: number): Note => [620 + Math.random() * 320, after, 0.06];

const tunes: Record<Sound, () => Note[]> = {
  drop: () => [click(0.1)],
  gather: () => [0.12, 0.17, 0.2, 0.26, 0.3].map(click),
  chime: () => [
    [659, 0, 0.25],
    [988, 0.1, 0.4],
  ],
  notice: () => [[523, 0, 0.3]],
};

let audio: AudioContext | undefined;

export function play(sound: Sound): void {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') {
    // Notes scheduled now would all ring together once the browser allows sound.
    void audio.resume();
    return;
  }
  for (const [frequency, startsAfter, lasts] of tunes[sound]()) {
    const start = audio.currentTime + startsAfter;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
