import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { pause } from '#platform/time';

export interface Mail {
  readonly to: string;
  /** The subject and the body. */
  readonly words: string;
  readonly atMs: number;
}

const ANSWER_AFTER_MS = 40;

/** Keeps every e-mail that it takes, and has no mailbox whose name starts with "gone". It answers a little later, so that a kill can fall in between. */
export class MailServer {
  readonly taken: Mail[] = [];
  /** While set, it says "try later". */
  isBusy = false;
  /** How long it holds back its answer to the next message. */
  nextAnswerAfterMs: number | undefined;

  private readonly server: SMTPServer = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _, answer) =>
      answer(
        address.startsWith('gone') ? Object.assign(new Error('No such mailbox'), { responseCode: 550 }) : undefined,
      ),
    onData: (stream, { envelope }, answer) =>
      void text(stream)
        .then((source) => this.take(envelope.rcptTo.map(({ address }) => address).join(), source))
        .then(() => answer(), answer),
  });

  static async start(): Promise<MailServer> {
    const mail = new MailServer();
    mail.server.on('error', () => undefined);
    await once(mail.server.listen(0, '127.0.0.1'), 'listening');
    return mail;
  }

  get url(): string {
    return `smtp://127.0.0.1:${(this.server.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
  }

  private async take(to: string, source: string): Promise<void> {
    if (this.isBusy) throw Object.assign(new Error('Try later'), { responseCode: 451 });
    const body = source.slice(source.indexOf('\r\n\r\n')).replaceAll('=\r\n', '');
    this.taken.push({ to, words: `${/^Subject: (.*)/m.exec(source)?.[1]}${body}`, atMs: performance.now() });
    const waitMs = this.nextAnswerAfterMs ?? ANSWER_AFTER_MS;
    this.nextAnswerAfterMs = undefined;
    await pause(waitMs);
  }
}
