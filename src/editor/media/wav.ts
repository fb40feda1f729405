const HEADER_BYTES = 44;
/** Kept on each side of the speech, so that a soft first or last sound survives. */
const MARGIN_SECONDS = 0.25;

/** Without the quiet before and after the speech. Empty if there is nothing but quiet. */
export function trimmed(samples: Float32Array, rate: number): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < 0.002) return new Float32Array();
  const isHeard = (sample: number): boolean => Math.abs(sample) > peak / 30;
  const margin = Math.round(MARGIN_SECONDS * rate);
  const start = Math.max(0, samples.findIndex(isHeard) - margin);
  return samples.subarray(start, samples.findLastIndex(isHeard) + 1 + margin);
}

/** A WAV file with one channel of 16 bits. */
export function wavOf(samples: Float32Array, rate: number): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + 2 * samples.length));
  const tag = (offset: number, text: string): void =>
    new Uint8Array(view.buffer).set(new TextEncoder().encode(text), offset);
  tag(0, 'RIFF');
  view.setUint32(4, view.byteLength - 8, true);
  tag(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // The length of this block
  view.setUint16(20, 1, true); // Uncompressed
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, rate, true);
  view.setUint32(28, 2 * rate, true); // Bytes a second
  view.setUint16(32, 2, true); // Bytes a sample
  view.setUint16(34, 16, true); // Bits a sample
  tag(36, 'data');
  view.setUint32(40, 2 * samples.length, true);
  samples.forEach((sample, index) => {
    view.setInt16(HEADER_BYTES + 2 * index, Math.max(-1, Math.min(sample, 1)) * 0x7fff, true);
  });
  return view.buffer;
}
