/** Where today's program means to answer otherwise than the release that recorded an installation. Each mends one answer. */
const CHANGES = [
  // The starter hint for "Narrower option" asks for a review, and no longer for a change.
  (url, json) => {
    const hint =
      url === '/api/stewardship/settings' &&
      json.hints.find(({ hintDescription }) =>
        hintDescription.startsWith('The organism is susceptible to a narrower agent'),
      );
    if (hint)
      hint.hintDescription =
        'Susceptibilities are final. Please review whether a narrower agent would treat this infection at its site.';
  },
  // Three more cephalosporins are known to share cefalexin's side chain, from no named source.
  (url, { facts, sharesSideChainWith }) => {
    if (url !== '/api/formulary/entry?name=cefalexin') return;
    facts.source = facts.source.replace('; PMC5113146', ' and PMC5113146, where they list the drug');
    sharesSideChainWith.splice(4, 0, 'cefadroxil', 'cefradine');
    sharesSideChainWith.push('cefprozil');
  },
  // "None known" on a merged record no longer hides the survivor's allergy.
  (_, { patient }) => {
    if (patient?.number === 'KEPT') patient.allergies = [{ substance: 'Penicillin', reaction: 'anaphylaxis' }];
  },
  // A stay, an order, a dose and a result that a feed and a file both told of are one of each.
  (url, chart) => {
    if (!url.endsWith('/chart') || chart.patient.number !== 'TWICE') return;
    const [[filed, fed], sources] = [chart.stays, ['file', 'hl7']];
    chart.patient.placement = null;
    chart.stays = [{ admitted: fed.admitted, moves: fed.moves, discharged: filed.discharged, sources }];
    chart.orders = [{ ...chart.orders[1], endedAt: '2026-07-03T16:00:00.000Z', sources }];
    // The second dose was "Held", but format 1 did not store that.
    chart.administrations = [{ ...chart.administrations[0], sources }, chart.administrations[2]];
    chart.results = [{ ...chart.results[0], sources }];
  },
  // An approval that was extended after it had expired is not charged for the nine days between.
  (url, ipu) => {
    if (url.startsWith('/api/ipus/') && ipu.patient.number === 'LAPSED')
      Object.assign(ipu, { approvalDuration: 14, costDollars: 1400 });
  },
  // Two weeks at $900, cut to one and extended by one, cost $900.
  (url, ipu) => {
    if (url === '/api/ipus/ca119b3e-23ad-4663-9f95-b485e980676c') ipu.costDollars = 900;
  },
];

export function asItReadsToday({ url }, answer) {
  const copy = structuredClone(answer);
  if (copy.json) for (const change of CHANGES) change(url, copy.json);
  return copy;
}
