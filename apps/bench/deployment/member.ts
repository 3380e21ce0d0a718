import type { Role } from '#apps/cli';
import { wardlight } from '#testing/program';

/** One api or worker process. It keeps its port when it is started again. */
export class Member {
  private program: ReturnType<typeof wardlight> | undefined;

  constructor(
    readonly role: Role,
    readonly port: number,
    private readonly settings: Partial<Record<string, string>>,
  ) {}

  /** Its own address, for its health checks and metrics. */
  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Undefined unless it is running. */
  get pid(): number | undefined {
    return this.program?.pid;
  }

  /** What it has printed, over all its starts. */
  get output(): string {
    return this.runs.map((run) => run.output()).join('');
  }

  private readonly runs: ReturnType<typeof wardlight>[] = [];

  /** Resolves once it is serving. */
  async start(): Promise<void> {
    if (!this.program) {
      const program = wardlight(['start', '--demo', '--role', this.role], { ...this.settings, PORT: `${this.port}` });
      this.runs.push((this.program = program));
      void program.ended.then(() => (this.program = undefined));
    }
    await this.program.ready();
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    await this.program?.stop(signal);
  }
}
