import { lazy, type ComponentType } from 'react';
import type { Access } from '#kernel';

export const MENU_GROUPS = [
  'Lists',
  'Clinical',
  'Calculators',
  'Reports',
  'Builders',
  'Data entry',
  'Audit',
  'Admin',
  'Profile',
] as const;

/** The menu's one entry for the group Reports. */
export const REPORTS_PATH = '/Reports';

export interface Screen {
  readonly path: string;
  /** The heading and the tab's title, so never anything about a patient. */
  readonly title: string;
  /** Other words that Ctrl-K finds it by. */
  readonly searchTerms?: string;
  /** What a report answers, for the reports' index. */
  readonly question?: string;
  readonly access: Access;
  readonly Component: ComponentType;
  readonly menu?: {
    readonly group: (typeof MENU_GROUPS)[number];
    readonly label?: string;
    /** A report's heading on the reports' index. */
    readonly section?: string;
    /** The path of the screen that has this one as a tab, and whose entry stands for both. */
    readonly tabOf?: string;
  };
}

/** What an area brings to the web app. */
export interface WebArea {
  readonly screens: readonly Screen[];
  /** Shown on Home to those who have the access. */
  readonly homeCards?: readonly {
    readonly name: string;
    readonly access: Access;
    readonly Component: ComponentType;
  }[];
}

/** A component whose code loads when it is first shown. */
export const onDemand = (load: () => Promise<ComponentType>) => lazy(async () => ({ default: await load() }));
