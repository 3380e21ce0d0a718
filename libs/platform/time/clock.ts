import { instantAt, type Instant } from '#kernel';

/** The only source of "now" for decisions, lists, sessions and jobs. */
export class Clock {
  private offsetMs = 0;
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;

  now(): Instant {
    return instantAt(Date.now() + this.offsetMs);
  }

  /** For tests: jumps to an instant and runs on from there. */
  set(instant: Instant): void {
    this.offsetMs = Date.parse(instant) - Date.now();
    this.tick();
  }

  /** Calls `listener` every minute, with all the others, and at once when the clock is set. Returns the way to stop. */
  onTick(listener: () => void): () => void {
    if (this.listeners.size === 0) this.timer = setInterval(() => this.tick(), 60_000);
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) clearInterval(this.timer);
    };
  }

  private tick(): void {
    for (const listener of this.listeners) listener();
  }
}
