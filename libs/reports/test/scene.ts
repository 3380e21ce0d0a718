import { staffHeaders } from '#identity/contract';
import { Accounts, Sessions } from '#identity/server';
import { uploadFile } from '#intake/contract';
import { PRIVILEGES, sum } from '#kernel';
import { getReport, getRowsBehind } from '#reports/contract';

export async function upload(user, kind, ...lines) {
  const answer = await user.call(uploadFile, { kind, wait: true }, { file: lines.join('\n') });
  if (answer.rejected.length > 0) throw new Error(JSON.stringify(answer.rejected));
  return answer;
}

/** A user who holds every flag, in an empty health service of their own. */
export async function newHospital(app, changes = {}) {
  const serviceId = await app.newService(changes);
  const user = await app.newUser(PRIVILEGES, serviceId);
  const report = (name, from, to, filters = {}) => user.call(getReport, { name, from, to, ...filters });
  return { serviceId, user, report, upload: (kind, ...lines) => upload(user, kind, ...lines) };
}

/** A session does not outlast a jump of the clock. */
export async function signedInAgain(app, serviceId, user) {
  const account = await app.api.app.get(Accounts).active(serviceId, user.id);
  const headers = staffHeaders(await app.api.app.get(Sessions).start(account));
  return Object.assign(user.with(headers), { id: user.id, email: user.email });
}

/** A section's values of one measure, by the labels of its groups. */
export function valuesIn(report, title, measureId) {
  const { groups, measures } = report.sections.find((section) => section.title === title);
  const index = measureId ? measures.findIndex(({ id }) => id === measureId) : 0;
  return Object.fromEntries(groups.map(({ labels, figures }) => [labels.join(' / '), figures[index].value]));
}

/** Drills into every headline, and into the first groups with a value in every section. Returns how many it checked. */
export async function expectRowsToAddUp(user, report) {
  const cells = [
    ...report.headlines.map(({ dataSet, where, measure, now }) => ({ dataSet, where, measure, figure: now })),
    ...report.sections.flatMap(({ dataSet, where, groupings, measures: [measure], groups }) =>
      groups
        .filter(({ figures }) => figures[0].value)
        .slice(0, 2)
        .map(({ keys, figures: [figure] }) => ({
          dataSet,
          measure,
          figure,
          where: [...where, ...groupings.map(({ id }, index) => ({ grouping: id, anyOf: [keys[index]] }))],
        })),
    ),
  ].filter(({ figure }) => figure.value !== null);

  for (const { dataSet, where, measure, figure } of cells) {
    const request = { ...report.filters, from: report.from, to: report.to, dataSet, where, measure: measure.id };
    for (const part of ['numerator', 'denominator']) {
      if (figure[part] === null) continue;
      const { rows, notShown, isMedian } = await user.call(getRowsBehind, { ...request, part });
      const total = isMedian ? rows.length : sum(rows.map(({ counts }) => counts)) + notShown.counts;
      expect([measure.id, where, part, total]).toEqual([measure.id, where, part, expect.closeTo(figure[part], 6)]);
    }
  }
  return cells.length;
}
