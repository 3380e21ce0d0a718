import { Knowledge, RowChecker, STARTER_KNOWLEDGE, readIsolates, resultsOf } from '#formulary/domain';

const under = (standard) =>
  new Knowledge([{ table: 'laboratory', key: 'laboratory', revision: 1, row: { name: 'Laboratory', standard } }]);
const KNOWLEDGE = { EUCAST: under('EUCAST'), CLSI: under('CLSI'), neither: STARTER_KNOWLEDGE };

/** A test reads `drug=R`, or `drug=<=0.5` for an MIC alone. */
function isolateOf(organismText, tests, knowledge) {
  const all = tests
    .split(', ')
    .filter(Boolean)
    .map((test) => test.split(/=(.*)/));
  const isVerdict = ([, value]) => /^[A-Z]+$/.test(value);
  const susceptibilities = all
    .filter(isVerdict)
    .map(([antimicrobialText, interpretation]) => ({ antimicrobialText, interpretation }));
  const measured = all.filter((test) => !isVerdict(test)).map(([testText, value]) => ({ testText, value }));
  return readIsolates([{ organismText, susceptibilities, measured }], knowledge)[0];
}

it.each([
  ['ceftriaxone', 'blood', 'Enterococcus faecalis', 'ceftriaxone=S', 'inactive'],
  ['cefepime', 'brain', 'Listeria monocytogenes', '', 'inactive'],
  ['meropenem', 'lung', 'Stenotrophomonas maltophilia', '', 'inactive'],
  ['caspofungin', 'blood', 'Cryptococcus neoformans', '', 'inactive'],
  ['cefazolin', 'blood', 'Staphylococcus argenteus', 'cefoxitin=R', 'inactive'],
  ['ceftaroline', 'skin', 'MRSA', '', 'likely'],
  ['flucloxacillin', 'blood', 'MSSA', '', 'active'],
  ['cefazolin', 'blood', 'S. aureus', 'oxacillin=S', 'active'],
  ['cefazolin', 'brain', 'S. aureus', 'oxacillin=S', 'unreliable'],
  ['clindamycin', 'skin', 'S. aureus', 'clindamycin=S, Inducible clindamycin resistance=Positive', 'unreliable'],
  ['ceftriaxone', 'bladder', 'Enterobacter cloacae', 'ceftriaxone=S', 'active'],
  ['ceftriaxone', 'lung', 'Klebsiella aerogenes', 'ceftriaxone=S', 'unreliable'],
  ['ceftriaxone', 'blood', 'Serratia marcescens', 'ceftriaxone=S', 'active'],
  ['piperacillin-tazobactam', 'blood', 'E. coli', 'cefotaxime=R, TZP=S', 'unreliable'],
  ['piperacillin-tazobactam', 'blood', 'E. coli, ESBL negative', 'cefotaxime=R, TZP=S', 'active'],
  ['meropenem', 'blood', 'K. pneumoniae OXA-48', 'meropenem=S', 'unreliable'],
  ['meropenem', 'blood', 'K. pneumoniae', 'ertapenem=R, meropenem=S', 'active'],
  ['ceftazidime-avibactam', 'blood', 'K. pneumoniae NDM-1', '', 'inactive'],
  ['ceftazidime-avibactam', 'blood', 'K. pneumoniae KPC', '', 'likely'],
  ['benzylpenicillin', 'brain', 'pneumococcus', 'Penicillin (meningitis)=R, Penicillin (non-meningitis)=S', 'inactive'],
  ['benzylpenicillin', 'lung', 'pneumococcus', 'Penicillin (meningitis)=R, Penicillin (non-meningitis)=S', 'active'],
  ['benzylpenicillin', 'brain', 'pneumococcus', 'penicillin=S, PEN=0.5', 'inactive'],
  ['vancomycin', 'gut', 'C. difficile', '', 'inactive'],
  ['ciprofloxacin', 'blood', 'E. coli', '', 'unknown'],
])('intravenous %s in the %s against %s (%s) is %s', (name, site, organism, tests, verdict) => {
  const { activities, matcher } = STARTER_KNOWLEDGE;
  const isolate = isolateOf(organism, tests, STARTER_KNOWLEDGE);
  expect(activities.of(isolate, { drug: matcher.named(name), route: 'iv', site }).verdict).toBe(verdict);
});

it.each([
  ['EUCAST', 'active'],
  ['CLSI', 'unreliable'],
  ['neither', 'unknown'],
])('under %s, I is %s', (standard, verdict) => {
  const knowledge = KNOWLEDGE[standard];
  const exposure = { drug: knowledge.matcher.named('ceftazidime'), route: 'iv', site: 'blood' };
  const activity = knowledge.activities.of(isolateOf('P. aeruginosa', 'CAZ=I', knowledge), exposure);
  expect(activity).toMatchObject({ verdict, source: null, reason: expect.stringContaining('reports ceftazidime I') });
});

it.each([
  ['EUCAST', 'S. aureus', 'ciprofloxacin=<=0.5', 'I'],
  ['EUCAST', 'S. aureus', 'ciprofloxacin=2', 'I'],
  ['EUCAST', 'S. aureus', 'ciprofloxacin=>2', 'R'],
  ['EUCAST', 'E. coli', 'cefepime=4', 'I'],
  ['EUCAST', 'E. coli', 'cefepime=1.5', 'I'],
  ['EUCAST', 'E. coli', 'cefepime=<=2', undefined],
  ['EUCAST', 'E. coli', 'cefepime=>1', undefined],
  ['EUCAST', 'E. coli', 'cefepime=>=4', undefined],
  ['EUCAST', 'E. coli', 'co-trimoxazole=<=20', 'S'],
  ['EUCAST', 'pneumococcus', 'penicillin=0.06', 'S'],
  ['CLSI', 'E. coli', 'cefepime=8', 'SDD'],
  ['CLSI', 'E. coli', 'cefepime=16', 'R'],
  ['neither', 'E. coli', 'cefepime=2', undefined],
  ['neither', 'E. coli', 'cefepime=64', 'R'],
  ['neither', 'E. coli', 'AMP_ND10=17', 'S'],
  ['neither', 'E. coli', 'AMP_ND10=13', 'R'],
])('under %s, %s with %s is %s', (standard, organism, test, verdict) => {
  const knowledge = KNOWLEDGE[standard];
  const [result] = resultsOf(isolateOf(organism, test, knowledge), 'blood', knowledge);
  expect([result?.verdict, Boolean(result?.inferredFrom)]).toEqual([verdict, verdict !== undefined]);
});

it.each(['organisms', 'specimens', 'activity', 'breakpoints', 'syndromes'])(
  'ships %s whose every name is known',
  (table) => {
    const checker = new RowChecker(table, STARTER_KNOWLEDGE, []);
    expect(STARTER_KNOWLEDGE.data[table].flatMap((row) => checker.check(row).problems)).toEqual([]);
  },
);

it('refuses a rule about an organism or a drug that nothing answers to', () => {
  const row = { name: 'Local', effect: 'inactive', organisms: 'Enterocuccus', drugs: 'cefalosporinz' };
  const { problems } = new RowChecker('activity', STARTER_KNOWLEDGE, []).check(row);
  expect(problems.map(({ field }) => field)).toEqual(['organisms', 'drugs']);
});
