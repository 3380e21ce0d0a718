import { z } from 'zod';
import { keysOf, text } from '#kernel';

export const STATUS_SUBJECTS = { dose: 'Doses', order: 'Orders', result: 'Results', culture: 'Cultures' };
export type StatusSubject = keyof typeof STATUS_SUBJECTS;

const inError = 'Cancelled, or entered in error';

/** What a word in a file's status column can mean. */
export const STATUS_MEANINGS = {
  dose: { given: 'Given', notGiven: 'Not given', due: 'Not yet given', inError },
  order: { active: 'Active', ended: 'Ceased or completed', inError },
  result: { final: 'Final', preliminary: 'Preliminary', corrected: 'Corrected', pending: 'No result yet', inError },
  culture: { final: 'Final', preliminary: 'Preliminary', pending: 'No result yet', inError },
} satisfies Record<StatusSubject, Record<string, string>>;
export type StatusMeaning<Subject extends StatusSubject> = keyof (typeof STATUS_MEANINGS)[Subject];

/** Case, spaces and punctuation do not matter, except in a mark that has nothing else. */
export const statusKey = (word: string) => word.toLowerCase().replace(/[^\p{L}\d]/gu, '') || word;

/** A health service's own word for a status. */
export const statusWord = z.object({
  of: z.enum(keysOf(STATUS_SUBJECTS)),
  word: text(100),
  meaning: z.string().max(20),
});
export type StatusWord = z.infer<typeof statusWord>;

export const chosenStatusWords = z
  .array(statusWord)
  .max(500)
  .superRefine((words, check) => {
    const keys = words.map(({ of, word }) => `${of} ${statusKey(word)}`);
    for (const [index, { of, meaning }] of words.entries()) {
      if (!Object.hasOwn(STATUS_MEANINGS[of], meaning))
        check.addIssue({ code: 'custom', path: [index, 'meaning'], message: 'Choose what it means' });
      if (keys.indexOf(keys[index] ?? '') < index)
        check.addIssue({ code: 'custom', path: [index, 'word'], message: 'This word is already listed' });
    }
  });
