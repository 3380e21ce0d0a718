import { createContext, use, type ComponentType } from 'react';
import type { MediaItem } from '#media/contract';
import type { DrugAlert, Progress, Widget, WidgetOf, WidgetType } from '#pathways/contract';
import type { Dosed } from '#pathways/domain';
import type { PatientBanner } from '#patients/contract';
import type { ChartValues } from '../../calculators/chart-values';
import type { FetchMedia } from '../../media/use-media-file';

export interface Note {
  readonly widgetId: string;
  readonly words: string;
}

export interface Calculation {
  readonly words: string;
  readonly isDose: boolean;
}

/** What a widget knows when a member of staff is following its pathway. */
export interface Bedside {
  readonly patient?: PatientBanner;
  /** With no patient chosen, the one whose number was entered for a code or a referral. */
  readonly named?: { readonly patient: PatientBanner; readonly wrongAge?: string };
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
  readonly calculations?: readonly Calculation[];
  /** Puts a calculator's result in the summary, or takes it out. Undefined where there is no summary. */
  readonly onCalculation?: (widgetId: string, calculation: Calculation | undefined) => void;
  readonly notes: readonly Note[];
  /** Adds something that was done to the summary. */
  readonly note: (widgetId: string, words: string) => void;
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
  const { patient, named } = useBedside();
  return (patient ?? named?.patient)?.number ?? '';
}
export const useMediaItem = (id: string | null) => useFollowing().media.find((item) => item.id === id);

export interface WidgetProps<Type extends WidgetType> {
  widget: WidgetOf<Type>;
}

/** What each `widgets/<name>/view.tsx` exports as `view`. */
export const viewOf = <Type extends WidgetType>(type: Type, View: ComponentType<WidgetProps<Type>>) => ({
  type,
  View: View as ComponentType<{ widget: Widget }>,
});
