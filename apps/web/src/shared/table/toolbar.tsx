import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { DownloadIcon, FilterIcon, PrintIcon, SearchIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { naturally, unique } from '#kernel';
import type { Facet, View } from './columns';
import { SavedViews } from './saved-views';

const MOST_UNFOLDED = 3;

interface Props<Row> {
  listName: string;
  rows: readonly Row[];
  facets: readonly Facet<Row>[];
  view: View;
  tools?: ReactNode;
  onSearch: (search: string) => void;
  onChange: (settings: Record<string, string | null>) => void;
  onExport: () => void;
}

export function Toolbar<Row>({ listName, rows, facets, view, tools, onSearch, onChange, onExport }: Props<Row>) {
  const dropDowns = facets.filter(({ counted }) => !counted);
  const folds = dropDowns.length > MOST_UNFOLDED;
  const [isUnfolded, setUnfolded] = useState(false);
  // One that is in use always shows, so that nobody takes a part of the list for the whole.
  const shown = dropDowns.filter(({ id }) => !folds || isUnfolded || view.chosen[id]);
  return (
    <div className={`table-toolbar cluster no-print ${folds && !isUnfolded ? 'folded' : ''}`}>
      <InputGroup
        type="search"
        aria-label="Filter the list"
        placeholder="Filter"
        autoComplete="off"
        maxLength={100}
        leftIcon={<SearchIcon />}
        value={view.search}
        onValueChange={onSearch}
      />
      {folds && (
        <Button
          icon={<FilterIcon />}
          text="Filters"
          active={isUnfolded}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        />
      )}
      {shown.map((facet) => {
        const chosen = view.chosen[facet.id] ?? '';
        const values = unique([...rows.flatMap((row) => facet.values(row)), chosen]).filter(Boolean);
        return (
          <HTMLSelect
            key={facet.id}
            aria-label={facet.title}
            value={chosen}
            options={[{ value: '', label: `Any ${facet.title.toLowerCase()}` }, ...values.sort(naturally)]}
            onChange={({ target }) => onChange({ [facet.id]: target.value })}
          />
        );
      })}
      <div className="table-actions cluster">
        {tools}
        <SavedViews listName={listName} current={{ ...view.chosen, sort: view.sort }} onChoose={onChange} />
        <Button icon={<PrintIcon />} text="Print" title="Print" onClick={() => print()} />
        <Button icon={<DownloadIcon />} text="Export" title="Export" onClick={onExport} />
      </div>
    </div>
  );
}
