import { timed } from '../method.js';

const ERRORS_SHOWN = 10;

const noTimes = (): Record<'command' | 'live' | 'query' | 'report' | 'presence' | 'message', number[]> => ({
  command: [],
  live: [],
  query: [],
  report: [],
  presence: [],
  message: [],
});

/** What the users met. Errors count from the very start; times, from the end of the warm-up. */
export class Tally {
  times = noTimes();
  errors = 0;

  startTiming(): void {
    this.times = noTimes();
  }

  async time(kind: keyof Tally['times'], work: () => Promise<unknown>): Promise<void> {
    try {
      const ms = await timed(work);
      this.times[kind].push(ms);
    } catch (error) {
      this.fail(String(error));
    }
  }

  fail(why: string): void {
    if (++this.errors <= ERRORS_SHOWN) console.error(why);
  }
}
