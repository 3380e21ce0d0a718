import type { Amount, Drug } from '#formulary/domain';

/** A range or a dose by weight does not say how much was given. */
export const isPlain = (amount: Amount | null): amount is Amount =>
  amount !== null && amount.least === amount.most && !amount.isPerKg;

/** With two drugs in one text, there is no telling whose the amount is. */
export const isOnly = (drugs: readonly Drug[]) => drugs.length === 1;
