import type { DoseRow } from '#formulary/contract';
import type { FieldProblem } from '#kernel';
import { readCriterion, readRegimen } from './dose-table.js';
import type { Knowledge } from './knowledge.js';
import { keyOf } from './words.js';

/** Why a row of the dose table would never be used, or would be misread. */
export function doseFaults(row: DoseRow, { matcher }: Knowledge): FieldProblem[] {
  const isUnsound = (text: string) => {
    const criterion = readCriterion(text);
    return (
      !criterion || (criterion.kind === 'with' && keyOf(matcher.named(criterion.drug)?.name ?? '') !== criterion.drug)
    );
  };
  const [regimen, criterion] = [row.regimens.find((text) => !readRegimen(text)), row.criteria.find(isUnsound)];
  const faults = {
    drug: !matcher.named(row.drug) && `"${row.drug}" is not a known drug. Add it to Drugs first`,
    regimens:
      row.regimens.length === 0
        ? 'Give at least one'
        : regimen && `"${regimen}" cannot be read. Write it as 1-2 g q8-12h, or 15 mg/kg q24h max 1.5 g`,
    routes: row.routes.length === 0 && 'Give at least one',
    criteria:
      criterion &&
      `"${criterion}" cannot be read. Write it as CrCl under 30, age from 80, dialysis, or with and a generic name`,
    criteriaNeeded: (row.criteriaNeeded ?? 0) > row.criteria.length && 'There are not that many criteria',
  };
  return Object.entries(faults).flatMap(([field, message]) => (message ? { field, message } : []));
}
