import { keysOf, notFound, type Instant } from '#kernel';
import { ChartReads, readResults } from '#patients/server';
import type { Reads } from '#platform/projector';
import { PROGRAMMES, type ProgrammeClass } from '#stewardship/contract';
import { DRAWN_TESTS, listRowOf, timelineBeginsAt, stayTimelineOf } from '#stewardship/domain';
import { readOpenDoses, readProgrammes } from './cases.js';

interface Wanted {
  readonly reads: Reads;
  readonly now: Instant;
  readonly patientId: string;
}

/** One patient as each programme sees them. It reads nothing but `reads`, so `reads.asOf` gives a past stay. */
export async function readStay({ reads, now, patientId }: Wanted) {
  const read = await readProgrammes({ reads, now, drugClasses: keysOf(PROGRAMMES), patientIds: [patientId] });
  function programmeOf(drugClass: ProgrammeClass) {
    const { cases, listContext } = read.programmeOf(drugClass);
    if (!cases[0]) throw notFound('patient');
    return { patientCase: cases[0], listContext };
  }

  /** With `proposed`, it is for someone outside the programme's team, and leaves out the team's own records. */
  async function timelineFor(drugClass: ProgrammeClass, proposed?: readonly string[]) {
    const { patientCase, listContext } = programmeOf(drugClass);
    const { id, placement } = patientCase.chart.patient;
    const since = timelineBeginsAt(placement?.admitted, now);
    const charts = await ChartReads.of(reads, [id]);
    await charts.moment(listContext);
    const [results, doses] = await Promise.all([
      readResults(charts, { tests: DRAWN_TESTS[drugClass], since }),
      readOpenDoses(charts, since),
    ]);
    // The ward pharmacist looks at every medicine, and so at the cultures and codes too.
    const { chart, approvals } = drugClass === 'general' ? programmeOf('antimicrobial').patientCase : patientCase;
    return stayTimelineOf(
      { chart, approvals, interventions: proposed ? [] : patientCase.interventions },
      { results: results.get(id) ?? [], doses: doses.get(id) ?? [] },
      listContext,
      proposed ?? listRowOf(patientCase, listContext).row.flags.flatMap(({ suggests }) => suggests),
    );
  }
  return { programmeOf, timelineFor };
}
