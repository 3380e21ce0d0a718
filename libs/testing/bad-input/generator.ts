import type { z } from 'zod';
import { Dice } from '#demo/domain';
import { ODD_DAYS, ODD_NUMBERS, ODD_TEXT, RAW_PARTS, WRONG_TYPES } from './values.js';

type Schema = z.core.JSONSchema.JSONSchema;

const asSchema = (schema: unknown): Schema => (typeof schema === 'object' && schema ? (schema as Schema) : {});
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const DEEPEST = 5;

/** Seeded input that is nearly right. Most of it keeps to the schema, so that it gets past validation. */
export class BadInput {
  readonly dice: Dice;

  constructor(seed: number) {
    this.dice = new Dice(seed);
  }

  /** A copy with one part changed, added or left out. */
  spoil(value: unknown, given: Schema = {}): unknown {
    const { dice } = this;
    const schema = this.branchOf(given, value);
    if (isObject(value) && dice.chance(94)) {
      const names = [...Object.keys(value), ...Object.keys(schema.properties ?? {})];
      // An id that names nothing stops a call early, so ids are changed less often.
      const others = names.filter((name) => asSchema(schema.properties?.[name]).format !== 'uuid');
      const pool = others.length > 0 && dice.chance(80) ? others : names;
      const name = pool.length > 0 && dice.chance(95) ? dice.pick(pool) : dice.pick(ODD_TEXT);
      const inner = asSchema(schema.properties?.[name] ?? schema.additionalProperties);
      return { ...value, [name]: dice.chance(6) ? undefined : this.spoil(value[name], inner) };
    }
    if (Array.isArray(value) && value.length > 0 && dice.chance(85)) {
      const at = dice.between(0, value.length - 1);
      if (dice.chance(15)) return Array<unknown>(dice.pick([2, schema.maxItems ?? 2000])).fill(value[at]);
      return value.with(at, this.spoil(value[at], asSchema(schema.items)));
    }
    if (dice.chance(20)) return dice.pick([...WRONG_TYPES, ...ODD_TEXT.slice(0, 9), ...Object.keys(RAW_PARTS)]);
    // An address is only ever replaced whole: changed in part, it could be somebody's.
    const isPlainText = typeof value === 'string' && !value.includes('//');
    if (isPlainText && !schema.format && !schema.enum && dice.chance(40)) return this.spoilText(value);
    const kind = typeof value === 'number' || typeof value === 'boolean' ? typeof value : 'string';
    return this.fitting(Object.keys(schema).length > 0 ? schema : { type: kind as 'string' }, true);
  }

  /** A value of the schema's own type: at its edges if `isOdd`, and otherwise plain. */
  fitting(given: Schema, isOdd = false, depth = 0): unknown {
    const { dice } = this;
    const schema = this.branchOf(given, undefined);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return dice.pick(schema.enum);
    const inside = (inner: unknown) => this.fitting(asSchema(inner), isOdd && dice.chance(30), depth + 1);
    switch (schema.type) {
      case 'object': {
        const wanted = ([name]: [string, unknown]) => schema.required?.includes(name) ?? false;
        const fields = Object.entries(schema.properties ?? {}).filter((field) => wanted(field) || dice.chance(30));
        return Object.fromEntries(fields.map(([name, inner]) => [name, inside(inner)]));
      }
      case 'array': {
        const length = Math.max(schema.minItems ?? 0, depth < DEEPEST ? dice.between(0, 3) : 0);
        return Array.from({ length }, () => inside(schema.items));
      }
      case 'integer':
      case 'number': {
        const { minimum = schema.exclusiveMinimum, maximum = schema.exclusiveMaximum } = schema;
        const edges = [minimum, maximum].filter((edge) => typeof edge === 'number');
        return isOdd
          ? dice.pick(edges.length > 0 && dice.chance(50) ? edges : ODD_NUMBERS)
          : Math.max(1, edges[0] ?? 1);
      }
      case 'boolean':
        return dice.chance(50);
      case 'null':
        return null;
      default:
        return this.text(schema, isOdd);
    }
  }

  /** Text, or a file as Latin-1, with one word or stretch replaced, repeated or cut off. */
  spoilText(text: string): string {
    const { dice } = this;
    const words = [...text.matchAll(/[\w.:-]+/g)];
    const word = words.length > 0 && dice.chance(70) ? dice.pick(words) : undefined;
    const from = word?.index ?? dice.between(0, text.length);
    const to = from + (word?.[0].length ?? dice.between(0, 3));
    if (dice.chance(6)) return text.slice(0, from);
    const repeated = text.slice(from, to).repeat(dice.pick([2, 300]));
    return text.slice(0, from) + (dice.chance(10) ? repeated : this.text({}, true)) + text.slice(to);
  }

  private text({ format, maxLength }: Schema, isOdd: boolean): string {
    const { dice } = this;
    const day = isOdd ? dice.pick(ODD_DAYS) : '2025-07-01';
    if (format === 'uuid') return `00000000-0000-4000-8000-${String(dice.between(0, 999_999)).padStart(12, '0')}`;
    if (format === 'date') return day;
    if (format === 'date-time') return `${day}T${dice.pick(['00:00:00.000', '23:59:59.999'])}Z`;
    if (format === 'email') return `${isOdd ? dice.pick(ODD_TEXT) : ''}someone@demo.example`;
    if (!isOdd) return 'Plain';
    if (dice.chance(12)) return day;
    if (dice.chance(85)) return dice.pick(ODD_TEXT);
    const length = (maxLength ?? dice.pick([3000, 100_000])) + dice.pick([0, 0, 1]);
    return dice.pick(['a', '9', '漢', 'a ', '😀']).repeat(length).slice(0, length);
  }

  /** Of several forms, the one that `value` has, or else any. */
  private branchOf(schema: Schema, value: unknown): Schema {
    const forms = schema.anyOf ?? schema.oneOf;
    if (!forms) return schema;
    const own = forms.find(({ properties }) => {
      const marks = Object.entries(properties ?? {}).filter(([, inner]) => asSchema(inner).const !== undefined);
      return properties && isObject(value) && marks.every(([name, inner]) => value[name] === asSchema(inner).const);
    });
    const real = forms.filter(({ type }) => type !== 'null');
    return this.branchOf(own ?? this.dice.pick(this.dice.chance(90) ? real : forms), value);
  }
}
