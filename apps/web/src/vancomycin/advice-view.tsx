import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { bayesianAdviceOn } from '#calculators/domain';
import { capitalised, formatNumber, plural } from '#kernel';
import type { Advice, CourseInputs } from '#vancomycin/contract';
import { MODELS, dailyMg, formatChance, formatExposure, formatRegimen, formatTarget, noteOn } from '#vancomycin/domain';
import { Obstacles, Warnings } from '../calculators/worksheet-parts';
import { TimeChart } from '../shared/charts/time-chart';
import { Details } from '../shared/details';
import { useMe } from '../shared/me';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { labelOf } from './patient-fields';
import { RegimenGrid } from './regimen-grid';
import { SimilarPatients } from './similar-patients';
import type { Advising } from './use-advice';
import './vancomycin.css';

interface Props {
  advising: Advising;
  values: FieldValues;
  /** A course to leave out of the similar patients. */
  except?: string;
  /** Stands under the recommendation. */
  children?: ReactNode;
}

export function AdviceView({ advising, values, except, children }: Props) {
  const { timeZone } = useMe().healthService;
  if (advising.faults) {
    return (
      <section className="card stack" aria-label="Advice">
        <Obstacles faults={advising.faults} values={values} labelOf={labelOf} />
      </section>
    );
  }
  const { input: inputs, result: advice, now, chosen, choose } = advising;
  const note = noteOn(inputs, advice, now, timeZone);
  const timed = (points: { at: string; mgL: number; range?: number[] }[]) =>
    points.map(({ at, mgL, range }) => ({
      atMs: Date.parse(at),
      value: mgL,
      range: range as [number, number] | undefined,
    }));

  return (
    <>
      <section className="card stack" aria-label="Advice">
        <Recommendation advice={advice} inputs={inputs} isChosen={chosen !== null} />
        {chosen && (
          <div>
            <Button size="small" text="Back to the recommendation" onClick={() => choose(null)} />
          </div>
        )}
        {children}
      </section>
      <section className="card">
        <TimeChart
          title={`${capitalised(inputs.drug)} concentration`}
          unit="mg/L"
          rangeName="90% range"
          marks={[{ atMs: Date.parse(now), label: 'Now' }]}
          series={[
            { name: 'Expected, 90% band', kind: 'line', points: timed(advice.curve) },
            ...(advice.levels.length > 0
              ? [{ name: 'Measured', kind: 'points' as const, points: timed(advice.levels) }]
              : []),
          ]}
        />
      </section>
      {advice.grid.length > 0 && <RegimenGrid advice={advice} weightKg={inputs.patient.weightKg} onChoose={choose} />}
      {inputs.drug === 'vancomycin' && <SimilarPatients inputs={inputs} except={except} />}
      <Method advice={advice} drug={inputs.drug} />
      <details className="card">
        <summary>A note for the medical record</summary>
        <div className="stack">
          <p className="vancomycin-note">{note}</p>
          {isSecureContext && (
            <div>
              <Button
                text="Copy the note"
                onClick={() => void navigator.clipboard.writeText(note).then(() => toast('Copied.'))}
              />
            </div>
          )}
        </div>
      </details>
    </>
  );
}

function Recommendation({ advice, inputs, isChosen }: { advice: Advice; inputs: CourseInputs; isChosen: boolean }) {
  const time = useTime();
  const { target, load, planned, recommended, current, nextDoseAt, nextLevelAt } = advice;
  const when = (at: string) => (at <= time.now ? 'Now' : time.at(at));
  const isHeld = advice.warnings.some(({ code }) => code === 'hold');
  return (
    <>
      <div aria-live="polite">
        <h2>{isChosen ? 'Your choice' : 'Recommended'}</h2>
        {load && (
          <p className="headline">
            Load with {formatNumber(load.mg)} mg, over {plural(load.infusionH, 'hour')}
          </p>
        )}
        {isHeld && <p className="headline">Hold the next dose</p>}
        <p className="headline">
          {planned ? `${load || isHeld ? 'Then ' : ''}${formatRegimen(planned)}` : 'No regular regimen: dose by levels'}
        </p>
      </div>
      <Warnings warnings={advice.warnings.map(({ message }) => message)} />
      <Details
        items={{
          [load ? 'Second dose' : 'Next dose']: planned && (nextDoseAt ? when(nextDoseAt) : 'Once a level allows'),
          'Next level': when(nextLevelAt),
          'At steady state': planned && formatExposure(planned),
          "The model's": isChosen ? (recommended ? formatRegimen(recommended) : 'Dose by levels') : null,
          Target: inputs.drug === 'vancomycin' ? null : `${capitalised(formatTarget(target))} (${target.source})`,
          [`${target.measure === 'auc' ? 'AUC' : 'Peak'} ${target.low} to ${target.high}`]:
            planned &&
            `${formatChance(planned.chanceInTarget)} chance; ${formatChance(planned.chanceUnder)} below, ${formatChance(planned.chanceOver)} above`,
          'AUC/MIC': planned && inputs.mic !== 1 ? formatNumber(planned.steadyStateAUC / inputs.mic) : null,
          'Given so far': current && `${formatRegimen(current)}: ${formatExposure(current)}`,
          'Last day': inputs.doses.length > 0 ? `AUC ${formatNumber(advice.aucLast24h)} mg·h/L` : null,
        }}
      />
    </>
  );
}

function Method({
  advice: { models, twoLevel, planned, clearanceLH, modelVersion },
  drug,
}: {
  advice: Advice;
  drug: string;
}) {
  const auc = (clearance: number) => (planned ? formatNumber(dailyMg(planned) / clearance) : '');
  const litres = (value: number) => formatNumber(value, value < 1 ? 3 : value < 10 ? 2 : 1);
  return (
    <section className="card stack" aria-label="Method">
      <h2>How this was worked out</h2>
      <SimpleTable
        label="Models"
        fullHeight
        headers={['Model', 'Made for', 'Weight', 'Clearance (L/h)', 'Volume (L)', "The plan's AUC"]}
        rows={[
          ...models.map(({ name, weight, clearanceLH, v1L, v2L }) => [
            MODELS[name].title,
            MODELS[name].population,
            `${formatNumber(weight * 100)}%`,
            litres(clearanceLH),
            litres(v1L + v2L),
            auc(clearanceLH),
          ]),
          ...(models.length > 1 ? [['Average', '', '', litres(clearanceLH), '', auc(clearanceLH)]] : []),
          ...(twoLevel
            ? [
                [
                  'Two levels',
                  'a cross-check',
                  '',
                  litres(twoLevel.clearanceLH),
                  litres(twoLevel.volumeL),
                  auc(twoLevel.clearanceLH),
                ],
              ]
            : []),
        ]}
      />
      <p className="muted">
        Each model is fitted to the levels by maximum a posteriori estimation, and weighted by how well it explains
        them. AUC is the daily dose ÷ clearance. {drug === 'vancomycin' && 'A load is 25 mg/kg, up to 3,000 mg. '}
        {bayesianAdviceOn(drug).source} Model version {modelVersion}.
      </p>
    </section>
  );
}
