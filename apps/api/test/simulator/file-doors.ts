import { DAY_MS, HOUR_MS } from '#kernel';
import { DAYS, IDS, isActiveAt, moveAt, numberAt, stayAt } from './truth.js';

// Reports as a hospital exports them: local times to the minute, or only days, with ids or without.

const csv = (header, rows) => [header, ...rows.map((cells) => cells.join(','))].join('\n');

function writer({ dice, local }) {
  const format = dice.chance(40) ? 'dd/MM/yyyy' : 'dd/MM/yyyy HH:mm';
  return (ms) => (ms ? local(ms).toFormat(format) : '');
}

const ifBy = (ms, madeMs) => (ms && ms <= madeMs ? ms : null);

/** Each kind is exported a few times, whole, and once more at the end. */
export function historyFiles(world, patientsOf) {
  const { dice, startMs, nowMs } = world;
  const KINDS = {
    stays: {
      header: 'patient_number,admission_id,admitted,discharged,ward,died',
      rows: (stay, madeMs, time, idOf) => {
        const moves = stay.moves.filter(({ atMs }) => atMs <= madeMs);
        const leftMs = ifBy(stay.dischargedMs, madeMs);
        const died = leftMs && stay.died ? 'Y' : '';
        // With an id there is a row for each ward. Without, there is one row, with the last ward.
        return idOf('V', stay.id)
          ? moves.map(({ atMs, ward }, at) => [
              idOf('V', stay.id),
              time(atMs),
              time(moves[at + 1]?.atMs ?? leftMs),
              ward,
              moves[at + 1] ? '' : died,
            ])
          : moves.slice(-1).map(({ ward }) => ['', time(stay.admittedMs), time(leftMs), ward, died]);
      },
    },
    orders: {
      header: 'patient_number,order_id,drug,dose,unit,route,frequency,start,stop',
      rows: ({ orders }, madeMs, time, idOf) =>
        orders
          .filter(({ writtenMs }) => writtenMs <= madeMs)
          .map(({ id, drug, mg, startMs, stopMs, ceasedMs }) => [
            idOf('', id),
            drug.names[0],
            mg / 1000,
            'g',
            drug.route,
            `${drug.hours}-hourly`,
            time(startMs),
            time(ifBy(ceasedMs, madeMs) ?? stopMs),
          ]),
    },
    doses: {
      kind: 'administrations',
      header: 'patient_number,drug,dose,unit,route,given,status',
      rows: ({ orders }, madeMs, time) =>
        orders.flatMap(({ drug, mg, doses }) =>
          doses
            .filter(({ atMs }) => atMs <= madeMs)
            .flatMap(({ atMs, fate, takenBackMs }) => {
              const status =
                fate === 'held' ? 'Held' : fate === 'error' && takenBackMs <= madeMs ? 'Entered in error' : 'Given';
              // Some systems change the row, and some add one. With days only, an added row takes back one of the day's.
              const isAdded = status === 'Entered in error' && (mg === 500 || !time(atMs).includes(':'));
              return [...(isAdded ? ['Given'] : []), status].map((word) => [
                drug.names[0],
                mg,
                'mg',
                drug.route,
                time(atMs),
                word,
              ]);
            }),
        ),
    },
    results: {
      header: 'patient_number,test,value,unit,taken',
      rows: ({ results }, madeMs, time) =>
        results
          .filter(({ atMs }) => atMs <= madeMs)
          .map(({ kind, value, atMs }) => [kind.names[1], value, kind.unit, time(atMs)]),
    },
  };
  return Object.entries(KINDS).flatMap(([topic, { kind = topic, header, rows }]) => {
    const [time, ids] = [writer(world), topic === 'stays' ? world.stayIds : dice.pick(IDS)];
    const idOf = (prefix, id) => ({ none: '', shared: prefix + id, own: `X${id}` })[ids];
    const times = [
      startMs + dice.between(30, 90) * HOUR_MS,
      startMs + dice.between(110, 170) * HOUR_MS,
      nowMs - HOUR_MS / 2,
    ];
    return times.flatMap((madeMs) => {
      const all = patientsOf(topic).flatMap((patient) =>
        patient.stays
          .flatMap((stay) => rows(stay, madeMs, time, idOf))
          .map((cells) => [numberAt(patient, madeMs), ...cells]),
      );
      return all.length > 0 ? [{ madeMs, door: 'file', kind, text: csv(header, all) }] : [];
    });
  });
}

/** A list each day. For a day after a merge, it still carries both numbers. */
export function wardLists(world) {
  const { dice, nowMs, patients } = world;
  const [time, hasAdmitted, hasStarts] = [writer(world), dice.chance(75), dice.chance(75)];
  const lists = [];
  // A file with one row for a stay cannot date a transfer, so then only a list that is made after it shows the ward.
  const lastMs = nowMs - (world.stayIds === 'none' ? 0.75 : dice.between(2, 24)) * HOUR_MS;
  for (let madeMs = lastMs - (DAYS - 1) * DAY_MS; madeMs <= lastMs; madeMs += DAY_MS) {
    const rows = patients.flatMap((patient) => {
      const stay = stayAt(patient, madeMs);
      if (!stay) return [];
      const { ward, bed } = moveAt(stay, madeMs);
      const numberFor = (ms) => numberAt(patient, madeMs < patient.mergedMs + DAY_MS ? ms : madeMs);
      const person = (ms) => [
        numberFor(ms),
        ward,
        bed,
        'Testcase',
        patient.givenName,
        hasAdmitted ? time(stay.admittedMs) : '',
        patient.allergy ?? 'NKDA',
      ];
      const orders = stay.orders
        .filter((order) => isActiveAt(order, madeMs))
        .map(({ drug, mg, writtenMs, startMs, stopMs }) => [
          ...person(writtenMs),
          drug.names[0].toUpperCase(),
          mg,
          'mg',
          drug.route,
          `q${drug.hours}h`,
          ...(hasStarts ? [time(startMs), time(stopMs)] : ['', '']),
        ]);
      return [...orders, ...(orders.length === 0 ? [person(madeMs)] : [])];
    });
    const header =
      'patient_number,ward,bed,family_name,given_name,admitted,allergies,drug,dose,unit,route,frequency,start,stop';
    if (rows.length > 0) lists.push({ madeMs, door: 'list', kind: 'ward-list', text: csv(header, rows) });
  }
  return lists;
}
