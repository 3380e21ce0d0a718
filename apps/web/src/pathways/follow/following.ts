import { createContext, use, type ComponentType } from 'react';
import type { MediaItem } from '#media/contract';
import type {
  ChartFact,
  DrugAlert,
  Progress,
  ResistantIsolate,
  Widget,
  WidgetOf,
  WidgetType,
} from '#pathways/contract';
import type { Dosed } from '#pathways/domain';
import type { PatientBanner } from '#patients/contract';
import type { ChartValues } from '../../calculators/chart-values';
import type { FetchMedia } from '../../media/use-media-file';

/** Something that was done for the patient. */
export interface Note {
  readonly widgetId: string;
  readonly words: string;
  /** Null once the user has stepped back past its page. */
  readonly after: string | null;
  readonly issued?: { readonly code: string; readonly words: string };
}

/** What was typed into a calculator. */
export interface Sheet {
  readonly values: Record<string, unknown>;
  readonly isInSummary: boolean;
}

/** What a widget knows when a member of staff is following its pathway. */
export interface Bedside {
  readonly patient?: PatientBanner;
  /** With no patient chosen, the one whose number was entered for a code or a referral. */
  readonly named?: { readonly patient: PatientBanner; readonly wrongAge?: string };
  /** The number that was entered. It cannot change once there is a note. */
  readonly patientNumber?: string;
  readonly onNumber?: (patientNumber: string) => void;
  /** Those of the pages that have been passed, and of this one. */
  readonly drugsOnRoute?: readonly string[];
  readonly charted: ChartValues;
  readonly dosed: Dosed;
  readonly alerts: readonly DrugAlert[];
  readonly renal: readonly string[];
  /** Why no dose may be shown. */
  readonly withheld?: string;
  /** Undefined in a preview or a draft, where nothing is issued or sent. */
  readonly progress?: Progress;
  /** By widget. Undefined where there is no summary. */
  readonly sheets?: Readonly<Partial<Record<string, Sheet>>>;
  readonly onSheet?: (widgetId: string, sheet: Partial<Sheet>) => void;
  /** The pathway's title, which says whose isolates a treatment is set against. Undefined offline. */
  readonly indication?: string;
  /** What the chart answers. */
  readonly facts?: readonly ChartFact[];
  readonly isolates?: readonly ResistantIsolate[];
  readonly notes: readonly Note[];
  /** Adds something that was done to the summary. */
  readonly note: (note: Omit<Note, 'after'>, patientNumber: string) => void;
}

export const PREVIEW: Bedside = { charted: {}, dosed: {}, alerts: [], renal: [], notes: [], note: () => undefined };

export interface Following {
  readonly media: readonly MediaItem[];
  readonly fetchMedia?: FetchMedia;
  readonly choose: (optionId: string) => void;
  /** Undefined for a patient. */
  readonly bedside?: Bedside;
}

export const FollowingContext = createContext<Following>({ media: [], choose: () => undefined });

export const useFollowing = () => use(FollowingContext);
export const useBedside = () => useFollowing().bedside ?? PREVIEW;
/** What a form for the patient starts with, so that stepping back does not forget whom the pathway is for. */
export function usePatientNumber(): string {
  const { patient, named, notes, patientNumber } = useBedside();
  return patient?.number ?? (notes.length > 0 ? patientNumber : named?.patient.number) ?? '';
}
/** What has been done with a widget since its page was reached. */
export const useDone = (widgetId: string) =>
  useBedside().notes.filter((note) => note.widgetId === widgetId && note.after !== null);
export const useMediaItem = (id: string | null) => useFollowing().media.find((item) => item.id === id);

export interface WidgetProps<Type extends WidgetType> {
  widget: WidgetOf<Type>;
}

/** What each `widgets/<name>/view.tsx` exports as `view`. */
export const viewOf = <Type extends WidgetType>(type: Type, View: ComponentType<WidgetProps<Type>>) => ({
  type,
  View: View as ComponentType<{ widget: Widget }>,
});
