import { z } from 'zod';
import { AUDITORS, day, instant, person, query } from '#kernel';
import { describeSearch, entry, period } from './entry.js';

const turnaround = z.object({ decisions: z.int(), medianMinutes: z.number().nullable() });

const work = turnaround.extend({
  /** Events other than those of a chart, which one upload makes by the thousand. */
  actions: z.int(),
  chartEvents: z.int(),
  /** Lines in the access record. */
  looks: z.int(),
});
export type Work = z.infer<typeof work>;

export const getAuditDashboard = query({
  path: '/api/audit/dashboard',
  summary: 'Activity, decisions and turnaround, privilege changes and failed sign-ins. The last 30 days unless asked.',
  access: AUDITORS,
  input: period,
  output: z.object({
    from: day,
    to: day,
    days: z.array(z.object({ day, actions: z.int(), chartEvents: z.int() })),
    decisions: z.array(turnaround.extend({ subject: z.string() })),
    people: z.array(work.extend({ person, teams: z.array(z.string()) })),
    /** By the flags that people hold now. Someone in two teams counts in both. */
    teams: z.array(work.extend({ team: z.string() })),
    privilegeChanges: z.object({ count: z.int(), latest: z.array(entry) }),
    failedSignIns: z.array(z.object({ person, cause: z.string(), count: z.int(), lastAt: instant })),
  }),
  notedAs: (filters) => describeSearch('The audit dashboard', filters),
});
