import type { Culture, Report, Source, ValueOf } from '#patients/contract';
import { heldIn, isLater, keyOf, orderEndReport, wordOn, type Chart, type Told } from '#patients/domain';
import { stepKey } from './courses.js';
import { withMembersJoined } from './culture-members.js';
import { withGrowthKept } from './kept-growth.js';
import type { Said } from './message.js';
import { withOrdersKnown } from './order-numbers.js';
import { retoldStay } from './renumbered-stays.js';
import { withStayKnown } from './unnumbered-stays.js';

// A message about a whole, such as a panel or an order of several dosages, need not name its parts. The chart does.

/** A result that is stored with no `panelKey` is still known by its key, if that was made from its code or name. */
const isInPanel = ({ key, value }: Told<ValueOf<'ResultReported'>>, panelKey: string) =>
  value.panelKey
    ? value.panelKey === panelKey
    : [value.loinc, value.testText].some((code) => [null, 1].some((subId) => keyOf(panelKey, code, subId) === key));

/** A take-back that gives only an id is given the details, so that it reaches another source's copy too. */
function inError(chart: Chart, report: Report, source: Source): Report {
  const { type, key, value } = report;
  const isDetailed = type === 'ResultReported' || type === 'AdministrationReported' || type === 'CultureReported';
  const held = value === null && isDetailed ? wordOn(chart, type, key, source)?.value : undefined;
  return held && !('addsTo' in held) ? ({ type, key, value: { ...held, inError: true } } as Report) : report;
}

/** A panel is cancelled by taking back a result under the panel's own key. */
function panelParts(chart: Chart, said: Said): Said[] {
  const cancelled = said.reports.filter(({ type, value }) => type === 'ResultReported' && value === null);
  const held =
    cancelled.length > 0 ? heldIn(chart, 'ResultReported').filter(({ source }) => source.kind === 'hl7') : [];
  const parts = cancelled.flatMap(({ key }): Report[] => [
    ...held
      .filter((each) => isInPanel(each, key))
      .map((each) => ({ type: 'ResultReported' as const, key: each.key, value: null })),
    ...(wordOn(chart, 'CultureReported', key, said.source)?.value
      ? [{ type: 'CultureReported' as const, key, value: null }]
      : []),
  ]);
  const overtaken = said.reports.flatMap((report): Said[] => {
    if (!report.value || (report.type !== 'ResultReported' && report.type !== 'CultureReported')) return [];
    const claim = wordOn(
      chart,
      'ResultReported',
      report.type === 'ResultReported' ? (report.value.panelKey ?? '') : report.key,
      said.source,
    );
    const reports = [{ ...report, value: { ...report.value, inError: true } } as Report];
    return claim && isLater(claim.source, said.source) ? [{ number: said.number, source: claim.source, reports }] : [];
  });
  return [
    { ...said, reports: [...parts, ...said.reports].map((report) => inError(chart, report, said.source)) },
    ...overtaken,
  ];
}

/** An order that is over, with no word of when, ended just now if this feed had it running until then. */
function datedEnds(chart: Chart, said: Said): Said {
  const reports = said.reports.flatMap((report): Report[] => {
    if (report.type !== 'OrderReported' || !report.value?.hasEnded) return [report];
    const { key, value } = report;
    const held = wordOn(chart, 'OrderReported', key, said.source);
    if (!held?.value || held.value.hasEnded || isLater(held.source, said.source)) return [report];
    const order = { ...value };
    delete order.hasEnded;
    const end = wordOn(chart, 'OrderEndReported', key, said.source)?.value;
    return [{ ...report, value: order }, orderEndReport(key, end?.at ?? said.source.time)];
  });
  return { ...said, reports };
}

function orderParts(chart: Chart, said: Said): Said[] {
  const { number, source } = said;
  const own = new Map(said.reports.map((report) => [`${report.type} ${report.key}`, report]));
  const late: Said[] = [];
  for (const report of said.reports) {
    if (report.type !== 'OrderReported' && report.type !== 'OrderEndReported') continue;
    const [order, end] = [
      wordOn(chart, 'OrderReported', report.key, source),
      wordOn(chart, 'OrderEndReported', report.key, source),
    ];
    for (let index = 1; ; index++) {
      const key = stepKey(report.key, index);
      const isSaid = own.has(`OrderReported ${key}`);
      if (!isSaid && !wordOn(chart, 'OrderReported', key, source)) break;
      if (report.type === 'OrderEndReported') own.set(`${report.type} ${key}`, { ...report, key });
      // A dosage that the order's latest version does not have is gone.
      else if (!isSaid) own.set(`${report.type} ${key}`, { type: report.type, key, value: null });
      else if (order && isLater(order.source, source)) own.delete(`${report.type} ${key}`);
      else if (end && (isLater(end.source, source) || !own.has(`OrderEndReported ${report.key}`)))
        late.push({
          number,
          source: end.source,
          reports: [{ type: 'OrderEndReported', key, value: end.value }],
        });
    }
  }
  return [{ ...said, reports: [...own.values()] }, ...late];
}

/** Susceptibilities name their culture by its laboratory number. Whichever of the two comes second, they are given its key. */
function cultureParts(chart: Chart, said: Said): Said[] {
  const told = said.reports.flatMap(({ type, key, value }) =>
    type === 'CultureReported' && value ? { key, value } : [],
  );
  if (told.length === 0 || said.source.kind !== 'hl7') return [said];
  const held = heldIn(chart, 'CultureReported').filter(({ key }) => !said.reports.some((each) => each.key === key));
  const adopted = (child: Culture): Culture => {
    const sharesIsolate = ({ value }: { value: Culture }) =>
      value.isolates.some((own) =>
        child.isolates.some((each) => each.organismText.toLowerCase() === own.organismText.toLowerCase()),
      );
    const parents = [...told, ...held].filter(({ value }) => !value.addsTo && !value.inError);
    const named = parents.filter(({ value }) => value.panelKey === child.addsTo);
    // One that is stored with no laboratory number is known by its time and organism.
    const likely = parents.filter(
      (each) => !each.value.panelKey && each.value.collected.at === child.collected.at && sharesIsolate(each),
    );
    const [parent, rival] = named.length === 1 ? named : named.length > 1 ? named.filter(sharesIsolate) : likely;
    return parent && !rival ? { ...child, addsTo: parent.key } : child;
  };
  const waiting = held.flatMap(({ key, value, source }): Said[] => {
    if (!value.addsTo || !told.some((each) => each.value.panelKey === value.addsTo)) return [];
    // It must outrank its own first telling, and nothing else.
    const again = { ...source, serial: `${source.serial}+` };
    return [{ number: said.number, source: again, reports: [{ type: 'CultureReported', key, value: adopted(value) }] }];
  });
  const reports = said.reports.map((report) =>
    report.type === 'CultureReported' && report.value?.addsTo ? { ...report, value: adopted(report.value) } : report,
  );
  return [{ ...said, reports }, ...waiting];
}

/** What a message says, extended to the parts that the chart holds. Messages may come in any order. */
export const withParts = (chart: Chart, said: Said): Said[] =>
  [...retoldStay(chart, said), ...withOrdersKnown(chart, withStayKnown(chart, said))]
    .flatMap((each) => orderParts(chart, datedEnds(chart, each)))
    .flatMap((each) => cultureParts(chart, each))
    .flatMap((each) => withGrowthKept(chart, each))
    .flatMap((each) => panelParts(chart, each))
    .flatMap((each) => withMembersJoined(chart, each));
