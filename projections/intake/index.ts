import { figuresStream, importStream, productKey, wardCheckStream, wardMonthKey } from '#intake/domain';
import { facts, records } from '#kernel';

export const importRecords = records({
  name: 'imports',
  version: 1,
  of: importStream,
  columns: ({ kind, status, uploadedAt }) => ({ kind, status, uploadedAt }),
});

/** Read through `dispensingOf` and `bedDaysOf`. A row with no drug holds bed days. */
export const figureFacts = facts({
  name: 'ward_figures',
  version: 2,
  of: figuresStream,
  on: {
    WardFiguresReported: ({ data: { bedDays, supplied, ...month } }) =>
      [
        ...supplied.map(({ quantity, costDollars = null, ...product }) => ({
          ...product,
          costDollars,
          amount: quantity,
          key: productKey({ ...product, quantity }),
        })),
        ...(bedDays === null
          ? []
          : [{ drugText: null, strength: null, route: null, costDollars: null, amount: bedDays, key: '' }]),
      ].map((row) => ({ ...month, ...row, key: `${wardMonthKey(month)}\n${row.key}` })),
  },
});

export const wardCheckRecords = records({
  name: 'ward_checks',
  version: 1,
  of: wardCheckStream,
  columns: ({ at }) => ({ at }),
});
