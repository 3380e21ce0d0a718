import { Button, InputGroup } from '@blueprintjs/core';
import { HOME_TESTS, recordCareTask, type CarePoint } from '#care-plans/contract';
import { taskAwaiting, type TestPoint } from '#care-plans/domain';
import { useResultForm } from '../my-care/use-result-form';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import type { PlanProps } from './plan-props';

function ResultForm({ patientInfoID, point }: { patientInfoID: string; point: TestPoint }) {
  const { form, input, slip } = useResultForm(
    point,
    useCallForm(recordCareTask, {
      draftName: point.id,
      defaults: { patientInfoID, carePointID: point.id, value: null },
      onSaved: () => toast('Recorded.'),
    }),
  );
  const { name, unit } = HOME_TESTS[point.test];
  return (
    <Form form={form} label="Record a result">
      <div className="cluster">
        <InputGroup {...input} className="short-input" aria-label={`${name} (${unit})`} placeholder={unit} />
        <FormButtons form={form} intent="none" text="Record" />
      </div>
      <Failure error={slip} />
    </Form>
  );
}

/** For what the patient says on the phone. */
export function OnBehalf({ patientId: patientInfoID, plan, point }: PlanProps & { point: CarePoint }) {
  const record = useCommand(recordCareTask);
  const { now } = useTime();
  const isTest = point.type === 'test';
  if (isTest && HOME_TESTS[point.test].possible) return <ResultForm patientInfoID={patientInfoID} point={point} />;
  if (!isTest && !taskAwaiting(plan, point.id, now)) return null;
  const choices = isTest ? { 'Record negative': false, 'Record positive': true } : { 'Record as done': null };
  return (
    <div className="cluster">
      {Object.entries(choices).map(([text, value]: [string, boolean | null]) => (
        <Button
          key={text}
          text={text}
          disabled={record.isPending}
          onClick={({ detail }) => detail < 2 && void record.run({ patientInfoID, carePointID: point.id, value })}
        />
      ))}
      <Failure error={record.error} />
    </div>
  );
}
