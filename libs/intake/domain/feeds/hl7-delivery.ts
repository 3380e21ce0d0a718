import { Hl7Message } from '@medplum/core';
import { plural } from '#kernel';
import { isHl7 } from './hl7-segments.js';
import { unusable } from './message.js';

// What is read of a message before it is trusted: its header, its batch, and the answer that it asks for.

const MAX_BATCH_MESSAGES = 2000;

function headerOf(text: string) {
  const [line = ''] = text
    .trimStart()
    .slice(0, 2000)
    .split(/[\r\n]/);
  const message = Hl7Message.parse(isHl7(line) ? line : 'MSH|^~\\&|||||||ACK||P|2.5');
  const part = (field: number, component = 1) => {
    const found = message.header.getField(field) as { components: string[][] } | undefined;
    return (found?.components[0]?.[component - 1] ?? '')
      .replace(/[^ -~]/g, '')
      .trim()
      .slice(0, 80);
  };
  return { message, part };
}

/** Who sent a message, and what it is. Safe for any text. */
export function describeHl7(text: string) {
  const { part } = headerOf(text);
  const label = isHl7(text) ? `${part(9)} ${part(9, 2)} ${part(10)}`.trim() : '';
  return { sender: part(3), label, isAcknowledgement: isHl7(text) && part(9) === 'ACK' };
}

/** The names in table 0211 that are not a character set's usual name. */
const CHARACTER_SETS = new Map([
  ['UNICODE UTF-8', 'utf-8'],
  ['GB 18030-2000', 'gb18030'],
  ['KS X 1001', 'euc-kr'],
]);

/** The character set that MSH-18 declares. Senders that declare ASCII still send accents, and UNICODE names no encoding. */
export function characterSetOf(text: string): string | undefined {
  const declared = headerOf(text).part(18).toUpperCase();
  if (/^((US-)?ASCII|ISO IR6|UNICODE( UTF-(16|32))?|)$/.test(declared)) return undefined;
  // Windows-1252 is ISO 8859-1 with quotes and dashes in place of unprintable codes, and is sent under its name.
  if (/8859.1$/.test(declared)) return 'windows-1252';
  if (/^8859\/([2-9]|15)$/.test(declared)) return `iso-${declared.replace('/', '-')}`;
  const isUsualName = /^(UTF-?8|(WINDOWS-|CP)125[0-8]|ISO-8859-([2-9]|15)|BIG-5)$/.test(declared);
  return isUsualName
    ? declared
    : (CHARACTER_SETS.get(declared) ?? unusable(`MSH-18 names an unknown character set: ${declared}`));
}

export type Outcome = 'AA' | 'AE' | 'AR';
const ACCEPT_CODES = { AA: 'CA', AE: 'CE', AR: 'CR' } as const;

export function acknowledge(text: string, code: Outcome | (typeof ACCEPT_CODES)[Outcome], reason = ''): string {
  const { message, part } = headerOf(text);
  const ack = message.buildAck();
  // The library writes UTC with no offset, which a sender would take for its own local time.
  ack.header.setField(7, `${ack.header.getField(7).toString().slice(0, 14)}+0000`);
  ack.header.setField(10, `${ack.header.getField(10).toString()}${code}`);
  if (/^[A-Z]$/.test(part(11))) ack.header.setField(11, part(11));
  ack.getSegment('MSA')?.setField(1, code);
  ack.getSegment('MSA')?.setField(3, reason.replace(/[^\w .,:"()/-]/g, ' ').slice(0, 200));
  return `${ack.toString()}\r`;
}

/** One in original mode. In enhanced mode, those that MSH-15 and MSH-16 ask for (table 0155), which may be none. */
export function acknowledgements(text: string, outcome: Outcome, reason = ''): string[] {
  const { part } = headerOf(text);
  const [accept, application] = [15, 16].map((field) => /^(AL|NE|ER|SU)$/.exec(part(field).toUpperCase())?.[0]);
  const asks = (condition: string | undefined) => condition === 'AL' || condition === (outcome === 'AA' ? 'SU' : 'ER');
  const accepts = asks(accept) ? [acknowledge(text, ACCEPT_CODES[outcome], reason)] : [];
  // A message that was not accepted never reaches the application.
  if (accepts.length > 0 && outcome !== 'AA') return accepts;
  const isAnswered = application ? asks(application) : (accept ?? 'NE') === 'NE';
  return isAnswered ? [...accepts, acknowledge(text, outcome, reason)] : accepts;
}

export interface Batch {
  readonly messages: string[];
  /** Puts the messages' acknowledgements in a batch of their own. */
  readonly answer: (acks: string[]) => string;
}

/** The messages of a file or batch, or undefined for a single message. Throws `Unusable` for one that is not whole. */
export function batchIn(text: string): Batch | undefined {
  const starts: { name: string; at: number }[] = [];
  for (const { 1: name = '', 0: whole, index } of text.matchAll(
    /(?:^\W{0,3}|^ï»¿|[\r\n])(MSH(?=[^\w\s]{5})|[FB][HT]S(?!\w))/g,
  )) {
    if (starts.push({ name, at: index + whole.length - 3 }) > 3 * MAX_BATCH_MESSAGES + 2) break;
  }
  if (starts.length < 2 && (starts[0]?.name ?? 'MSH') === 'MSH') return undefined;
  const pieces = starts.map(({ name, at }, index) => ({ name, text: text.slice(at, starts[index + 1]?.at) }));
  const messages = pieces.filter(({ name }) => name === 'MSH').map((piece) => piece.text);
  if (messages.length > MAX_BATCH_MESSAGES || starts.length > 3 * MAX_BATCH_MESSAGES + 2)
    unusable(`A batch holds at most ${plural(MAX_BATCH_MESSAGES, 'message')}`);
  if (/\w/.test(text.slice(0, starts[0]?.at))) unusable('A batch must start with FHS, BHS or MSH');

  let count = 0;
  for (const piece of pieces) {
    if (piece.name === 'MSH') count++;
    else if (/[\r\n]\s*\w/.test(piece.text)) unusable(`A segment after ${piece.name} belongs to no message`);
    const [, counted] = /^BTS.(\d+)/.exec(piece.text) ?? [];
    if (counted && Number(counted) !== count)
      unusable(`BTS-1 counts ${Number(counted)} messages, and the batch holds ${count}`);
    if (piece.name.startsWith('B')) count = 0;
  }
  const header = (name: string) => {
    const fields =
      pieces
        .find((piece) => piece.name === name)
        ?.text.slice(0, 2000)
        .split(/[\r\n]/)[0]
        ?.split('|') ?? [];
    // Sender and receiver change places, and field 12 names the batch that is answered.
    const answered = [4, 5, 2, 3, -1, -1, -1, -1, -1, 10].map((index) => (fields[index] ?? '').replace(/[^ -~]/g, ''));
    return `${[name, '^~\\&', ...answered].join('|')}\r`;
  };
  return {
    messages,
    answer(acks) {
      const batch = `${header('BHS')}${acks.join('')}BTS|${acks.length}\r`;
      return pieces[0]?.name === 'FHS' ? `${header('FHS')}${batch}FTS|1\r` : batch;
    },
  };
}
