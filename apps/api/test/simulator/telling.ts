import { HOUR_MS } from '#kernel';
import { fhirMessages } from './fhir-door.js';
import { historyFiles, wardLists } from './file-doors.js';
import { hl7Messages } from './hl7-door.js';
import { MINUTE_MS, numberAt } from './truth.js';

const TOPICS = ['stays', 'orders', 'doses', 'results'];

/** A person at the bedside, who types each thing as it happens, to the minute. */
function byHand({ local }, patient, topics) {
  const typed = (ms) => (ms ? local(ms).toFormat('d/M/yyyy HH:mm') : null);
  const acts = [];
  // A person changes a stay or an order on the record where they entered it.
  const act = (topic, ms, action, input, enteredMs = ms) =>
    topics.includes(topic) &&
    acts.push({ madeMs: ms + 500, door: 'hand', action, number: numberAt(patient, enteredMs), input });
  for (const { admittedMs, dischargedMs, died, moves, orders, results } of patient.stays) {
    const allergies = patient.allergy ? [{ substance: patient.allergy }] : [];
    act('stays', admittedMs, 'admit', { ward: moves[0].ward, admitted: typed(admittedMs), allergies });
    for (const { atMs, ward } of moves.slice(1)) act('stays', atMs, 'move', { ward }, admittedMs);
    if (dischargedMs) act('stays', dischargedMs, 'discharge', { died }, admittedMs);
    for (const { drug, mg, writtenMs, startMs, stopMs, ceasedMs } of orders) {
      const directions = { dose: `${mg}`, unit: 'mg', route: drug.route, frequency: `every ${drug.hours} hours` };
      act('orders', writtenMs, 'prescribe', {
        drugText: drug.name,
        ...directions,
        start: typed(startMs),
        stop: typed(stopMs),
      });
      if (ceasedMs) act('orders', ceasedMs, 'cease', { drug: drug.name, mg }, writtenMs);
    }
    for (const { kind, atMs, value } of results)
      act('results', atMs + 40 * MINUTE_MS, 'result', { test: kind.test, amount: `${value}`, taken: typed(atMs) });
  }
  if (topics.includes('merge'))
    acts.push({
      madeMs: patient.mergedMs,
      door: 'hand',
      action: 'merge',
      number: patient.temporary,
      input: { into: patient.number },
    });
  return acts;
}

/**
 * Everything that reaches the product, in the order in which it arrives. Each part of each patient's story comes through
 * at least one source that tells all of it. Ward lists come as well. A file carries no date of its own, so the files of
 * one kind keep their order, and a ward list comes within a day. Messages come up to two days late.
 */
export function tell(world) {
  const { dice, patients, nowMs } = world;
  const mixes = new Map(
    patients.map((patient) => {
      const doorsFor = (topic) => {
        const doors = ['hl7', 'fhir', 'file', ...(topic === 'doses' ? [] : ['hand'])];
        return [dice.pick(doors), ...doors.filter(() => dice.chance(30))];
      };
      const mix = Object.fromEntries(TOPICS.map((topic) => [topic, doorsFor(topic)]));
      return [patient, { ...mix, merge: patient.mergedMs ? [dice.pick(['hl7', 'hand'])] : [] }];
    }),
  );
  const topicsOf = (patient, door) =>
    Object.keys(mixes.get(patient)).filter((topic) => mixes.get(patient)[topic].includes(door));
  const made = [
    ...patients.flatMap((patient) => [
      ...hl7Messages(world, patient, topicsOf(patient, 'hl7')),
      ...fhirMessages(world, patient, topicsOf(patient, 'fhir')),
      ...byHand(world, patient, topicsOf(patient, 'hand')),
    ]),
    ...historyFiles(world, (topic) => patients.filter((patient) => topicsOf(patient, 'file').includes(topic))),
    ...(dice.chance(75) ? wardLists(world) : []),
  ];

  const delayOf = ({ door }) => {
    if (door === 'hand') return 0;
    const mostMinutes = door === 'file' ? 600 : dice.pick([2, 2, 2, 300, door === 'list' ? 1400 : 3000]);
    return dice.between(1, mostMinutes) * MINUTE_MS;
  };
  const arrivals = made.flatMap((item) =>
    [item, ...(item.door !== 'hand' && dice.chance(15) ? [item] : [])].map((each) => {
      const atMs = each.madeMs + delayOf(each);
      // Whatever is still on its way arrives in the last minutes.
      return { ...each, atMs: atMs < nowMs - HOUR_MS / 6 ? atMs : nowMs - dice.between(1000, 600_000) };
    }),
  );
  const hasAllergies = (patient) => mixes.get(patient).stays.some((door) => door !== 'file');
  return { arrivals: arrivals.sort((a, b) => a.atMs - b.atMs), mixes, hasAllergies };
}
