import { Button } from '@blueprintjs/core';
import { deletePathway } from '#pathways/contract';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Empty } from '../shared/states';

export function Deleted({ id, onRestored }: { id: string; onRestored: () => void }) {
  const { run, error } = useCommand(deletePathway);
  return (
    <>
      <Empty title="This draft was deleted">
        <Button
          text="Bring it back"
          onClick={() => void run({ id, deleted: false }).then((done) => done && onRestored())}
        />
      </Empty>
      <Failure error={error} />
    </>
  );
}
