import { Button, Callout, type ButtonProps } from '@blueprintjs/core';
import { useState } from 'react';

interface Props extends Omit<ButtonProps, 'onClick'> {
  text: string;
  /** What will be lost. */
  warning: string;
  onConfirm: () => void;
}

/** For what cannot be undone. Anything that can be uses `offerUndo`. */
export function ConfirmButton({ warning, onConfirm, ...button }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  if (!isAsking) return <Button {...button} onClick={() => setIsAsking(true)} />;
  return (
    <Callout intent="warning" icon={null} compact role="alert" className="stack tight">
      <p>{warning}</p>
      <div className="cluster">
        <Button text="No, keep it" autoFocus onClick={() => setIsAsking(false)} />
        <Button
          intent="danger"
          text={`Yes, ${button.text.charAt(0).toLowerCase()}${button.text.slice(1)}`}
          onClick={({ detail }) => {
            // The second press of a double click may land here.
            if (detail > 1) return;
            setIsAsking(false);
            onConfirm();
          }}
        />
      </div>
    </Callout>
  );
}
