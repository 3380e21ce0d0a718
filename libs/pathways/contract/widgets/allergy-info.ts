import { widgetKind } from '../widget-kind.js';

export const allergyInfoKind = widgetKind(
  'AllergyInfo',
  {},
  { label: 'Allergy information', searchTerms: 'hypersensitivity penicillin reaction', blank: () => ({}) },
);
