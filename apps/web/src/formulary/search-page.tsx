import { Callout, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { Link } from 'react-router';
import { getFormularyEntry, listFormularySites } from '#formulary/contract';
import { requestIpu } from '#ipu/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { SidePanel } from '../shared/side-panel';
import { Empty, Loaded } from '../shared/states';
import { useAddress } from '../shared/use-address';
import { DrugEntry } from './drug-entry';
import { DrugLine } from './drug-line';
import { useDrugSearch } from './use-drug-search';

function Entry({ name, site }: { name: string; site: string | null }) {
  const call = useCall(getFormularyEntry, { name, site: site ?? undefined });
  return <Loaded call={call}>{(entry) => <DrugEntry entry={entry} />}</Loaded>;
}

export function SearchPage() {
  const address = useAddress();
  const [drug, site, patient] = [address.get('drug'), address.get('site'), address.get('patient')];
  const [text, setText] = useState('');
  const search = useDrugSearch(text, site);
  const sites = useCall(listFormularySites, {}).data?.sites ?? [];
  const mayRequest = useMay(requestIpu.access);

  return (
    <div className="with-panel">
      <div className="stack">
        <div className="cluster">
          <InputGroup
            autoFocus={!drug}
            className="search-box"
            size="large"
            leftIcon={<SearchIcon />}
            aria-label="Name, brand or class"
            placeholder="Name, brand or class"
            autoComplete="off"
            maxLength={100}
            value={text}
            onValueChange={setText}
            onKeyDown={({ key }) =>
              key === 'Enter' && !search.isEarlier && address.set({ drug: search.data?.hits[0]?.name ?? drug })
            }
          />
          {sites.length > 0 && (
            <HTMLSelect
              large
              aria-label="Site"
              value={site ?? ''}
              options={[{ value: '', label: 'Whole health service' }, ...sites]}
              onChange={({ target }) => address.set({ site: target.value })}
            />
          )}
        </div>
        <Loaded call={search}>
          {({ total, hits }) =>
            total === 0 ? (
              <Empty title="Not on the formulary">
                Try fewer letters, or the generic name.{' '}
                {mayRequest && <Link to="/IPUManagementDash/new">Request an IPU</Link>}
              </Empty>
            ) : (
              <>
                {hits[0]?.isNear && (
                  <Callout intent="warning">Nothing is spelt like that. These are near: check the name.</Callout>
                )}
                <p role="status" className="muted">
                  {hits.length < total && `The first ${hits.length} of `}
                  {plural(total, 'drug')}
                </p>
                <ul className="card choice-list plain-list" aria-label="Drugs">
                  {hits.map((hit) => (
                    <li key={hit.name}>
                      <Link
                        to={`?${new URLSearchParams({ drug: hit.name, ...(site && { site }), ...(patient && { patient }) }).toString()}`}
                        aria-current={hit.name === drug}
                      >
                        <DrugLine hit={hit} />
                      </Link>
                    </li>
                  ))}
                </ul>
              </>
            )
          }
        </Loaded>
      </div>
      {drug && (
        <SidePanel
          key={drug}
          title={drug.charAt(0).toUpperCase() + drug.slice(1)}
          onClose={() => address.set({ drug: null })}
        >
          <Entry name={drug} site={site} />
        </SidePanel>
      )}
    </div>
  );
}
