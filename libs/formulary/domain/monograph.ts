import { dequal } from 'dequal';
import { MONOGRAPH_SECTIONS, monographEvents } from '#formulary/contract';
import type { Monograph, MonographContent, MonographEvent } from '#formulary/contract';
import {
  Refusal,
  addToDay,
  fold,
  formatDay,
  invalidInput,
  keysOf,
  stream,
  type Day,
  type Happened,
  type Person,
} from '#kernel';
import { plainTextOf } from '#kernel/rich-text';

const LONGEST_BETWEEN_REVIEWS_YEARS = 5;

export const liveVersionOf = ({ versions, retired }: Monograph) => (retired ? null : (versions.at(-1) ?? null));

export const monographStream = stream({
  kind: 'monograph',
  noun: 'monograph',
  events: monographEvents,
  beginsWith: 'MonographStarted',
  begin: ({ data }): Monograph => ({ drug: data.drug, draft: null, versions: [], retired: false }),
  evolve(monograph, { type, data, actor, recordedAt }): Monograph {
    const { draft, versions } = monograph;
    switch (type) {
      case 'MonographDrafted': {
        const authors = [...(draft?.authors ?? []).filter(({ id }) => id !== actor.id), actor];
        return { ...monograph, draft: { content: data, authors, savedAt: recordedAt } };
      }
      case 'MonographDraftDiscarded':
        return { ...monograph, draft: null };
      case 'MonographDraftRestored':
        return { ...monograph, draft: data };
      case 'MonographSignedOff': {
        const signed = draft ?? versions.at(-1);
        const signature = { ...data, number: versions.length + 1, signedOffBy: actor, signedOffAt: recordedAt };
        if (!signed) return monograph;
        return { ...monograph, draft: null, retired: false, versions: [...versions, { ...signed, ...signature }] };
      }
      case 'MonographRetired':
        return { ...monograph, retired: true };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'MonographStarted':
        return `started the monograph for ${data.drug}`;
      case 'MonographDrafted':
        return 'saved a draft';
      case 'MonographDraftDiscarded':
        return 'discarded the draft';
      case 'MonographDraftRestored':
        return 'brought back the discarded draft';
      case 'MonographSignedOff':
        return `signed off the monograph, for review by ${formatDay(data.reviewDue)}`;
      case 'MonographRetired':
        return 'retired the monograph';
    }
  },
});

export function saveDraft(monograph: Monograph, content: MonographContent): MonographEvent[] {
  const current = monograph.draft ?? liveVersionOf(monograph);
  return dequal(current?.content, content) ? [] : [{ type: 'MonographDrafted', data: content }];
}

export const discardDraft = ({ draft }: Monograph): MonographEvent[] =>
  draft ? [{ type: 'MonographDraftDiscarded', data: {} }] : [];

export function restoreDraft(history: readonly Happened<MonographEvent>[]): MonographEvent[] {
  const last = history.at(-1)?.type;
  if (last === 'MonographDraftRestored') return [];
  const draft = last === 'MonographDraftDiscarded' && fold(monographStream, history.slice(0, -1))?.draft;
  if (!draft) throw new Refusal('NOTHING_TO_RESTORE', 'The monograph has changed since any draft was discarded.', 409);
  return [{ type: 'MonographDraftRestored', data: draft }];
}

export const retire = (monograph: Monograph): MonographEvent[] =>
  liveVersionOf(monograph) ? [{ type: 'MonographRetired', data: {} }] : [];

export interface Publisher {
  readonly actor: Person;
  readonly today: Day;
}

export function signOff({ draft, versions }: Monograph, publisher: Publisher, reviewDue: Day): MonographEvent[] {
  const { actor, today } = publisher;
  const content = (draft ?? versions.at(-1))?.content;
  if (!content || keysOf(MONOGRAPH_SECTIONS).every((section) => !plainTextOf(content[section]))) {
    throw new Refusal('MONOGRAPH_EMPTY', 'There is nothing to sign off. Write and save a section first.');
  }
  if (draft?.authors.some(({ id }) => id === actor.id)) {
    throw new Refusal('OWN_DRAFT', 'You wrote part of this draft. Ask another publisher to sign it off.', 403);
  }
  if (reviewDue <= today || reviewDue > addToDay(today, { years: LONGEST_BETWEEN_REVIEWS_YEARS })) {
    const message = `Choose a date after today, within ${LONGEST_BETWEEN_REVIEWS_YEARS} years`;
    throw invalidInput([{ field: 'reviewDue', message }]);
  }
  return [{ type: 'MonographSignedOff', data: { reviewDue } }];
}
