// A pupil's result as a short code: its start, its body's length, the body, and a check.
import { BitWriter, SIGNS, signsOf } from './bits.js';
import { isMissed, OUTCOMES, type Outcome } from './score.js';

/** No body has a U, and no word has these letters. */
export const CODE_START = 'MGQU';
export const CODE_VERSION = '1';
export const LENGTH_SIGNS = 3;
export const CHECK_SIGNS = 6;
export const MARK_BITS = 15;

/** More would make the code long. */
export const MAX_CODED_CONFUSIONS = 8;
/** The largest prime that fits the check. No one changed sign, or two swapped, leaves the check the same. */
const CHECK_PRIME = 1_073_741_789;

export const MISSES = OUTCOMES.filter(isMissed);

/** Only of a pair that was asked. */
export interface PairResult {
  readonly id: number;
  readonly outcome: Outcome;
  /** The id of the pair that it was taken for. */
  readonly takenFor?: number | undefined;
}

export interface HandIn {
  readonly deckId: string;
  readonly name: string;
  /** Drawn at random on each device, which tells two of one name apart. */
  readonly mark: number;
  readonly tries: number;
  /** Those of the best try. */
  readonly pairs: readonly PairResult[];
}

export function checkOf(signs: string): string {
  let sum = 1;
  for (const sign of signs) sum = (sum * 37 + SIGNS.indexOf(sign) + 1) % CHECK_PRIME;
  return signsOf(sum, CHECK_SIGNS);
}

/** As the pupil's screen and the teacher's report show it. */
export const markText = (mark: number): string => signsOf(mark, MARK_BITS / 5);

/** The ids that the editor and fingerprints give are written in fewer bits than a text. */
export const ID_SIGNS = '0123456789abcdefghijklmnopqrstuvwxyz.-';

function writeDeckId(bits: BitWriter, id: string): void {
  const isPlain = [...id].every((sign) => ID_SIGNS.includes(sign));
  bits.fixed(Number(isPlain), 1);
  if (isPlain) {
    bits.count(id.length);
    for (const sign of id) bits.fixed(ID_SIGNS.indexOf(sign), 6);
  } else {
    bits.text(id);
  }
}

/** As runs of neighbours, each with the gap before it. */
function writeIds(bits: BitWriter, ids: readonly number[]): void {
  bits.count(ids.length);
  for (let [at, next] = [0, 0]; at < ids.length; ) {
    const first = ids[at] as number;
    let length = 1;
    while (ids[at + length] === first + length) length++;
    bits.count(first - next);
    bits.count(length - 1);
    [at, next] = [at + length, first + length];
  }
}

export const placeBitsFor = (count: number): number => (count - 1).toString(2).length;

export function codeOf({ deckId, name, mark, tries, pairs: given }: HandIn): string {
  const bits = new BitWriter();
  const pairs = [...given].sort((a, b) => a.id - b.id);
  const ids = pairs.map(({ id }) => id);
  writeDeckId(bits, deckId);
  bits.text(name);
  bits.fixed(mark, MARK_BITS);
  bits.count(tries - 1);
  writeIds(bits, ids);
  let confusions = 0;
  for (const { outcome, takenFor = -1 } of pairs) {
    bits.fixed(Number(outcome !== 'known'), 1);
    if (outcome === 'known') continue;
    const other = confusions < MAX_CODED_CONFUSIONS ? ids.indexOf(takenFor) : -1;
    bits.fixed(MISSES.indexOf(outcome), 2);
    bits.fixed(Number(other >= 0), 1);
    if (other < 0) continue;
    bits.fixed(other, placeBitsFor(ids.length));
    confusions++;
  }
  const { signs } = bits;
  const checked = CODE_VERSION + signsOf(signs.length, LENGTH_SIGNS) + signs;
  return CODE_START + checked + checkOf(checked);
}
