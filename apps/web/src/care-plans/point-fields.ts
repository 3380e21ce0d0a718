import type { addCarePoint } from '#care-plans/contract';
import type { Sendable } from '../shared/api/send';
import type { CallForm } from '../shared/form/use-call-form';

type Values = Sendable<typeof addCarePoint>;
export interface FieldsProps {
  form: CallForm<Values>;
}
