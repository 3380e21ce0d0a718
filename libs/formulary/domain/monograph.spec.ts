import { MONOGRAPH_SECTIONS } from '#formulary/contract';
import { liveVersionOf, monographStream, signOff } from '#formulary/domain';
import { richTextOf } from '#kernel/rich-text';
import { actorWith, given, stateAfter } from '#testing/decisions';

const [writer, publisher] = [actorWith('Writer'), actorWith('Publisher')];
const as = (actor) => ({ actor, today: '2027-02-03' });
const started = { type: 'MonographStarted', data: { drug: 'cefalexin' } };
const signed = { type: 'MonographSignedOff', data: { reviewDue: '2028-02-03' } };
const drafted = (text, actor = writer) => ({
  type: 'MonographDrafted',
  data: {
    ...Object.fromEntries(Object.keys(MONOGRAPH_SECTIONS).map((section) => [section, richTextOf(text)])),
    sources: null,
  },
  actor,
});

it('is signed off by someone who wrote none of it, with a review date to come', () => {
  const draft = given(monographStream, started, drafted('One'), drafted('Two', actorWith('Other')));
  draft.when(signOff, as(publisher), '2028-02-03').records(signed);
  draft.when(signOff, as(writer), '2028-02-03').refuses('OWN_DRAFT');
  draft.when(signOff, as(publisher), '2027-02-03').refuses('INVALID_INPUT');
  given(monographStream, started, drafted('')).when(signOff, as(publisher), '2028-02-03').refuses('MONOGRAPH_EMPTY');
});

it('shows readers the signed-off version while a new one is drafted', () => {
  const monograph = stateAfter(monographStream, [started, drafted('One'), signed, drafted('Two')]);
  expect(liveVersionOf(monograph)).toMatchObject({ number: 1, content: { dosing: richTextOf('One') } });
});
