import { create, setText } from '../../dom/nodes.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import css from './match-sound.css';

/** Semitones of the major pentatonic scale, which sounds right in any order. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const MIDDLE_A_HZ = 440;

/**
 * A button that turns synthesised sound on and off. It is off until the player presses it.
 *
 * @tag match-sound
 * @fires match-error - `{ code, message }`
 * @csspart button - The button.
 * @csspart error - The message about a problem.
 */
export class MatchSound extends ExtraElement {
  constructor() {
    super(css, makeSound);
  }
}

function makeSound({ game, signal, render }: Attachment): Feature {
  const button = create('button', { class: 'quiet', part: 'button', type: 'button' });
  let audio: AudioContext | undefined;
  let matchesInARow = 0;
  // iOS stops a context at a lock, a call or a change of tab, and leaves it stopped.
  const wake = (): void => {
    if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  const play = (semitones: number[], seconds: number): void => {
    wake();
    for (const [index, semitone] of semitones.entries()) {
      if (audio) sound(audio, semitone, index * 0.08, seconds);
    }
  };
  const turnOff = (): void => {
    void audio?.close();
    audio = undefined;
  };

  button.addEventListener('click', () => {
    if (audio) turnOff();
    else audio = new AudioContext();
    play([0, 7], 0.15);
    render();
  });
  signal.addEventListener('abort', turnOff);
  // It may refuse to wake without a gesture, and a touch counts as one only when it ends.
  for (const type of ['pointerup', 'touchend', 'keydown']) {
    game.addEventListener(type, wake, { signal, capture: true, passive: true });
  }
  game.addEventListener('match-tile-activate', () => play([-5], 0.05), { signal });
  game.addEventListener(
    'match-attempt',
    ({ detail: { matched } }) => {
      const step = SCALE[Math.min(matchesInARow, SCALE.length - 1)] ?? 0;
      matchesInARow = matched ? matchesInARow + 1 : 0;
      play(matched ? [step, step + 7] : [-14, -17], 0.2);
    },
    { signal },
  );
  game.addEventListener(
    'match-clear',
    () => {
      matchesInARow = 0;
      play([0, 4, 7, 12, 16, 19, 24], 0.5);
    },
    { signal },
  );

  return {
    content: button,
    render: (messages) => setText(button, audio ? messages.soundOn : messages.soundOff),
  };
}

function sound(audio: AudioContext, semitone: number, delay: number, seconds: number): void {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    frequency: MIDDLE_A_HZ * 2 ** (semitone / 12),
  });
  const volume = new GainNode(audio, { gain: 0 });
  // Ramps, because a tone that starts or stops at once clicks.
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.15, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
