import type { ReferenceRow } from '#formulary/contract';
import { split } from './family.js';

type Row = ReferenceRow<'frequencies'>;

// Any "every N hours", "qNh" or "N times a day" is also worked out, so only words need a row.
const REGULAR: [dosesPerDay: number, phrases: string][] = [
  [
    1,
    `daily, od, o d, qd, qday, q day, qdaily, once daily, once a day, every day, 24h, q24h, 24-hourly, mane, nocte, om, on, qam,
    qpm, qhs, hs, midday, nightly, at night, at bedtime, in the morning, in the evening, every morning, every night, every evening`,
  ],
  [
    2,
    'bd, b d, bid, b i d, twice daily, twice a day, two times a day, morning and night, mane and nocte, q12h, 12-hourly, twelve hourly',
  ],
  [3, 'tds, t d s, tid, t i d, three times daily, three times a day, with meals, q8h, 8-hourly, eight hourly'],
  [4, 'qds, q d s, qid, q i d, four times daily, four times a day, q6h, 6-hourly, six hourly'],
  [5, 'five times daily, five times a day, five times per day'],
  [6, 'six times a day, q4h, 4-hourly, four hourly, every four hours'],
  [12, 'q2h, 2-hourly, two hourly'],
  [24, 'hourly, every hour, q1h'],
  [48, 'half-hourly, every 30 minutes'],
  [288, 'every 5 minutes'],
  [1 / 2, 'alternate days, on alternate days, every other day, every second day, second daily, qod, 48-hourly'],
  [1 / 3, 'every third day, third daily, 72-hourly'],
  [3 / 7, 'three times weekly, three times a week, tiw, mwf, mon wed fri'],
  [2 / 7, 'twice weekly, twice a week'],
  [1 / 7, 'weekly, once weekly, once a week, every week, qweek'],
  [1 / 14, 'fortnightly, every two weeks'],
  [1 / 30, 'monthly, once a month'],
];

const UNCOUNTED: [Row['kind'], string][] = [
  [
    'once',
    'stat, once, once only, single dose, one dose, x1, now, load, loading, loading dose, stat dose, once off, pre-op, on induction',
  ],
  [
    'continuous',
    'continuous, continuously, continuous infusion, infusion, over 24 hours, continuous over 24 hours, continuous infusion over 24 hours, 24 hour infusion',
  ],
  [
    'irregular',
    'post haemodialysis, post hemodialysis, post hd, after dialysis, post dialysis, after each dialysis, after haemodialysis, after hemodialysis, after hd, on dialysis days, as directed, mdu, per protocol, per levels, variable',
  ],
];

export const STARTER_FREQUENCIES: Row[] = [
  ...REGULAR.flatMap(([dosesPerDay, phrases]) =>
    split(phrases, ',').map((text): Row => ({ text, kind: 'regular', dosesPerDay })),
  ),
  ...UNCOUNTED.flatMap(([kind, phrases]) => split(phrases, ',').map((text) => ({ text, kind, dosesPerDay: null }))),
];
