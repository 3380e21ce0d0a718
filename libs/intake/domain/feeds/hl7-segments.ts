import { Hl7Message, type Hl7Segment } from '@medplum/core';
import { keysOf, plural } from '#kernel';
import type { ClinicalTime } from '#patients/contract';
import { Rejected, linesIn, tidy, timeIn, unusable, type FeedConventions } from './message.js';

const TIMESTAMP = /^(\d{4})(\d{2})(\d{2})(?:(\d{2})(\d{2})?(\d{2})?(?:\.\d+)?)?([+-]\d{4})?$/;

const HEX = /^X([\da-f]{2})+$/i;
const LIMITS = { segment: 5000, separator: 250_000, 'hexadecimal escape': 5000 };

/** One segment, giving its parts with escapes undone and blanks as null. */
export class Segment {
  constructor(
    private readonly parsed: Hl7Segment | undefined,
    private readonly conventions: FeedConventions,
  ) {}

  get name(): string {
    return this.parsed?.name ?? '';
  }

  repetitions(field: number): number[] {
    return [...this.componentsOf(field).keys()];
  }

  text(field: number, component = 1, repetition = 0, maxLength?: number): string | null {
    const { subcomponentSeparator = '&' } = this.parsed?.context ?? {};
    const [first = ''] = (this.componentsOf(field)[repetition]?.[component - 1] ?? '').split(subcomponentSeparator);
    return first === '""' ? null : tidy(this.unescape(first), maxLength);
  }

  subcomponents(field: number, component = 1, repetition = 0): (string | null)[] {
    const written = this.componentsOf(field)[repetition]?.[component - 1] ?? '';
    const parts = written.split(this.parsed?.context.subcomponentSeparator ?? '&', 10);
    return parts.map((part) => (part === '""' ? null : tidy(this.unescape(part))));
  }

  /** Free text has no parts, so a separator that its sender did not escape, as in 10^5, is kept. */
  lines(field: number): string[] {
    const whole = this.componentsOf(field).map((parts) => parts.join(this.parsed?.context.componentSeparator));
    return linesIn(whole.map((text) => this.unescape(text.replace(/(?<!\^)\^+$|^""$/, ''))).join('\n'));
  }

  /** A coded value in words, or else its code. */
  label(field: number, repetition = 0): string | null {
    // Words have no parts, so an ampersand that its sender did not escape is kept.
    const words = (component: number) => {
      const written = this.componentsOf(field)[repetition]?.[component - 1] ?? '';
      return written === '""' ? null : tidy(this.unescape(written.replace(/(?<!&)&+$/, '')));
    };
    return words(2) ?? words(9) ?? words(5) ?? this.text(field, 1, repetition);
  }

  time(field: number, component = 1, repetition = 0): ClinicalTime | null {
    return timeIn(this.timestamp(field, component, repetition), `${this.name}-${field}`, this.conventions);
  }

  /** In ISO 8601, or else as it was written. */
  timestamp(field: number, component = 1, repetition = 0): string | null {
    const text = this.text(field, component, repetition);
    if (/^0+$/.test(text ?? '')) return null;
    const [, year, month, day, hour, minute = '00', second = '00', offset = ''] = TIMESTAMP.exec(text ?? '') ?? [];
    const iso = year && `${year}-${month}-${day}${hour ? `T${hour}:${minute}:${second}${offset}` : ''}`;
    return iso ?? text;
  }

  private componentsOf(field: number): string[][] {
    const found = this.parsed?.getField(field) as { components: string[][] } | undefined;
    return found?.components ?? [];
  }

  private unescape(text: string): string {
    const context = this.parsed?.context;
    if (!context || !text.includes(context.escapeCharacter)) return text;
    const meanings = new Map(
      Object.entries({
        F: context.fieldSeparator,
        S: context.componentSeparator,
        T: context.subcomponentSeparator,
        R: context.repetitionSeparator,
        E: context.escapeCharacter,
        H: '',
        N: '',
      }),
    );
    const fromHex = (code: string) => {
      const bytes = code.slice(1).replace(/../g, (hex) => String.fromCharCode(parseInt(hex, 16)));
      return /[\x80-\xff]/.test(bytes) ? (this.conventions.textOfBytes?.(bytes) ?? bytes) : bytes;
    };
    const pieces: string[] = [];
    for (const piece of text.split(context.escapeCharacter)) {
      // The bytes of one character may be escaped one by one.
      const runsOn =
        pieces.length % 2 === 1 && pieces.at(-1) === '' && HEX.test(piece) && pieces.at(-2)?.startsWith('X');
      if (runsOn) pieces.splice(-2, 2, `${pieces.at(-2)}${piece.slice(1)}`);
      else pieces.push(piece);
    }
    return pieces
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        if (index === pieces.length - 1) return context.escapeCharacter + piece;
        if (piece.startsWith('.')) return /^\.(br|sp)/.test(piece) ? '\n' : ' ';
        return meanings.get(piece) ?? (HEX.test(piece) ? fromHex(piece) : piece);
      })
      .join('');
  }
}

export class Segments {
  constructor(
    readonly all: Segment[],
    readonly conventions: FeedConventions,
  ) {}

  static parse(text: string, conventions: FeedConventions): Segments {
    if (!isHl7(text)) throw new Rejected('It is not an HL7 v2 message: it must start with MSH');
    const trimmed = text.trim();
    checkSize(trimmed);
    const { segments } = Hl7Message.parse(trimmed);
    return new Segments(
      segments.map((segment) => new Segment(segment, conventions)),
      conventions,
    );
  }

  /** An absent segment is one whose every part is null. */
  first(name: string): Segment {
    return this.named(name)[0] ?? new Segment(undefined, this.conventions);
  }

  named(name: string): Segment[] {
    return this.all.filter((segment) => segment.name === name);
  }

  /** Each segment of this name, with those that follow it. */
  groups(name: string): Segments[] {
    const starts = this.all.flatMap((segment, index) => (segment.name === name ? [index] : []));
    return starts.map((start, index) => new Segments(this.all.slice(start, starts[index + 1]), this.conventions));
  }
}

export const isHl7 = (text: string) => /^MSH[^\w\s]{5}/.test(text.trimStart());

/** Parsing makes an object of every part, so they are counted first. */
function checkSize(text: string): void {
  const literal = (characters: string) =>
    characters.replace(/[^]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const patterns = {
    segment: /[^\r\n]+/g,
    separator: new RegExp(`[${literal(text.slice(3, 8))}]`, 'g'),
    'hexadecimal escape': new RegExp(`${literal(text.charAt(6))}X(?!(?:0[AD])+\\W)`, 'g'),
  };
  for (const part of keysOf(LIMITS)) {
    let count = 0;
    while (patterns[part].test(text))
      if (++count > LIMITS[part]) unusable(`A message holds at most ${plural(LIMITS[part], part)}`);
  }
}
