import { publishFile, withdrawFile, type PublicSlot } from '#health-services/contract';
import { keysOf } from '#kernel';
import { useCommand } from '../shared/api/use-command';
import { ConfirmButton } from '../shared/confirm-button';
import { publicFileUrl } from '../shared/environment';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import { useMe } from '../shared/me';

const SLOTS = {
  logo: 'Logo (PNG or JPEG)',
  antibiogram1: 'First antibiogram (PDF)',
  antibiogram2: 'Second antibiogram (PDF)',
};

function Slot({ slot }: { slot: PublicSlot }) {
  const service = useMe().healthService;
  const [publishing, withdrawing] = [useCommand(publishFile), useCommand(withdrawFile)];
  const current = service.publicFiles.find((file) => file.slot === slot);
  const publish = (file: File) =>
    void publishing.run({ slot, title: file.name.replace(/(?<=.)\.\w+$/, '').slice(0, 100) }, { file });
  return (
    <section className="card stack">
      <FilePicker label={SLOTS[slot]} accept={slot === 'logo' ? '.png,.jpg,.jpeg' : '.pdf'} onPick={publish} />
      <Failure error={publishing.error ?? withdrawing.error} />
      {current && (
        <div className="cluster spread">
          <a href={publicFileUrl(service, slot)}>{current.title}</a>
          <ConfirmButton
            text="Remove"
            aria-label={`Remove ${current.title}`}
            warning="The file is deleted. To show it again you must upload it again."
            onConfirm={() => void withdrawing.run({ slot })}
          />
        </div>
      )}
    </section>
  );
}

export function LandingFiles() {
  return (
    <div className="stack narrow">
      <p>
        Anyone can open these from the landing page, without signing in. Each is listed by its file name, and is at most
        10 MB.
      </p>
      {keysOf(SLOTS).map((slot) => (
        <Slot key={slot} slot={slot} />
      ))}
    </div>
  );
}
