import { Button, InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { Fragment, useState, type ReactNode } from 'react';
import { instantAt, type OutputOf } from '#kernel';
import { getChart } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { useMay, useMe } from '../shared/me';
import { PatientBanner, PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';
import { Loaded } from '../shared/states';
import { useAddress } from '../shared/use-address';
import { chartValues, type ChartValues } from './chart-values';
import { CheckedDrugs } from './drug-alerts';

export interface Chosen {
  readonly chart?: OutputOf<typeof getChart>;
  readonly values: ChartValues;
}

/** Offers a patient to fill a calculator from. Its content starts afresh with each, so no value is carried between two. */
export function WithPatient({
  children,
  offersChoice = true,
  drugs,
}: {
  children: (chosen: Chosen) => ReactNode;
  offersChoice?: boolean;
  /** Those that the content doses. */
  drugs?: readonly string[];
}) {
  const address = useAddress();
  const id = address.get('patient');
  const mayChoose = useMay(getChart.access) && offersChoice;
  if (id) {
    const clear = () => address.set({ patient: null, course: null });
    return <ChosenPatient key={id} id={id} clear={clear} children={children} drugs={drugs} />;
  }
  return (
    <>
      {mayChoose && <PatientChooser onChoose={(patient) => address.set({ patient })} />}
      <Fragment key="nobody">{children({ values: {} })}</Fragment>
    </>
  );
}

function ChosenPatient({
  id,
  clear,
  children,
  drugs,
}: {
  id: string;
  clear: () => void;
  drugs?: readonly string[];
  children: (chosen: Chosen) => ReactNode;
}) {
  const { timeZone } = useMe().healthService;
  const [openedAt] = useState(() => instantAt(Date.now()));
  const call = useCall(getChart, { id });
  return (
    <>
      <div className="no-print">
        <Button size="small" text="Use another patient, or none" onClick={clear} />
      </div>
      <Loaded call={call}>
        {(chart) => (
          <>
            <PatientBanner patient={chart.patient} />
            <CheckedDrugs patient={chart.patient} drugs={drugs} />
            {children({ chart, values: chartValues(chart, openedAt, timeZone) })}
          </>
        )}
      </Loaded>
    </>
  );
}

function PatientChooser({ onChoose }: { onChoose: (id: string) => void }) {
  const [text, setText] = useState('');
  const { patients, isSearching, error } = usePatientSearch(text);
  return (
    <div className="stack tight narrow no-print">
      <InputGroup
        type="search"
        aria-label="Fill in from a patient"
        placeholder="Fill in from a patient: name or number"
        autoComplete="off"
        maxLength={100}
        leftIcon={<SearchIcon />}
        value={text}
        onValueChange={setText}
      />
      {patients.slice(0, 6).map((patient) => (
        <Button key={patient.id} variant="outlined" alignText="start" onClick={() => onChoose(patient.id)}>
          <PatientLine patient={patient} />
        </Button>
      ))}
      {text.trim().length > 1 && !isSearching && patients.length === 0 && (
        <p role="status">{error?.message ?? 'No patient matches.'}</p>
      )}
    </div>
  );
}
