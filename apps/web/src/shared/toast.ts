import { OverlayToaster, type Toaster } from '@blueprintjs/core';

let toaster: Promise<Toaster> | undefined;

/** For good news. A failure is shown where it happened, and stays. */
export function toast(message: string, timeout = 5000): void {
  toaster ??= OverlayToaster.create({ position: 'bottom', maxToasts: 3 });
  void toaster.then((shown) => shown.show({ message, timeout, intent: 'success' }));
}
