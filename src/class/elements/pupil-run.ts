import type { Pair } from '../../deck/pairs.js';
import { columnsIn, type Room } from '../../lesson/elements/layout.js';
import { RoundGame } from '../../lesson/elements/round-game.js';
import { columnsFor } from '../../match/core/custom-tiles.js';
import { variantOf } from '../../match/core/variants.js';
import type { MatchGame } from '../../match/elements/match-game.js';
import { LAST_PAIR_MS } from '../../match/elements/match-screen.js';
import { beginRun, lessonOf, nextChoice, type Run, runAfter } from '../core/run.js';
import type { PupilSight } from '../core/sights.js';
import { packStep, type Step, unpackStep } from '../core/steps.js';
import type { Visit } from './visit.js';

/** Between a round's last pair and whatever follows it. */
const BEAT_MS = 600;

interface Played {
  readonly visit: Visit;
  readonly heat: number;
  readonly run: Run;
  /** Packed: those that the server has, and then those on their way to it. */
  readonly steps: readonly number[];
}

export interface RunHost {
  measure(): Room | undefined;
  /** The pupil has made an attempt or taken a hint. */
  onMove(run: Run): void;
  onBeatOver(): void;
}

/** Plays a pupil's rounds on this page, so that no pick waits for the network, and reports each step. */
export class PupilRun {
  readonly #round = new RoundGame((report) => this.#onReport(report));
  readonly #host: RunHost;
  #played: Played | undefined;
  /** Runs while a cleared board stays in view. */
  #beat: ReturnType<typeof setTimeout> | undefined;

  constructor(host: RunHost) {
    this.#host = host;
    // The class's clock doesn't stop, so neither does the game.
    this.game.addEventListener('match-state-change', () => this.#keepRunning());
  }

  get game(): MatchGame {
    return this.#round.element;
  }

  /** Absent unless the class is racing and the deck is here. */
  get run(): Run | undefined {
    return this.#played?.run;
  }

  get hasBoard(): boolean {
    return this.run?.state === 'playing' || this.#beat !== undefined;
  }

  /** Brings the run into line with the server's steps and the unanswered ones, and deals when it is due. */
  follow(visit: Visit | undefined): void {
    const sight = visit?.sight;
    const isRacing = sight?.role === 'pupil' && sight.phase === 'racing';
    if (!visit || !isRacing || (sight.hasDeck && !visit.deck)) return void this.#stop();
    // Its unanswered orders are out of sight until it wakes.
    if (visit.isSuspended) return void this.#endBeat();
    const steps = stepsOf(sight, visit);
    const known = this.#played;
    if (known?.visit !== visit || known.heat !== sight.heat || `${known.steps}` !== `${steps}`) {
      this.#endBeat();
      this.#played = { visit, heat: sight.heat, steps, run: runThrough(steps, sight, visit) };
    }
    if (this.run?.state === 'between' && !this.hasBoard) this.#deal(this.run);
  }

  /** Call it once the game is in view. */
  showRound(): void {
    const round = this.hasBoard ? this.run?.progress.round : null;
    this.#round.show(round ?? null, this.#host.measure);
    this.#keepRunning();
  }

  refit(): void {
    if (this.run?.state === 'playing') this.#round.refit(this.#host.measure());
  }

  #keepRunning(): void {
    const { game } = this;
    const isLive = this.run?.state === 'playing' && !this.#played?.visit.isSuspended;
    if (isLive && game.isConnected && !game.start()) game.resume();
  }

  #deal(run: Run): void {
    const { pairs, fillers } = nextChoice(run);
    const dealt = [...pairs, ...fillers].map((index) => run.progress.plan.pairs[index] as Pair);
    const room = this.#host.measure();
    const columns = (room && columnsIn(dealt.flat(), room)) ?? columnsFor(dealt);
    this.#take({ type: 'deal', columns });
  }

  #onReport(report: Step): void {
    if (this.run?.state !== 'playing' || this.#played?.visit.isSuspended) return;
    this.#host.onMove(this.#take(report));
  }

  #take(step: Step): Run {
    const { visit, heat, steps, run: before } = this.#played as Played;
    const run = runAfter(before, step);
    this.#played = { visit, heat, run, steps: [...steps, packStep(step)] };
    if (run.state !== 'playing') this.#startBeat(run);
    visit.order({ ...step, heat, number: steps.length, elapsedMs: Math.max(0, visit.readClock()) });
    return run;
  }

  /** In a face-down game the last pair has only just been turned, so it is left to be read. */
  #startBeat({ progress }: Run): void {
    const end = (): void => {
      this.#endBeat();
      this.#host.onBeatOver();
    };
    this.#beat = setTimeout(end, variantOf(progress.plan).revealMs ? LAST_PAIR_MS : BEAT_MS);
  }

  #endBeat(): void {
    clearTimeout(this.#beat);
    this.#beat = undefined;
  }

  #stop(): void {
    this.#endBeat();
    this.#played = undefined;
  }
}

function stepsOf({ steps: stored, heat }: PupilSight, { unanswered }: Visit): number[] {
  const steps = [...stored];
  for (const order of unanswered)
    if ('number' in order && order.heat === heat && order.number === steps.length)
      steps.push(packStep(order));
  return steps;
}

function runThrough(steps: readonly number[], { seeds }: PupilSight, { deck }: Visit): Run {
  let run = beginRun(lessonOf(deck), seeds ?? [0, 0]);
  try {
    for (const step of steps) run = runAfter(run, unpackStep(step));
  } catch {
    // Another tab played on in this seat. The server will refuse the same step.
  }
  return run;
}
