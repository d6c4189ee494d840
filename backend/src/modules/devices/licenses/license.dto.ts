import { Shown } from '../../../common/fields';

export class LicenseKeyDto {
  @Shown('string', { example: 'Ed25519' })
  algorithm: string;

  @Shown('string', {
    description: 'The `kid` of the licences that this key verifies.',
    example: 'kPrK_qmxVWaYVA9w',
  })
  key_id: string;

  @Shown('string', { description: 'As PEM (SubjectPublicKeyInfo).' })
  public_key: string;

  @Shown('string', { description: 'The bare 32 bytes in base64url, for libraries such as libsodium.' })
  raw: string;
}
