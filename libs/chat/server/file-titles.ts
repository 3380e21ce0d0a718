import { Injectable } from '@nestjs/common';
import { invalidInput, type Person } from '#kernel';
import { Keyring, decrypt, encrypt } from '#platform/vault';

const labelOf = ({ id }: Person) => `file title ${id}`;

/** A file's body is the file, so its title travels in the address, where proxies log it. There it is encrypted. */
@Injectable()
export class FileTitles {
  constructor(private readonly keyring: Keyring) {}

  seal(title: string, sender: Person): string {
    return encrypt(this.keyring.keys.files, Buffer.from(title), labelOf(sender)).toString('base64url');
  }

  open(sealed: string, sender: Person): string {
    try {
      return decrypt(this.keyring.keys.files, Buffer.from(sealed, 'base64url'), labelOf(sender)).toString();
    } catch {
      throw invalidInput([{ field: 'sealedTitle', message: 'This is not a title that you had sealed' }]);
    }
  }
}
