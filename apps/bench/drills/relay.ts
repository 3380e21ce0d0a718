import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Link {
  readonly caller: Socket;
  readonly service: Socket;
}

/** Stands between the processes and one loopback service, and breaks their connections on request. */
export class Relay {
  /** While down, each new connection is dropped. While stalled, nothing passes, and nothing is lost. */
  private state: 'open' | 'down' | 'stalled' = 'open';
  private readonly links = new Set<Link>();
  private readonly abandoned = new WeakSet<Link>();
  private readonly server = createServer({ noDelay: true }, (caller) => this.join(caller));
  private losing = { request: '', count: 0 };

  private constructor(private readonly serviceUrl: string) {}

  static async before(serviceUrl: string): Promise<Relay> {
    const relay = new Relay(serviceUrl);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  /** The service's address, with this relay's port. */
  get url(): string {
    return this.serviceUrl.replace(/(?<=127\.0\.0\.1:)\d+/, String((this.server.address() as AddressInfo).port));
  }

  get answersToLose(): number {
    return this.losing.count;
  }

  cut(): void {
    this.state = 'down';
    for (const { caller } of this.links) caller.destroy();
  }

  stall(): void {
    this.state = 'stalled';
    this.adjust();
  }

  /** As in a failover: the connections that are open go silent for good, and new ones work. */
  abandon(): void {
    for (const link of this.links) this.abandoned.add(link);
    this.adjust();
  }

  /** The next requests that hold this text reach the service, and their connections are dropped as it answers. */
  loseAnswersTo(request: string, count: number): void {
    this.losing = { request, count };
  }

  mend(): void {
    this.state = 'open';
    this.adjust();
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private adjust(links: Iterable<Link> = this.links): void {
    for (const link of links) {
      const action = this.state === 'stalled' || this.abandoned.has(link) ? 'pause' : 'resume';
      for (const socket of [link.caller, link.service]) socket[action]();
    }
  }

  private join(caller: Socket): void {
    if (this.state === 'down') return void caller.destroy();
    const service = connect({ port: Number(new URL(this.serviceUrl).port), host: '127.0.0.1', noDelay: true });
    const link = { caller, service };
    let losesAnswer = false;
    caller.on('data', (chunk: Buffer) => {
      losesAnswer ||= this.losing.count > 0 && chunk.includes(this.losing.request) && this.losing.count-- > 0;
      service.write(chunk);
    });
    service.on('data', (chunk: Buffer) => (losesAnswer ? caller.destroy() : caller.write(chunk)));
    service.on('error', () => undefined).on('close', () => caller.end());
    caller.on('error', () => undefined).on('close', () => this.links.delete(link) && service.destroy());
    this.links.add(link);
    this.adjust([link]);
  }
}
