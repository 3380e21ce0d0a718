import type { Entry } from '#audit/contract';
import type { Happened } from '#kernel';

export type ToldEvent = Entry & { readonly event: Happened };
