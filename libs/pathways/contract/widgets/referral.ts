import { z } from 'zod';
import { anyText } from '#kernel';
import { widgetKind } from '../widget-kind.js';

const MAX_RECIPIENTS = 5;

export const addressesIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

const addresses = (most: number) =>
  anyText(500).refine(
    (text) => z.array(z.email()).max(most).safeParse(addressesIn(text)).success,
    most === 1 ? 'Enter one e-mail address' : `Enter up to ${most} e-mail addresses, with commas between`,
  );

export const referralKind = widgetKind(
  'Referral',
  {
    referralSettings: z.object({
      /** Becomes Reply-To. */
      emailFrom: addresses(1),
      emailTo: addresses(MAX_RECIPIENTS),
      referralMessage: anyText(2000),
    }),
  },
  {
    label: 'Referral',
    searchTerms: 'e-mail email consult refer',
    staffOnly: true,
    concludes: true,
    blank: () => ({ referralSettings: { emailFrom: '', emailTo: '', referralMessage: '' } }),
    print: ({ referralSettings: { emailTo, referralMessage } }) => [`Refer to ${emailTo}`, referralMessage],
    faults: ({ referralSettings }) => [!referralSettings.emailTo && 'It has no address to send to.'],
  },
);
