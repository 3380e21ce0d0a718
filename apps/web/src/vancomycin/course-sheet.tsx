import { Button, Callout } from '@blueprintjs/core';
import { useEffect, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { z } from 'zod';
import { plural, type OutputOf } from '#kernel';
import { courseInputs, type CourseRow, type ModelChoice, type getChartedCourse } from '#vancomycin/contract';
import { useWorksheet } from '../calculators/use-worksheet';
import type { Chosen } from '../calculators/with-patient';
import { Warnings } from '../calculators/worksheet-parts';
import { useMe } from '../shared/me';
import { readStored } from '../shared/storage';
import { useTime } from '../shared/time';
import { AdviceView } from './advice-view';
import { CourseActions, SavedCourse } from './course-actions';
import { CourseEntries } from './course-entries';
import { PatientFields, patientFrom, withModel } from './patient-fields';
import { useAdvice } from './use-advice';

const worksheet = courseInputs.extend({ model: z.string() });
const draftSchema = z.object({ version: z.int().optional(), values: z.record(z.string(), z.unknown()) });
const LISTS = ['doses', 'levels', 'creatinines'] as const;
/** A dose, or an equal result, this close in time to one on the sheet is that same one, typed by hand. */
const SAME_WITHIN_MS = 45 * 60_000;

const isSameEntry = (a: FieldValues, b: FieldValues) =>
  a.mgL === b.mgL &&
  a.umolL === b.umolL &&
  Math.abs(Date.parse(String(a.at)) - Date.parse(String(b.at))) <= SAME_WITHIN_MS;

/** The levels up to the first dose, and those after it. */
const splitAt = (levels: FromChart['levels'], firstDoseAt = '9999') =>
  [levels.filter(({ at }) => at <= firstDoseAt), levels.filter(({ at }) => at > firstDoseAt)] as const;

type FromChart = OutputOf<typeof getChartedCourse>;
type Props = Chosen & { adultModel: ModelChoice; fromChart?: FromChart; course?: CourseRow };

export function CourseSheet(props: Props) {
  // Starting again takes the course as it now stands.
  const [attempt, setAttempt] = useState(0);
  const draftKey = `wardlight.draft ${useMe().id} vancomycin ${props.chart?.patient.id} ${props.course?.id}`;
  function startAgain() {
    sessionStorage.removeItem(draftKey);
    setAttempt(attempt + 1);
  }
  if (props.course?.closed) return <SavedCourse course={props.course} />;
  return <Sheet key={attempt} {...props} {...{ draftKey, startAgain }} />;
}

function Sheet(props: Props & { draftKey: string; startAgain: () => void }) {
  const { chart, values: charted, adultModel, fromChart, course, draftKey, startAgain } = props;
  const time = useTime();
  const [draft] = useState(() => readStored(sessionStorage, draftKey, draftSchema));
  /** Of the course that this sheet began from, or last saved. */
  const [version, setVersion] = useState(draft?.version ?? course?.version);
  const { doses = [], levels = [], creatinines = [], labs = [] } = fromChart ?? {};
  const blankCreatinine = { at: time.now, umolL: null };
  const { form, values } = useWorksheet(
    worksheet,
    draft?.values ??
      course?.inputs ?? {
        ...{ patient: patientFrom(charted), mic: 1, model: '', doses, labs, levels: splitAt(levels, doses[0]?.at)[1] },
        creatinines: creatinines.length > 0 ? creatinines : [blankCreatinine],
      },
  );
  const { isDirty } = form.fields.formState;
  useEffect(() => {
    if (isDirty) sessionStorage.setItem(draftKey, JSON.stringify({ version, values }));
  }, [isDirty, draftKey, version, values]);

  const inputs = withModel(values, adultModel);
  const advising = useAdvice(inputs, chart);
  const onSheet = (list: string) => values[list] as FieldValues[];
  const firstDoseAt = [...onSheet('doses'), ...doses]
    .map(({ at }) => String(at))
    .filter(Boolean)
    .sort()[0];
  const [earlyLevels, laterLevels] = splitAt(levels, firstDoseAt);
  const pullable = { doses, creatinines, levels: laterLevels };
  const unseen = (list: (typeof LISTS)[number]) =>
    pullable[list].filter((entry) => !onSheet(list).some((row) => isSameEntry(row, entry)));
  const leftOut = [
    ...(fromChart?.leftOut ?? []),
    ...earlyLevels.map(({ at }) => ({ at, reason: 'A level from before any dose here, so some doses may be missing' })),
  ];
  const unseenCount = LISTS.flatMap((list) => unseen(list).map(() => list)).length;
  function pull() {
    for (const list of LISTS) {
      const all = [...onSheet(list), ...unseen(list)].sort((a, b) => String(a.at).localeCompare(String(b.at)));
      form.fields.setValue(list, all, { shouldDirty: true });
    }
  }
  function onSaved(saved: number) {
    sessionStorage.removeItem(draftKey);
    form.fields.reset(values);
    setVersion(saved);
  }

  return (
    <div className="worksheet lopsided">
      <div className="stack">
        {course && version !== undefined && course.version > version && (
          <Callout intent="danger" role="alert">
            {time.signed(course.savedBy, course.savedAt)}, saved this course after you opened it. Start again to see it.
          </Callout>
        )}
        <section className="card worksheet-fields" aria-label="The patient">
          <PatientFields {...{ form, charted, adultModel }} />
        </section>
        {unseenCount > 0 && (
          <Callout intent="warning" className="stack tight">
            <p>The chart has {plural(unseenCount, 'dose or result', 'doses or results')} that this sheet lacks.</p>
            <div>
              <Button text="Pull them in" onClick={pull} />
            </div>
          </Callout>
        )}
        <Warnings warnings={leftOut.map(({ at, reason }) => `Not taken from the chart: ${reason} (${time.at(at)}).`)} />
        <CourseEntries form={form} />
        <div className="no-print">
          <Button text="Start again" onClick={startAgain} />
        </div>
      </div>
      <div className="stack">
        <AdviceView advising={advising} values={inputs} except={course?.id}>
          <CourseActions {...{ advising, course, version, onSaved }} patientId={fromChart && chart?.patient.id} />
        </AdviceView>
        {course && <SavedCourse course={course} />}
      </div>
    </div>
  );
}
