import { Button, Checkbox } from '@blueprintjs/core';
import { useState } from 'react';
import { v4 as randomId } from 'uuid';
import { groupBy } from '#kernel';
import { kindOf } from '#pathways/contract';
import { formatAudience } from '#pathways/domain';
import { PALETTE, pagesFrom, type PaletteItem } from '#pathways/domain/templates';
import { SearchField } from '../../shared/search-field';
import { matches } from '../viewer/matching';
import { addPages, addWidget, selectedPages } from './actions';
import { useBuilding } from './building';

export function Palette() {
  const building = useBuilding();
  const { audience, forPatients } = building.content.details;
  const [typed, setTyped] = useState('');
  const [showsAll, setShowsAll] = useState(false);

  const suits = (item: PaletteItem) =>
    audience.some((group) => item.suitsPatients.includes(group)) &&
    !(forPatients && 'widget' in item && kindOf(item.widget.id).staffOnly);
  const hasPage = selectedPages(building).length === 1;
  const found = PALETTE.filter((item) => matches(typed, item.label, item.searchTerms) && (hasPage || 'script' in item));
  const hidden = found.filter((item) => !suits(item)).length;

  function add(item: PaletteItem) {
    setTyped('');
    if ('widget' in item) addWidget(building, item.widget);
    else building.show(addPages(building, pagesFrom(item.script, randomId))[0] ?? '');
  }

  return (
    <section className="stack palette" aria-label="Palette">
      <SearchField
        label="Search the palette"
        placeholder="Add a widget, calculator or set of pages"
        value={typed}
        onValueChange={setTyped}
      />
      {[...groupBy(showsAll ? found : found.filter(suits), ({ group }) => group)].map(([group, items]) => (
        <details key={group} open={typed !== '' || group === 'Widgets' || !hasPage}>
          <summary>{group}</summary>
          <div className="cluster">
            {items.map((item) => (
              <Button key={item.label} variant="outlined" onClick={() => add(item)}>
                {item.label}
                {!suits(item) && ` (${formatAudience({ audience: [...item.suitsPatients] })})`}
              </Button>
            ))}
          </div>
        </details>
      ))}
      {found.length === 0 && <p className="muted">Nothing matches.</p>}
      {hidden > 0 && (
        <Checkbox
          label={`Also show ${hidden} that do not suit these patients`}
          checked={showsAll}
          onChange={() => setShowsAll(!showsAll)}
        />
      )}
    </section>
  );
}
