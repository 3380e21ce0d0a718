import { sql } from 'kysely';
import type { Day } from '#kernel';
import { SAVING_REASONS, type PrescribingQuestions, type Reading } from '#reports/domain';
import type { AnswerReads } from './answer-reads.js';
import { COLUMNS } from './questions.js';

/** A column that no grouping or filter asks for is left out, so that rows roll up further. */
const ifAsked = (column: 'drug' | 'indication', { groupings, scope }: Reading) =>
  !groupings || groupings.includes(column) || (column === 'drug' && scope.drug) ? [column] : [];

/** The SQL behind indications, prescribers and cost. */
export function prescribingQuestionsTo(answers: AnswerReads, today: Day): PrescribingQuestions {
  const writtenBy = (names: readonly string[] | undefined) => (names ? sql`prescriber = any(${names})` : sql`true`);

  return {
    async prescriberNames() {
      const rows = await answers.run(sql<{ prescriber: string }>`
        select distinct prescriber from ${answers.table('orders')} r where prescriber is not null order by 1`);
      return rows.map(({ prescriber }) => prescriber);
    },

    therapyDays(table, reading, { isNamed, names }) {
      const columns = isNamed
        ? ['prescriber', ...ifAsked('drug', reading), ...ifAsked('indication', reading)]
        : ['drug', 'indication'];
      return answers.readMonthly('monthlyTherapy', table, columns, reading, sql`is_first and ${writtenBy(names)}`);
    },

    orders(reading, { isNamed, names }) {
      const orders = sql`(select * from ${answers.table('orders')} r where ${writtenBy(names)})`;
      return answers.read('orders', orders, [...COLUMNS.orders, ...(isNamed ? ['prescriber'] : [])], reading);
    },

    adviceTo(userId, names, reading) {
      const all = answers.bySurvivor('interventions');
      const advice = sql`(
        select * from ${all} i where prescriber_id = ${userId}
        union all select * from ${all} i where prescriber_id is null and exists (
          select from ${answers.table('orders')} o where ${writtenBy(names)}
            and o.patient_id = i.chart_id and o.drug = i.drug and i.day between o.day and o.last_day))`;
      return answers.read('interventions', advice, COLUMNS.interventions, reading);
    },

    quantities: (table, reading) =>
      answers.readMonthly('monthlyQuantities', table, ['drug', 'route', 'quantity', 'quantityUnit'], reading),

    savings(table, prices, reading) {
      const { from, to } = reading.period;
      const byKey = Object.fromEntries(prices.map((each) => [[each.drug, each.route, each.unit].join(), each.dollars]));
      const dollars = sql`quantity * (${JSON.stringify(byKey)}::jsonb ->> concat(drug, ',', route, ',', quantity_unit))::float8`;
      // `offset 0` keeps Postgres from working out a subquery's `dollars` again at each place that uses it.
      // Advice that came before earlier advice had been acted on, or on that day, is part of that one's saving.
      const advice = sql`(
        select i.*, (
          select sum(case when c.day < i.day then dollars else -dollars end) from (
            select day, ${dollars} as dollars from ${answers.table(table)} r
            where patient_id = i.chart_id and day in (i.day - 1, i.acted_on + 1) offset 0
          ) c
          having bool_and(dollars is not null) and bool_or(c.day < i.day) and i.acted_on + 1 < ${today} and exists (
            select from ${answers.table('stays')} s
            where s.patient_id = i.chart_id and s.day <= i.day and i.acted_on + 1 < s.day + s.length_days)
        ) as dollars
        from (
          select *, max(acted_on) over (
            partition by chart_id order by day, acted_on desc, id rows between unbounded preceding and 1 preceding
          ) as counted_until
          from ${answers.bySurvivor('interventions')} r
          where drug_class = 'antimicrobial' and outcome in ('accepted', 'partlyAccepted')
            and reason = any(${SAVING_REASONS}) and day <= ${to}
        ) i where i.day >= ${from} and (counted_until is null or counted_until < i.day) offset 0)`;
      return answers.read('interventions', advice, ['drug', 'reason', 'dollars'], reading);
    },
  };
}
