import { Link } from 'react-router';
import { MOST_CONSULTATIONS, listConsultations } from '#pathways/contract';
import { Section } from '../patients/chart-sections';
import { useCall } from '../shared/api/use-call';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';

/** On a chart: the way to each consultation, whether or not it gave a code. */
export function PatientConsultations({ patientId }: { patientId: string }) {
  const [time, call] = [useTime(), useCall(listConsultations, { patientId })];
  return (
    <Section title="Pathways followed" isEmpty={call.data?.consultations.length === 0}>
      <Loaded call={call}>
        {({ consultations }) => (
          <>
            {consultations.map(({ id, title, user, startedAt, codes }) => (
              <div key={id}>
                <Link to={`/Consultations/${id}`}>{title}</Link>
                {codes.map(({ code, drug }) => ` · ${code} for ${drug}`)}
                <div className="muted">{time.signed(user, startedAt)}</div>
              </div>
            ))}
            {consultations.length === MOST_CONSULTATIONS && (
              <p className="muted">These are the latest {MOST_CONSULTATIONS}.</p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
