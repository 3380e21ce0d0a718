import { NEEDING_SIGN_OFF, STARTER_NEONATE_DOSES, addMissingDoses, setSignOff, signOffDose } from '#calculators/domain';
import { CALCULATOR_SETTINGS, NEONATE_TABLE } from '#calculators/server';
import { Dice, simulateCourse, syntheticAdult } from '#demo/domain';
import { daysBefore, type Context, type Person } from '#kernel';
import { changeOwn, type Streams } from '#platform/streams';
import { MODEL_CHOICE, savePastCourse } from '#vancomycin/server';

const MOST_PAST_COURSES = 60;

/** Signs off the starter content, once: what someone trying the demo withdraws or edits stays so. */
export async function signOffCalculators(
  streams: Streams,
  context: Context,
  [first, second]: readonly [Person, Person],
) {
  const as = (person: Person): Context => ({ ...context, actor: { ...person, privileges: [] } });
  const once = (step: string, person: Person) => ({ ...as(person), request: { key: `demo ${step}`, digest: '' } });

  await changeOwn(streams, CALCULATOR_SETTINGS, once('sign-offs', first), (settings) =>
    NEEDING_SIGN_OFF.flatMap((content) => setSignOff(settings, content, true)),
  );
  await changeOwn(streams, NEONATE_TABLE, once('doses', first), (table) =>
    addMissingDoses(table, STARTER_NEONATE_DOSES),
  );
  for (const [index, signer] of [first, second].entries()) {
    await changeOwn(streams, NEONATE_TABLE, once(`signer ${index}`, signer), (table) =>
      table.lines.filter((line) => line.lowerDoseOption !== null).flatMap((line) => signOffDose(table, line, signer)),
    );
  }
}

/** A course for each few days of history, from before the demo's hospital opened. */
export async function loadPastCourses(streams: Streams, context: Context, days: number): Promise<void> {
  await changeOwn(streams, MODEL_CHOICE, context, () => []);
  for (let serial = 0; serial < Math.min(days, MOST_PAST_COURSES); serial++) {
    const dice = new Dice(7000 + serial);
    const model = dice.pick(['goti2018', 'thomson2009', 'colin2019'] as const);
    const { inputs } = simulateCourse(dice, model, syntheticAdult(dice), daysBefore(context.now, 10 + serial * 5));
    await savePastCourse(streams, `demo-${serial}`, inputs, context);
  }
}
