import { z } from 'zod';
import { command, day, download, id, instant, noInput, query, recorded, text } from '#kernel';
import { carePoint } from './care-point.js';
import { reading, stop, visitTime } from './plan.js';

export const LINK_HOURS = 72;

export const openMyCare = command({
  path: '/api/my-care/session',
  summary: 'Exchange a link and a date of birth for a patient session',
  access: 'public',
  input: z.object({ link: text(200), birthDate: z.iso.date({ error: 'Enter a real date' }) }),
  output: z.object({ token: z.string() }),
});

export const myCare = z.object({
  givenName: z.string().nullable(),
  timeZone: z.string(),
  teamPhone: z.string().nullable(),
  stopped: stop.nullable(),
  today: day,
  points: z.array(
    z.object({
      point: carePoint,
      /** What stands today. Null when nothing is asked. */
      status: z.enum(['due', 'late', 'done']).nullable(),
      nextAt: instant.nullable(),
      movedFrom: visitTime.nullable(),
      /** A test's latest result, for a day. `advice` is set when it is worrying. */
      result: reading.extend({ advice: z.string().nullable() }).nullable(),
    }),
  ),
});
export type MyCare = z.infer<typeof myCare>;

export const getMyCare = query({
  path: '/api/my-care',
  summary: "My plan, with today's tasks",
  access: 'patient',
  input: noInput,
  output: myCare,
});

export const doMyTask = command({
  path: '/api/my-care/points/:pointId/done',
  summary: 'Say that I have done a task, or report a test',
  access: 'patient',
  input: z.object({ pointId: id, value: reading.shape.value.nullable().default(null) }),
  /** `advice` is set when the value is worrying. */
  output: recorded.extend({ advice: z.string().nullable() }),
});

export const getMyAppointment = query({
  path: '/api/my-care/points/:pointId/calendar',
  summary: 'An appointment as a calendar file',
  access: 'patient',
  input: z.object({ pointId: id }),
  output: download,
});

export const setMyMessages = command({
  path: '/api/my-care/messages',
  summary: 'Opt out of my plan and its messages, or back in',
  access: 'patient',
  input: z.object({ wanted: z.boolean() }),
  output: recorded,
});

export const leaveMyCare = command({
  path: '/api/my-care/sign-out',
  summary: 'End my session',
  access: 'patient',
  input: noInput,
  output: z.object({}),
});
