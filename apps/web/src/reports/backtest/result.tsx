import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { dayOf, formatDay, formatNumber, keysOf, plural, sum } from '#kernel';
import { EFFECTS, PATIENTS_PER_PAGE, listBacktestPatients } from '#reports/contract';
import type { BacktestDay, BacktestResult, Effect, Section } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { useMe } from '../../shared/me';
import { PatientLine } from '../../shared/patient/patient-banner';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import { SectionCard } from '../section-card';
import '../reports.css';

const SIDES = { without: 'As it was', with: 'With the change' };
const DAILY = { flags: 'Flags a day', urgent: 'Urgent flags a day', patients: 'Patients on the list' };

const chartOf = (days: readonly BacktestDay[], timeZone: string): Section => ({
  title: DAILY.flags,
  dataSet: '',
  where: [],
  mayDrill: false,
  chart: 'line',
  groupings: [{ id: 'day', label: 'Day', isTime: true }],
  measures: keysOf(SIDES).map((id) => ({ id, label: SIDES[id], unit: 'flags', decimals: 0, how: '', outOf: null })),
  groups: days.map((day) => ({
    keys: [dayOf(day.at, timeZone)],
    labels: [formatDay(dayOf(day.at, timeZone))],
    figures: keysOf(SIDES).map((side) => ({ value: day[side].flags, numerator: null, denominator: null })),
  })),
});

const hours = (amount: number) => plural(Math.round(Math.abs(amount)), 'hour');

function Patients({ id, effect }: { id: string; effect: Effect }) {
  const [[page, setPage], time] = [useState(0), useTime()];
  const when = (at: string | null) => (at ? time.at(at) : 'never');
  return (
    <Loaded call={useCall(listBacktestPatients, { id, effect, page })}>
      {({ total, rows }) => (
        <section className="stack" aria-label={EFFECTS[effect]}>
          <h3>{`${EFFECTS[effect]}: ${page * PATIENTS_PER_PAGE + 1} to ${page * PATIENTS_PER_PAGE + rows.length} of ${total}`}</h3>
          {rows.map(({ patient, flag, evidence, firstWith, firstWithout, interventionAt }) => (
            <div key={patient.id}>
              <PatientLine patient={patient} />
              <p>
                <strong>{flag}.</strong> {evidence}
              </p>
              <p className="muted">
                {`First flagged with the change: ${when(firstWith)}. As it was: ${when(firstWithout)}. `}
                {interventionAt ? `Intervention: ${time.at(interventionAt)}.` : 'No intervention.'}
              </p>
            </div>
          ))}
          <div className="cluster">
            {page > 0 && <Button text="Later patients" onClick={() => setPage(page - 1)} />}
            {(page + 1) * PATIENTS_PER_PAGE < total && (
              <Button text="Earlier patients" onClick={() => setPage(page + 1)} />
            )}
          </div>
        </section>
      )}
    </Loaded>
  );
}

export function Result({ id, result }: { id: string; result: BacktestResult }) {
  const { days, hoursSooner, hoursBeforeIntervention: lead } = result;
  const [[effect, setEffect], { timeZone }] = [useState<Effect>(), useMe().healthService];
  const mean = (side: keyof typeof SIDES, figure: keyof typeof DAILY) =>
    formatNumber(sum(days.map((day) => day[side][figure])) / days.length, 1);
  return (
    <>
      <p role="status">
        Over {plural(days.length, 'day')}, the change gains {plural(result.gained.patients, 'patient')} and loses{' '}
        {formatNumber(result.lost.patients)}.
        {hoursSooner
          ? ` Flags that came either way would have come ${hours(hoursSooner)} ${hoursSooner > 0 ? 'sooner' : 'later'} on average.`
          : ''}
        {lead !== null &&
          ` Where a gained patient had an intervention anyway, the flag would have come a median of ${hours(lead)} ${lead < 0 ? 'after' : 'before'} it.`}
      </p>
      <SimpleTable
        fullHeight
        label="Daily means"
        headers={['Mean', ...Object.values(SIDES)]}
        rows={keysOf(DAILY).map((figure) => [DAILY[figure], ...keysOf(SIDES).map((side) => mean(side, figure))])}
      />
      {days.length > 1 && <SectionCard section={chartOf(days, timeZone)} />}
      <SimpleTable
        fullHeight
        label="Patients whom the change affects"
        headers={['Effect', 'Patients', 'Had an intervention']}
        rows={keysOf(EFFECTS).map((each) => {
          const { patients, withIntervention } = result[each];
          const open = (
            <button
              type="button"
              className="figure-link"
              aria-label={`${patients}: see who is ${EFFECTS[each].toLowerCase()}`}
              onClick={() => setEffect(each)}
            >
              {patients}
            </button>
          );
          return [EFFECTS[each], patients > 0 ? open : 0, withIntervention];
        })}
      />
      {effect && <Patients key={effect} id={id} effect={effect} />}
      <p className="muted">
        The list is read once a day, with only what Wardlight knew by then, so a flag that came and went between
        readings is missed. A patient is gained or lost by a flag that came only one way in their stay.
      </p>
    </>
  );
}
