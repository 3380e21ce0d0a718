import { Callout } from '@blueprintjs/core';
import { Link } from 'react-router';
import { CLASS_OF_CATEGORY, DRUG_PROPERTIES, type DrugFacts, type getFormularyEntry } from '#formulary/contract';
import { requestIpu } from '#ipu/contract';
import { FORMULARY_EDITORS, plural, type OutputOf } from '#kernel';
import { listPathwaysOfDrug } from '#pathways/contract';
import { requestApproval } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { Details } from '../shared/details';
import { useMay } from '../shared/me';
import { UserLink } from '../shared/rich-text/rich-text-view';
import { useAddress } from '../shared/use-address';
import { AntimicrobialPage } from './antimicrobial-page';
import { PolicyBadge } from './drug-line';
import { MonographView } from './monograph-view';
import { drugPath } from './use-drug-search';

const joined = (items: (string | false | null)[], between = ', ') => items.filter(Boolean).join(between) || null;

const linked = (links: { title: string; address: string | null }[]) =>
  links.length === 0
    ? null
    : links.map(({ title, address }, index) => (
        <div key={index} className="listed-link">
          {address ? <UserLink to={address}>{title}</UserLink> : title}
        </div>
      ));

function Facts({ facts, alike }: { facts: DrugFacts; alike: string[] }) {
  const figures = (unit: string, byRoute: Record<string, number | null>) =>
    joined(Object.entries(byRoute).map(([route, figure]) => figure !== null && `${figure}${unit} ${route}`));
  const ddd = figures(` ${facts.dddUnit}`, { 'by mouth': facts.dddOral, injected: facts.dddInjected });
  const morphine = figures('', {
    'for each mg by mouth': facts.morphineOral,
    'for each mg injected': facts.morphineInjected,
    'for each mg under the tongue': facts.morphineSublingual,
    'for each microgram an hour of a patch': facts.morphinePatch,
  });
  return (
    <section className="stack tight">
      <h3>About this drug</h3>
      <Details
        items={{
          Class: facts.family,
          'ATC code': facts.atc,
          'Also called': joined([
            ...facts.aliases,
            ...facts.sharedBrands.map((brand) => `${brand} (with other drugs)`),
          ]),
          'Allergy group': facts.allergyGroup,
          'Similar side chain': joined(alike),
          Properties: joined(
            facts.properties.map((property) => DRUG_PROPERTIES[property]),
            '; ',
          ),
          'AWaRe group': joined([facts.aware, facts.awareInjected && `${facts.awareInjected} when injected`]),
          DDD: ddd && `${ddd} (${facts.dddYear}). A unit for counting, not a dose.`,
          'Morphine factor': morphine && `${morphine}. Unsafe for switching drugs.`,
        }}
      />
      <p className="muted">{facts.source ?? 'No source is given.'}</p>
    </section>
  );
}

export function DrugEntry({ entry }: { entry: OutputOf<typeof getFormularyEntry> }) {
  const { name, facts, listing, otherSites, sources, monograph } = entry;
  const { listed, trafficLight, indications, shortage } = listing;
  const [mayRequest, mayEdit] = [useMay(requestIpu.access), useMay(FORMULARY_EDITORS)];
  const isRestricted = !listed || trafficLight === 'red' || trafficLight === 'yellow';
  const isAntimicrobial = facts && CLASS_OF_CATEGORY[facts.category] === 'antimicrobial';
  const needsCode = useMay(requestApproval.access) && isRestricted && isAntimicrobial;
  const uses = indications.map(({ indication, maxDays }) =>
    maxDays ? `${indication}, up to ${plural(maxDays, 'day')}` : indication,
  );
  const patient = useAddress().get('patient');
  const advising = (useCall(listPathwaysOfDrug, { drug: name }).data?.pathways ?? [])
    .filter(({ id }) => !listing.pathways.some(({ address }) => address.includes(id)))
    .map(({ id, title }) => ({
      title,
      address: `/UserView?pathway=${id}${patient ? `&patient=${encodeURIComponent(patient)}` : ''}`,
    }));
  const row = [name, listing.site].filter(Boolean).join(' @ ').toLowerCase();

  return (
    <>
      <div className="cluster spread">
        <PolicyBadge {...listing} />
        <div className="cluster">
          {needsCode && (
            <Link
              className={`bp6-button ${listed && trafficLight === 'red' ? 'bp6-intent-primary' : ''}`}
              to={`/ApprovalCodes?drug=${encodeURIComponent(name)}`}
            >
              Request a code
            </Link>
          )}
          {mayRequest && (!listed || indications.length > 0) && (
            <Link
              className={`bp6-button ${listed ? '' : 'bp6-intent-primary'}`}
              to={`/IPUManagementDash/new?drug=${encodeURIComponent(name)}`}
            >
              {listed ? 'Request an IPU for another use' : 'Request an IPU'}
            </Link>
          )}
          {mayEdit && (
            <Link className="bp6-button" to={`/ReferenceData?row=${encodeURIComponent(row)}`}>
              Edit the listing
            </Link>
          )}
        </div>
      </div>
      {isRestricted && trafficLight && <p>In sepsis, do not delay the first dose while you wait for an approval.</p>}
      {shortage && (
        <Callout intent="warning">
          <strong>Shortage.</strong> {shortage}
        </Callout>
      )}
      {isAntimicrobial && <AntimicrobialPage name={name} />}
      <Details
        items={{
          'Applies to': listing.site ?? 'The whole health service',
          'Differs at': joined(otherSites),
          'Allowed for':
            joined(uses, '\n') ?? (listed && trafficLight === 'yellow' ? 'No indications are listed yet' : null),
          'Who approves': listing.approver ?? (listed ? null : 'An IPU approver'),
          Alternatives: linked(listing.alternatives.map((title) => ({ title, address: drugPath(title) }))),
          Notes: listing.notes,
          Pathways: linked([...listing.pathways, ...advising]),
          Toolkits: linked(listing.toolkits),
          References: linked(
            sources.map((source) => ({
              title: source.paid ? `${source.name} (paid)` : source.name,
              address: source.defaultAddress,
            })),
          ),
        }}
      />
      <section>
        {monograph ? <MonographView version={monograph} /> : <p className="muted">No monograph has been signed off.</p>}
      </section>
      {facts && <Facts facts={facts} alike={entry.sharesSideChainWith} />}
    </>
  );
}
