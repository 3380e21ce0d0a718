import { createContext, useEffect, useEffectEvent } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';

/** Values that several forms hold at once, so that typing in one changes them all. */
export interface SharedValues {
  /** Undefined for a name that has no value yet. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly set: (name: string, value: unknown) => void;
}

/** In a consultation, what is known of its patient. */
export const PatientValues = createContext<SharedValues | undefined>(undefined);

/** Those of the shared values that a form with these fields would hold. */
export const sharedAmong = (shared: Pick<SharedValues, 'values'> | undefined, fields: object) =>
  Object.fromEntries(
    Object.entries(shared?.values ?? {}).filter(([name, value]) => name in fields && value !== undefined),
  );

export function useSharing({ watch, getValues, setValue }: UseFormReturn, shared: SharedValues | undefined): void {
  const tell = useEffectEvent((typed: FieldValues, name = '') => {
    if (shared && name in shared.values && typed[name] !== shared.values[name]) shared.set(name, typed[name]);
  });
  useEffect(() => watch((typed, { name }) => tell(typed, name)).unsubscribe, [watch]);

  const follow = useEffectEvent(() => {
    for (const [name, value] of Object.entries(sharedAmong(shared, getValues())))
      if (getValues(name) !== value) setValue(name, value, { shouldValidate: value !== null && value !== '' });
  });
  const held = JSON.stringify(shared?.values);
  useEffect(() => follow(), [held]);
}
