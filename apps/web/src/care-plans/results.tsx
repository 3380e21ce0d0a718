import { MEASURES } from '#care-plans/contract';
import { formatReading } from '#care-plans/domain';
import { formatNumber, groupBy } from '#kernel';
import { SURVEYS, listSurveyScores, type Sitting, type Survey } from '#surveys/contract';
import { INSTRUMENTS } from '#surveys/domain';
import { useCall } from '../shared/api/use-call';
import { TimeChart } from '../shared/charts/time-chart';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import type { PlanProps } from './plan-props';

const SCALES_A_CHART = 2;

export function Results({ patientId, plan }: PlanProps) {
  const time = useTime();
  const scores = useCall(listSurveyScores, { patientId });
  const readings = plan.readings.toSorted((a, b) => a.at.localeCompare(b.at));
  const yesOrNo = readings.filter(({ value }) => typeof value === 'boolean');
  const numeric = groupBy(
    readings.filter(({ value }) => typeof value === 'number'),
    ({ measure }) => measure,
  );

  return (
    <Loaded call={scores}>
      {({ sittings }) => (
        <>
          {readings.length + sittings.length === 0 && (
            <Empty title="No results yet">Tests and surveys are charted here as they come in.</Empty>
          )}
          {[...numeric].map(([measure, own]) => {
            const { name, unit } = MEASURES[measure];
            const points = own.map(({ at, value }) => ({ atMs: Date.parse(at), value: Number(value) }));
            return (
              <div key={measure} className="card">
                <TimeChart
                  title={name}
                  unit={unit || name}
                  heightPx={240}
                  series={[{ name, kind: 'joined points', points }]}
                />
              </div>
            );
          })}
          {yesOrNo.length > 0 && (
            <div className="card">
              <SimpleTable
                label="Other tests"
                headers={['Time', 'Result']}
                rows={yesOrNo.map((each) => [time.at(each.at), formatReading(each)])}
              />
            </div>
          )}
          {[...groupBy(sittings, ({ survey }) => survey)].map(([survey, own]) => (
            <Scores key={survey} survey={survey} sittings={own} />
          ))}
        </>
      )}
    </Loaded>
  );
}

function Scores({ survey, sittings }: { survey: Survey; sittings: Sitting[] }) {
  const time = useTime();
  const { scales, itemCount } = INSTRUMENTS[survey];
  const series = Object.entries(scales).map(([scale, { label }]) => ({
    ...({ name: label, kind: 'joined points' } as const),
    points: sittings.flatMap(({ at, scores }) =>
      typeof scores[scale] === 'number' ? [{ atMs: Date.parse(at), value: scores[scale] }] : [],
    ),
  }));
  const charts = [...groupBy(series, (each) => Math.floor(series.indexOf(each) / SCALES_A_CHART)).values()];
  const { name } = SURVEYS[survey];

  return (
    <section className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <p className="muted">
        Scores run from 0 to 100, and higher is better. A scale with too few answers has no score.
      </p>
      <SimpleTable
        label={`${name} scores`}
        headers={['Sent', 'Answered', 'Wording', ...series.map((each) => each.name)]}
        rows={sittings
          .toReversed()
          .map(({ at, answered, official, scores }) => [
            time.at(at),
            `${answered} of ${itemCount}`,
            official ? 'Uploaded' : 'Not validated',
            ...Object.keys(scales).map((scale) =>
              typeof scores[scale] === 'number' ? formatNumber(scores[scale], 1) : 'No score',
            ),
          ])}
      />
      <div className="score-charts">
        {charts.map((pair) => {
          const title = pair.map((each) => each.name).join(' and ');
          return <TimeChart key={title} title={title} unit="Score" heightPx={200} series={pair} />;
        })}
      </div>
    </section>
  );
}
