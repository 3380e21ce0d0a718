import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import * as intake from '#intake/domain';
import { FhirReader, readHl7, withParts } from '#intake/domain/feeds';
import { addToDay, dayOf, groupBy, instantAt, startOfDay } from '#kernel';
import * as patients from '#patients/domain';
import { Places, WallClock, countChart } from '#reports/domain';
import { stateAfter } from '#testing/decisions';

/** The product's own readers, decisions and counting, with a Map where the server has its log. */
export function inMemory(timeZone) {
  const [records, outlines] = [new Map(), new Map()];
  const lists = [];
  let [now, uploads] = ['', 0];
  const moment = () => ({ now, timeZone, knowledge, patientNumberFormat: 'anythingGoes' });

  const survivorOf = (number) => (records.has(number) && patients.mergedInto(records.get(number))) || number;
  const othersOf = (number) =>
    [...records].filter(([other]) => other !== number && survivorOf(other) === survivorOf(number));
  const chartOf = (number) =>
    records.has(number)
      ? patients.asOnePerson(
          records.get(number),
          othersOf(number).map(([, chart]) => chart),
        )
      : undefined;
  function change(number, decide) {
    for (const event of decide(chartOf(number))) {
      const chart = records.get(number);
      records.set(number, chart ? patients.chartStream.apply(chart, event) : stateAfter(patients.chartStream, [event]));
      if (event.type in patients.openStaysFold.events)
        outlines.set(number, patients.openStaysFold.apply(outlines.get(number), event));
    }
  }
  const register = (number) => change(number, (chart) => patients.register(chart, number));
  function merge(number, into, source) {
    [number, into].forEach(register);
    change(number, (chart) => patients.merge(chart, number, [into], source));
  }
  function takeIn(said) {
    for (const { absorbs, ...statement } of said) {
      register(statement.number);
      const parts = (chart) => (statement.source.kind === 'upload' ? [statement] : withParts(chart, statement));
      change(statement.number, (chart) => parts(chart).flatMap((part) => patients.takeIn(chart, part, part.source)));
      if (absorbs) merge(absorbs, statement.number, statement.source);
    }
  }
  function inpatients() {
    const mayBeIn = [...outlines].filter(([, stays]) => {
      const { mayBeIn, inUntil } = patients.whetherIn(stays);
      return mayBeIn || inUntil > now;
    });
    const placed = mayBeIn.map(([number]) => [survivorOf(number), patients.placementIn(chartOf(number), moment())]);
    return new Map(placed.filter(([, placement]) => placement));
  }
  const partsOf = (chart) => ({ stays: patients.staysIn(chart, moment()), orders: patients.ordersIn(chart, moment()) });

  async function wardList(reader, sheet, upload) {
    const list = await intake.readWardList(reader, sheet);
    const leavers = () =>
      intake.leavers(list, inpatients(), new Set(list.entries.map(({ number }) => survivorOf(number))));
    const own = {
      wardKeys: [...list.coveredWards],
      latestTime: intake.latestTimeIn(list, now),
      digest: intake.digestOf(list),
    };
    const known = {
      earlierLists: lists,
      leaving: leavers().map(([, placement]) => placement),
      chartOf: (number) => partsOf(chartOf(number) ?? patients.newChart(number)),
    };
    // Whoever is asked about a list that seems old thinks better of it.
    if (intake.seemsOld(list.entries, own, known)) return;
    lists.unshift(own);
    const source = { ...upload, listSince: intake.madeSince(list, now) };
    const recordOf = (number) => (records.has(number) ? { id: number, survivorId: survivorOf(number) } : undefined);
    for (const entry of intake.withMergesKnown(list.entries, recordOf))
      change(entry.number, (chart) => patients.applyWardListEntry(chart, entry, source, moment()));
    for (const [number] of leavers())
      change(number, (chart) => patients.leaveWard(chart, list.coveredWards, source, moment()));
  }

  function chart(number) {
    const own = chartOf(number) ?? patients.newChart(number);
    const doses = patients.dosesIn(own, moment()).facts;
    return {
      ...partsOf(own),
      patient: { placement: patients.placementIn(own, moment()), allergies: patients.allergiesIn(own) },
      administrations: doses.filter(patients.wasGiven),
      dosesNotGiven: doses.filter((dose) => !patients.wasGiven(dose)),
      results: patients.resultsIn(own, moment()).facts,
      disagreements: [patients.tracedStaysIn, patients.tracedOrdersIn].flatMap(
        (read) => read(own, moment()).disagreements,
      ),
    };
  }

  const DECISIONS = {
    move: patients.update,
    discharge: patients.discharge,
    prescribe: patients.prescribe,
    cease: patients.cease,
    result: patients.enterResult,
  };
  return {
    chart,
    at: (ms) => (now = instantAt(ms)),
    hl7: (text) => takeIn(readHl7(text, moment()).said),
    fhir: (text) => takeIn(new FhirReader(text, moment()).read(new Map())),
    async upload(kind, text) {
      const [reader, sheet] = [
        new intake.UploadReader(kind, moment()),
        text.split('\n').map((line) => line.split(',')),
      ];
      const source = { kind: 'upload', time: now, importId: `import ${uploads++}` };
      if (kind === 'ward-list') return wardList(reader, sheet, source);
      const rows = [];
      for await (const { values, rejection } of reader.read(sheet)) {
        if (rejection) throw new Error(JSON.stringify(rejection));
        rows.push(values);
      }
      for (const own of groupBy(rows, ({ patientNumber }) => patientNumber).values())
        takeIn([{ ...intake.statementOfRows(kind, own, chartOf(own[0].patientNumber)), source }]);
    },
    hand(action, number, input) {
      if (action === 'merge') return merge(number, input.into, patients.byHand(now));
      if (action === 'admit') return change(number, (chart) => patients.admit(chart, number, input, moment()));
      register(number);
      change(number, (chart) => DECISIONS[action](chart, input, moment()));
    },
    list: () =>
      [...inpatients()].map(([number, { ward }]) => {
        const active = chart(number).orders.filter((order) => patients.isActive(order, now, timeZone));
        return {
          number,
          ward,
          drugs: active.map(({ drugText }) => knowledge.matcher.match(drugText, null).drugs[0].name),
        };
      }),
    totals() {
      const endOfTodayMs = Date.parse(startOfDay(addToDay(dayOf(now, timeZone), { days: 1 }), timeZone)) - 1;
      const setting = { knowledge, timeZone, clock: new WallClock(timeZone), places: new Places(), endOfTodayMs };
      const survivors = [...records.keys()].filter((number) => survivorOf(number) === number);
      const rows = survivors.map(
        (patientId) => countChart({ ...chart(patientId), patientId, birthDate: null, cultures: [] }, setting).rows,
      );
      const [all, sum] = [
        (kind) => rows.flatMap((each) => each[kind]),
        (some, field) => some.reduce((total, row) => total + row[field], 0),
      ];
      return {
        admissions: all('admissions').length,
        deaths: all('discharges').filter(({ spell }) => spell.end === 'died').length,
        bedDays: sum(all('wardDays'), 'bedDays'),
        daysOfTherapy: new Set(all('antimicrobialGiven').map(({ patientId, day, drug }) => patientId + day + drug.name))
          .size,
        ddd: sum(all('antimicrobialGiven'), 'amount'),
        orderedDays: all('antimicrobialOrdered').length,
        orderedDdd: sum(all('antimicrobialOrdered'), 'amount'),
      };
    },
  };
}
