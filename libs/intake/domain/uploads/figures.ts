import { figureEvents, type WardFigures } from '#intake/contract';
import { groupBy, stream } from '#kernel';
import { wardKey } from '#patients/domain';
import type { UploadRow } from './upload-row.js';

export const figuresStream = stream({
  kind: 'ward-figures',
  noun: "ward's month",
  events: figureEvents,
  beginsWith: 'WardFiguresReported',
  begin: ({ data }) => data,
  evolve: (figures) => figures,
  describe: ({ data }) => `reported the figures of ${data.ward} for ${data.month.slice(0, 7)}`,
});

export const wardMonthKey = (row: Pick<WardFigures, 'site' | 'ward' | 'month'>) => `${row.month}\n${wardKey(row)}`;

export const productKey = ({ drugText, strength, route }: WardFigures['supplied'][number]) =>
  [drugText, strength, route].join('\n').toLowerCase();

/** Within a file, rows for one ward, month and product are added up. */
export function figuresOfRows(rows: UploadRow<'dispensing' | 'bed-days'>[], importId: string | null): WardFigures[] {
  const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);
  return [...groupBy(rows, wardMonthKey).values()].flatMap((own) => {
    const days = own.flatMap((row) => ('bedDays' in row ? [row.bedDays] : []));
    const lines = own.flatMap((row) =>
      'drug' in row
        ? [{ drugText: row.drug, strength: row.strength, route: row.route, quantity: row.quantity, cost: row.cost }]
        : [],
    );
    const supplied = [...groupBy(lines, productKey).values()].flatMap((alike) => {
      const costs = alike.flatMap(({ cost }) => cost ?? []);
      return alike.slice(0, 1).map(({ drugText, strength, route }) => ({
        drugText,
        strength,
        route,
        quantity: total(alike.map(({ quantity }) => quantity)),
        ...(costs.length === alike.length && { costDollars: total(costs) }),
      }));
    });
    const bedDays = days.length > 0 ? total(days) : null;
    return own.slice(0, 1).map(({ site, ward, month }) => ({ importId, site, ward, month, bedDays, supplied }));
  });
}
