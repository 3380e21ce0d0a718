import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

const reportsTable = (name: string, ownColumns: string) => `
  create table ${name} (
    ${FACT_COLUMNS},
    chart_id uuid not null,
    key text collate "C" not null,
    taken_back boolean not null,
    source_kind text not null,
    source_time timestamptz not null,
    source_serial text collate "C" not null,
    import_id uuid,
    ${ownColumns}
  );
  create index ${name}_by_chart on ${name} (chart_id);`;

const time = (name: string) => `${name}_at timestamptz, ${name}_has_time boolean`;
const DOSING = 'drug_text text, dose text, unit text, route text';

export const patientMigrations: Migrations = {
  '07-patients-001': runSql(`
    ${recordsTable('patients', 'search_text text not null')}
    create index patients_by_service on patients (health_service_id, id);

    ${recordsTable('open_stays', 'may_be_in boolean not null')}
    create index open_stays_by_service on open_stays (health_service_id, replaced_ordinal) where may_be_in;

    create table chart_amendments (
      ${FACT_COLUMNS}, chart_id uuid not null, withdrawn_id uuid, into_id uuid, rank text collate "C" not null
    );
    create index chart_amendments_by_chart on chart_amendments (chart_id);
    create index chart_amendments_by_survivor on chart_amendments (into_id) where into_id is not null;

    ${reportsTable('stay_reports', 'topic text, value jsonb')}
    ${reportsTable('allergy_reports', 'value jsonb')}
    ${reportsTable('body_measures', 'test text, value double precision, taken_at timestamptz')}
    ${reportsTable('order_reports', `${DOSING}, frequency text, ${time('start')}, ${time('stop')}, indication text, prescriber text`)}
    ${reportsTable('order_endings', 'at timestamptz')}
    ${reportsTable('administrations', `${DOSING}, ${time('given')}, infusion_minutes double precision`)}
    ${reportsTable('results', `test text, name text, comparator text, value double precision, unit text, written text, ${time('taken')}`)}
    ${reportsTable('cultures', `specimen text, ${time('collected')}, site text, ward text, is_final boolean, isolates jsonb`)}
  `),
  // Rows arrive in order of ordinal, so a block-range index finds the latest and costs an insert almost nothing.
  '07-patients-002': runSql(`
    alter table order_reports add column ordered_at timestamptz;
    ${['patients', 'chart_amendments', 'stay_reports', 'order_reports', 'order_endings', 'administrations', 'cultures']
      .map((table) => `create index ${table}_by_ordinal on ${table} using brin (ordinal) with (autosummarize = on);`)
      .join('\n')}
  `),
};
