import type { ReactNode } from 'react';
import type { DefaultValues } from 'react-hook-form';
import type { IpuRow } from '#ipu/contract';
import type { CallContract } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm, type CallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { factsOf } from './facts';

export interface ActionProps {
  ipu: IpuRow;
  onClose: () => void;
}

interface Props<C extends CallContract> extends ActionProps {
  call: C;
  defaults: DefaultValues<Sendable<C>>;
  submit: string;
  /** A remark can follow anything. Every other action is a decision about the IPU as it was read. */
  isRemark?: boolean;
  children: (form: CallForm<Sendable<C>>) => ReactNode;
}

export const LENGTH = ['approvalDuration', 'durationUnits'];

export const closing = (onClose: () => void) => ({
  onCancel: onClose,
  onSaved() {
    toast('Saved.');
    onClose();
  },
});

export function ActionForm<C extends CallContract>(props: Props<C>) {
  const { ipu, onClose, call, defaults, submit, isRemark, children } = props;
  const form = useCallForm(call, {
    draftName: `${ipu.id} ${submit}`,
    defaults,
    decides: isRemark ? undefined : { version: ipu.version, restsOn: factsOf(ipu) },
    together: [LENGTH],
    ...closing(onClose),
  });
  return (
    <Form form={form} label={submit}>
      {children(form)}
      <FormButtons form={form} text={submit} />
    </Form>
  );
}
