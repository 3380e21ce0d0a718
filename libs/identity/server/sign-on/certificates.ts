import { X509Certificate } from 'node:crypto';
import { SaxesParser } from 'saxes';
import { unique } from '#kernel';

const MOST_CERTIFICATES = 10;

/** A key with no stated use serves for both signing and encryption. A federation's list of providers is refused. */
function signingKeysIn(metadata: string): string[] {
  const parser = new SaxesParser({ xmlns: true });
  const [keys, within] = [[] as string[], [] as string[]];
  let [text, use, providers] = ['', '', 0];
  parser.on('text', (more) => (text += more));
  parser.on('opentag', ({ local, attributes }) => {
    within.push(local);
    text = '';
    if (local === 'IDPSSODescriptor' && ++providers > 1) throw new Error('Any of them could sign for ours');
    if (local === 'KeyDescriptor') use = attributes.use?.value ?? 'signing';
  });
  parser.on('closetag', () => {
    const isKey = within.pop() === 'X509Certificate' && within.includes('KeyDescriptor');
    if (isKey && use === 'signing' && within.includes('IDPSSODescriptor')) keys.push(text);
  });
  parser.write(metadata).close();
  return keys;
}

/** The signing certificates, as PEM, in a provider's metadata, in PEM blocks or in one's bare base64. Throws unless there are 1 to 10. */
export function certificatesIn(pasted: string): string[] {
  const text = pasted.trim();
  const keys = text.startsWith('<') ? signingKeysIn(text) : text.split(/-----[A-Z ]+-----/).filter((key) => key.trim());
  const certificates = unique(keys.map((key) => new X509Certificate(Buffer.from(key, 'base64')).toString()));
  if (certificates.length === 0 || certificates.length > MOST_CERTIFICATES) throw new Error('No usable certificates');
  return certificates;
}
