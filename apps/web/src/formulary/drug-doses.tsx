import { Callout } from '@blueprintjs/core';
import { Fragment } from 'react';
import { Link } from 'react-router';
import type { DrugPage } from '#antimicrobials/contract';
import type { Reader } from '#antimicrobials/domain';
import { wholeClearance } from '#calculators/domain';
import { capitalised } from '#kernel';
import { formatDoseRule, formatSchedule, unbroken, type DoseLine } from '#pathways/contract';
import { formatAudience, formatWorked, groupAt, kidneyCaution } from '#pathways/domain';
import type { Chosen } from '../calculators/with-patient';
import { patientContext } from '../pathways/viewer/patient-context';
import { useEntries } from '../pathways/viewer/use-entries';
import { useMe } from '../shared/me';
import { useAddress } from '../shared/use-address';
import { UsualRanges } from './usual-ranges';

function useReader({ chart, values: charted }: Chosen): Reader | undefined {
  // The address names whose corrections they are, so that choosing another patient here cannot take them over.
  const [patientId, key] = useAddress().get('corrections')?.split(' ') ?? [];
  const { corrections } = useEntries(`${useMe().id} ${key}`);
  const { known, values } = patientContext(charted, chart?.patient.id === patientId ? corrections : {});
  if (known.ageDays === undefined || known.ageYears === undefined) return undefined;
  return {
    ...known,
    group: groupAt(known.ageDays, known.ageYears),
    isOnDialysis: values.haemodialysis === true,
  };
}

const forAnyone = (line: DoseLine) =>
  [
    `${formatDoseRule(line)} ${formatSchedule(line)}`,
    ...(line.forKidneys ?? []).map(
      (band) => `under ${band.underMlMin} mL/min, ${formatDoseRule({ ...line, ...band })} ${band.frequency}`,
    ),
    line.isFirstDoseFull && 'first dose never reduced',
    line.minClearance && `not under ${line.minClearance} mL/min`,
  ]
    .filter(Boolean)
    .join('; ');

function basisOf({ group, weightKg, clearance, oldClearance }: Reader): string {
  const last = clearance ?? oldClearance;
  const kidneys =
    last === undefined
      ? 'no known clearance'
      : `a clearance of ${wholeClearance(last)} mL/min${clearance === undefined ? ', from an old result' : ''}`;
  return `For this ${group}, with ${weightKg ? `a weight of ${weightKg} kg` : 'no current weight'} and ${kidneys}.`;
}

export function DrugDoses({ page, chosen }: { page: DrugPage; chosen: Chosen }) {
  const patient = useReader(chosen);
  const advised = page.advised.filter(({ audience }) => !patient || audience.includes(patient.group));
  const kept = chosen.chart ? `&patient=${chosen.chart.patient.id}` : '';
  return (
    <section className="stack" aria-label="Doses">
      <h3>Doses</h3>
      {patient ? (
        <p>{basisOf(patient)}</p>
      ) : (
        chosen.chart && (
          <Callout intent="warning">With no birth date, these are not worked out for this patient.</Callout>
        )
      )}
      {advised.length > 0 && (
        <p className="muted">A pathway may give a dose on only some of its branches. Open it to see which.</p>
      )}
      {advised.map(({ line, audience, pathways }, index) => (
        <div key={index}>
          <strong>
            {unbroken(
              patient
                ? capitalised(formatWorked(line, patient))
                : `${formatAudience({ audience })}: ${forAnyone(line)}`,
            )}
          </strong>
          {patient && <div>{kidneyCaution(line, patient, false)}</div>}
          <div>
            {pathways.map(({ id, title }, at) => (
              <Fragment key={id}>
                {at > 0 && ', '}
                <Link to={`/UserView?pathway=${id}${kept}`}>{title}</Link>
              </Fragment>
            ))}
          </div>
        </div>
      ))}
      {advised.length === 0 && <p className="muted">No pathway gives a dose of it{patient && ' at this age'}.</p>}
      <UsualRanges page={page} patient={patient} patientId={chosen.chart?.patient.id} />
    </section>
  );
}
