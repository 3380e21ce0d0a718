import { z } from 'zod';
import { EMPTY_RICH_TEXT } from '#kernel/rich-text';
import type { Traits } from './widget-kind.js';
import * as exported from './widgets/index.js';

type Kind = Extract<(typeof exported)[keyof typeof exported], { schema: z.ZodObject }>;

export const WIDGET_KINDS = Object.values(exported).filter(
  (each): each is Kind => typeof each === 'object' && 'schema' in each,
);

export const widget = z.discriminatedUnion(
  'id',
  WIDGET_KINDS.map(({ schema }) => schema) as [Kind['schema'], ...Kind['schema'][]],
  { error: 'This is not a type of widget' },
);
export type Widget = z.infer<Kind['schema']>;
export type WidgetType = Widget['id'];
export type WidgetOf<Type extends WidgetType> = Extract<Widget, { id: Type }>;

const BY_TYPE = Object.fromEntries(WIDGET_KINDS.map((kind) => [kind.type, kind])) as Record<WidgetType, Kind>;

export const kindOf = (type: WidgetType) => BY_TYPE[type] as Traits<Widget> & Pick<Kind, 'schema' | 'blank'>;

export function newWidget<Type extends WidgetType>(
  type: Type,
  newId: () => string,
  given: Partial<WidgetOf<Type>> = {},
): WidgetOf<Type> {
  const common = {
    text: EMPTY_RICH_TEXT,
    secondaryText: EMPTY_RICH_TEXT,
    icon: null,
    completed: false,
    updated: false,
  };
  return { id: type, _id: newId(), ...common, ...kindOf(type).blank(newId), ...given } as WidgetOf<Type>;
}
