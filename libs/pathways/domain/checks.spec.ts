import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { WIDGET_KINDS, doseLineOf, pathwayContent, videoIdIn, widget } from '#pathways/contract';
import {
  PALETTE,
  STARTERS,
  approval,
  ask,
  options,
  pagesFrom,
  part,
  say,
  starterPathway,
  treat,
  withNewIds,
} from '#pathways/domain/templates';
import { contentOf, tangle } from '#testing/pathways';
import {
  Graph,
  checkPathway,
  dddGramsOf,
  drugFinder,
  errorsIn,
  linksOf,
  unsafeNotationIn,
  widgetsIn,
} from './index.js';

const media = ['image', 'pdf', 'audio'].map((kind) => ({ id: randomUUID(), kind, name: kind, description: kind }));
const drugs = STARTER_KNOWLEDGE.drugs.map((drug) => ({
  ...drug,
  restricted: ['yellow', 'red'].includes(drug.trafficLight),
  betaLactam: drug.properties.includes('betaLactam'),
  dddG: dddGramsOf(drug),
}));
const around = { healthService: 'Here', drugNamed: drugFinder(drugs), media };

const faultsOf = (content) =>
  errorsIn(checkPathway(content, around)).map(
    ({ rule, pageId }) => `${content.pages.find(({ _id }) => _id === pageId)?.title}: ${rule}`,
  );
const end = (title) => [title, say('InfoBox', 'Done')];
const giving = (drug, more = {}) => treat('A source', [doseLineOf(drug, { dose: 1, ...more })]);

const doubtsOf = (content) =>
  checkPathway(content, around).flatMap(({ rule, message }) => (rule === 'doseSize' ? message : []));

describe('checks', () => {
  it.each([
    ['doxycycline', { dose: 2000, unit: 'g' }, /2,000 g. That is 20,000 times .* 0.1 g\.$/],
    ['ceftriaxone', { dose: 2, unit: 'mg' }, /2 mg. That is 1\/1,000 of .* 2 g\.$/],
    ['gentamicin', { dose: 5, unit: 'g', perKgOf: 'actual', maxDose: 560 }, /at most 560 g\). That is 2,333 times/],
  ])('doubts %s in the wrong unit', (drug, line, doubt) =>
    expect(doubtsOf(contentOf({ a: ['A', giving(drug, line)] }))).toEqual([expect.stringMatching(doubt)]),
  );

  it('allows a dose by ideal weight for adults alone', () => {
    const { details, pages } = contentOf({ a: ['A', giving('doxycycline', { perKgOf: 'ideal', maxDose: 100 })] });
    const faultsFor = (...audience) => faultsOf({ details: { ...details, audience }, pages });
    expect([faultsFor('adult'), faultsFor('adult', 'child')]).toEqual([[], ['A: adultsOnly']]);
  });

  it.each([
    ['an orphan', { a: end('A'), b: end('B') }, ['B: orphan']],
    ['an unlinked option', { a: ['A', options({ Go: null })] }, ['A: unlinkedOption']],
    [
      'a loop with no exit',
      { a: ['A', options({ Out: 'c', In: 'b' })], b: ['B', options({ Again: 'b' })], c: end('C') },
      ['B: endlessLoop'],
    ],
    ['nothing in a loop with one', { a: ['A', options({ Out: 'c', Again: 'a' })], c: end('C') }, []],
    ['missing media', { a: ['A', part('Image')] }, ['A: missingMedia']],
    [
      'media of another kind',
      { a: ['A', part('AudioFile', { audioSettings: { associatedAudioID: media[0].id } })] },
      ['A: missingMedia'],
    ],
    ['an unknown drug', { a: ['A', giving('doxycyclone')] }, ['A: notOnFormulary']],
    [
      'an unlisted drug',
      { a: ['A', giving('fosfomycin'), approval(['fosfomycin'])] },
      ['A: notOnFormulary', 'A: notOnFormulary'],
    ],
    [
      'a restricted drug with no approval',
      { a: ['A', giving('gentamicin'), approval(['vancomycin'])] },
      ['A: noApproval'],
    ],
    [
      'nothing when the approval follows',
      { a: ['A', giving('gentamicin'), options({ On: 'b' })], b: ['B', approval(['Gentamicin IV'])] },
      [],
    ],
    ['a dose by weight with no cap', { a: ['A', giving('doxycycline', { perKgOf: 'actual' })] }, ['A: incomplete']],
    ['a dose with no source', { a: ['A', treat('', [doseLineOf('doxycycline', { dose: 1 })])] }, ['A: incomplete']],
    ['unsafe notation', { a: ['A', say('InfoBox', 'Give 5.0 mg')] }, ['A: unsafeNotation']],
    [
      'a beta-lactam that one route reaches unasked',
      {
        a: ['A', options({ Ask: 'q', Skip: 't' })],
        q: ['Q', ...ask('Allergic?', { No: 't' })],
        t: ['T', giving('Amoxicillin')],
      },
      ['T: noAllergyQuestion'],
    ],
    [
      'nothing when every route asks',
      { q: ['Q', ...ask('Allergic?', { No: 't' })], t: ['T', giving('amoxicillin')] },
      [],
    ],
  ])('finds %s', (_, script, faults) => expect(faultsOf(contentOf(script))).toEqual(faults));

  it('finds a dead end, no origin, and what a patient should not be shown', () => {
    const { details, pages } = contentOf({ a: end('A') });
    expect(faultsOf({ details, pages: [{ ...pages[0], conclusion: false }] })).toEqual(['A: deadEnd']);
    expect(faultsOf({ details, pages: [{ ...pages[0], originPoint: false }] })).toEqual(['A: noOrigin']);
    expect(faultsOf(contentOf({ a: ['A', approval(['gentamicin'])] }, { forPatients: true }))).toEqual([
      'A: staffOnly',
    ]);
  });

  it.each(['5.0 mg', '2.50g', 'give .5 mg', '100 mcg', '50 µg', '5000 U', '10IU', '5 cc', '1 g OD', '1 g q.d.'])(
    'calls %s unsafe',
    (text) => expect(unsafeNotationIn(text)).toHaveLength(1),
  );

  it.each(['0.5 mg', '50 mg', '1.05 g', 'lactate 2.0 mmol/L', '5,000 units', 'ALT 40 U/L', 'Stop. 5 mg'])(
    'lets %s pass',
    (text) => expect(unsafeNotationIn(text)).toEqual([]),
  );
});

describe('breadcrumbs', () => {
  it('has five states, and a loop is no second route', () => {
    const { pages } = contentOf({
      a: ['A', options({ Left: 'b', Right: 'c' })],
      b: ['B', options({ On: 'c', Back: 'a', Again: 'b' })],
      c: end('C'),
      d: end('D'),
    });
    const stateOf = (title) => new Graph(pages).breadcrumb(pages.find((page) => page.title === title)?._id).state;
    expect(['A', 'B', 'C', 'D', 'E'].map(stateOf)).toEqual(['origin', 'only', 'possible', 'orphaned', 'notFound']);
  });

  it('agrees with counting every route', () => {
    const graphs = fc.array(fc.array(fc.nat(5), { maxLength: 3 }), { minLength: 6, maxLength: 6 });
    const property = fc.property(graphs, (links) => {
      const routesTo = (goal, at, past) =>
        at === goal
          ? 1
          : links[at].reduce((sum, next) => sum + (past.includes(next) ? 0 : routesTo(goal, next, [...past, next])), 0);
      const page = (targets, index) => [
        `p${index}`,
        [String(index), options(Object.fromEntries(targets.map((to, n) => [`To ${n}`, `p${to}`])))],
      ];
      const { pages } = contentOf(Object.fromEntries(links.map(page)));
      for (const { _id, title } of pages.filter(({ originPoint }) => !originPoint)) {
        expect(new Graph(pages).breadcrumb(_id).state).toBe(
          ['orphaned', 'only'][routesTo(Number(title), 0, [0])] ?? 'possible',
        );
      }
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });

  it('gives a shortest route among countless ones', () => {
    const { pages } = tangle(300);
    const { state, route } = new Graph(pages).breadcrumb(pages.find((page) => linksOf(page).length === 0)._id);
    expect([state, route.length]).toEqual(['possible', 150]);
  });
});

describe('starter content', () => {
  const ids = Object.fromEntries(media.map(({ kind, id }) => [kind, id]));
  const starters = Object.keys(STARTERS).map((name) =>
    pathwayContent.parse(starterPathway(name, ids, () => randomUUID())),
  );

  it('uses every widget, and lacks only the address of its referral', () => {
    const used = new Set(starters.flatMap(({ pages }) => widgetsIn(pages).map(({ id }) => id)));
    expect([...used].sort()).toEqual(WIDGET_KINDS.map(({ type }) => type).sort());
    expect(starters.flatMap(faultsOf)).toEqual(['Refer for a challenge: incomplete']);
  });

  it('has no dose of a doubtful size', () => expect(starters.flatMap(doubtsOf)).toEqual([]));

  it('has a palette whose every item can be saved', () => {
    const made = PALETTE.flatMap((item) =>
      item.widget ? withNewIds(item.widget, randomUUID) : widgetsIn(pagesFrom(item.script, randomUUID)),
    );
    expect(made.map((each) => widget.parse(each))).toEqual(made);
  });
});

it.each([
  ['<iframe src="https://www.youtube.com/embed/3PmVJQUCm4E?si=x" onload="run()"></iframe>', '3PmVJQUCm4E'],
  ['https://youtu.be/3PmVJQUCm4E?t=5', '3PmVJQUCm4E'],
  ['https://www.youtube.com/watch?app=x&v=3PmVJQUCm4E', '3PmVJQUCm4E'],
  ['<iframe src="https://video.example/embed/3PmVJQUCm4E">', ''],
])('keeps only the video id of %s', (pasted, id) => expect(videoIdIn(pasted)).toBe(id));
