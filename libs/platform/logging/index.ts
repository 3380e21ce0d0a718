import { pino, type DestinationStream, type Logger as Pino } from 'pino';

/** Errors that quote the data they choked on: Postgres data exceptions, and JSON that does not parse. */
const quotesData = (error: NodeJS.ErrnoException) =>
  error instanceof SyntaxError || String(error.code).startsWith('22');

/** What may be said of an error: never the row, query or input that a driver attaches to it. */
export function describeError(thrown: unknown): { type: string; code?: string; message: string; frames?: string[] } {
  if (!(thrown instanceof Error)) return { type: typeof thrown, message: 'Something other than an error was thrown' };
  const error: NodeJS.ErrnoException = thrown;
  return {
    type: error.name,
    code: error.code,
    message: quotesData(error) ? error.message.replace(/["'].*["']/s, '"…"') : error.message,
    frames: error.stack?.match(/(?<=^ {4}at ).*/gm) ?? undefined,
  };
}

type Fields = Record<string, string | number | boolean | undefined>;

/** JSON lines. Fields are ids, counts and route patterns; nothing that a user typed or a patient is known by. */
export class Logger {
  private readonly pino: Pino;

  constructor(level: string, destination?: DestinationStream) {
    this.pino = pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  }

  info(message: string, fields: Fields = {}): void {
    this.pino.info(fields, message);
  }

  error(message: string, error: unknown, fields: Fields = {}): void {
    this.pino.error({ ...fields, error: describeError(error) }, message);
  }
}
