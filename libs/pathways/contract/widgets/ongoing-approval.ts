import { widgetKind } from '../widget-kind.js';

export const ongoingApprovalKind = widgetKind(
  'Ongoing approval',
  {},
  {
    label: 'Ongoing approval',
    searchTerms: 'extend continue renew code stewardship',
    staffOnly: true,
    concludes: true,
    blank: () => ({}),
    print: () => ['To continue past an approval, ask the stewardship team to extend its code.'],
  },
);
