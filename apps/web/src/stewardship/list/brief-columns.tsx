import type { Test } from '#patients/contract';
import type { Flag, ListRow, ProgrammeClass } from '#stewardship/contract';
import type { Column } from '../../shared/table/columns';
import type { Time } from '../../shared/time';
import { Cut, Drugs, Holder, Line, Notes, Organism, Trends, Who, Why } from './brief-cells';
import './brief.css';
import { siteOf } from './columns';

const TREND_LINES: Record<ProgrammeClass, Test[]> = {
  antimicrobial: ['temperature', 'crp', 'creatinine'],
  antithrombotic: ['inr', 'platelets', 'creatinine'],
  opioid: ['respiratoryRate', 'creatinine'],
  general: ['creatinine'],
};

interface Setting {
  readonly drugClass: ProgrammeClass;
  readonly time: Time;
  readonly viewersOf: (id: string) => string;
  readonly isNew: (row: ListRow) => boolean;
  /** The flags that the list is filtered by. */
  readonly leads: (flag: Flag) => boolean;
}

/** Two lines a patient. A column sorts as the full one with its id does. */
export function briefColumnsFor({ drugClass, time, viewersOf, isNew, leads }: Setting): Column<ListRow>[] {
  const column = (id: string, title: string, cell: Column<ListRow>['cell']) => ({
    id,
    title,
    cell,
    share: 1,
    text: () => '',
  });
  return [
    column('patient', 'Patient', (row) => <Who row={row} time={time} isNew={isNew(row)} />),
    column('ward', 'Ward', (row) => (
      <div title={siteOf(row)}>
        <Line>
          <Cut text={row.ward || 'No ward'} />
        </Line>
        <Line>{row.patient.placement?.bed && <Cut isQuiet text={`bed ${row.patient.placement.bed}`} />}</Line>
      </div>
    )),
    column('priority', 'Why', (row) => <Why row={row} leads={leads} />),
    column('treatment', 'Treatment', (row) => <Drugs row={row} />),
    drugClass === 'antimicrobial'
      ? {
          ...column('beside', 'Organism', (row) => <Organism row={row} time={time} />),
          sortKey: ({ cultures }) => cultures[0]?.isolates[0]?.organism ?? 'zz',
        }
      : {
          ...column('beside', 'Kidneys', (row) => <Notes row={row} time={time} />),
          sortKey: ({ kidney }) => String(kidney?.mlMin ?? 999),
        },
    column('results', 'Trends', (row) => <Trends row={row} time={time} tests={TREND_LINES[drugClass]} />),
    column('review', 'With', (row) => <Holder row={row} time={time} viewers={viewersOf(row.id)} />),
  ];
}
