import { Callout, Checkbox } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import {
  HOME_TESTS,
  POINT_TYPES,
  addCarePoint,
  localDay,
  localTime,
  reviseCarePoint,
  type CarePoint,
} from '#care-plans/contract';
import { USUAL_GLUCOSE_LIMITS, skipsTodaysDose } from '#care-plans/domain';
import { addToDay, dayOf, formatDay } from '#kernel';
import { SURVEYS } from '#surveys/contract';
import { NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { PathwayField } from './pathway-field';
import { namesOf, type PlanProps } from './plan-props';
import type { FieldsProps } from './point-fields';

/** No dose, range or place is suggested. */
const blanksFor = (today: string) => ({
  customReminder: {},
  survey: { survey: 'whoqol' as const, withinHours: 72 },
  test: { test: 'bloodGlucoseTest' as const, withinHours: 4 },
  pathway: { withinHours: 72 },
  appointment: { minutes: 30 },
  esaDose: { startsOn: today, time: '09:00', cycleDays: [0] },
});

/** One person's dose with another's interval would be a regimen that nobody prescribed. */
const TOGETHER = [
  ['drug', 'dose', 'unit', 'route', 'everyDays', 'cycleDays'],
  ['day', 'time'],
].map((names) => names.map((name) => `newCarePoint.${name}`));

export function PointForm(props: PlanProps & { type: CarePoint['type']; point?: CarePoint; onClose: () => void }) {
  const { patientId: patientInfoID, plan, type, point, onClose } = props;
  const { now } = useTime();
  const newCarePoint = point ?? {
    type,
    title: '',
    withinHours: 24,
    ...blanksFor(dayOf(now, plan.settings.timeZone))[type],
  };
  // The two calls differ only in the id, which is among the defaults.
  const form = useCallForm((point ? reviseCarePoint : addCarePoint) as typeof addCarePoint, {
    draftName: `${patientInfoID} ${point?.id ?? type}`,
    defaults: { patientInfoID, newCarePoint, ...(point && { carePointID: point.id }) },
    edits: point && { version: props.version },
    together: TOGETHER,
    onSaved: onClose,
    onCancel: onClose,
  });

  return (
    <Form form={form} label={POINT_TYPES[type]}>
      <TextField
        form={form}
        name="newCarePoint.title"
        label="Title"
        hint="The patient reads it once they have opened their link."
      />
      {type === 'survey' && (
        <SelectField form={form} name="newCarePoint.survey" label="Survey" options={namesOf(SURVEYS)} />
      )}
      {type === 'test' && <TestFields form={form} />}
      {type === 'pathway' && <PathwayField form={form} />}
      {type === 'esaDose' && <DoseFields form={form} plan={plan} id={point?.id} />}
      {type === 'appointment' && (
        <div className="field-pair">
          <TextField form={form} name="newCarePoint.day" label="Date" type="date" />
          <TextField form={form} name="newCarePoint.time" label="Time" type="time" hint={plan.settings.timeZone} />
          <TextField form={form} name="newCarePoint.place" label="Place" />
          <NumberField form={form} name="newCarePoint.minutes" label="Minutes" />
        </div>
      )}
      {point?.type === 'appointment' && (
        <p className="muted">If the date, time or place changes, the patient is told and asked to confirm again.</p>
      )}
      <TextField form={form} name="newCarePoint.instructions" label="Instructions (optional)" lines={2} />
      <NumberField form={form} name="newCarePoint.withinHours" label="Hours until it counts as missed" />
      <FormButtons form={form} text={point ? 'Save' : 'Add the care point'} />
    </Form>
  );
}

function TestFields({ form }: FieldsProps) {
  const test = useWatch({ control: form.fields.control, name: 'newCarePoint.test' });
  const { unit, possible } = HOME_TESTS[test];
  const isGlucose = test === 'bloodGlucoseTest';
  const hintFor = (limit: number) => (isGlucose ? `${limit} if left blank, which is unverified.` : undefined);
  return (
    <>
      <SelectField form={form} name="newCarePoint.test" label="Test" options={namesOf(HOME_TESTS)} />
      {possible && (
        <div className="field-pair">
          <NumberField
            form={form}
            name="newCarePoint.low"
            label={`Worrying below (${unit})`}
            hint={hintFor(USUAL_GLUCOSE_LIMITS.low)}
          />
          <NumberField
            form={form}
            name="newCarePoint.high"
            label={`Worrying above (${unit})`}
            hint={hintFor(USUAL_GLUCOSE_LIMITS.high)}
          />
        </div>
      )}
      <TextField
        form={form}
        name="newCarePoint.advice"
        label={`What to do about a ${isGlucose ? 'high' : 'worrying'} result (optional)`}
        hint={`${isGlucose ? 'For a low result, or if this is blank' : 'If this is blank'}, the patient gets the standard advice, which is unverified. The timeline previews it.`}
        lines={2}
      />
    </>
  );
}

function DoseFields({ form, plan, id }: FieldsProps & Pick<PlanProps, 'plan'> & { id: string | undefined }) {
  const { now } = useTime();
  const [startsOn, time, everyDays, cycleDays = [0]] = useWatch({
    control: form.fields.control,
    name: ['newCarePoint.startsOn', 'newCarePoint.time', 'newCarePoint.everyDays', 'newCarePoint.cycleDays'],
  });
  const hasStart = localDay.safeParse(startsOn).success && localTime.safeParse(time).success;
  const offered = everyDays === 7 ? [0, 1, 2, 3, 4, 5, 6] : cycleDays;
  const toggle = (day: number) =>
    form.fields.setValue(
      'newCarePoint.cycleDays',
      cycleDays.includes(day) ? cycleDays.filter((each) => each !== day) : [...cycleDays, day].sort(),
    );
  return (
    <>
      <div className="field-pair">
        <TextField form={form} name="newCarePoint.drug" label="Medicine" />
        <SelectField
          form={form}
          name="newCarePoint.route"
          label="Route"
          blank="Choose"
          options={{ SC: 'Subcutaneous', IV: 'Intravenous' }}
        />
        <NumberField form={form} name="newCarePoint.dose" label="Prescribed dose" />
        <SelectField
          form={form}
          name="newCarePoint.unit"
          label="Unit"
          blank="Choose"
          options={{ microgram: 'microgram', units: 'units' }}
        />
        <TextField form={form} name="newCarePoint.startsOn" label="First dose" type="date" />
        <TextField form={form} name="newCarePoint.time" label="Time" type="time" />
        <NumberField form={form} name="newCarePoint.haemoglobinLowGL" label="Alert if haemoglobin is below (g/L)" />
        <NumberField form={form} name="newCarePoint.haemoglobinHighGL" label="Alert if haemoglobin is above (g/L)" />
      </div>
      <NumberField
        form={form}
        name="newCarePoint.everyDays"
        label="Repeats every (days)"
        hint="Enter 7 to choose several days of each week."
      />
      {hasStart && skipsTodaysDose(plan, { id, startsOn, time, everyDays, cycleDays }, now) && (
        <Callout intent="warning" role="status">
          {time} has passed today, so the patient will not be asked for today's dose. If they still need it, choose a
          later time.
        </Callout>
      )}
      {offered.length > 1 && hasStart && (
        <div role="group" aria-label="Doses in the first cycle">
          {offered.map((day) => (
            <Checkbox
              key={day}
              inline
              label={formatDay(addToDay(startsOn, { days: day }))}
              checked={cycleDays.includes(day)}
              disabled={day === 0}
              onChange={() => toggle(day)}
            />
          ))}
        </div>
      )}
    </>
  );
}
