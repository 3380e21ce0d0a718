import { Button, Callout } from '@blueprintjs/core';
import { get } from 'react-hook-form';
import {
  DOSING_WEIGHTS,
  formatDoseRule,
  formatSchedule,
  kindOf,
  type DoseLine,
  type PathwayContent,
  type TableSettings,
  type Widget,
} from '#pathways/contract';
import { describeDraftEvent, titleOf, wordsOf } from '#pathways/domain';
import { Clashes, type ShownClash } from '../../shared/form/clashes';
import { nameInWords, sideInWords } from '../../shared/form/in-words';
import { valueAt, type Clash, type Fields } from '../../shared/form/merge-draft';
import { useBuilding } from './building';
import { TABLE_SIZE, doseLineAt, itemAt } from './item-fields';
import { faultsIn, openClashes, type Typing } from './typing';

function nameOf({ pages }: PathwayContent, { at, mine }: Typing): string {
  const page = pages.find(({ _id }) => _id === at.pageId);
  if (!page) return 'The details';
  return `${at.widgetId ? `${kindOf((mine as Widget).id).label} on ` : ''}"${titleOf(page)}"`;
}

function doseInWords(line: DoseLine): string {
  // What is being typed may not be a number yet.
  const isReadable = [line.dose, line.maxDose].every((amount) => typeof amount !== 'string');
  const amount = isReadable ? (formatDoseRule(line) ?? '(no dose given)') : '(not a number)';
  const weight = line.perKgOf ? `, on ${DOSING_WEIGHTS[line.perKgOf]}` : '';
  return `${line.drug} ${amount} ${formatSchedule(line)}${weight}`;
}

function clashInWords([path = '']: Clash, own: Fields, other: Fields): string {
  const line = doseLineAt(path);
  if (line) return doseInWords(valueAt(own, line) as DoseLine);
  if (path !== TABLE_SIZE) return sideInWords(get(own, path), get(other, path));
  const { tableContents } = own.tableSettings as TableSettings;
  return tableContents.map((row) => row.map(({ text }) => text || '(blank)').join(' | ')).join('\n');
}

/** Everything that keeps the draft from being saved, wherever in it that is. `isOpen` forms show their own faults. */
export function Unsettled({ isOpen, onShow }: { isOpen: (typed: Typing) => boolean; onShow: (typed: Typing) => void }) {
  const { session, view } = useBuilding();
  const disputed = view.withheld.flatMap((typed) =>
    openClashes(typed).map((paths): ShownClash => {
      const side = (own: Fields, other: Fields) => clashInWords(paths, own, other);
      return {
        label: `${nameOf(view.content, typed)}: ${nameInWords(paths[0] ?? '')}`,
        theirs: side(typed.base, typed.mine),
        mine: side(typed.mine, typed.base),
        onSettle: (chosen) => session.change((work) => work.settle(typed.at, paths, chosen)),
      };
    }),
  );
  const unmerged = view.unmerged.map((each): ShownClash => ({
    label: `You ${describeDraftEvent(each.edit)}`,
    theirs: each.why,
    mine: 'widget' in each.edit.data ? wordsOf(each.edit.data.widget) : 'Not saved',
    onSettle: (chosen) => session.change((work) => work.settleUnmerged(each, chosen)),
  }));
  return (
    <>
      <Clashes clashes={[...disputed, ...unmerged]} />
      {view.withheld.map((typed) => {
        const [fault] = isOpen(typed) ? [] : faultsIn(typed);
        return (
          fault && (
            <Callout key={itemAt(typed.at)} compact icon={null} intent="danger" role="alert" className="cluster spread">
              <p>
                {nameOf(view.content, typed)} has a change of yours that is not saved: {fault.message}.
              </p>
              <Button text="Show it" onClick={() => onShow(typed)} />
            </Callout>
          )
        );
      })}
    </>
  );
}
