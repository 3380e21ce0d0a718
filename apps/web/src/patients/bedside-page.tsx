import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { dischargePatient, getChartPage } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Disagreements } from '../shared/patient/disagreements';
import { PatientBanner, PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';
import { Loaded } from '../shared/states';
import { useAddress } from '../shared/use-address';
import { AllergyEditor } from './allergy-editor';
import { AdmitForm, DeathForm, DetailsForm, PlaceForm, ResultForm } from './bedside-forms';
import { Section } from './chart-sections';
import { ConditionEditor } from './condition-editor';
import { ActiveOrders } from './orders-by-hand';
import { RecentSave } from './patient-page';

/** For a site with paper charts: all that a feed would have said, from a phone. */
export function BedsidePage() {
  const address = useAddress();
  const [typed, setTyped] = useState('');
  const { patients } = usePatientSearch(typed);
  const id = address.get('patient');
  const open = (patient: string) => address.set({ patient });
  if (id) return <Bedside key={id} id={id} />;

  return (
    <div className="stack narrow">
      <Section title="Open a chart">
        <InputGroup aria-label="Find a patient" placeholder="Number or name" value={typed} onValueChange={setTyped} />
        {patients.map((found) => (
          <Button key={found.id} variant="outlined" alignText="start" onClick={() => open(found.id)}>
            <PatientLine patient={found} />
          </Button>
        ))}
      </Section>
      <Section title="Admit a patient">
        <AdmitForm onOpen={open} />
      </Section>
    </div>
  );
}

function Bedside({ id: asked }: { id: string }) {
  const call = useCall(getChartPage, { id: asked });
  const discharge = useCommand(dischargePatient);
  return (
    <Loaded call={call}>
      {(chart) => {
        const { patient, version, stays } = chart;
        const { id, placement } = patient;
        const hasDied = stays.at(-1)?.died;
        const forms = {
          'Move, weigh or measure': <PlaceForm patient={patient} version={version} />,
          'Enter a result': <ResultForm id={id} />,
          'Correct the name or birth details': <DetailsForm patient={patient} version={version} />,
          ...(stays.length > 0 && !hasDied && { 'Record a death': <DeathForm patient={patient} version={version} /> }),
        };
        return (
          <div className="stack narrow">
            <PatientBanner patient={patient} />
            <RecentSave chart={chart} />
            <Disagreements patientId={id} items={chart.disagreements} />
            <ActiveOrders chart={chart} canEdit />
            <AllergyEditor patient={patient} version={version} />
            <ConditionEditor patient={patient} />
            {Object.entries(forms).map(([title, form]) => (
              <details key={title} className="card">
                <summary>{title}</summary>
                {form}
              </details>
            ))}
            <Failure error={discharge.error} />
            <p className="cluster spread">
              {(placement ?? stays.at(-1)?.discharged) && (
                <Button
                  text={placement ? 'Discharge' : hasDied ? 'Undo the death' : 'Undo the discharge'}
                  loading={discharge.isPending}
                  onClick={() => void discharge.run({ id, undo: !placement }, { version })}
                />
              )}
              <Link to={`/Patients/${id}`}>Whole chart</Link>
              <Link to="/Bedside">Next patient</Link>
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}
