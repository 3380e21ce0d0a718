import { formatNumber, groupBy } from '#kernel';
import type { Advice, AssessedRegimen } from '#vancomycin/contract';
import { TARGET_AUC, formatChance, formatRegimen, isContinuous, isSameRegimen, type Regimen } from '#vancomycin/domain';
import { useAddress } from '../shared/use-address';
import { SimpleTable } from '../shared/table/simple-table';
import { Button } from '@blueprintjs/core';
import { Badge } from '../shared/badge';

const [LOW, HIGH] = TARGET_AUC;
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
    const [tone, word] =
      auc < LOW
        ? (['plain', 'under'] as const)
        : auc > HIGH
          ? (['danger', 'over'] as const)
          : (['good', 'in target'] as const);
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
      <Badge key="auc" tone={tone}>{`${formatNumber(auc)} ${word}`}</Badge>,
      ...[regimen.steadyStatePeak, regimen.steadyStateTrough].map((mgL) => formatNumber(mgL, 1)),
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
        AUC is in mg·h/L a day, and levels in mg/L. A continuous dose is for the whole day. Choose a dose to plan for
        it.
      </p>
    </section>
  );
}
