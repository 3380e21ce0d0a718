/** Lets one waiter sleep until there is news. News that comes while nobody waits is kept for the next wait. */
export class Wakeup {
  private hasNews = false;
  private endWait: (() => void) | undefined;

  readonly wake = (): void => {
    this.hasNews = true;
    this.endWait?.();
  };

  /** Resolves on news, after `timeoutMs`, or when `signal` aborts. Says whether there was news. */
  async wait(timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    if (!this.hasNews && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        const end = () => {
          clearTimeout(timer);
          signal?.removeEventListener('abort', end);
          this.endWait = undefined;
          resolve();
        };
        const timer = setTimeout(end, timeoutMs);
        signal?.addEventListener('abort', end);
        this.endWait = end;
      });
    }
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }
}
