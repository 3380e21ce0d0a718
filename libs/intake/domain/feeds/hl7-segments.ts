import { Hl7Message, type Hl7Segment } from '@medplum/core';
import type { ClinicalTime } from '#patients/contract';
import { tidy, timeIn, unusable, type FeedConventions } from './message.js';

const TIMESTAMP = /^(\d{4})(\d{2})(\d{2})(?:(\d{2})(\d{2})?(\d{2})?(?:\.\d+)?)?([+-]\d{4})?$/;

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

  /** A coded value in words, or else its code. */
  label(field: number): string | null {
    return this.text(field, 2) ?? this.text(field, 9) ?? this.text(field, 5) ?? this.text(field);
  }

  time(field: number, component = 1): ClinicalTime | null {
    const text = this.text(field, component);
    const [, year, month, day, hour, minute = '00', second = '00', offset = ''] = TIMESTAMP.exec(text ?? '') ?? [];
    const iso = year && `${year}-${month}-${day}${hour ? `T${hour}:${minute}:${second}${offset}` : ''}`;
    return timeIn(iso ?? text, `${this.name}-${field}`, this.conventions);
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
        ...{ F: context.fieldSeparator, S: context.componentSeparator, T: context.subcomponentSeparator },
        ...{ R: context.repetitionSeparator, E: context.escapeCharacter, H: '', N: '' },
      }),
    );
    const fromHex = (code: string) => code.slice(1).replace(/../g, (hex) => String.fromCharCode(parseInt(hex, 16)));
    const pieces = text.split(context.escapeCharacter);
    return pieces
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        if (index === pieces.length - 1) return context.escapeCharacter + piece;
        return (
          meanings.get(piece) ??
          (/^X([\da-f]{2})+$/i.test(piece) ? fromHex(piece) : piece.startsWith('.') ? ' ' : piece)
        );
      })
      .join('');
  }
}

export class Segments {
  constructor(
    readonly all: Segment[],
    private readonly conventions: FeedConventions,
  ) {}

  static parse(text: string, conventions: FeedConventions): Segments {
    const { segments } = parseHl7(text) ?? unusable('It is not an HL7 v2 message: it must start with MSH');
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

export function parseHl7(text: string): Hl7Message | undefined {
  const trimmed = text.trim();
  return /^MSH[^\w\s]{5}/.test(trimmed) ? Hl7Message.parse(trimmed.replace(/[\r\n]+/g, '\r')) : undefined;
}

/** Who sent a message, and what it is. Safe for any text. */
export function describeHl7(text: string) {
  const part = (field: number, component = 1) => {
    const found = parseHl7(text.trimStart().slice(0, 2000))?.header.getField(field) as
      { components: string[][] } | undefined;
    return (found?.components[0]?.[component - 1] ?? '')
      .replace(/[^ -~]/g, '')
      .trim()
      .slice(0, 80);
  };
  return { sender: part(3), label: `${part(9)} ${part(9, 2)} ${part(10)}`.trim() };
}

export function acknowledge(text: string, code: 'AA' | 'AE' | 'AR', reason = ''): string {
  const message =
    parseHl7(
      text
        .trimStart()
        .slice(0, 2000)
        .split(/[\r\n]/)[0] ?? '',
    ) ?? Hl7Message.parse('MSH|^~\\&|||||||ACK||P|2.5');
  const ack = message.buildAck({ ackCode: code });
  ack.getSegment('MSA')?.setField(3, reason.replace(/[^\w .,:"()/-]/g, ' ').slice(0, 200));
  return `${ack.toString()}\r`;
}
