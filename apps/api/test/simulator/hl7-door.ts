import { segment } from '../../../../libs/intake/test/messages.js';
import { MINUTE_MS, moveAt, numberAt } from './truth.js';

// HL7 v2.5 as an admission system, a pharmacy system and a laboratory send it: each message repeats the patient and visit.

export function hl7Messages(world, patient, topics) {
  const { dice, local } = world;
  const stamp = (ms) => (ms ? local(ms).toFormat('yyyyMMddHHmmssZZZ') : '');
  const messages = [];

  function send(type, happenedMs, stay, body, more = {}) {
    const sentMs = happenedMs + dice.between(1, 50) * 1000;
    const { ward, bed } = moveAt(stay, happenedMs) ?? stay.moves[0];
    const hasLeft = stay.dischargedMs !== null && stay.dischargedMs <= happenedMs;
    const [kind, event] = type.split('^');
    const text = [
      `MSH|^~\\&|${kind === 'ADT' ? 'PAS' : 'EMM'}|GEN|WARDLIGHT|GEN|${stamp(sentMs)}||${type}|${sentMs}${messages.length}|P|2.5|||AL|NE|AUS`,
      ...(kind === 'ADT' ? [segment('EVN', { 1: event, 2: stamp(sentMs), 6: stamp(happenedMs) })] : []),
      segment('PID', {
        1: 1,
        3: `2950${patient.number}1^^^AUSHIC^MC~${numberAt(patient, happenedMs)}^^^GEN^MR`,
        5: `TESTCASE^${patient.givenName}^^^^^L`,
        7: patient.born.replaceAll('-', ''),
        8: 'F',
        ...(hasLeft && stay.died && { 29: stamp(stay.dischargedMs), 30: 'Y' }),
      }),
      ...(more.merges ? [`MRG|${patient.temporary}^^^GEN^MR`] : []),
      segment('PV1', {
        1: 1,
        2: 'I',
        3: `${ward}^^${bed}`,
        4: 'E',
        7: '0001^Doctor^Demo',
        10: 'MED',
        19: `V${stay.id}^^^GEN^VN`,
        44: stamp(stay.admittedMs),
        ...(hasLeft && { 36: stay.died ? '20' : '01', 45: stamp(stay.dischargedMs) }),
      }),
      ...body,
    ].join('\r');
    messages.push({ madeMs: sentMs, door: 'hl7', text });
  }

  for (const stay of patient.stays) {
    if (topics.includes('stays')) {
      const allergies = [patient.allergy ? `AL1|1|DA|^${patient.allergy}|MO|Rash` : 'AL1|1|DA|^No known allergies'];
      send('ADT^A01^ADT_A01', stay.admittedMs, stay, allergies);
      for (const { atMs } of stay.moves.slice(1)) send('ADT^A02^ADT_A02', atMs, stay, []);
      const updatedMs = stay.admittedMs + dice.between(10, 6000) * MINUTE_MS;
      if (updatedMs < world.nowMs - 60 * MINUTE_MS) send('ADT^A08^ADT_A01', updatedMs, stay, allergies);
      if (stay.dischargedMs) send('ADT^A03^ADT_A03', stay.dischargedMs, stay, []);
    }
    for (const order of stay.orders) {
      const { id, drug, mg, writtenMs, startMs, stopMs, ceasedMs, doses } = order;
      const coded = `${drug.name.slice(0, 4).toUpperCase()}^${drug.names[1]}^L`;
      const orc = (control, status, atMs) =>
        segment('ORC', {
          1: control,
          2: `${id}^EMM`,
          3: `F${id}^PHARM`,
          5: status,
          9: stamp(atMs),
          12: '0001^Doctor^Demo',
          15: stamp(atMs),
        });
      const route = `RXR|${drug.route}^${drug.route === 'IV' ? 'Intravenous' : 'Oral'}^HL70162`;
      const details = [
        `RXE||${coded}|${mg}||mg^milligram^UCUM`,
        segment('TQ1', { 1: 1, 3: `Q${drug.hours}H`, 7: stamp(startMs), 8: stamp(stopMs), 9: 'R' }),
        route,
      ];
      if (topics.includes('orders')) {
        send('RDE^O11^RDE_O11', writtenMs, stay, [orc('NW', 'IP', writtenMs), ...details]);
        if (ceasedMs) send('RDE^O11^RDE_O11', ceasedMs, stay, [orc('DC', 'DC', ceasedMs), ...details]);
      }
      for (const { atMs, fate, takenBackMs } of topics.includes('doses') ? doses : []) {
        const rxa = (action) =>
          segment('RXA', {
            1: 0,
            2: 1,
            3: stamp(atMs),
            4: stamp(atMs),
            5: coded,
            6: mg,
            7: 'mg^milligram^UCUM',
            21: action,
            ...(fate === 'held' ? { 18: 'NBM^Fasting^L', 20: 'NA' } : { 20: 'CP' }),
          });
        send('RAS^O17^RAS_O17', atMs, stay, [orc('RE', 'IP', atMs), rxa('A'), route]);
        if (fate === 'error')
          send('RAS^O17^RAS_O17', takenBackMs, stay, [orc('RE', 'IP', takenBackMs), rxa('D'), route]);
      }
    }
    for (const { id, kind, atMs, value } of topics.includes('results') ? stay.results : []) {
      send('ORU^R01^ORU_R01', atMs + 30 * MINUTE_MS, stay, [
        segment('OBR', { 1: 1, 3: `L${id}^LAB`, 4: 'CHEM^Chemistry^L', 7: stamp(atMs), 15: 'SER', 24: 'CH', 25: 'F' }),
        segment('OBX', {
          1: 1,
          2: 'NM',
          3: `${kind.loinc}^${kind.names[0]}^LN`,
          5: value,
          6: `${kind.unit}^^UCUM`,
          11: 'F',
          14: stamp(atMs),
        }),
      ]);
    }
  }
  if (topics.includes('merge')) send('ADT^A40^ADT_A39', patient.mergedMs, patient.stays[0], [], { merges: true });
  return messages;
}
