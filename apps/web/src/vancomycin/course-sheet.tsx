import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { z } from 'zod';
import { capitalised, plural, type CallContract, type OutputOf, type Recorded } from '#kernel';
import {
  courseInputs,
  reviewCourse,
  startCourse,
  type CourseRow,
  type DosedDrug,
  type ModelChoice,
  type getChartedCourse,
} from '#vancomycin/contract';
import { chosenIn, formatRegimen, inputsAt } from '#vancomycin/domain';
import type { Chosen } from '../calculators/with-patient';
import { Warnings } from '../calculators/worksheet-parts';
import { CancelButton, Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { AdviceView } from './advice-view';
import { CourseEntries } from './course-entries';
import { PatientFields, patientFrom, withModel } from './patient-fields';
import { SavedCourse } from './saved-course';
import { regimenChosen, useAdvice, type Choice } from './use-advice';

const worksheet = courseInputs.extend({ model: z.string() });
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
type Props = Chosen & { drug: DosedDrug; adultModel: ModelChoice; fromChart?: FromChart; course?: CourseRow };

export function CourseSheet(props: Props) {
  return props.course?.closed ? <SavedCourse course={props.course} /> : <Sheet {...props} />;
}

function Sheet({ chart, values: charted, drug, adultModel, fromChart, course }: Props) {
  const [time, address] = [useTime(), useAddress()];
  const [picked, setChoice] = useState<Choice>();
  const savedChoice = course && chosenIn(course);
  const choice = picked ?? { regimen: savedChoice ?? null };
  const saved = course && inputsAt(course, time.now);
  const patientId = fromChart && chart?.patient.id;
  const { doses = [], levels = [], creatinines = [], labs = [] } = fromChart ?? {};
  const blankCreatinine = { at: time.now, umolL: null };
  const form = useCallForm<CallContract>(course ? reviewCourse : startCourse, {
    draftName: `${chart?.patient.id} ${course?.id ?? drug}`,
    defaults: saved
      ? { ...saved, patient: { ...saved.patient, ageYears: charted.ageYears?.value ?? saved.patient.ageYears } }
      : {
          drug,
          patient: patientFrom(charted),
          mic: 1,
          model: '',
          doses,
          labs,
          levels: splitAt(levels, doses[0]?.at)[1],
          creatinines: creatinines.length > 0 ? creatinines : [blankCreatinine],
        },
    edits: course && { version: course.version },
    // A colleague's entries change the advice, which must be seen before it is saved.
    decides: {
      restsOn: course ? { 'Saved course': `${time.signed(course.savedBy, course.savedAt)}\n${course.note}` } : {},
    },
    worksheet: {
      schema: worksheet,
      toInput(typed) {
        const inputs = withModel(typed, adultModel);
        return { ...(course ? { id: course.id } : { patientId }), inputs, regimen: regimenChosen(choice, inputs) };
      },
    },
    onSaved(outcome) {
      setChoice(undefined);
      toast('The course is saved.');
      address.set({ course: (outcome as Recorded).id }, { replace: true });
    },
  });
  const values: FieldValues = useWatch({ control: form.fields.control });
  const inputs = withModel(values, adultModel);
  const advising = useAdvice(inputs, drug === 'vancomycin' ? chart?.recentVancomycin : fromChart?.recent, [
    choice,
    setChoice,
  ]);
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

  return (
    <Form form={form} label={`${capitalised(drug)} course`}>
      <div className="worksheet lopsided">
        <div className="stack">
          <section className="card worksheet-fields" aria-label="The patient">
            <PatientFields form={form} charted={charted} drug={drug} adultModel={adultModel} />
          </section>
          {unseenCount > 0 && (
            <Callout intent="warning" className="stack tight">
              <p>The chart has {plural(unseenCount, 'dose or result', 'doses or results')} that this sheet lacks.</p>
              <div>
                <Button text="Pull them in" onClick={pull} />
              </div>
            </Callout>
          )}
          <Warnings
            warnings={leftOut.map(({ at, reason }) => `Not taken from the chart: ${reason} (${time.at(at)}).`)}
          />
          <CourseEntries form={form} drug={drug} />
          <div className="no-print">
            <CancelButton form={form} />
          </div>
        </div>
        <div className="stack">
          <AdviceView advising={advising} values={inputs} except={course?.id}>
            {savedChoice && !advising.chosen && (
              <Warnings
                warnings={[
                  `The saved plan is ${formatRegimen(savedChoice)}, which was a prescriber's choice. Saving now replaces it.`,
                ]}
              />
            )}
            {advising.input &&
              (patientId ? (
                <div className="no-print">
                  <SubmitButton form={form} text="Save the course" />
                </div>
              ) : (
                <p className="muted no-print">To save a course, choose its patient first.</p>
              ))}
          </AdviceView>
          {course && <SavedCourse course={course} />}
        </div>
      </div>
    </Form>
  );
}
