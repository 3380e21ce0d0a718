import { Link, useParams } from 'react-router';
import { getConsultation } from '#pathways/contract';
import { formatRoute } from '#pathways/domain';
import { HistoryLink } from '../audit/history-link';
import { useCall } from '../shared/api/use-call';
import { Details } from '../shared/details';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';

/** What someone answered in a pathway, and what it led to. */
export function ConsultationPage() {
  const [{ id = '' }, time] = [useParams(), useTime()];
  return (
    <Loaded call={useCall(getConsultation, { id })}>
      {({ consultation, patient }) => {
        const { pathwayId, title, number, user, startedAt, ward, treatments, codes } = consultation;
        return (
          <section className="card narrow stack">
            {patient && <PatientBanner patient={patient} />}
            <Details
              items={{
                Pathway: (
                  <>
                    <Link to={`/UserView?pathway=${pathwayId}`}>{title}</Link>, version {number}
                  </>
                ),
                'Followed by': time.signed(user, startedAt),
                Ward: ward,
                Answers: formatRoute(consultation).join('\n'),
                'Treatments reached': treatments.map(({ label }) => label).join('\n') || null,
                Codes:
                  codes.length === 0
                    ? null
                    : codes.map(({ code, drug }) => (
                        <div key={code}>
                          <Link to={`/CodeCheck?code=${code}`}>{code}</Link> for {drug}
                        </div>
                      )),
              }}
            />
            <p className="muted">These are the last answers given. Each code keeps those that led to it.</p>
            <HistoryLink kind="consultation" id={id} />
          </section>
        );
      }}
    </Loaded>
  );
}
