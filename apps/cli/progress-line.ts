/** Shows progress on standard error: one line that is rewritten on a terminal, and a line now and then elsewhere. */
export class ProgressLine {
  private shownMs = -Infinity;

  show(text: string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownMs < (isTTY ? 100 : 5000)) return;
    this.shownMs = performance.now();
    process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
