import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { PAGE_SIZE, getAuditDashboard, type Work } from '#audit/contract';
import { ASKING_TYPES, DECIDING_TYPES, DECISION_SUBJECTS, decisionsIn, turnaroundOf } from '#audit/domain';
import { settingsOf } from '#health-services/server';
import { addToDay, dayOf, groupBy, keysOf, sum, unique, type Day, type Instant } from '#kernel';
import { AccessRecord } from '#platform/access-record';
import { queryFor } from '#platform/http';
import { eventIndex } from '#projections/audit';
import { Entries } from './entries.js';
import { spanOf } from './filters.js';
import { People } from './people.js';

const USUAL_DAYS = 30;
const TEAMS = {
  amsTeam: 'Antimicrobial',
  thromboticTeam: 'Antithrombotic',
  opioidTeam: 'Opioid',
  pharmacyTeam: 'Pharmacy',
  medicalTeam: 'Medical',
  nursingTeam: 'Nursing',
};
const [NO_TEAM, PATIENTS] = ['No team', 'Patients at home'];
/** Each of these gives or takes away what someone may do. */
const PRIVILEGE_TYPES = [
  'AccountCreated',
  'AccountApproved',
  'PrivilegesChanged',
  'AccountDeactivated',
  'AccountReactivated',
];

const count = sql<number>`count(*)`.as('count');
const totalsOf = (rows: { actions: number; chartEvents: number }[]) => ({
  actions: sum(rows.map(({ actions }) => actions)),
  chartEvents: sum(rows.map(({ chartEvents }) => chartEvents)),
});

export class GetDashboard extends queryFor(getAuditDashboard) {}

@QueryHandler(GetDashboard)
export class GetDashboardHandler implements IQueryHandler<GetDashboard> {
  constructor(
    private readonly entries: Entries,
    private readonly accessRecord: AccessRecord,
    private readonly people: People,
  ) {}

  async execute({ input, context: { reads, now } }: GetDashboard) {
    const { timeZone } = await settingsOf(reads);
    const { to = dayOf(now, timeZone), from = addToDay(to, { days: 1 - USUAL_DAYS }) } = input;
    const { start, end, holds } = await spanOf(reads, { from, to });
    const events = reads.from(eventIndex).where(holds('recordedAt'));
    const access = this.accessRecord.of(reads.healthServiceId).where(holds('at'));

    const [{ accounts, named, isPatient }, activity, steps, grants, looks, failures] = await Promise.all([
      this.people.of(reads),
      events
        .select(['actorId', sql<Day>`(recorded_at at time zone ${timeZone})::date`.as('day')])
        .select(sql<number>`count(*) filter (where stream_kind <> 'chart')`.as('actions'))
        .select(sql<number>`count(*) filter (where stream_kind = 'chart')`.as('chartEvents'))
        .groupBy(['actorId', 'day'])
        .orderBy('day')
        .execute(),
      reads
        .from(eventIndex)
        .select(['streamId', 'type', 'actorId', 'recordedAt'])
        .where('streamKind', '<>', 'chart')
        .where('type', 'in', [...ASKING_TYPES, ...DECIDING_TYPES])
        .where('streamId', 'in', events.select('streamId').where('type', 'in', DECIDING_TYPES))
        .orderBy('ordinal')
        .execute(),
      events.selectAll().where('type', 'in', PRIVILEGE_TYPES).orderBy('ordinal', 'desc').execute(),
      access.select(['userId', count]).where('kind', '<>', 'failedSignIn').groupBy('userId').execute(),
      access
        .select(['userId', 'description as cause', count, sql<Instant>`max(at)`.as('lastAt')])
        .where('kind', '=', 'failedSignIn')
        .groupBy(['userId', 'description'])
        .orderBy('lastAt', 'desc')
        .execute(),
    ]);

    const decisions = decisionsIn(steps).filter(({ at }) => start <= at && at < end);
    const [activityOf, decisionsOf] = [
      groupBy(activity, (row) => row.actorId),
      groupBy(decisions, (row) => row.actorId),
    ];
    const looksOf = new Map(looks.map((row) => [row.userId, row.count]));
    const workOf = (ids: string[]): Work => ({
      ...totalsOf(ids.flatMap((id) => activityOf.get(id) ?? [])),
      ...turnaroundOf(ids.flatMap((id) => decisionsOf.get(id) ?? [])),
      looks: sum(ids.map((id) => looksOf.get(id) ?? 0)),
    });
    function teamsOf(id: string): string[] {
      if (isPatient(id)) return [PATIENTS];
      const held = keysOf(TEAMS).filter((flag) => accounts.get(id)?.privileges.includes(flag));
      return held.length > 0 ? held.map((flag) => TEAMS[flag]) : [NO_TEAM];
    }
    const ids = unique([...activityOf.keys(), ...looksOf.keys()]);

    return {
      from,
      to,
      days: [...groupBy(activity, ({ day }) => day)].map(([day, rows]) => ({ day, ...totalsOf(rows) })),
      decisions: DECISION_SUBJECTS.map((subject) => ({
        subject,
        ...turnaroundOf(decisions.filter((decision) => decision.subject === subject)),
      })),
      people: ids
        .map((id) => ({ person: named(id), teams: teamsOf(id), ...workOf([id]) }))
        .sort((a, b) => b.actions - a.actions || a.person.name.localeCompare(b.person.name)),
      teams: [...Object.values(TEAMS), NO_TEAM, PATIENTS].map((team) => ({
        team,
        ...workOf(ids.filter((id) => teamsOf(id).includes(team))),
      })),
      privilegeChanges: { count: grants.length, latest: await this.entries.of(reads, grants.slice(0, PAGE_SIZE)) },
      failedSignIns: failures.map(({ userId, ...failure }) => ({ ...failure, person: named(userId) })),
    };
  }
}
