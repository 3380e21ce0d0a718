import type { Consultation } from '#pathways/contract';
import type { Row } from '../engine/row.js';

export interface ConsultationFact extends Row, Pick<Consultation, 'pathwayId' | 'number' | 'finished'> {
  readonly pathway: string;
  readonly hour: string;
  readonly pageIds: readonly string[];
  readonly treatments: readonly { readonly label: string; readonly drugs: readonly string[] }[];
  readonly drugs: readonly string[];
  readonly approvedDrugs: readonly string[];
}
