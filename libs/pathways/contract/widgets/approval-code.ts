import { z } from 'zod';
import { anyText, plural } from '#kernel';
import { wholeFrom, widgetKind } from '../widget-kind.js';

export const approvalCodeKind = widgetKind(
  'ApprovalCode',
  {
    approvalCodeSettings: z.object({
      /** The name of the only health service that may publish it. Blank for any. */
      healthService: anyText(200),
      /** Durations are in days. A drug may have its route after it: "ceftriaxone IV". */
      approvalDrugs: z.array(z.object({ approvedDrug: anyText(100), approvalDuration: wholeFrom(1, 14) })).max(10),
      allowSelection: z.boolean(),
    }),
  },
  {
    label: 'Approval code',
    searchTerms: 'restricted antimicrobial stewardship',
    staffOnly: true,
    concludes: true,
    blank: () => ({
      approvalCodeSettings: {
        healthService: '',
        approvalDrugs: [{ approvedDrug: '', approvalDuration: 2 }],
        allowSelection: false,
      },
    }),
    drugs: ({ approvalCodeSettings }) => approvalCodeSettings.approvalDrugs.map(({ approvedDrug }) => approvedDrug),
    print: ({ approvalCodeSettings: { approvalDrugs, allowSelection } }) => [
      `Approval code for ${approvalDrugs
        .map(({ approvedDrug, approvalDuration }) => `${approvedDrug} (${plural(approvalDuration, 'day')})`)
        .join(allowSelection ? ' or ' : ' and ')}`,
    ],
    faults: ({ approvalCodeSettings }) => [approvalCodeSettings.approvalDrugs.length === 0 && 'It names no drug.'],
  },
);
