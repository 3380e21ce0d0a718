import type { ReferenceRow } from '#formulary/contract';
import { Memo } from '#kernel';
import { namedTimesIn } from './named-times.js';
import { phraseOf } from './words.js';

export interface Frequency {
  readonly kind: ReferenceRow<'frequencies'>['kind'];
  /** The most that the order allows: "4 to 6-hourly" is 6. Null when it does not say. */
  readonly dosesPerDay: number | null;
  /** Of a range: "4 to 6-hourly" is 4. */
  readonly fewestPerDay?: number;
  /** As-needed, or a range: `dosesPerDay` is a possible maximum, and not what will be given. */
  readonly isMaximum: boolean;
  readonly whenRequired: boolean;
}

const WHEN_REQUIRED = /\b(p r n|prn|(when|as|if) (required|needed|necessary))\b.*/;
/** Endings that do not change how often, as in "Q8H SCH", "BD with food" and "daily at 1800". */
const NEUTRAL_ENDING =
  /(?<=.) (sch|scheduled|interval|ac|pc|(with|before|after) (meals|food)|(for|x) \d+ (days?|doses|weeks?)|at \d{1,2} ?\d\d|(as |by )?((extended|prolonged) infusion|(infused? )?over \d+ (h|hrs?|hours?|min|mins|minutes))( over \d+ \w+)?|(after|post) (hd|(ha?emo)?dialysis)( on dialysis days)?)$/;
const INTERVAL =
  /^(?:every |q )?(\d{1,4})(?: (?:to |or )?(\d{1,4}))? (h|hrs?|hrly|hours?|hourly|24|min|mins|minutes?|minutely|d|days?|weeks?)$/;
const TIMES = /^(\d{1,4})(?: (?:to |or )?(\d{1,4}))? (?:x|times?) (?:a |per |each )?(day|daily|week|weekly)$/;

export class Frequencies {
  private readonly byPhrase: Map<string, ReferenceRow<'frequencies'>>;
  private readonly remembered = new Memo<Frequency | null, string | null>();

  constructor(rows: readonly ReferenceRow<'frequencies'>[]) {
    this.byPhrase = new Map(rows.map((row) => [phraseOf(row.text), row]));
  }

  /** Null for a frequency that is missing or not known. */
  read(text: string | null): Frequency | null {
    return this.remembered.of(text, () => this.parse(text));
  }

  private parse(text: string | null): Frequency | null {
    const whole = phraseOf(text ?? '');
    const whenRequired = WHEN_REQUIRED.test(whole);
    const phrase = this.byPhrase.has(whole)
      ? whole
      : whole
          .replace(/^prn (?=.)/, '')
          .replace(WHEN_REQUIRED, '')
          .trim()
          .replace(NEUTRAL_ENDING, '');
    const row = this.byPhrase.get(phrase);
    if (row) return { kind: row.kind, dosesPerDay: row.dosesPerDay, isMaximum: whenRequired, whenRequired };
    // Without its point, "every 1.5 hours" would read as a range.
    const counted = /\d[.,]\d/.test(text ?? '') ? null : (count(phrase) ?? this.atNamedTimes(text ?? ''));
    if (counted) return { kind: 'regular', ...counted, isMaximum: counted.isMaximum || whenRequired, whenRequired };
    return whenRequired ? { kind: 'irregular', dosesPerDay: null, isMaximum: true, whenRequired } : null;
  }

  private atNamedTimes(text: string): ReturnType<typeof count> {
    const named = namedTimesIn(text.toLowerCase().replace(WHEN_REQUIRED, ''));
    if (!named) return null;
    const { times, days, rest } = named;
    const said = rest ? (this.byPhrase.get(rest) ?? count(rest))?.dosesPerDay : 1;
    if (!said) return null;
    const shareOfDays = days > 0 && said >= 1 / 7 ? days / 7 : Math.min(said, 1);
    return { dosesPerDay: Math.max(said, times, 1) * shareOfDays, isMaximum: false };
  }
}

function count(words: string): { dosesPerDay: number; fewestPerDay?: number; isMaximum: boolean } | null {
  const phrase = words.replace(/^q \d+$/, '$& h');
  const interval = INTERVAL.exec(phrase);
  const [, from, to, unit = ''] = interval ?? TIMES.exec(phrase) ?? [];
  const [least, most] = [Number(from), Number(to ?? from)];
  if (!(least > 0 && least <= most)) return null;
  // A bare "5 days" is a duration.
  if (interval && /^[dwm]/.test(unit) && !/^(every|q) |minutely$/.test(phrase)) return null;
  const inADay = { m: 1440, d: 1, w: 1 / 7 }[unit.charAt(0)] ?? 24;
  const [fewestPerDay, dosesPerDay] = interval ? [inADay / most, inADay / least] : [inADay * least, inADay * most];
  return { dosesPerDay, isMaximum: least < most, ...(least < most && { fewestPerDay }) };
}
