import { createContext, use, type ComponentType } from 'react';
import type { MediaRow } from '#media/contract';
import type { CheckedDrug, Finding, PathwayContent, Widget, WidgetOf, WidgetType } from '#pathways/contract';
import type { Worksheet } from '../../calculators/use-worksheet';
import type { DraftSession, DraftView } from './draft-session';

export interface Building {
  readonly session: DraftSession;
  readonly view: DraftView;
  readonly content: PathwayContent;
  readonly findings: readonly Finding[];
  readonly drugs: readonly CheckedDrug[];
  readonly media: readonly MediaRow[];
  readonly selectedIds: readonly string[];
  readonly select: (pageIds: string[]) => void;
  /** The widget whose editor is open. */
  readonly widgetId: string | null;
  /** Selects a page, brings it into view, and opens one of its widgets. */
  readonly show: (pageId: string, widgetId?: string | null) => void;
}

export const BuildingContext = createContext<Building | undefined>(undefined);

export function useBuilding(): Building {
  const building = use(BuildingContext);
  if (!building) throw new Error('useBuilding is for parts of the builder.');
  return building;
}

export interface EditorProps<Type extends WidgetType> {
  form: Worksheet;
  /** As it stands in the form, so it may hold a slip. */
  widget: WidgetOf<Type>;
}

/** What each `widgets/<name>/editor.tsx` exports as `editor`. A widget with only its texts needs none. */
export const editorOf = <Type extends WidgetType>(type: Type, Editor: ComponentType<EditorProps<Type>>) => ({
  type,
  Editor: Editor as ComponentType<{ form: Worksheet; widget: Widget }>,
});

/** Where a user's unsaved work on a draft is kept in the tab. */
export const workKeyOf = (userId: string, id: string) => `wardlight.pathway-work ${userId} ${id}`;
