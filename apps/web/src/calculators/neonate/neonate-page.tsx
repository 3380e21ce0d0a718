import { Button } from '@blueprintjs/core';
import { PrintIcon } from '@blueprintjs/icons';
import { Link } from 'react-router';
import { baby, getNeonateTable, type NeonateTable } from '#calculators/contract';
import { neonateChart, unlikelyForBaby } from '#calculators/domain';
import { DRUG_INFO_STAFF } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import { useCall } from '../../shared/api/use-call';
import { NumberField } from '../../shared/form/fields';
import { useMay } from '../../shared/me';
import { Empty, Loaded } from '../../shared/states';
import { currentValues, type ChartValues } from '../chart-values';
import { CheckedDrugs } from '../drug-alerts';
import { useWorksheet, workOut } from '../use-worksheet';
import { WithPatient } from '../with-patient';
import { FromChart, Obstacles, Warnings } from '../worksheet-parts';
import { DoseChart } from './dose-chart';

const LABELS: Record<string, string> = {
  weightKg: 'Weight (kg)',
  gestationWeeks: 'Gestation at birth (weeks)',
  ageDays: 'Age (days)',
};

export function NeonatePage() {
  const mayEdit = useMay(DRUG_INFO_STAFF);
  return (
    <Loaded call={useCall(getNeonateTable, {})}>
      {(table) =>
        table.lines.length === 0 ? (
          <Empty title="Your health service has no neonatal dose table">
            Use your usual reference. {mayEdit && <Link to="/NeonateDoseTable">Start the table</Link>}
          </Empty>
        ) : (
          <WithPatient>
            {({ chart, values }) => <NeonateWidget table={table} patient={chart?.patient} charted={values} />}
          </WithPatient>
        )
      }
    </Loaded>
  );
}

export function NeonateWidget({
  table,
  patient,
  charted,
}: {
  table: NeonateTable;
  patient?: PatientBanner;
  charted: ChartValues;
}) {
  const { form, values } = useWorksheet(baby, currentValues(charted, Object.keys(LABELS)));
  const { input, result: lines, faults } = workOut(baby, values, (checked) => neonateChart(table, checked));
  return (
    <>
      <section className="card stack no-print" aria-label="The baby">
        <div className="neonate-inputs">
          {Object.entries(LABELS).map(([name, label]) => (
            <div key={name}>
              <NumberField form={form} name={name} label={label} />
              <FromChart form={form} name={name} charted={charted[name]} />
            </div>
          ))}
        </div>
        {faults && <Obstacles faults={faults} values={values} labelOf={(name) => LABELS[name] ?? name} />}
        {lines && (
          <div>
            <Button icon={<PrintIcon />} text="Print the chart" onClick={() => print()} />
          </div>
        )}
      </section>
      {input && <Warnings warnings={unlikelyForBaby(input)} />}
      <CheckedDrugs patient={patient} drugs={table.lines.map(({ drugName }) => drugName)} onlyAllergies />
      {input && <DoseChart baby={input} lines={lines} table={table} patient={patient} />}
    </>
  );
}
