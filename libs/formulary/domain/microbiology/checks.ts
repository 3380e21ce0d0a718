import type { ReferenceRow } from '#formulary/contract';
import type { FieldProblem } from '#kernel';
import type { Knowledge } from '../knowledge.js';
import { keyOf } from '../words.js';
import { drugsOfTerm } from './activity.js';

/** A name that nothing answers to would make a row do nothing, and say nothing of it. */
export function unknownNamesIn(row: ReferenceRow, knowledge: Knowledge): FieldProblem[] {
  const { organisms, specimens } = knowledge;
  const check = (field: string, names: readonly string[], isKnown: (name: string) => unknown, what: string) =>
    names
      .filter((name) => !isKnown(name))
      .map((name) => ({ field, message: `"${name}" is not a known ${what}` }))
      .slice(0, 1);
  const asOrganisms = (field: string, names: readonly string[]) =>
    check(
      field,
      names,
      (name) =>
        organisms.taxonomy.called(name) ?? (field === 'groups' || field === 'meaning' ? null : organisms.named(name)),
      'organism or group',
    );
  const asDrugs = (field: string, names: readonly string[]) =>
    check(field, names, (name) => drugsOfTerm(name.trim(), knowledge).length, 'antimicrobial or class');

  if ('skinFlora' in row) return asOrganisms('groups', row.groups ?? []);
  if ('exceptOrganisms' in row) {
    const lacksTest = /^(follows|marks)/.test(row.effect) && row.tested.length === 0;
    return [
      ...(['organisms', 'exceptOrganisms'] as const).flatMap((field) => asOrganisms(field, row[field])),
      ...(['drugs', 'exceptDrugs', 'tested'] as const).flatMap((field) => asDrugs(field, row[field])),
      ...(lacksTest ? [{ field: 'tested', message: 'This effect needs the drugs that are tested' }] : []),
    ];
  }
  if ('combinations' in row) {
    return [
      ...(['narrower', 'oral'] as const).flatMap((field) =>
        check(field, row[field], (name) => knowledge.matcher.named(name), 'drug'),
      ),
      ...asDrugs(
        'combinations',
        row.combinations.flatMap((pair) => pair.split('+')),
      ),
    ];
  }
  if ('guideline' in row)
    return /eucast|clsi/i.test(row.guideline)
      ? []
      : [{ field: 'guideline', message: 'Name EUCAST or CLSI, as in EUCAST 2025' }];
  if (!('meaning' in row)) return [];
  if (row.kind === 'organism') return asOrganisms('meaning', row.meaning ? [row.meaning] : []);
  return check(
    'meaning',
    [row.meaning ?? ''],
    (name) => keyOf(specimens.read(name)?.name ?? '\n') === keyOf(name),
    'specimen',
  );
}
