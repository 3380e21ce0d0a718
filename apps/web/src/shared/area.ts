import { lazy, type ComponentType } from 'react';
import type { Access } from '#kernel';

export const MENU_GROUPS = [
  'Lists',
  'Clinical',
  'Calculators',
  'Builders',
  'Reports',
  'Data entry',
  'Audit',
  'Admin',
  'Profile',
] as const;

export interface Screen {
  readonly path: string;
  /** The heading and the tab's title, so never anything about a patient. */
  readonly title: string;
  /** Other words that Ctrl-K finds it by. */
  readonly searchTerms?: string;
  readonly access: Access;
  readonly Component: ComponentType;
  readonly menu?: {
    readonly group: (typeof MENU_GROUPS)[number];
    readonly Icon: ComponentType;
    readonly label?: string;
    /** A subheading within a long group. Its entries share its first entry's icon. */
    readonly section?: string;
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
    /** Stands above the others. */
    readonly leads?: true;
  }[];
}

/** A component whose code loads when it is first shown. */
export const onDemand = (load: () => Promise<ComponentType>) => lazy(async () => ({ default: await load() }));
