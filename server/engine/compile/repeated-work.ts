const MOST_SAMPLED = 8192;
/** Fewer calls than this say too little. */
const LEAST_JUDGED = 24;
/** Doing everything twice is a fair price for holding almost nothing. */
const BEARABLE_SHARE = 0.6;

/** Estimates how much of a function's work is done again because it was forgotten, from a sample of its calls. */
export class RepeatedWork {
  /** The calls whose hash has none of these bits are followed. */
  private mask = 0;
  private readonly seen = new Set<number>();
  private sample = { calls: 0, steps: 0, repeatedSteps: 0 };
  private verdict = false;

  add(hash: number, steps: number): void {
    if ((hash & this.mask) !== 0) return;
    this.sample.calls++;
    this.sample.steps += steps;
    if (this.seen.has(hash)) this.sample.repeatedSteps += steps;
    else if (this.seen.add(hash).size > MOST_SAMPLED) this.thinOut();
  }

  /** Of the calls added since the last verdict. */
  isMostOfTheWork(): boolean {
    const { calls, steps, repeatedSteps } = this.sample;
    if (calls < LEAST_JUDGED) return this.verdict;
    this.verdict = repeatedSteps > BEARABLE_SHARE * steps;
    this.sample = { calls: 0, steps: 0, repeatedSteps: 0 };
    return this.verdict;
  }

  private thinOut(): void {
    this.mask = 2 * this.mask + 1;
    for (const hash of this.seen) if ((hash & this.mask) !== 0) this.seen.delete(hash);
    const { calls, steps, repeatedSteps } = this.sample;
    this.sample = { calls: calls / 2, steps: steps / 2, repeatedSteps: repeatedSteps / 2 };
  }
}
