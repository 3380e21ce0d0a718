import { Button, ButtonGroup } from '@blueprintjs/core';
import { StarEmptyIcon, StarIcon } from '@blueprintjs/icons';
import { Suspense, lazy, useState } from 'react';
import { groupBy } from '#kernel';
import {
  PATIENT_GROUPS,
  getMyPathways,
  setFavouritePathway,
  type PatientGroup,
  type PublishedPathway,
} from '#pathways/contract';
import { formatAudience } from '#pathways/domain';
import type { PublishedToolkit } from '#toolkits/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { onDemand } from '../../shared/area';
import { Failure } from '../../shared/failure';
import { useMay } from '../../shared/me';
import { SearchField } from '../../shared/search-field';
import { Empty } from '../../shared/states';
import { useAddress } from '../../shared/use-address';
import { byFit, matches, matchesPathway } from './matching';
import { Shelf, ShelfRow } from './shelf';

const DraftList = onDemand(async () => (await import('./draft-trial')).DraftList);

const FoundDrugs = lazy(async () => ({ default: (await import('./found-drugs')).FoundDrugs }));

interface Props {
  pathways: PublishedPathway[];
  toolkits: PublishedToolkit[];
  /** The part of the address that goes on to whatever is opened. */
  kept: string;
  /** The chosen patient's. */
  ownGroup?: PatientGroup;
}

export function Catalogue({ pathways, toolkits, kept, ownGroup }: Props) {
  const address = useAddress();
  // Not in the address, since someone may type a patient's name here.
  const [typed, setTyped] = useState('');
  const chosenGroup = address.get('for') ?? ownGroup ?? 'all';
  const group = chosenGroup === 'all' ? undefined : chosenGroup;
  const { favourites = [], recents = [] } = useCall(getMyPathways, {}).data ?? {};
  const favour = useCommand(setFavouritePathway);
  const isTester = useMay({ anyOf: ['productTester'] });

  const shown = pathways.filter(
    (each) => matchesPathway(typed, each) && (!group || each.audience.some((own) => own === group)),
  );
  const kits = toolkits.filter(({ title, category, description }) => matches(typed, title, category, description));
  const pathTo = (kind: string, id: string) => `/UserView?${kind}=${id}${kept && `&${kept}`}`;
  const row = (pathway: PublishedPathway) => {
    const { id, title, description, forPatients } = pathway;
    const isFavourite = favourites.includes(id);
    const about = [formatAudience(pathway), forPatients && 'for patients', description].filter(Boolean).join(' · ');
    return (
      <ShelfRow key={id} to={pathTo('pathway', id)} title={title} about={about}>
        <Button
          variant="minimal"
          size="large"
          icon={isFavourite ? <StarIcon /> : <StarEmptyIcon />}
          aria-label={`Favourite: ${title}`}
          aria-pressed={isFavourite}
          onClick={() => void favour.run({ id, favourite: !isFavourite })}
        />
      </ShelfRow>
    );
  };
  const among = (ids: string[]) => (typed ? [] : ids.flatMap((id) => shown.filter((each) => each.id === id)).map(row));

  return (
    <>
      <div className="cluster">
        <SearchField
          className="grow"
          size="large"
          label="Search: infection, drug or organism"
          value={typed}
          onValueChange={setTyped}
        />
        <ButtonGroup size="large" role="group" aria-label="Patients">
          {Object.entries({ all: 'All', ...PATIENT_GROUPS }).map(([value, label]) => (
            <Button
              key={value}
              text={label}
              intent={value === chosenGroup ? 'primary' : 'none'}
              aria-pressed={value === chosenGroup}
              onClick={() => address.set({ for: value })}
            />
          ))}
        </ButtonGroup>
      </div>
      <Failure error={favour.error} />
      {typed.trim().length >= 3 && (
        <Suspense>
          <FoundDrugs typed={typed} kept={kept} />
        </Suspense>
      )}
      {typed && <Shelf title="Pathways">{byFit(typed, shown).map(row)}</Shelf>}
      {shown.length + kits.length === 0 && (
        <Empty title={pathways.length > 0 ? 'No pathway matches' : 'No pathway has been published'}>
          {pathways.length > 0
            ? 'Try fewer words, or all patients.'
            : 'A builder can add the starter pathways, and a publisher signs them off.'}
        </Empty>
      )}
      <div className="category-grid">
        <Shelf title="Favourites">{among(favourites)}</Shelf>
        <Shelf title="Recent">{among(recents)}</Shelf>
        <Shelf title="Toolkits">
          {kits.map(({ id, title, description }) => (
            <ShelfRow key={id} to={pathTo('toolkit', id)} title={title} about={description} />
          ))}
        </Shelf>
        {isTester && <DraftList />}
      </div>
      <div className="category-grid">
        {[...groupBy(typed ? [] : shown, ({ category }) => category)]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([category, within]) => (
            <Shelf key={category} title={category}>
              {within.map(row)}
            </Shelf>
          ))}
      </div>
    </>
  );
}
