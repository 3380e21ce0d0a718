import { readFileSync } from 'node:fs';
import { searchSet } from '#cds-hooks/contract';
import { Knowledge, STARTER_KNOWLEDGE } from '#formulary/domain';
import { STARTER_SETTINGS, newRound } from '#stewardship/domain';
import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { ago, approval, by, order, result, rowOf } from '../../stewardship/test/bedside.js';
import {
  subject,
  urine,
  request,
  medicine,
  withPrefetch,
  withContext,
  without,
  held,
  cardsOf,
  topicsOf,
  cardOn,
} from './requests.js';

describe('while prescribing', () => {
  it('says nothing of a safe order with whole data', () => expect(cardsOf(request('Cefalexin'))).toEqual([]));

  it('gives an allergy once, in the words of the list', () => {
    const [{ evidence }] = rowOf('antimicrobial', {
      orders: [order('Amoxicillin')],
      allergies: [{ substance: 'Penicillin', reaction: null }],
    }).flags;
    const critical = cardsOf(request('Amoxicillin', { allergy: 'Penicillin' })).filter(
      (card) => card.indicator === 'critical',
    );
    expect(critical).toMatchObject([{ summary: `Allergy conflict: ${evidence}` }]);
  });

  it('joins a restriction, its flag, the sepsis warning and the pathways for that age in one card', () => {
    const pathways = {
      meropenem: [
        { id: 'p1', title: 'Sepsis', audience: ['adult'] },
        { id: 'p2', title: 'Fever', audience: ['child'] },
      ],
    };
    const [card, ...others] = cardsOf(request('Meropenem'), { pathways });
    expect(others).toEqual([]);
    expect(card).toMatchObject({
      summary: 'No approval: Meropenem is restricted, and has no approval',
      indicator: 'warning',
      detail: expect.stringContaining('do not delay the first dose'),
    });
    expect(card.links.map(({ url }) => url.replace('https://wardlight.example', ''))).toEqual([
      '/ApprovalCodes?drug=meropenem',
      '/UserView?pathway=p1',
      '/FormularySearch?drug=meropenem',
    ]);
  });

  it('only informs once there is a code, and not when the code is for someone with another birth date', () => {
    const approvals = [approval('meropenem', 48)];
    expect(topicsOf(request('Meropenem'), { patientCase: held({ approvals }) })).toEqual(['formulary info']);
    expect(topicsOf(request('Meropenem'), { patientCase: held({ approvals, birthDate: '1980-01-01' }) })).toEqual([
      'noApproval warning',
      'missingData warning',
    ]);
  });

  it('checks a patient who is on no ward', () => {
    const patientCase = held({ placement: null, orders: [order('Apixaban')] });
    expect(topicsOf(without(request('Rivaroxaban'), 'medications'), { patientCase })).toContain(
      'twoAnticoagulants critical',
    );
  });

  it("follows the health service's own thresholds, and links the calculator to the patient", () => {
    const sent = request('Meropenem', { creatinineUmolL: 180 });
    const { summary, links } = cardOn('kidneyDose', sent, { patientCase: held() });
    // (140 - 77) × 57.2 kg ideal × 0.85 / (0.814 × 180)
    expect(summary).toContain('CrCl is 20 mL/min');
    expect(links[0].url).toBe(`https://wardlight.example/CockcroftGault?patient=${by.id}`);
    expect(cardOn('noApproval', sent, { patientCase: held() }).links[0].url).toContain(
      `drug=meropenem&patient=${by.id}`,
    );
    const tuned = [{ rule: 'kidneyDose', thresholds: [{ name: 'mlMin', value: 15 }] }];
    expect(cardOn('kidneyDose', sent, { settings: { ...STARTER_SETTINGS, tuned } })).toBeUndefined();
  });

  it('leaves out the flags of other medicines, and gives those that the order raises with them', () => {
    const medications = searchSet(medicine('Linezolid'), medicine('Apixaban'));
    expect(cardsOf(withPrefetch(request('Cefalexin'), { medications }))).toEqual([]);
    expect(topicsOf(withPrefetch(request('Rivaroxaban'), { medications }))).toContain('twoAnticoagulants critical');
  });

  it('takes a draft under the id of a charted order as its replacement', () => {
    const medications = searchSet(medicine('Apixaban', { id: 'order' }));
    expect(cardOn('twoAnticoagulants', withPrefetch(request('Rivaroxaban'), { medications }))).toBeUndefined();
  });

  it('speaks only of the selected drafts, or of all if the selection names none', () => {
    const draftOrders = searchSet(
      medicine('Meropenem', { status: 'draft' }),
      medicine('Paracetamol', { status: 'draft' }),
    );
    const selecting = (id) =>
      topicsOf(
        withContext(request('', { hook: 'order-select' }), { draftOrders, selections: [`MedicationRequest/${id}`] }),
      );
    expect(['Paracetamol', 'Meropenem', 'gone'].map(selecting)).toEqual([
      [],
      ['noApproval warning'],
      ['noApproval warning'],
    ]);
  });

  it('checks a draft with no id, a past end, or its drug in a Medication', () => {
    const drafts = [
      [medicine('Meropenem', { id: undefined, authoredOn: undefined, intent: 'proposal' })],
      [medicine('Meropenem', { dosageInstruction: [{ timing: { repeat: { boundsPeriod: { end: ago(48) } } } }] })],
      [
        medicine('', {
          id: 'x',
          medicationCodeableConcept: undefined,
          medicationReference: { reference: 'Medication/m' },
        }),
        { resourceType: 'Medication', id: 'm', code: { text: 'Meropenem' } },
      ],
    ];
    for (const each of drafts)
      expect(topicsOf(withContext(request(''), { draftOrders: searchSet(...each) }))).toContain('noApproval warning');
  });

  it('checks the drug against a culture, whose members two searches have found', () => {
    const member = (id, text, more) => ({
      resourceType: 'Observation',
      id,
      status: 'final',
      subject,
      code: { text },
      ...more,
    });
    const members = [
      member('grown', 'Bacteria identified', { valueString: 'Escherichia coli' }),
      member('tested', 'Cefalexin', { interpretation: [{ coding: [{ code: 'R' }] }] }),
    ];
    const report = {
      ...urine,
      conclusion: undefined,
      result: members.map(({ id }) => ({ reference: `Observation/${id}` })),
    };
    const sent = withPrefetch(request('Cefalexin'), {
      cultures: searchSet(report, ...members),
      observations: searchSet(...members),
    });
    expect(topicsOf(sent)).toEqual(['resistantOrganism critical']);
  });

  it('gives one card for each concern and at most five, and leaves nothing unsaid', () => {
    const medications = searchSet(...['Simvastatin', 'Warfarin', 'Valproate'].map((drug) => medicine(drug)));
    const conditions = searchSet({ resourceType: 'Condition', id: 'c', subject, code: { text: 'Pregnant' } });
    const drafts = ['Clarithromycin', 'Meropenem', 'Linezolid', 'Doxycycline', 'Amoxicillin', 'Daptomycin'];
    const draftOrders = searchSet(...drafts.map((drug) => medicine(drug, { status: 'draft' })));
    const sent = withPrefetch(withContext(request('', { allergy: 'Amoxil' }), { draftOrders }), {
      medications,
      conditions,
    });
    const cards = cardsOf(sent);
    expect(cards).toHaveLength(5);
    const [interactions, ...others] = cards.filter(({ summary }) => summary.startsWith('Interaction'));
    expect(others).toEqual([]);
    expect(interactions.detail).toMatch(/with simvastatin[^]*with warfarin/);
    const said = cards.map(({ detail }) => detail).join();
    for (const words of [
      'with valproate',
      'shows pregnancy',
      'Amoxil',
      'Linezolid is restricted',
      'Daptomycin is restricted',
    ])
      expect(said).toContain(words);
  });

  it('has nothing to say of a diet', () => {
    const draftOrders = searchSet({ resourceType: 'NutritionOrder', id: 'diet' });
    expect(cardsOf({ ...withContext(request(''), { draftOrders }), prefetch: undefined })).toEqual([]);
  });

  it('tells of a shortage, and of a drug that is off the formulary', () => {
    const listing = (drug, more) => ({ ...STARTER_KNOWLEDGE.listingOf(drug, null), ...more });
    const knowledge = Object.assign(new Knowledge(), {
      listingOf: (drug) =>
        listing(
          drug,
          drug === 'cefalexin' ? { shortage: 'Until *May*', alternatives: ['cefaclor'] } : { listed: false },
        ),
    });
    expect(cardsOf(request('Cefalexin'), { knowledge })).toMatchObject([
      { summary: 'Cefalexin is in shortage', detail: 'Shortage: Until \\*May\\*\n\nAlternatives: cefaclor.' },
    ]);
    expect(cardOn('formulary', request('Apixaban'), { knowledge })).toMatchObject({
      summary: 'Apixaban is not on the formulary',
      links: [{ label: 'Request an IPU' }, { label: 'Formulary: apixaban' }],
    });
  });
});

describe('with what Wardlight holds', () => {
  it('keeps an allergy that the medical record lacks', () => {
    const patientCase = held({
      allergies: [{ substance: 'Amoxicillin', reaction: 'anaphylaxis', severity: 'severe' }],
    });
    expect(topicsOf(request('Amoxicillin'), { patientCase })).toEqual(['allergyConflict critical']);
  });

  it('believes the medical record that an order has ended, unless it sent no orders', () => {
    const patientCase = held({ orders: [order('Apixaban')] });
    expect(cardOn('twoAnticoagulants', request('Rivaroxaban'), { patientCase })).toBeUndefined();
    const unsent = without(request('Rivaroxaban'), 'medications');
    expect(cardOn('twoAnticoagulants', unsent, { patientCase }).indicator).toBe('critical');
    expect(cardOn('missingData', unsent, { patientCase }).detail).toContain(
      "current medicines. Wardlight's own copy was used",
    );
  });

  it('goes by the later creatinine, whoever has it', () => {
    const kidneyCard = (hours) =>
      cardOn('kidneyDose', request('Meropenem'), {
        patientCase: held({ results: [result('creatinine', 300, hours)] }),
      });
    expect([kidneyCard(2)?.indicator, kidneyCard(30)]).toEqual(['warning', undefined]);
  });

  it('hides a dismissed flag on opening the chart, but not on ordering again', () => {
    const [{ key }] = rowOf('antimicrobial', { orders: [order('Meropenem')] }).flags.filter(
      ({ rule }) => rule === 'noApproval',
    );
    const patientCase = held({
      rounds: [{ ...newRound('antimicrobial'), dismissals: [{ key, by, at: ago(1), why: 'Agreed' }] }],
    });
    const view = request('Meropenem', { hook: 'patient-view' });
    expect(cardOn('noApproval', view, { patientCase: held() })).toBeDefined();
    expect(cardOn('noApproval', view, { patientCase })).toBeUndefined();
    expect(cardOn('noApproval', request('Meropenem'), { patientCase })).toBeDefined();
  });
});

describe('missing data', () => {
  const sent = request('Cefalexin');
  const other = {
    ...sent.prefetch.allergies.entry[0].resource,
    patient: { reference: 'Patient/other' },
    code: { text: 'Cefalexin' },
  };
  it.each([
    ['warning', 'Allergies are not recorded', withPrefetch(sent, { allergies: null })],
    ['warning', 'did not send: current medicines, results', without(sent, 'medications', 'results')],
    ['warning', 'did not send: cultures', withPrefetch(sent, { cultures: { resourceType: 'OperationOutcome' } })],
    [
      'warning',
      "did not send: the patient's details",
      withPrefetch(sent, { patient: { resourceType: 'Patient', id: 'other' } }),
    ],
    ['warning', 'is about another patient', withPrefetch(sent, { allergies: searchSet(other) })],
    [
      'warning',
      'Only the first page of "medications"',
      withPrefetch(sent, { medications: { ...searchSet(), link: [{ relation: 'next' }] } }),
    ],
    [
      'warning',
      'An entry of "results" holds no resource',
      withPrefetch(sent, { results: { resourceType: 'Bundle', entry: [null, 3] } }),
    ],
    ['warning', 'It names no drug', withContext(sent, { draftOrders: searchSet(medicine('', { id: 'x' })) })],
    ['info', '"617993" is not a drug that Wardlight knows', request('617993')],
    ['info', 'No creatinine in the last 48 hours', request('Cefalexin', { creatinineUmolL: null })],
  ])('is a %s that says "%s"', (indicator, words, asked) => {
    expect(cardsOf(asked)).toMatchObject([{ indicator, detail: expect.stringContaining(words) }]);
  });

  it('refuses an order hook with no drafts', () =>
    expect(() => cardsOf(withContext(sent, { draftOrders: undefined }))).toThrow('Send the draft orders'));
});

it("keeps people's text from becoming Markdown, and a summary under 140 characters", () => {
  const allergy = `Amoxicillin [x](https://bad.example) <b> ${'and so on '.repeat(20)}`;
  const { summary, detail } = cardOn('allergyConflict', request('Amoxicillin', { allergy }));
  expect(summary).toHaveLength(139);
  expect(detail).toContain('\\[x\\](https\\://bad.example) \\<b\\>');
});

(hasReferenceData ? describe : describe.skip)("the specification's own examples", () => {
  const example = (name) => readReferenceJson(`cds-hooks/${name}.json`);

  it.each(['order-select', 'order-sign'])('%s finds the amoxicillin against an allergy', (hook) => {
    const allergy = {
      resourceType: 'AllergyIntolerance',
      patient: { reference: 'Patient/1288992' },
      code: { text: 'Penicillin' },
    };
    const sent = { hook, hookInstance: 'a', ...example(`${hook}-context-r4`) };
    expect(cardOn('missingData', sent).summary).toMatch(/^Not fully checked: Allergies are not recorded/);
    expect(cardsOf({ ...sent, prefetch: { allergies: searchSet(allergy) } })[0]).toMatchObject({
      indicator: 'critical',
      summary: expect.stringMatching(/^Allergy conflict: Amoxicillin.clavulan/),
    });
  });

  it('patient-view takes a patient under any key, and says what else it lacks', () => {
    expect(cardOn('missingData', example('patient-view-request')).detail).toContain(
      'did not send: allergies, current medicines',
    );
    const bare = { hook: 'patient-view', hookInstance: 'a', ...example('patient-view-context') };
    expect(cardOn('missingData', bare).detail).toContain("did not send: the patient's details");
  });

  it('our cards use only the fields that theirs do', () => {
    const theirs = [1, 2].flatMap((serial) => example(`cards-response-${serial}`).cards);
    const fieldsOf = (cards) => new Set(cards.flatMap((card) => [card, ...(card.links ?? [])].flatMap(Object.keys)));
    expect([...fieldsOf(theirs)]).toEqual(expect.arrayContaining([...fieldsOf(cardsOf(request('Meropenem')))]));
  });
});

it("answers the manual's request as the manual says", () => {
  const sample = JSON.parse(/```json([^`]+)```/.exec(readFileSync('docs/cds-hooks.md', 'utf8'))[1]);
  const cards = cardsOf(sample);
  expect(cards[0]).toMatchObject({ indicator: 'critical', summary: expect.stringMatching(/^Allergy conflict/) });
  expect(cards.map(({ summary }) => summary)).toContainEqual(expect.stringMatching(/^Not fully checked.*did not send/));
});
