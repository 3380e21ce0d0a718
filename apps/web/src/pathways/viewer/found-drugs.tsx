import { Link } from 'react-router';
import { DrugLine } from '../../formulary/drug-line';
import { drugPath, useDrugSearch } from '../../formulary/use-drug-search';
import { matches } from './matching';
import { Shelf } from './shelf';

const MOST_DRUGS = 4;

/** A near spelling, or a match inside a word, is left out, since most of what is typed here is no drug at all. */
export function FoundDrugs({ typed, kept }: { typed: string; kept: string }) {
  const { data, isEarlier } = useDrugSearch(typed);
  const hits = isEarlier
    ? []
    : (data?.hits ?? [])
        .filter(({ name, isNear, foundAs }) => !isNear && matches(typed, name, foundAs ?? ''))
        .slice(0, MOST_DRUGS);
  return (
    <Shelf title="Drugs">
      {hits.map((hit) => (
        <li key={hit.name} className="pathway-row">
          <Link to={`${drugPath(hit.name)}${kept && `&${kept}`}`}>
            <DrugLine hit={hit} />
          </Link>
        </li>
      ))}
    </Shelf>
  );
}
