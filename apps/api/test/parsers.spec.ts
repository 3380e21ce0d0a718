import fc from 'fast-check';
import { STARTER_KNOWLEDGE, formatDose } from '#formulary/domain';
import { MAX_MESSAGE_BYTES } from '#intake/contract';
import { FhirReader, Unusable, acknowledge, describeHl7, readHl7 } from '#intake/domain/feeds';
import { framesIn } from '#intake/server';
import { day, instant, readDate } from '#kernel';
import { chartStream } from '#patients/domain';
import { BadInput, FUZZ, withRawParts } from '#testing/bad-input';

const RUNS = 1000 * FUZZ.scale;
const LIMIT_MS = 90_000 * FUZZ.scale;
const { matcher, frequencies } = STARTER_KNOWLEDGE;

const holds = (title, arbitraries, check, numRuns = RUNS) =>
  it(
    title,
    () =>
      fc.assert(
        fc.asyncProperty(...arbitraries, async (...values) => void (await check(...values))),
        { seed: FUZZ.seed, numRuns },
      ),
    LIMIT_MS,
  );

/** One of these, spoiled in up to three places; or their parts in any order; or any text at all. */
function near(...examples) {
  const spoiled = fc.tuple(fc.constantFrom(...examples), fc.nat(), fc.nat(3)).map(([example, seed, times]) => {
    const bad = new BadInput(seed);
    return Array.from({ length: times }).reduce((text) => bad.spoilText(text).slice(0, 4000), example);
  });
  const parts = fc.oneof(fc.constantFrom(...examples.flatMap((each) => each.match(/\d+|[a-z]+|./gi))), fc.nat(99));
  const shuffled = fc.array(parts, { maxLength: 12 }).map((each) => each.join(''));
  return fc.oneof({ arbitrary: spoiled, weight: 5 }, { arbitrary: shuffled, weight: 3 }, fc.string({ unit: 'binary' }));
}

const zones = fc.constantFrom('UTC', 'Australia/Perth', 'Australia/Lord_Howe', 'America/St_Johns', 'Pacific/Apia');
const two = (max) => fc.nat(max).map((number) => String(number).padStart(2, '0'));
const offsetDates = fc
  .tuple(
    fc.constantFrom('1850', '2027', '9999'),
    two(13),
    two(32),
    two(25),
    two(61),
    fc.constantFrom('+', '-'),
    two(99),
    two(99),
  )
  .map(
    ([year, month, date, hour, minute, sign, ...offset]) =>
      `${year}-${month}-${date}T${hour}:${minute}${sign}${offset.join(':')}`,
  );
const dates = near(
  '31/12/2027 14:05',
  '2027-10-03T02:30:00.5+09:30',
  'Mon, 3rd Feb 27 at 2:05 pm',
  'March 4, 9999',
  '20271231',
);

holds(
  'reads a date as a real day and an instant near it, or not at all',
  [fc.oneof(dates, offsetDates), zones, fc.boolean()],
  (text, timeZone, monthFirst) => {
    const date = readDate(text, { timeZone, monthFirst });
    if (!date) return;
    expect([day.safeParse(date.day).success, instant.safeParse(date.at).success]).toEqual([true, true]);
    // No clock is more than 16 hours from UTC.
    expect(Math.abs(Date.parse(date.at) - Date.parse(`${date.day}T12:00Z`))).toBeLessThanOrEqual(28 * 3_600_000);
  },
);

const amounts = near(`${'9'.repeat(400)} mg`, '.5', '5.0', '0,50', '5,000', '2.50-5.00', '500mg', '1 to 2', '1 250');
const units = fc.option(near('mg', 'MCG/h', 'IU', 'g', 'microgram / hour'));

holds(
  'writes a dose with the digits that it was given, and reads only a finite mass',
  [amounts, units],
  (dose, unit) => {
    const figures = (text) => text.replace(/[^1-9]/g, '');
    expect(figures(formatDose(dose, null))).toBe(figures(dose));
    expect(formatDose(dose, unit)).not.toMatch(/native code|\[object/);
    const { amounts, matcher } = STARTER_KNOWLEDGE;
    const written = { drugText: 'Morphine 10 mg/5 mL', dose, unit };
    const { least = 0, most = 0 } = amounts.read(written, matcher.named('morphine'), 'po') ?? {};
    expect([least >= 0, least <= most, Number.isFinite(most)]).toEqual([true, true, true]);
  },
);

const howOften = near(
  `${'9'.repeat(400)} times a day`,
  '8-hourly',
  'q4-6h prn',
  'every 30 minutes',
  '3 times a day',
  'BD with food',
  'every 1.5 hours',
);

holds('reads a frequency as a finite number of doses above none, or as no number', [howOften], (text) => {
  const dosesPerDay = frequencies.read(text)?.dosesPerDay ?? 1;
  expect([dosesPerDay > 0, Number.isFinite(dosesPerDay)]).toEqual([true, true]);
});

const drugs = near(
  'Piperacillin/tazobactam 4.5g IV',
  'Clindamycin (allergy: penicillin)',
  'fentanyl 12 mcg/h patch',
  'Heparin flush',
);

holds(
  'matches drug text only to known drugs, each once',
  [drugs, fc.option(near('IV', 'per oral', 'eye'))],
  (text, route) => {
    const match = matcher.match(text, route);
    expect(match.drugs.filter(({ name }) => !matcher.named(name))).toEqual([]);
    expect(new Set(match.drugs).size).toBe(match.drugs.length);
    expect(match.therapy.filter((drug) => !match.drugs.includes(drug))).toEqual([]);
    expect(typeof (match.route ?? '')).toBe('string');
  },
  RUNS / 5,
);

async function framesOf(bytes, cuts) {
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const frames = [];
  for await (const frame of framesIn(ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end))))
    frames.push(frame);
  return frames;
}
const cuts = fc.array(fc.nat(), { maxLength: 8 });
const plainBytes = fc.uint8Array({ min: 0x1d, maxLength: 40 }).map((bytes) => Buffer.from(bytes));

holds(
  'finds the same MLLP messages however they are cut up, whatever lies between them',
  [fc.array(fc.tuple(plainBytes, fc.boolean(), plainBytes), { maxLength: 4 }), cuts],
  async (messages, at) => {
    // What lies between may be the start of a message that its sender broke off.
    const framed = messages.flatMap(([noise, isBegun, content]) => [
      isBegun ? [0x0b] : [],
      noise,
      [0x0b],
      content,
      [0x1c, 0x0d],
    ]);
    const frames = await framesOf(Buffer.concat(framed.map((part) => Buffer.from(part))), at);
    expect(frames.map(({ content }) => content.toString('hex'))).toEqual(
      messages.map((each) => each[2].toString('hex')),
    );
  },
);

holds(
  'ends an MLLP connection at the first message past the limit',
  [cuts],
  async (at) => {
    const frames = await framesOf(Buffer.from(`\x0b${'a'.repeat(MAX_MESSAGE_BYTES + 3)}\x1c\r\x0bb\x1c\r`), at);
    expect(frames.map(({ isTooLarge }) => isTooLarge)).toEqual([true]);
  },
  5,
);

const conventions = {
  timeZone: 'Australia/Perth',
  patientNumberFormat: 'anythingGoes',
  now: '2025-07-02T00:00:00.000Z',
};

/** A message is turned down with a reason, or says only what can be stored. */
function expectStorable(read) {
  let said;
  try {
    said = read();
  } catch (error) {
    if (error instanceof Unusable) return;
    throw error;
  }
  for (const { type, value } of said.flatMap(({ reports }) => reports)) {
    const shape = chartStream.events[type].shape.value;
    expect(shape.safeParse(value).error?.issues).toBeUndefined();
  }
  expect(JSON.stringify(said)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
}

const message = (type, ...segments) =>
  [
    `MSH|^~\\&|PAS|General|Wardlight||202507010900||${type}|1|P|2.5`,
    'PID|||A1^^^^MR||Testcase^Alfa||19600101|F',
    ...segments,
  ].join('\r');
const hl7 = near(
  message('ADT^A01', 'PV1||I|North^1^2^General', 'AL1|1|DA|^M\\T\\S\\X41\\|SV|Rash'),
  message('ORU^R01', 'OBR|1||L1|UEC|||20250701083000+0930', 'OBX|1|NM|2160-0^Creatinine^LN||1.0|mg/dL|||||F'),
  message(
    'ORU^R01',
    'OBR|1||L2|^Blood culture|||202507010810',
    'OBX|1|CE|^Organism|1|^Escherichia coli||||||F',
    'OBX|2|SN|^Ceftriaxone|1|>^32|||R|||F',
  ),
  message('RDE^O11', 'ORC|NW|R1', 'RXE||^Meropenem|1||g', 'TQ1|||Q8H||||202507010900', 'RXR|IV'),
  message('RAS^O17', 'ORC|RE|R1', 'RXA|0|1|202507011000|202507011030|^Meropenem|1|g', 'RXR|IV'),
);

holds('reads or turns down any HL7 message, and can always acknowledge it', [hl7], (text) => {
  expectStorable(() => readHl7(text, conventions).said);
  expect(describeHl7(text).sender).toMatch(/^[ -~]*$/);
  expect(acknowledge(text, 'AE', text)).toMatch(/\rMSA.AE/);
});

const [subject, at] = [{ reference: 'Patient/7' }, '2025-07-01T09:00:00+08:00'];
const [medicationCodeableConcept, dose] = [{ text: 'Meropenem' }, { value: 1, unit: 'g' }];
const RESOURCES = [
  {
    resourceType: 'Patient',
    id: '7',
    identifier: [{ value: 'F1' }],
    name: [{ family: 'Testcase', given: ['Alfa'] }],
    birthDate: '1960-01-01',
    gender: 'female',
  },
  {
    resourceType: 'Encounter',
    id: 'e',
    status: 'in-progress',
    class: { code: 'IMP' },
    subject,
    period: { start: at },
    location: [{ location: { display: 'North' } }],
  },
  {
    resourceType: 'MedicationRequest',
    id: 'r',
    status: 'active',
    subject,
    medicationCodeableConcept,
    authoredOn: at,
    dosageInstruction: [
      {
        route: { text: 'IV' },
        doseAndRate: [{ doseQuantity: dose }],
        timing: { repeat: { frequency: 1, period: 8, periodUnit: 'h' } },
      },
    ],
  },
  {
    resourceType: 'MedicationAdministration',
    id: 'a',
    status: 'completed',
    subject,
    medicationCodeableConcept,
    effectivePeriod: { start: at, end: at },
    dosage: { dose },
  },
  {
    resourceType: 'Observation',
    id: 'o',
    status: 'final',
    subject,
    code: { coding: [{ code: '2160-0', display: 'Creatinine' }] },
    effectiveDateTime: at,
    valueQuantity: { value: 1, unit: 'mg/dL' },
  },
  {
    resourceType: 'AllergyIntolerance',
    id: 'l',
    patient: subject,
    code: { text: 'Penicillin' },
    criticality: 'high',
    reaction: [{ manifestation: [{ text: 'Rash' }] }],
  },
];

holds(
  'reads or turns down any FHIR bundle',
  [fc.nat()],
  (seed) => {
    const bundle = { resourceType: 'Bundle', entry: RESOURCES.map((resource) => ({ resource })) };
    const json = withRawParts(JSON.stringify(new BadInput(seed).spoil(bundle)));
    expectStorable(() => new FhirReader(json, conventions).read(new Map()));
  },
  RUNS / 4,
);
