import { DateTime } from 'luxon';
import { Dice } from '#demo/domain';
import { DAY_MS, HOUR_MS } from '#kernel';

// A small synthetic hospital as it really is. Times are epoch milliseconds, in whole seconds.

export const WARDS = ['North', 'South', 'ICU'];
/** A file's ids are missing, the same as the feed's, or its own. */
export const IDS = ['none', 'shared', 'own'];
export const DAYS = 9;
export const MINUTE_MS = 60_000;

/** `names` are as different systems write them. `dddMg` is the WHO's defined daily dose for the route. */
export const DRUGS = [
  {
    name: 'meropenem',
    names: ['Meropenem', 'MEROPENEM 1 g injection', 'Merrem'],
    route: 'IV',
    mg: [1000, 500],
    hours: 8,
    dddMg: 3000,
  },
  {
    name: 'ceftriaxone',
    names: ['Ceftriaxone', 'cefTRIAXone inj', 'Rocephin'],
    route: 'IV',
    mg: [1000, 2000],
    hours: 24,
    dddMg: 2000,
  },
  {
    name: 'vancomycin',
    names: ['Vancomycin', 'vancomycin infusion', 'Vancocin'],
    route: 'IV',
    mg: [1000, 1500],
    hours: 12,
    dddMg: 2000,
  },
  {
    name: 'cefalexin',
    names: ['Cefalexin', 'cephalexin capsule', 'Keflex'],
    route: 'PO',
    mg: [500, 1000],
    hours: 12,
    dddMg: 2000,
  },
];
export const TESTS = [
  { test: 'creatinine', names: ['Creatinine', 'Serum creatinine'], loinc: '14682-9', unit: 'umol/L', range: [50, 300] },
  { test: 'crp', names: ['C reactive protein', 'CRP'], loinc: '1988-5', unit: 'mg/L', range: [2, 250] },
];
const NAMES = ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot'];

export function trueHospital(seed, startMs) {
  const dice = new Dice(seed);
  const timeZone = dice.pick(['Australia/Perth', 'Australia/Sydney', 'Europe/London']);
  const nowMs = startMs + DAYS * DAY_MS;
  function later(ms, leastHours, mostHours) {
    const atMs = ms + dice.between(leastHours * 3600, mostHours * 3600) * 1000;
    // Written to the minute, 00:00:30 would be the end of the day before.
    return atMs % HOUR_MS < MINUTE_MS ? atMs + MINUTE_MS : atMs;
  }
  const ifPast = (ms) => (ms < nowMs - HOUR_MS ? ms : null);
  let serial = 1000;

  function ordersOf({ admittedMs, leavesMs }) {
    const drugs = DRUGS.filter(() => dice.chance(40));
    return drugs.flatMap((drug) => {
      const orders = [];
      // A second order of a drug is a change of dose, or the same again after a break.
      for (let fromMs = later(admittedMs, 1, 20); fromMs && fromMs < Math.min(leavesMs, nowMs) - 2 * HOUR_MS;) {
        const writtenMs = fromMs;
        const startMs = dice.chance(25) ? Math.min(later(writtenMs, 0, 8), leavesMs - HOUR_MS) : writtenMs;
        const fate = dice.pick(['runs', 'runs', 'stops', 'ceased', 'ceased']);
        const stopMs = fate === 'stops' ? later(startMs, 14, 96) : null;
        const ceasedMs = fate === 'ceased' ? later(startMs, 14, 72) : Infinity;
        const isCeased = ceasedMs < leavesMs && ifPast(ceasedMs);
        const endMs = Math.min(stopMs ?? Infinity, isCeased ? ceasedMs : Infinity, ifPast(leavesMs) ?? Infinity);
        const order = { id: serial++, drug, mg: dice.pick(drug.mg), writtenMs, startMs, stopMs, endMs, doses: [] };
        for (let dueMs = later(startMs, 0, 1); dueMs < endMs && ifPast(dueMs); dueMs += drug.hours * HOUR_MS) {
          const fate = dice.chance(88) ? 'given' : dice.pick(['held', 'held', 'error']);
          order.doses.push({ id: serial++, atMs: dueMs, fate, takenBackMs: dueMs + 20 * MINUTE_MS });
        }
        orders.push({ ...order, ceasedMs: isCeased ? ceasedMs : null });
        fromMs = isCeased && dice.chance(60) && later(ceasedMs, 0, dice.pick([1, 30]));
      }
      return orders;
    });
  }

  function stayFrom(admittedMs) {
    const leavesMs = later(admittedMs, 20, 200);
    const moves = [{ atMs: admittedMs, ward: dice.pick(WARDS), bed: dice.between(1, 20) }];
    for (let atMs = later(admittedMs, 2, 90); atMs < leavesMs - HOUR_MS && ifPast(atMs); atMs = later(atMs, 26, 120))
      moves.push({
        atMs,
        ward: dice.pick(WARDS.filter((ward) => ward !== moves.at(-1).ward)),
        bed: dice.between(1, 20),
      });
    const results = [];
    for (let atMs = later(admittedMs, 0, 6); atMs < leavesMs && ifPast(atMs); atMs = later(atMs, 3, 40)) {
      const kind = dice.pick(TESTS);
      const value = dice.between(...kind.range);
      // Two alike on one day cannot be told from one that was sent twice, when a file gives only the day.
      if (!results.some((each) => each.value === value)) results.push({ id: serial++, kind, atMs, value });
    }
    const dischargedMs = ifPast(leavesMs);
    const orders = ordersOf({ admittedMs, leavesMs });
    return {
      id: serial++,
      admittedMs,
      dischargedMs,
      died: dischargedMs !== null && dice.chance(10),
      moves,
      orders,
      results,
    };
  }

  const patients = NAMES.map((givenName, index) => {
    const stays = [stayFrom(later(startMs, 1, 150))];
    const { dischargedMs, died } = stays[0];
    const backMs = dischargedMs && !died && dice.chance(50) && ifPast(later(dischargedMs, 2, 70));
    if (backMs) stays.push(stayFrom(backMs));
    // Someone who arrives unknown has a temporary number until the records are merged.
    const mergedMs = dice.chance(30) ? ifPast(later(stays[0].admittedMs, 3, 40)) : null;
    const allergy = dice.pick([null, 'Penicillin', 'Codeine']);
    return {
      number: `${7100 + index}`,
      temporary: `T${9100 + index}`,
      mergedMs,
      givenName,
      allergy,
      stays,
      born: `19${50 + index}-03-04`,
    };
  });
  const local = (ms) => DateTime.fromMillis(ms, { zone: timeZone });
  return {
    dice,
    timeZone,
    startMs,
    nowMs,
    patients,
    local,
    stayIds: dice.pick(IDS),
    dayOf: (ms) => local(ms).toISODate(),
  };
}

export const numberAt = ({ number, temporary, mergedMs }, ms) => (mergedMs && ms < mergedMs ? temporary : number);
export const stayAt = ({ stays }, ms) =>
  stays.find((stay) => stay.admittedMs <= ms && ms < (stay.dischargedMs ?? Infinity));
export const moveAt = ({ moves }, ms) => moves.findLast(({ atMs }) => atMs <= ms);
export const isActiveAt = (order, ms) => order.writtenMs <= ms && ms < order.endMs;

/** What the chart, the lists and the reports must say at the end. */
export function trueAnswers({ patients, nowMs, dayOf }) {
  const charts = patients.map((patient) => {
    const { stays, number, allergy } = patient;
    const orders = stays.flatMap((stay) => stay.orders);
    const doses = orders.flatMap(({ doses, drug, mg }) => doses.map((dose) => ({ ...dose, drug, mg })));
    const dosesThat = (fate) => doses.filter((dose) => dose.fate === fate);
    const stay = stayAt(patient, nowMs);
    const chart = {
      number,
      ward: stay ? moveAt(stay, nowMs).ward : null,
      allergies: allergy ? [allergy] : [],
      stays: stays.map(
        (each) => `${dayOf(each.admittedMs)} to ${each.dischargedMs ? dayOf(each.dischargedMs) : 'now'}`,
      ),
      orders: orders
        .map(
          ({ drug, mg, startMs, endMs }) =>
            `${drug.name} ${mg} ${dayOf(startMs)} to ${endMs > nowMs ? 'now' : dayOf(endMs)}`,
        )
        .sort(),
      given: dosesThat('given')
        .map(({ drug, mg, atMs }) => `${drug.name} ${mg} ${dayOf(atMs)}`)
        .sort(),
      notGiven: dosesThat('held')
        .map(({ drug, atMs }) => `${drug.name} ${dayOf(atMs)}`)
        .sort(),
      results: stays
        .flatMap(({ results }) => results.map(({ kind, value, atMs }) => `${kind.test} ${value} ${dayOf(atMs)}`))
        .sort(),
    };
    const drugs = [...new Set(orders.filter((order) => isActiveAt(order, nowMs)).map(({ drug }) => drug.name))].sort();
    return {
      chart,
      given: dosesThat('given').map((dose) => ({ ...dose, number })),
      row: stay && { number, ward: chart.ward, drugs },
    };
  });
  const [stays, given] = [patients.flatMap((patient) => patient.stays), charts.flatMap((each) => each.given)];
  const midnights = (fromMs, toMs) => (Date.parse(dayOf(toMs)) - Date.parse(dayOf(fromMs))) / DAY_MS;
  return {
    charts: charts.map(({ chart }) => chart),
    list: charts.flatMap(({ row }) => row ?? []),
    totals: {
      admissions: stays.length,
      deaths: stays.filter(({ died }) => died).length,
      bedDays: stays.reduce(
        (sum, { admittedMs, dischargedMs }) => sum + midnights(admittedMs, dischargedMs ?? nowMs),
        0,
      ),
      daysOfTherapy: new Set(given.map(({ number, drug, atMs }) => number + drug.name + dayOf(atMs))).size,
      ddd: Number(given.reduce((sum, { mg, drug }) => sum + mg / drug.dddMg, 0).toFixed(3)),
    },
  };
}
