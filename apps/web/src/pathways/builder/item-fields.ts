import { get, set } from 'react-hook-form';
import { z } from 'zod';
import { kindOf, pathwayDetails, pathwayPage, type Edit, type PathwayContent, type Widget } from '#pathways/contract';
import { placed } from '#pathways/domain';
import { hasFields, isSame, mergeDraft, type Clash, type Fields } from '../../shared/form/merge-draft';

/** What one of the builder's forms edits: a widget, a page's own fields or, with neither id, the details. */
export const place = z.object({ pageId: z.string().nullable(), widgetId: z.string().nullable() });
export type Place = z.infer<typeof place>;

export const itemAt = ({ pageId, widgetId }: Place) => widgetId ?? pageId ?? 'details';

const PAGE_FIELDS = pathwayPage.pick({ title: true, conclusion: true });

export function schemaAt({ pageId, widgetId }: Place, fields: Fields): z.ZodObject {
  if (widgetId) return kindOf((fields as Widget).id).schema;
  return pageId ? PAGE_FIELDS : pathwayDetails;
}

/** Undefined once the page or widget has been removed. */
export function fieldsAt({ details, pages }: PathwayContent, { pageId, widgetId }: Place): Fields | undefined {
  if (!pageId) return details;
  const page = pages.find(({ _id }) => _id === pageId);
  if (widgetId) return page?.widgets.find(({ _id }) => _id === widgetId);
  return page && { title: page.title, conclusion: page.conclusion };
}

export const asPlaced = ({ pageId, widgetId }: Place, fields: Fields): Fields =>
  pageId && widgetId ? placed(fields as Widget, pageId) : fields;

/** `fields` must have passed `schemaAt`. */
export function editAt({ pageId, widgetId }: Place, fields: Fields): Edit {
  if (!pageId) return { type: 'PathwayDescribed', data: { details: pathwayDetails.parse(fields) } };
  if (widgetId) return { type: 'PathwayWidgetEdited', data: { pageId, widget: fields as Widget } };
  return { type: 'PathwayPageDescribed', data: { pageId, ...PAGE_FIELDS.parse(fields) } };
}

/** The reverse of `editAt`. Undefined for an edit that adds, moves or removes. */
export function typedBy({ type, data }: Edit): { at: Place; fields: Fields } | undefined {
  if (type === 'PathwayDescribed') return { at: { pageId: null, widgetId: null }, fields: data.details };
  if (type === 'PathwayWidgetEdited')
    return { at: { pageId: data.pageId, widgetId: data.widget._id }, fields: data.widget };
  if (type !== 'PathwayPageDescribed') return undefined;
  return { at: { pageId: data.pageId, widgetId: null }, fields: PAGE_FIELDS.parse(data) };
}

export function withFieldsFrom(source: Fields, paths: readonly string[], fields: Fields): Fields {
  const copy = structuredClone(fields);
  for (const path of paths) set(copy, path, structuredClone(get(source, path)));
  return copy;
}

/** What makes a row the same row: an option's id, a line's drug or, in a table, only its place. */
const identityOf = (row: unknown) => (hasFields(row) ? (row._id ?? row.drug ?? row.approvedDrug) : undefined);

/** Lists that hold the same rows in every version become objects, so that their rows' fields are compared one by one. */
function opened(versions: unknown[], areRowsSame: (rows: unknown[]) => boolean): unknown[] {
  const [first] = versions;
  const inside = (names: string[]) => {
    const parts = names.map((name) =>
      opened(
        versions.map((each) => (each as Fields)[name]),
        areRowsSame,
      ),
    );
    return versions.map((_, at) => Object.fromEntries(names.map((name, index) => [name, parts[index]?.[at]])));
  };
  if (versions.every(hasFields)) return inside([...new Set(versions.flatMap((each) => Object.keys(each)))]);
  const isAligned =
    Array.isArray(first) &&
    versions.every((list) => Array.isArray(list) && list.length === first.length) &&
    first.every((row, at) => typeof row === 'object' && areRowsSame(versions.map((list) => (list as unknown[])[at])));
  return isAligned ? inside([...Object.keys(first), 'length']) : versions;
}

function closed(value: unknown): unknown {
  if (!hasFields(value)) return value;
  const fields = Object.fromEntries(Object.entries(value).map(([name, inside]) => [name, closed(inside)]));
  return 'length' in fields ? Array.from(fields as unknown as ArrayLike<unknown>) : fields;
}

/** Two versions of a form's fields, in the shape that lets `differences` name a field inside a row. */
export const byField = (a: Fields, b: Fields) => opened([a, b], () => true);

export const TABLE_SIZE = 'tableSettings.tableDimensions';
const DOSE = ['dose', 'unit', 'perKgOf', 'maxDose', 'route', 'frequency', 'forKidneys'];

/** The path of the dose line, if this is one of the fields that make up its dose. */
export function doseLineAt(path: string): string | undefined {
  const [, line, name = ''] = /^(treatmentSettings\.lines\.\d+)\.(\w+)/.exec(path) ?? [];
  return DOSE.includes(name) ? line : undefined;
}

/** A field, with any that mean something only together with it. */
export function wholeOf(path: string): string[] {
  const line = doseLineAt(path);
  return line ? DOSE.map((name) => `${line}.${name}`) : [path];
}

/** `mergeDraft`, down to the fields of a dose line, an option or a cell. */
export function mergeItem(base: Fields, mine: Fields, theirs: Fields): { values: Fields; clashes: Clash[] } {
  const areRowsSame = (rows: unknown[]) => rows.every((row) => identityOf(row) === identityOf(rows[0]));
  const [was, my, their] = opened([base, mine, theirs], areRowsSame) as [Fields, Fields, Fields];
  const lines: unknown = get(was, 'treatmentSettings.lines');
  const together = Object.keys(hasFields(lines) ? lines : {}).map((line) =>
    wholeOf(`treatmentSettings.lines.${line}.dose`),
  );
  if ([mine, theirs].some((each) => !isSame(get(each, TABLE_SIZE), get(base, TABLE_SIZE))))
    together.push([TABLE_SIZE, 'tableSettings.tableContents']);
  const { values, clashes } = mergeDraft(was, my, their, together);
  return { values: closed(values) as Fields, clashes };
}
