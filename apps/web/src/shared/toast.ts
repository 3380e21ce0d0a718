import { OverlayToaster, type ToastProps, type Toaster } from '@blueprintjs/core';

const UNDO_MS = 15_000;

let toaster: Promise<Toaster> | undefined;

function show(props: ToastProps): void {
  toaster ??= OverlayToaster.create({ position: 'bottom', maxToasts: 3 });
  void toaster.then((shown) => shown.show(props));
}

/** For good news. A failure is shown where it happened, and stays. */
export function toast(message: string, timeout = 5000): void {
  show({ message, timeout, intent: 'success' });
}

/** Says what was deleted, with a way back. `undo` rejects if it fails, as a command's `attempt` does. */
export function offerUndo(message: string, undo: () => Promise<unknown>): void {
  const onClick = () =>
    void undo().then(
      () => toast('Undone.'),
      (error: unknown) =>
        show({
          message: `Not undone. ${(error as Error).message}`,
          timeout: 0,
          intent: 'danger',
          action: { text: 'Try again', onClick },
        }),
    );
  show({ message, timeout: UNDO_MS, intent: 'success', action: { text: 'Undo', onClick } });
}
