import { useFollowing, viewOf, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

function Options({ widget }: WidgetProps<'Option'>) {
  const { choose } = useFollowing();
  return (
    <Framed widget={widget}>
      <div className="answers" role="group" aria-label="Answers">
        {widget.options.map(({ _id, text, linksTo }) => (
          // The second click of a double click would land on the next page's answer.
          <button key={_id} type="button" disabled={!linksTo} onClick={({ detail }) => detail < 2 && choose(_id)}>
            {text || 'Unnamed option'}
          </button>
        ))}
      </div>
    </Framed>
  );
}

export const view = viewOf('Option', Options);
