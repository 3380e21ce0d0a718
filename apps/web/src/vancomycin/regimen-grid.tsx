import { formatNumber, groupBy } from '#kernel';
import type { Advice, AssessedRegimen } from '#vancomycin/contract';
import { formatChance, formatRegimen, isContinuous, isSameRegimen, sideOf, type Regimen } from '#vancomycin/domain';
import { useAddress } from '../shared/use-address';
import { SimpleTable } from '../shared/table/simple-table';
import { Button } from '@blueprintjs/core';
import { Badge } from '../shared/badge';

const TONES = { under: 'plain', 'in target': 'good', over: 'danger' } as const;
const HEADERS = ['Dose', 'AUC', 'Peak', 'Trough', 'Chance under', 'In target', 'Chance over'];
const intervalOf = (regimen: Regimen) => (isContinuous(regimen) ? 'Continuous' : `Every ${regimen.intervalH} hours`);

/** Every regimen at one interval. Choosing one plans for it. */
export function RegimenGrid({
  advice,
  weightKg,
  onChoose,
}: {
  advice: Advice;
  weightKg: number;
  onChoose: (regimen: Regimen) => void;
}) {
  const address = useAddress();
  const { grid, planned, recommended } = advice;
  const byInterval = groupBy(grid, intervalOf);
  const wanted = address.get('interval') ?? '';
  const shown = byInterval.has(wanted) ? wanted : planned ? intervalOf(planned) : 'Every 48 hours';

  const rowOf = (regimen: AssessedRegimen) => {
    const { mg, intervalH, infusionH, steadyStateAUC: auc } = regimen;
    const side = sideOf(regimen, advice.target);
    const judged = (figure: string, measure: string) =>
      measure === advice.target.measure ? (
        <Badge key={measure} tone={TONES[side]}>{`${figure} ${side}`}</Badge>
      ) : (
        figure
      );
    return [
      <div key="dose" className="cluster">
        <Button
          size="small"
          aria-label={formatRegimen(regimen)}
          aria-pressed={planned !== null && isSameRegimen(planned, regimen)}
          intent={planned && isSameRegimen(planned, regimen) ? 'primary' : 'none'}
          text={`${formatNumber(mg, 1)} mg`}
          onClick={() => onChoose({ mg, intervalH, infusionH })}
        />
        <span className="muted">
          {formatNumber(mg / weightKg, 1)} mg/kg{recommended && isSameRegimen(recommended, regimen) && ', recommended'}
        </span>
      </div>,
      judged(formatNumber(auc), 'auc'),
      judged(formatNumber(regimen.steadyStatePeak, 1), 'peak'),
      formatNumber(regimen.steadyStateTrough, 1),
      ...[regimen.chanceUnder, regimen.chanceInTarget, regimen.chanceOver].map(formatChance),
    ];
  };

  return (
    <section className="card stack" aria-label="Regimens">
      <h2>Regimens at steady state</h2>
      <div className="cluster">
        {[...byInterval.keys()].map((interval) => (
          <Button
            key={interval}
            size="small"
            active={interval === shown}
            aria-pressed={interval === shown}
            text={interval}
            onClick={() => address.set({ interval }, { replace: true })}
          />
        ))}
      </div>
      <SimpleTable label={shown} fullHeight headers={HEADERS} rows={(byInterval.get(shown) ?? []).map(rowOf)} />
      <p className="muted">
        AUC is in mg·h/L a day, and levels in mg/L.{' '}
        {advice.target.troughUnder
          ? 'A peak is an hour after the dose starts, and a high trough counts as over.'
          : 'A continuous dose is for the whole day.'}{' '}
        Choose a dose to plan for it.
      </p>
    </section>
  );
}
