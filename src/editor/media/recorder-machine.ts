import { emit, fromCallback, sendTo, setup } from 'xstate';
import { DOUBLE_TAP_MS } from '../../dom/double-tap.js';

const MAX_RECORDING_MS = 15_000;
/** A reload loses no more than this of a recording. */
const SLICE_MS = 250;

type Event =
  | { type: 'press' | 'cancel' | 'started' }
  | { type: 'grown' | 'stopped'; recording: Blob }
  | { type: 'refused'; error: unknown };

function adviceFor(error: unknown): string {
  return error instanceof DOMException && error.name === 'NotAllowedError'
    ? 'The browser may not use the microphone. Allow it in the browser’s settings for this page.'
    : 'No microphone can be used here. Choose a sound file instead.';
}

/** Holds the microphone for as long as it runs, even if leave to use it comes too late. */
const microphone = fromCallback<{ type: 'stop' }>(({ sendBack, receive }) => {
  const start = async (): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ audio: true });
  const opening = start();
  let isWanted = true;
  opening
    .then((stream) => {
      if (!isWanted) return;
      const recorder = new MediaRecorder(stream);
      const slices: Blob[] = [];
      const send = (type: 'grown' | 'stopped'): void =>
        sendBack({ type, recording: new Blob(slices, { type: recorder.mimeType }) });
      recorder.ondataavailable = ({ data }) => slices.push(data) && send('grown');
      recorder.onstop = () => send('stopped');
      receive(() => recorder.stop());
      recorder.start(SLICE_MS);
      sendBack({ type: 'started' });
    })
    .catch((error) => sendBack({ type: 'refused', error }));
  return () => {
    isWanted = false;
    opening.then(
      (stream) => {
        for (const track of stream.getTracks()) track.stop();
      },
      () => {},
    );
  };
});

/** One button starts and stops a recording. */
export const recorderMachine = setup({
  types: {
    events: {} as Event,
    emitted: {} as
      | { type: 'grown' | 'stopped'; recording: Blob }
      | { type: 'failed'; message: string },
  },
  actors: { microphone },
}).createMachine({
  id: 'recorder',
  initial: 'idle',
  states: {
    idle: { on: { press: 'live' } },
    live: {
      invoke: { id: 'microphone', src: 'microphone' },
      initial: 'asking',
      on: {
        grown: { actions: emit(({ event }) => event) },
        stopped: { target: 'resting', actions: emit(({ event }) => event) },
        refused: {
          target: 'idle',
          actions: emit(({ event }) => ({ type: 'failed', message: adviceFor(event.error) })),
        },
      },
      states: {
        asking: { on: { started: 'starting', cancel: '#recorder.idle' } },
        // A second tap must not stop what the first began.
        starting: { after: { [DOUBLE_TAP_MS]: 'recording' }, on: { cancel: 'stopping' } },
        recording: {
          after: { [MAX_RECORDING_MS]: 'stopping' },
          on: { press: 'stopping', cancel: 'stopping' },
        },
        stopping: { entry: sendTo('microphone', { type: 'stop' }) },
      },
    },
    resting: { after: { [DOUBLE_TAP_MS]: 'idle' } },
  },
});
