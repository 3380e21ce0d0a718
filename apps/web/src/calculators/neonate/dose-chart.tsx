import {
  NEONATE_CATEGORIES,
  type Baby,
  type ChartLine,
  type NeonateEntry,
  type NeonateTable,
} from '#calculators/contract';
import { formatRange } from '#calculators/domain';
import { formatDay, groupBy, keysOf, plural } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import { Badge } from '../../shared/badge';
import { useMe } from '../../shared/me';
import { formatPatient } from '../../shared/patient/patient-banner';
import { useTime } from '../../shared/time';
import './neonate.css';

const BLANK = '______________________';
const amount = (value: number, unit: string) => formatRange({ low: value, high: value }, unit);

/** `3 to 5 microgram/kg` */
export function formatRule({ lowerDoseOption: low, upperDoseOption, doseUnit, perWhat }: NeonateEntry): string {
  return low === null
    ? 'No dose'
    : formatRange({ low, high: upperDoseOption ?? low }, perWhat === 'kg' ? `${doseUnit}/kg` : doseUnit);
}

export const formatStrength = ({ concentration, doseUnit }: NeonateEntry) =>
  concentration && doseUnit !== 'mL' ? amount(concentration, `${doseUnit}/mL`) : null;

export function DoseChart(props: { baby: Baby; lines: ChartLine[]; table: NeonateTable; patient?: PatientBanner }) {
  const { baby, lines, table, patient } = props;
  const time = useTime();
  const { healthService } = useMe();
  const facts = [
    `${baby.weightKg} kg`,
    typeof baby.gestationWeeks === 'number' && `born at ${plural(Math.floor(baby.gestationWeeks), 'week')}`,
    typeof baby.ageDays === 'number' && `${plural(Math.floor(baby.ageDays), 'day')} old`,
  ];
  const about = facts.filter(Boolean).join(', ');
  const version = `${healthService.name} neonatal table, version ${table.version}${table.changedAt ? ` of ${time.at(table.changedAt)}` : ''}`;

  return (
    <section className="card" aria-label="Dose chart">
      {/* One table, so that its head and foot, which say whose chart it is, are printed on every page. */}
      <table className="simple-table dose-chart">
        <thead>
          <tr>
            <td colSpan={5}>
              <p className="headline">For a baby of {about}</p>
              <p className="print-only">Patient: {patient ? formatPatient(patient) : `${BLANK} Number: ${BLANK}`}</p>
            </td>
          </tr>
          <tr className="dose-chart-columns">
            {['Drug', 'Dose', 'Volume', 'Give', 'Prepare'].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        {keysOf(NEONATE_CATEGORIES).map((category) => (
          <Category
            key={category}
            title={NEONATE_CATEGORIES[category]}
            lines={lines.filter(({ entry }) => entry.category === category)}
          />
        ))}
        <tfoot>
          <tr>
            <td colSpan={5}>
              <p className="muted">
                {version}. Worked out on {formatDay(time.today)}.
              </p>
              <p className="print-only checkers">
                Checked by 1: {BLANK} Checked by 2: {BLANK} Date and time: {BLANK}
              </p>
            </td>
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

function Category({ title, lines }: { title: string; lines: ChartLine[] }) {
  const withheld = groupBy(
    lines.filter((line) => line.withheld),
    (line) => line.withheld,
  );
  if (lines.length === 0) return null;
  return (
    <tbody>
      <tr>
        <th colSpan={5} scope="rowgroup" className="dose-chart-category">
          {title}
        </th>
      </tr>
      {lines.map(
        ({ entry, dose, volumeMl, cautions }) =>
          dose && (
            <tr key={entry.drugID}>
              <th scope="row">
                {entry.drugName}
                <div className="muted">{[formatRule(entry), entry.doseDescription].filter(Boolean).join(' · ')}</div>
              </th>
              <td>
                <strong>{formatRange(dose, entry.doseUnit)}</strong>
                <div className="muted">Maximum {amount(dose.high, entry.doseUnit)}</div>
              </td>
              <td>
                {volumeMl && <strong>{formatRange(volumeMl, 'mL')}</strong>}
                {formatStrength(entry) && <div className="muted">of {formatStrength(entry)}</div>}
                {cautions.map((caution) => (
                  <Badge key={caution} tone="caution">
                    {caution}
                  </Badge>
                ))}
              </td>
              <td>
                {entry.route}
                <div className="muted">{entry.interval}</div>
              </td>
              <td>
                {entry.prepInstructions}
                <div className="muted dose-source">{entry.source}</div>
              </td>
            </tr>
          ),
      )}
      {[...withheld].map(([reason, drugs]) => (
        <tr key={reason}>
          <td colSpan={5} className="muted">
            <strong>{drugs.map(({ entry }) => entry.drugName).join(', ')}:</strong> {reason}.
          </td>
        </tr>
      ))}
    </tbody>
  );
}
