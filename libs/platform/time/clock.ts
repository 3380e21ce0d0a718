import { instantAt, type Instant } from '#kernel';

/** The only source of "now" for decisions, lists, sessions and jobs. */
export class Clock {
  private offsetMs = 0;
  private readonly jumpListeners = new Set<() => void>();

  now(): Instant {
    return instantAt(Date.now() + this.offsetMs);
  }

  /** For tests: jumps to an instant and runs on from there. */
  set(instant: Instant): void {
    this.offsetMs = Date.parse(instant) - Date.now();
    for (const listener of this.jumpListeners) listener();
  }

  /** Calls `listener` every minute, and at once when the clock is set. Returns the way to stop. */
  onTick(listener: () => void): () => void {
    const timer = setInterval(listener, 60_000);
    this.jumpListeners.add(listener);
    return () => {
      clearInterval(timer);
      this.jumpListeners.delete(listener);
    };
  }
}
