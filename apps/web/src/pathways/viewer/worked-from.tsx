import { Suspense, lazy, useState } from 'react';
import { wholeClearance } from '#calculators/domain';
import type { PathwayPage } from '#pathways/contract';
import { isWaitingForWeight, type Known } from '#pathways/domain';
import type { ChartValues } from '../../calculators/chart-values';
import '../../shared/disclosure.css';
import type { Measure } from './measures';

const Measures = lazy(async () => ({ default: (await import('./measures')).Measures }));

interface Props {
  page: PathwayPage;
  charted: ChartValues;
  known: Known;
}

/** Says in a line what the page's doses rest on, and opens to correct it. It starts open if a dose is waiting. */
export function WorkedFrom({ page, charted, known }: Props) {
  const lines = page.widgets.flatMap((widget) => (widget.id === 'Treatment' ? widget.treatmentSettings.lines : []));
  const [isOpen, setOpen] = useState(
    () => known.oldClearance !== undefined || lines.some((line) => isWaitingForWeight(line, known)),
  );
  const byKidneys = lines.some(({ minClearance, forKidneys }) => minClearance !== null || Boolean(forKidneys?.length));
  const byHeight = byKidneys || lines.some(({ perKgOf }) => perKgOf === 'ideal');
  if (!byHeight && !lines.some(({ perKgOf }) => perKgOf)) return null;

  const wanted: [Measure, boolean][] = [
    ['weightKg', true],
    ['heightCm', byHeight],
    ['creatinineUmolL', byKidneys],
    ['ageYears', byKidneys && !charted.ageYears],
    ['sex', byHeight && !charted.sex],
  ];
  const { weightKg, clearance } = known;
  const kidneys = clearance === undefined ? 'no current clearance' : `clearance ${wholeClearance(clearance)} mL/min`;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Doses are for: {weightKg ? `${weightKg} kg` : 'no weight'}
        {byKidneys && `, ${kidneys}`}
      </summary>
      {isOpen && (
        <Suspense>
          <Measures
            charted={charted}
            known={known}
            needed={wanted.flatMap(([name, isWanted]) => (isWanted ? name : []))}
          />
        </Suspense>
      )}
    </details>
  );
}
