import { useWatch, type FieldValues, type Path } from 'react-hook-form';
import { askToExtendIpu, declineIpuExtension, extendIpu, type IpuRow } from '#ipu/contract';
import { extendedBy, formatDuration } from '#ipu/domain';
import { formatDay } from '#kernel';
import { NumberField, TextField } from '../shared/form/fields';
import type { CallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { ActionForm, type ActionProps } from './action-form';
import { formatCost } from './facts';
import { DurationFields } from './request-fields';

function ExtensionFields<Values extends FieldValues>({ form, ipu }: { form: CallForm<Values>; ipu: IpuRow }) {
  const { today } = useTime();
  const typed = extendIpu.input.safeParse(useWatch({ control: form.fields.control })).data;
  const total = typed && extendedBy(ipu, typed, typed.extraCostDollars, today).total;
  return (
    <>
      <DurationFields form={form} label="Extend by" />
      <NumberField
        form={form}
        name={'extraCostDollars' as Path<Values>}
        label="Extra cost in dollars"
        hint="Left blank, the cost grows in step with the time."
      />
      <p role="status">
        {total
          ? `In all: ${formatDuration(total)}, until ${formatDay(total.approvalEndDate)}. ${formatCost({ ...ipu, ...total })}.`
          : 'The new totals will show here.'}
      </p>
    </>
  );
}

/** It starts from what was asked for, if anything was. */
function lengthOf({ id, durationUnits, extensionAsked: asked }: IpuRow) {
  const { approvalDuration, extraCostDollars = null } = asked ?? {};
  return { id, approvalDuration, durationUnits: asked?.durationUnits ?? durationUnits, extraCostDollars };
}

export const ExtensionForm = (props: ActionProps) => (
  <ActionForm {...props} call={extendIpu} defaults={lengthOf(props.ipu)} submit="Extend the approval">
    {(form) => <ExtensionFields form={form} ipu={props.ipu} />}
  </ActionForm>
);

export const ExtensionRequestForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={askToExtendIpu}
    defaults={{ ...lengthOf(props.ipu), reason: '' }}
    submit="Ask the approvers"
  >
    {(form) => (
      <>
        <TextField form={form} name="reason" label="Why it must continue" lines={2} />
        <ExtensionFields form={form} ipu={props.ipu} />
      </>
    )}
  </ActionForm>
);

export const ExtensionRefusalForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={declineIpuExtension}
    defaults={{ id: props.ipu.id, reason: '' }}
    submit="Decline the extension"
  >
    {(form) => (
      <TextField form={form} name="reason" label="Reason" lines={2} hint="The approval stands until its last day." />
    )}
  </ActionForm>
);
