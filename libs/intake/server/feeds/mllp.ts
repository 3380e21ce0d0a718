import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { MAX_MESSAGE_BYTES } from '#intake/contract';
import { acknowledge } from '#intake/domain/feeds';
import { SYSTEM } from '#kernel';
import { Config, StartupError } from '#platform/config';
import { Logger } from '#platform/logging';
import { Clock } from '#platform/time';
import { framesIn } from './frames.js';
import { Inbox, headerIn } from './inbox.js';

const MAX_CONNECTIONS = 50;

const addressOf = (socket: Socket) => socket.remoteAddress?.replace(/^::ffff:/, '');

/** HL7 v2 over MLLP. It is off until `MLLP_PORT` is set, and hears only the senders in `MLLP_SENDERS`. */
@Injectable()
export class MllpListener implements OnModuleDestroy {
  private server: Server | undefined;
  private readonly sockets = new Set<Socket>();

  constructor(
    private readonly config: Config,
    private readonly inbox: Inbox,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  get port(): number | undefined {
    return (this.server?.address() as AddressInfo | undefined)?.port;
  }

  async start(): Promise<void> {
    const { HOST, MLLP_PORT, MLLP_SENDERS, MLLP_TLS_CERT, MLLP_TLS_KEY, MLLP_TLS_CA } = this.config.settings;
    if (MLLP_PORT === undefined) return;
    if (MLLP_SENDERS.length === 0) throw new StartupError('MLLP_PORT is set, so MLLP_SENDERS must list who may send.');
    const serve = (socket: Socket) => void this.serve(socket);
    try {
      const [cert, key, ca] = [MLLP_TLS_CERT, MLLP_TLS_KEY, MLLP_TLS_CA].map((path) =>
        path ? readFileSync(path) : undefined,
      );
      if ((cert ?? key ?? ca) && !(cert && key)) throw new Error('TLS needs both MLLP_TLS_CERT and MLLP_TLS_KEY');
      const options = { allowHalfOpen: true, keepAlive: true };
      const server = cert
        ? createTlsServer({ ...options, cert, key, ca, requestCert: Boolean(ca) }, serve)
        : createServer(options, serve);
      server.maxConnections = MAX_CONNECTIONS;
      server.on('connection', (socket: Socket) => {
        this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
        if (MLLP_SENDERS.some(({ address }) => address === addressOf(socket))) return;
        this.logger.info('Refused an MLLP connection from an address that is not listed', {
          address: addressOf(socket),
        });
        socket.destroy();
      });
      await once(server.listen(MLLP_PORT, HOST), 'listening');
      this.server = server;
    } catch (error) {
      throw new StartupError(`MLLP could not start on port ${MLLP_PORT}: ${(error as Error).message}.`);
    }
  }

  onModuleDestroy(): void {
    this.server?.close();
    for (const socket of this.sockets) socket.destroy();
  }

  /** One message at a time, so that acknowledgements keep their order. Without one, the sender sends again. */
  private async serve(socket: Socket): Promise<void> {
    socket.on('error', () => undefined);
    const address = addressOf(socket);
    try {
      for await (const { content, isTooLarge } of framesIn(socket.iterator({ destroyOnReturn: false }))) {
        for (const answer of await this.answers(content, isTooLarge, address))
          await new Promise((sent) => socket.write(`\x0b${answer}\x1c\r`, sent));
      }
      socket.resume().end();
    } catch (error) {
      if (!socket.destroyed) this.logger.error('An MLLP message could not be taken', error);
      socket.destroy();
    }
  }

  private async answers(content: Buffer, isTooLarge: boolean, address: string | undefined): Promise<string[]> {
    if (isTooLarge) return [acknowledge(headerIn(content), 'AR', `The message is over ${MAX_MESSAGE_BYTES / 1e6} MB`)];
    const { answers } = await this.inbox.takeHl7(content, (sender) => {
      const { healthServiceId } =
        this.config.settings.MLLP_SENDERS.find((each) => each.address === address && each.application === sender) ?? {};
      const actor = { ...SYSTEM, name: sender };
      return healthServiceId
        ? { healthServiceId, actor, now: this.clock.now(), correlationId: randomUUID() }
        : undefined;
    });
    return answers;
  }
}
