import { get } from 'react-hook-form';
import { z } from 'zod';
import { isSame, type Fields } from '../../shared/form/merge-draft';
import { asPlaced, mergeItem, place, schemaAt, wholeOf, withFieldsFrom } from './item-fields';

const fields = z.record(z.string(), z.unknown());

/** What is in one of the builder's forms. All of it that is valid and undisputed is saved by itself. */
export const typing = z.object({
  at: place,
  /** The item as the draft has it. */
  base: fields,
  mine: fields,
  /** The item as it was when the user entered the field that they are in. */
  entered: fields,
  clashes: z.array(z.array(z.string()).readonly()),
});
export type Typing = z.infer<typeof typing>;

export const openClashes = ({ base, mine, clashes }: Typing) =>
  clashes.filter((paths) => paths.some((path) => !isSame(get(base, path), get(mine, path))));

export const faultsIn = ({ at, mine }: Typing) =>
  (schemaAt(at, mine).safeParse(mine).error?.issues ?? []).map(({ path, message }) => ({
    path: path.join('.'),
    message,
  }));

export const isWithheld = (typed: Typing) => openClashes(typed).length > 0 || faultsIn(typed).length > 0;

/** The same typing over an item that someone else has changed. */
export function followed(typed: Typing, theirs: Fields): Typing {
  if (isSame(typed.base, theirs)) return typed;
  const { values, clashes } = mergeItem(typed.base, typed.mine, theirs);
  const earlier = openClashes(typed).filter((paths) => !clashes.some((each) => isSame(each, paths)));
  const entered = mergeItem(typed.base, theirs, typed.entered).values;
  return { at: typed.at, base: theirs, mine: asPlaced(typed.at, values), entered, clashes: [...earlier, ...clashes] };
}

/**
 * The item as it may be saved, if it may. A faulty field goes back to what it held before it was entered: the 2 on the
 * way to 21 was never meant. The rest of a faulty dose waits with it, or the old amount would be saved in the new unit.
 */
export function saveable(typed: Typing): Fields | undefined {
  const { at, base, mine, entered } = typed;
  const undisputed = withFieldsFrom(base, openClashes(typed).flat(), mine);
  const faulty = faultsIn({ ...typed, mine: undisputed }).flatMap(({ path }) => wholeOf(path));
  const { data } = schemaAt(at, mine).safeParse(withFieldsFrom(entered, faulty.filter(Boolean), undisputed));
  return data && asPlaced(at, data);
}
